"""Reads every sentence of Swivel's hints, reviews and mistakes' puzzles, and checks it on the board.

The check shares no code with the hints or the coach. It takes the English words as a player gets them, gives
each sentence a meaning of its own, and works that out with the game's rules, trying every legal move and
every deal that the player could not rule out. A sentence that it does not know counts as untrue.
"""

import argparse
import random
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from itertools import combinations, permutations, product

from game.engine.setup import Player, Setup
from game.games.swivel.board import Way
from game.games.swivel.bots import api
from game.games.swivel.puzzles.position import puzzle_from_mistake
from game.games.swivel.record import write_swivel
from game.games.swivel.rules import (
    ANY_LINE_ENDS,
    COLOURS,
    NAME,
    OPTIONS,
    Board,
    Draw,
    Move,
    SwivelMatch,
    SwivelRules,
    SwivelState,
    Token,
    Turn,
    new_match,
)
from game.i18n import use_language
from game.ui.swivel import advice_words

RULES = SwivelRules()
RULE_SETS = [frozenset(rules) for count in range(4) for rules in combinations(OPTIONS, count)]
# Careless players make the mistakes, and careful ones reach the crowded boards.
CHARACTERS = ("zigzag", "pip", "boulon", "domino", "boulon")
SLIPS = 0.12
Cells = tuple[int, ...]
ROWS_OF_FOUR: list[Cells] = [
    tuple((y + step * up) * 8 + x + step * right for step in range(4))
    for x, y, (right, up) in product(range(8), range(8), ((1, 0), (0, 1), (1, 1), (-1, 1)))
    if 0 <= x + 3 * right < 8 and y + 3 * up < 8
]


@lru_cache(maxsize=8192)
def open_rows(board: Board, colour: Token) -> dict[Cells, int]:
    """The rows in which nothing stands in the colour's way, with how many tokens each holds."""
    closed = {cell for cell, token in enumerate(board) if token not in (colour, Token.WILD, None)}
    filled = {cell for cell, token in enumerate(board) if token}
    return {row: len(filled.intersection(row)) for row in ROWS_OF_FOUR if closed.isdisjoint(row)}


def has_line(board: Board, colour: Token) -> bool:
    rows = open_rows(board, colour)
    return any(tokens == 4 and colour in (board[cell] for cell in row) for row, tokens in rows.items())


def placed(board: Board, cell: int, token: Token) -> Board:
    return (*board[:cell], token, *board[cell + 1 :])


def finishing_cells(board: Board, colour: Token) -> set[int]:
    rows = open_rows(board, colour)
    return {cell for row, tokens in rows.items() if tokens == 3 for cell in row if not board[cell]}


def pairs(board: Board, colour: Token) -> int:
    rows = open_rows(board, colour)
    return len({tuple(cell for cell in row if board[cell]) for row, tokens in rows.items() if tokens == 2})


class Situation:
    """A player with a token in hand, and what that player can know."""

    def __init__(self, state: SwivelState, open_colours: bool) -> None:
        self.state, self.board, self.seat = state, state.board, state.turns.current
        self.own, self.open_colours = state.secrets[self.seat], open_colours
        self.deals = [
            deal
            for deal in permutations(COLOURS, state.turns.seats)
            if (deal == state.secrets if open_colours else deal[self.seat] is self.own)
            and state.unheld.isdisjoint(deal)
        ]
        self.rivals = {colour for deal in self.deals for colour in deal} - {self.own}
        self.risky = set(COLOURS) - {self.own} if ANY_LINE_ENDS in state.rules else self.rivals
        self.turns = [Turn(tier, way) for tier in state.turnable for way in Way]

    @cached_property
    def plays(self) -> list["Play"]:
        """Every legal move. A turn that makes the player's line, or a risky one, is a move by itself."""
        token, moves = self.state.hand, []
        assert token
        for turn in self.turns if token is Token.WILD and not self.state.turned else [None]:
            board = self.state.board_after(turn) if turn else self.board
            ends = any(has_line(board, colour) for colour in (self.own, *self.risky))
            cells = [None] if ends else [cell for cell in range(64) if not board[cell]]
            moves += [Move(token, turn, cell) for cell in cells]
        return [Play(self, move) for move in moves]

    def could(self, test: Callable[["Play"], object]) -> bool:
        """Whether some move does that, and finishes no risky line."""
        return any(play.safe and test(play) for play in self.plays)

    @property
    def has_a_secret(self) -> bool:
        """Whether the others still have several colours to choose from for this player."""
        return not self.open_colours and len(COLOURS) - len(self.state.unheld) > 2


