"""Mines Swivel's duels from games between the computers."""

from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import replace
from itertools import count, islice

from game.engine.characters import computer
from game.engine.match import AnyMatch
from game.engine.puzzle import Puzzle
from game.engine.setup import Setup
from game.games.swivel.game import GAME
from game.games.swivel.puzzles.duel import DUEL_IDEAS, Duel
from game.games.swivel.rules import COLOURS, NAME, SUPPLY, Move, Phase, SwivelState, Token, lines_of

# By idea: how many the book has, and how hard the barest board is. The rarest finds come first.
WANTED = {
    "sure-fork": (36, 6.0),
    "snare": (36, 6.6),
    "three-deep": (42, 7.0),
    "see-it-coming": (36, 6.8),
    "wild-fork": (30, 2.0),
    "any-wild": (42, 1.6),
    "fork": (42, 0.6),
    "block": (36, 0.0),
}
# From this level on, a duel is kept only if looking one move ahead seldom finds its first move.
HARD, MOST_LUCK = 6.0, 1 / 3
# Each token on the board makes it this much harder.
CLUTTER = 1 / 15
FEWEST_ON_THE_BOARD, MOST_ON_THE_BOARD = 8, 40
PLAYERS = ("boulon", "radar")


def played_out(seed: int, first: int) -> AnyMatch:
    match = GAME.new_match(Setup(NAME, tuple(map(computer, PLAYERS)), first=first), seed)
    while not match.ending and match.state.turn < MOST_ON_THE_BOARD:
        if match.state.hand is None:
            match.play_chance()
            continue
        for action in GAME.choose(match.view(match.current), PLAYERS[match.current], seed):
            if not match.ending:
                match.play(action)
    return match


def positions(seed: int) -> list[SwivelState]:
    """Of one game, between its turns, and with no line of a colour that nobody holds."""
    between = (state for state in played_out(seed, seed % 2).states if state.phase is Phase.DRAW)
    return [state for state in between if state.turn >= FEWEST_ON_THE_BOARD and not lines_of(state.board)]


def duel_at(state: SwivelState, idea: str) -> Duel | None:
    """For the player to move. None if the bag has not the tokens."""
    own, rival = (state.secrets[seat] for seat in state.turns.clockwise())
    nobodys = next(colour for colour in COLOURS if colour not in state.secrets)
    tokens = {"O": own, "R": rival, "N": nobodys, "W": Token.WILD}
    draws = tuple(tokens[letter] for letter in DUEL_IDEAS[idea].draws)
    if any(draws.count(token) + state.board.count(token) > SUPPLY[token] for token in draws):
        return None
    return Duel(state.board, own, rival, draws[::2], draws[1::2], DUEL_IDEAS[idea].survive)


def good_moves(duel: Duel, most: int) -> list[Move]:
    return list(islice(duel.search().good_moves(duel.board, 0), most))


def only_move(duel: Duel) -> Move | None:
    """Its one good first move, if it has just one, and needs all its tokens."""
    fewer = len(duel.tokens) - 1
    if duel.survive:
        at_once = replace(duel, tokens=duel.tokens[:1], replies=(), survive=False)
        # With a token to come, the danger must not be that of the very next one.
        shorter = replace(duel, tokens=duel.tokens[:fewer], replies=duel.replies[:fewer])
        if good_moves(at_once, 1) or (fewer and len(good_moves(shorter, 2)) < 2):
            return None
    elif good_moves(replace(duel, tokens=duel.tokens[:fewer], replies=duel.replies[: fewer - 1]), 1):
        return None
    moves = good_moves(duel, 2)
    return moves[0] if len(moves) == 1 else None


def best_at_a_glance(duel: Duel) -> list[Move]:
    """The first moves among which a player who looks one move ahead would choose.

    That player wins if they can, and keeps safe from the next token. Then they leave the rival the fewest
    threes, and make the most of their own.
    """
    search = duel.search()
    options = search.options(search.masks_of(duel.board), 0)
    looks = {search.move_of(each, 0): search.pressure(each, 0) for each in options}
    best = max(looks.values())
    return [move for move, look in looks.items() if look == best]


def luck(duel: Duel, solution: Move) -> float:
    """The chance that such a player starts with the solution."""
    moves = best_at_a_glance(duel)
    return (solution in moves) / len(moves)


def found() -> Iterator[Puzzle]:
    """At most one from each game, so that no two are alike."""
    taken = Counter[str]()
    for seed in count():
        ideas = [idea for idea, (wanted, _level) in WANTED.items() if taken[idea] < wanted]
        if not ideas:
            return
        # From each end of the game in turn, for bare boards and busy ones.
        states = positions(seed)[:: 1 if seed % 2 else -1]
        puzzles = (_puzzle_at(state, idea) for idea in ideas for state in states)
        if puzzle := next(filter(None, puzzles), None):
            taken[puzzle.idea] += 1
            yield puzzle


def _puzzle_at(state: SwivelState, idea: str) -> Puzzle | None:
    if not ((duel := duel_at(state, idea)) and (first := only_move(duel))):
        return None
    if WANTED[idea][1] >= HARD and luck(duel, first) > MOST_LUCK:
        return None
    return duel.puzzle(duel.main_line(first), idea)


def difficulty(puzzle: Puzzle) -> float:
    return WANTED[puzzle.idea][1] + CLUTTER * sum(map(bool, duel_of(puzzle).board))


def duel_of(puzzle: Puzzle) -> Duel:
    assert isinstance(puzzle.rival, Duel)
    return puzzle.rival


def shape(puzzle: Puzzle) -> Hashable:
    return duel_of(puzzle).board