class Play:
    """A move, and what it leaves on the board."""

    def __init__(self, at: Situation, move: Move) -> None:
        self.at, self.move, self.own = at, move, at.own
        self.turned = at.state.board_after(move.turn) if move.turn else at.board
        self.board = self.turned if move.cell is None else placed(self.turned, move.cell, move.token)

    @cached_property
    def safe(self) -> bool:
        return not any(has_line(self.board, colour) for colour in self.at.risky)

    @cached_property
    def wins(self) -> bool:
        """By the game's own referee, whoever holds what."""
        return has_line(self.board, self.own) and all(map(self._wins_under, self.at.deals))

    def _wins_under(self, deal: tuple[Token, ...]) -> bool:
        state = replace(self.at.state, secrets=deal)
        for action in self.move.choices():
            state = state if state.ending else RULES.apply(state, action)
        return bool(state.ending and state.ending.winner == self.at.seat)

    def had(self, colour: Token) -> int:
        return len(finishing_cells(self.at.board, colour))

    def has(self, colour: Token) -> int:
        return len(finishing_cells(self.board, colour))

    def joins(self, colour: Token) -> set[int]:
        """The lengths of the colour's open lines that the token is part of."""
        return {tokens for row, tokens in open_rows(self.board, colour).items() if self.move.cell in row}

    def closes(self, colour: Token) -> set[int]:
        """The lengths of the colour's open lines that the token has closed."""
        before, after = open_rows(self.turned, colour), open_rows(self.board, colour)
        return {tokens for row, tokens in before.items() if row not in after and tokens}

    def tally(self) -> list[int]:
        lengths = Counter(open_rows(self.board, self.own).values())
        return [lengths[tokens] for tokens in (3, 2, 1)]

    def turned_rows(self, colour: Token) -> Iterator[Cells]:
        """The colour's open lines of two or more that the next Wild's turn could leave the token in."""
        if self.move.cell is not None and self.board.count(Token.WILD) < 8 and None in self.board:
            for turn in self.at.turns:
                rows = open_rows(replace(self.at.state, board=self.board).board_after(turn), colour)
                cell = self.at.state.destinations(turn)[self.move.cell]
                yield from (row for row, tokens in rows.items() if tokens > 1 and cell in row)

    def stays_alone(self, colour: Token) -> bool:
        return self.joins(colour) <= {1} and not any(self.turned_rows(colour))

    def wild_could_finish(self, colour: Token) -> bool:
        if self.board.count(Token.WILD) == 8 or None not in self.board:
            return False
        for turn in self.at.turns:
            board = replace(self.at.state, board=self.board).board_after(turn)
            boards = [board]
            if not any(has_line(board, each) for each in (self.own, *self.at.risky)):
                boards += [placed(board, cell, Token.WILD) for cell in finishing_cells(board, colour)]
            if any(has_line(each, colour) for each in boards):
                return True
        return False


# Each is given the move, and the colour and the number that stand in the sentence for C and N.
Meaning = Callable[[Play, Token, int], object]

STATEMENTS: dict[str, Meaning] = {
    "This move wins!": lambda p, c, n: p.wins,
    "There is no way round it: every move here finishes a line.": lambda p, c, n: all(
        not play.safe or has_line(play.board, p.own) for play in p.at.plays
    ),
    "This finishes a line of C, so it may end the game.": lambda p, c, n: (
        has_line(p.board, c) and c in p.at.risky
    ),
    "This stops the C, which were one short of a line.": lambda p, c, n: (
        p.had(c) and not p.has(c) and not has_line(p.board, c)
    ),
    "This leaves the C fewer cells to finish on, but they are still one short.": lambda p, c, n: (
        0 < p.has(c) < p.had(c)
    ),
    "Watch out: after this move, the C are one short of a line.": lambda p, c, n: (
        p.has(c) and c in p.at.rivals
    ),
    "This gives you more than one cell to win on.": lambda p, c, n: p.has(p.own) > 1,
    "After this move, you are only one token from a line.": lambda p, c, n: p.has(p.own),
    "This is a bluff, to hide your colour. Another move would do more for your lines.": lambda p, c, n: (
        p.at.has_a_secret and p.at.could(lambda other: other.tally() > p.tally())
    ),
    "This gives you a line of two, with room to grow.": lambda p, c, n: (
        pairs(p.board, p.own) > pairs(p.at.board, p.own)
    ),
    "This starts a line of yours, with room to grow.": lambda p, c, n: 1 in p.joins(p.own),
    "This gets in the way of the C.": lambda p, c, n: (
        p.closes(c) or (p.move.turn and pairs(p.board, c) < pairs(p.at.board, c))
    ),
    "Put it here, where it does little for the C.": lambda p, c, n: p.move.token is c and p.joins(c) <= {1},
    "This is the move that I would play.": lambda p, c, n: p.safe,
    "This move gives nobody else a winning line.": lambda p, c, n: p.safe,
    "This gives the C no cell to finish a line on.": lambda p, c, n: not p.has(c),
    "This leaves the C fewer than N cells to finish a line on.": lambda p, c, n: p.has(c) < n,
    "After this move, the next Wild cannot give the C a line.": lambda p, c, n: not p.wild_could_finish(c),
    "This token gives the C no line of two or more that can grow.": lambda p, c, n: p.joins(c) <= {1},
    "This blocks no line of two of your own.": lambda p, c, n: 2 not in p.closes(p.own),
    "This token gives you a line of two or more, with room to grow.": lambda p, c, n: p.joins(p.own) - {1},
    "You could have made four in a line, and won.": lambda p, c, n: (
        not p.wins and any(other.wins for other in p.at.plays)
    ),
    "You finished a line of C, and any line ends this game.": lambda p, c, n: (
        has_line(p.board, c) and ANY_LINE_ENDS in p.at.state.rules
    ),
    "You finished a line of C, which were a rival’s.": lambda p, c, n: (
        has_line(p.board, c) and c is not p.own and all(c in deal for deal in p.at.deals)
    ),
    "You finished a line of C, which might have been a rival’s.": lambda p, c, n: (
        has_line(p.board, c) and c in p.at.rivals and not all(c in deal for deal in p.at.deals)
    ),
    "You left the C one short of a line. You could have stopped them.": lambda p, c, n: (
        p.had(c) and p.has(c) and p.at.could(lambda other: not other.has(c))
    ),
    "You brought the C to one short of a line.": lambda p, c, n: p.has(c) and not p.had(c),
    "You left the C N cells to finish a line on. You could have left them fewer.": lambda p, c, n: (
        p.has(c) == n > 1 and p.at.could(lambda other: other.has(c) < n)
    ),
    "You were one token short of a line, and you spoilt it.": lambda p, c, n: (
        p.had(p.own) and not p.has(p.own)
    ),
    "You could have been only one token from a line.": lambda p, c, n: (
        not p.has(p.own) and p.at.could(lambda other: other.has(p.own))
    ),
    "You could have had more than one cell to win on.": lambda p, c, n: (
        p.has(p.own) < 2 and p.at.could(lambda other: other.has(p.own) > 1)
    ),
    "After your move, one Wild could give the C a line.": lambda p, c, n: p.wild_could_finish(c),
    "Your token gave the C a line of two or more, with room to grow.": lambda p, c, n: p.joins(c) & {2, 3},
    "Your token made a line of two or more Wilds, which any colour can use.": lambda p, c, n: any(
        tokens > 1 and p.move.cell in row and {p.board[cell] for cell in row} == {Token.WILD, None}
        for row, tokens in open_rows(p.board, p.own).items()
    ),
    "Your move also spoilt your own line, which was one token short.": lambda p, c, n: (
        p.had(p.own) and not p.has(p.own)
    ),
    "The C had a line of two, with room to grow. You could have blocked it.": lambda p, c, n: (
        2 not in p.closes(c) and p.at.could(lambda other: 2 in other.closes(c))
    ),
    "One turn of a tier could make your token part of a line of two or more for the C.": lambda p, c, n: any(
        p.turned_rows(c)
    ),
    "Even after one turn, this token gives the C no line of two or more that can grow.": (
        lambda p, c, n: p.stays_alone(c)
    ),
    "You blocked a line of two of your own.": lambda p, c, n: 2 in p.closes(p.own),
    "Your token could have given you a line of two or more, with room to grow.": lambda p, c, n: (
        p.joins(p.own) <= {1} and p.at.could(lambda other: other.joins(p.own) - {1})
    ),
}
# Whether a move does what a mistake's puzzle asks.
TASKS: dict[str, Meaning] = {
    "Make four in a line, and win.": lambda p, c, n: p.wins,
    "Make a move that finishes nobody else’s line.": lambda p, c, n: (
        not any(has_line(p.board, rival) for rival in p.at.rivals)
    ),
    "Stop the C: leave them no cell to finish a line on.": lambda p, c, n: p.had(c) and not p.has(c),
    "Give the C no cell to finish a line on.": lambda p, c, n: not p.has(c),
    "Leave the C fewer than N cells to finish a line on.": lambda p, c, n: p.has(c) < n,
    "Stay one token short of a line.": lambda p, c, n: p.had(p.own) and p.has(p.own),
    "Get one token short of a line.": lambda p, c, n: p.has(p.own),
    "Get more than one cell to win on.": lambda p, c, n: p.has(p.own) > 1,
    "Play so that the next Wild cannot give the C a line.": lambda p, c, n: not p.wild_could_finish(c),
    "Put the token where it gives the C no line of two or more that can grow.": lambda p, c, n: (
        p.joins(c) <= {1}
    ),
    "Put the token where it gives the C no line of two or more that can grow, "
    "even after one turn of a tier.": lambda p, c, n: p.stays_alone(c),
    "The C have a line of two, with room to grow. Block such a line.": lambda p, c, n: 2 in p.closes(c),
    "Put the token where it blocks no line of two of your own.": lambda p, c, n: 2 not in p.closes(p.own),
    "Put the token where it gives you a line of two or more that can grow.": lambda p, c, n: (
        p.joins(p.own) - {1}
    ),
}
# Each is given the move, and the colours that are pictured after it.
PROVISOS: dict[str, Callable[[Play, Iterable[Token]], bool]] = {
    "Before any of these:": lambda p, colours: (
        has_line(p.turned, p.own) or not any(has_line(p.turned, colour) for colour in colours)
    ),
    "Finish no line of these colours:": lambda p, colours: (
        not any(has_line(p.board, colour) for colour in colours)
    ),
}
# Each is given the move played and the better one, and then a dashed line's colour and cells.
CLUES: dict[str, Callable[[Play, Play, Token, Cells], bool]] = {
    "The dashes show a line that matters.": lambda played, better, colour, row: (
        not played.move.turn and open_rows(played.at.board, colour).get(row, 0) > 1
    ),
    "The dashes show a line that matters, before any turn.": lambda played, better, colour, row: (
        open_rows(played.at.board, colour).get(row, 0) > 1
    ),
    "The dashes show a line that a better move leaves you.": lambda played, better, colour, row: (
        colour is better.own and open_rows(better.board, colour).get(row, 0) > 1
    ),
    "The dashes show a line that your move in the game left the C.": lambda played, better, colour, row: (
        open_rows(played.board, colour).get(row, 0) > 1
    ),
    "The dashes show the line that a Wild could have given the C.": lambda played, better, colour, row: any(
        open_rows(replace(played.at.state, board=played.board).board_after(turn), colour).get(row, 0) > 2
        for turn in played.at.turns
    ),
    "The dashes show the line that a turn could have put your token in.": (
        lambda played, better, colour, row: row in played.turned_rows(colour)
    ),
}


def winning_cells(end: SwivelState, length: int) -> list[Cells]:
    """Where the four places of each winning line were after that many moves."""
    lines = list(end.final_lines) if end.ending and end.ending.winner is not None else []
    for move in reversed(end.moves[length:]):
        if move.turn:
            lines = [tuple(sorted(map(end.destinations(move.turn).index, line))) for line in lines]
    return lines


def _was_a_threat(played: Play, cells: Cells) -> bool:
    """Two of the winning line's tokens were there, and it was straight or one turn from it."""
    state = played.at.state
    moved = (tuple(sorted(state.destinations(turn)[cell] for cell in cells)) for turn in played.at.turns)
    return sum(bool(played.board[cell]) for cell in cells) > 1 and any(
        row in ROWS_OF_FOUR for row in (cells, *moved)
    )


def _is_drawn(mistake: api.Mistake, played: Play, cells: Cells) -> bool:
    """Whether the picture of the move played shows that line, after the turn that its arrows show."""
    turn = mistake.next_turn(played.move)
    row = tuple(sorted(played.at.state.destinations(turn)[cell] for cell in cells)) if turn else cells
    return any(row == drawn for lines in mistake.lines(played.move) for _, drawn in lines)


# What came of a mistake. Each is given the move, and a winning line's cells after that move.
SEQUELS: dict[str, Callable[[Play, Cells], bool]] = {
    "That token ended up in the winning line.": lambda played, cells: played.move.cell in cells,
    "A later turn made that token part of the winning line.": lambda played, cells: (
        played.move.cell in cells and cells not in ROWS_OF_FOUR
    ),
    "That threat became the winning line.": _was_a_threat,
}


def parsed(sentence: str) -> tuple[str, Token, int]:
    """Its pattern, its colour (a Wild if it names none) and its number."""
    colour, number = re.search(rf"({'|'.join(COLOURS)}) tokens", sentence), re.search(r"\d+", sentence)
    pattern = re.sub(r"\d+", "N", sentence.replace(colour[0], "C") if colour else sentence)
    return pattern, Token(colour[1]) if colour else Token.WILD, int(number[0]) if number else 0


def holds(meanings: dict[str, Meaning], sentence: str, play: Play) -> bool:
    pattern, colour, number = parsed(sentence)
    return pattern in meanings and bool(meanings[pattern](play, colour, number))


@dataclass
class Audit:
    counts: Counter[str] = field(default_factory=Counter)
    # How often each pattern of sentence came.
    sentences: Counter[str] = field(default_factory=Counter)
    untrue: list[str] = field(default_factory=list)

    def check_game(self, match: SwivelMatch, open_colours: bool = False) -> None:
        states = [state for state in match.states if state.hand and not state.ending]
        for state in states:
            self.check_hint(Situation(state, open_colours))
        # A Wild has two states, before its turn and after. The review judges the whole move.
        positions = {state.turn: Situation(state, open_colours) for state in reversed(states)}
        seats = range(len(match.setup.players))
        mistakes = api.review(match.view(), seats, open_colours).mistakes
        for mistake in mistakes:
            at = positions[mistake.number]
            self.check_mistake(mistake, played := Play(at, match.state.moves[mistake.number]))
            if sequel := advice_words.sequel_text(mistake):
                self.sentences[sequel] += 1
                lines = winning_cells(match.state, mistake.number + 1)
                if mistake.sequel is api.Sequel.THREAT_WON:
                    lines = [cells for cells in lines if _is_drawn(mistake, played, cells)]
                self._expect(
                    sequel in SEQUELS and any(SEQUELS[sequel](played, each) for each in lines), sequel, played
                )
        for at in positions.values():
            played = Play(at, match.state.moves[at.state.turn])
            if all(mistake.seat != at.seat for mistake in mistakes) and not has_line(played.board, at.own):
                missed = any(play.wins for play in at.plays)
                self._expect(not missed, "the review has nothing to point out, but a win was missed", played)

    def check_hint(self, at: Situation) -> None:
        view = RULES.view(at.state, at.seat)
        hint = api.hint(replace(view, colours=at.state.secrets) if at.open_colours else view, 0)
        play, said = Play(at, hint.move), list(map(advice_words.remark_text, hint.remarks))
        self.counts["hints"] += 1
        for remark, sentence in zip(hint.remarks, said, strict=True):
            self._statement(sentence, play)
            self._drawn(remark.standing, play)
        named = {parsed(sentence)[1] for sentence in said}
        for colour in () if play.wins else at.risky:
            threat = colour in at.rivals and (play.had(colour) or play.has(colour))
            if threat or has_line(play.board, colour):
                self.counts["threats that a hint had to name"] += 1
                self._expect(colour in named, f"{said} does not name {colour}", play)

    def check_mistake(self, mistake: api.Mistake, played: Play) -> None:
        at, better = played.at, Play(played.at, mistake.better)
        self.counts["mistakes"] += 1
        self._statement(advice_words.fault_text(mistake), played)
        if own_goal := advice_words.own_goal_text(mistake):
            self._statement(own_goal, played)
        self._statement(advice_words.merit_text(mistake), better)
        for play in (played, better):
            self._drawn(mistake.lines(play.move)[0], play)
        clue, lines = advice_words.clue(mistake)
        self.sentences[pattern := parsed(clue)[0]] += 1
        true = pattern in CLUES and lines and all(CLUES[pattern](played, better, *line) for line in lines)
        self._expect(true, clue, played)

        puzzle, task = puzzle_from_mistake(mistake), advice_words.task_text(mistake)
        proviso = PROVISOS[advice_words.proviso_text(mistake)]
        self.sentences[parsed(task)[0]] += 1
        attempt = new_match(puzzle.setup(Player("Pupil")), 0)
        attempt.play(Draw(mistake.played.token))
        self._expect(set(attempt.state.rivals) == at.risky, "the puzzle pictures other colours", played)
        accepted = set()
        for play in at.plays:
            attempt.seek(1)
            for action in play.move.choices():
                attempt.play(action)
            solved = puzzle.solved_in(attempt)
            asked = holds(TASKS, task, play) and proviso(play, attempt.state.rivals)
            self.counts["moves tried in puzzles"] += 1
            self._expect(solved == asked, f"{task!r} {'accepts' if solved else 'refuses'} the move", play)
            self._statement(
                advice_words.merit_text(mistake) if solved else advice_words.fault_text(mistake, play.move),
                play,
            )
            accepted |= {play.move} if solved else set()
        right = better.move in accepted and played.move not in accepted
        self._expect(right, f"{task!r} does not tell the move played from the better one", played)

    def _statement(self, sentence: str, play: Play) -> None:
        self.sentences[parsed(sentence)[0]] += 1
        self._expect(holds(STATEMENTS, sentence, play), sentence, play)

    def _drawn(self, lines: Iterable[tuple[Token, Cells]], play: Play) -> None:
        for colour, row in lines:
            self._expect(open_rows(play.board, colour).get(row), f"a solid line, but not {colour}’s", play)

    def _expect(self, true: object, what: str, play: Play) -> None:
        if not true:
            self.untrue.append(f"move {play.at.state.turn + 1}, {play.move}: {what}")


def games(first_seed: int, count: int) -> Iterator[tuple[SwivelMatch, bool]]:
    """Each with whether its colours are open. Players, house rules and characters all go round."""
    for seed in range(first_seed, first_seed + count):
        players, rng = tuple(map(Player, "ABCD"[: 2 + seed % 3])), random.Random(seed)
        setup = Setup(NAME, players, RULE_SETS[seed % len(RULE_SETS)], rng.randrange(len(players)))
        match, characters = new_match(setup, seed), rng.choices(CHARACTERS, k=len(players))
        while not match.ending:
            match.play_chance()
            if match.state.hand:
                for action in _move(match, characters[match.current], rng).choices():
                    if not match.ending:
                        match.play(action)
        yield match, seed % 7 == 0


def _move(match: SwivelMatch, character: str, rng: random.Random) -> Move:
    """No computer misses a win or gives one away, as people do, so some moves are slips."""
    if rng.random() > SLIPS:
        return api.choose(match.view(match.current), character, match.chance.seed)
    plays = Situation(match.state, open_colours=False).plays
    # A turn whose line may be nobody's needs a cell too, in case the game goes on.
    plays = [play for play in plays if play.move.cell is not None] or [
        Play(play.at, replace(play.move, cell=play.turned.index(None))) for play in plays
    ]
    fatal = [play for play in plays if not play.safe]
    return rng.choice(fatal if fatal and rng.random() < 0.5 else plays).move


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--seed", type=int, default=5000)
    call = parser.parse_args()
    use_language("en")
    audit = Audit()
    for match, open_colours in games(call.seed, call.games):
        known = len(audit.untrue)
        audit.check_game(match, open_colours)
        if found := audit.untrue[known:]:
            print(f"seed {match.chance.seed}", write_swivel(match), *found[:5], "", sep="\n", flush=True)
    for pattern in (*STATEMENTS, *TASKS, *CLUES, *SEQUELS):
        print(f"{audit.sentences[pattern]:7}  {pattern}")
    print(f"{call.games} games:", ", ".join(f"{count} {name}" for name, count in audit.counts.items()))
    print(f"untrue: {len(audit.untrue)} of {audit.sentences.total()} sentences")


if __name__ == "__main__":
    main()
