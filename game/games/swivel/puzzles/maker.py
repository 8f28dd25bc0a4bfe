"""Makes a puzzle backwards from its line, and keeps it if the solver finds that it teaches its idea."""

from dataclasses import replace
from datetime import date
from functools import reduce

from game.engine.chance import Draws
from game.engine.puzzle import Puzzle
from game.games.swivel.board import CELLS, LINES, Line, Tier, Way, tier_of, turned_cell
from game.games.swivel.puzzles.ideas import IDEAS, Idea, Solved, Trap
from game.games.swivel.puzzles.position import Position, played
from game.games.swivel.puzzles.solver import solutions
from game.games.swivel.rules import COLOURS, NAME, SUPPLY, Move, Token, Turn, lines_of

# From Monday, the easiest, to Sunday: an idea, and its clutter. Any change here changes every day's puzzle.
WEEK = (
    ("wilds", 16),
    ("middle-turn", 16),
    ("turn-and-fill", 20),
    ("no-harm", 20),
    ("turn-first", 20),
    ("order", 24),
    ("both-tiers", 20),
)
# By how many cells the line lacks: the percentage of the clutter that has the solver's colour.
STRAYS = (10, 15, 4)

_TURNS = [Turn(tier, way) for tier in (Tier.TOP, Tier.MIDDLE) for way in Way]
# Where the tokens are. None keeps a cell empty.
Layout = dict[int, Token | None]


def daily_puzzle(day: date) -> Puzzle:
    return made(*WEEK[day.weekday()], Draws(NAME, day.isoformat()))


def made(name: str, clutter: int, draws: Draws) -> Puzzle:
    """`clutter` is how many tokens are only there to be looked past."""
    idea = IDEAS[name]
    while True:
        position = _drafted(idea, clutter, draws)
        if position and (solution := _teaching(idea, position)):
            return position.puzzle(solution, name)


def _teaching(idea: Idea, position: Position) -> tuple[Move, ...] | None:
    """A solution, if all of them need every token and show the idea."""
    found = list(solutions(position))
    ways = {
        tuple(move for move in each if move.token not in position.rivals): each for each in reversed(found)
    }
    if not 0 < len(ways) <= idea.ways or len(found[0]) < len(position.tokens):
        return None
    start = position.start()
    shown = all(idea.shown_by(Solved.at(reduce(played, each, start))) for each in ways.values())
    return found[0] if shown and _trap_is_live(idea, position) else None


def _trap_is_live(idea: Idea, position: Position) -> bool:
    if idea.trap is not Trap.TURN:
        return True
    ends = (played(position.start(), Move(Token.WILD, turn)).ending for turn in _TURNS)
    return any(ending and ending.winner is None for ending in ends)


def _drafted(idea: Idea, clutter: int, draws: Draws) -> Position | None:
    own, *others = draws.shuffled(COLOURS)
    rivals = others[: 1 + min(2, clutter // 7)]
    tokens = tuple({"O": own, "R": rivals[0]}.get(letter, Token.WILD) for letter in idea.tokens)
    cells, turns = _outline(idea, draws)
    pieces = [None] * idea.holes + [Token.WILD] * idea.wilds + [own] * len(cells)
    layout: Layout = dict(zip(cells, pieces, strict=False))
    if idea.trap is Trap.CROSSING:
        hole = cells[idea.holes - 1]
        crossing = [line for line in LINES if set(line) & set(cells) == {hole}]
        layout |= {cell: rivals[0] for cell in draws.pick(crossing or [()]) if cell != hole}
    for turn in reversed(turns):
        layout = _turned(layout, _undoing(turn))
    layout = _with_trap(layout, idea.trap, own, rivals[0], draws)
    # Games gather round the middle, so it is drawn more often.
    spots = draws.shuffled([*CELLS, *(cell for cell in CELLS if tier_of(cell) is not Tier.BASE)])
    for cell in [cell for cell in dict.fromkeys(spots) if cell not in layout][:clutter]:
        layout[cell] = own if draws.happens(STRAYS[idea.holes]) else draws.pick(rivals)
    board = tuple(map(layout.get, CELLS))
    if lines_of(board) or any((board + tokens).count(token) > count for token, count in SUPPLY.items()):
        return None
    return Position(board, own, tuple(rivals), tokens)


def _outline(idea: Idea, draws: Draws) -> tuple[list[int], tuple[Turn, ...]]:
    """A line, with the cells to be filled first, and turns that suit the idea."""
    while True:
        cells = draws.shuffled(line := draws.pick(LINES))
        turns = tuple(draws.pick(_TURNS) for letter in idea.tokens if letter in "WT")
        last = cells[idea.holes - 1] if idea.holes else None
        if idea.shown_by(Solved(line, turns, cells[0], last, idea.wilds, idea.trap is Trap.CROSSING)):
            return cells, turns


def _with_trap(layout: Layout, trap: Trap | None, own: Token, rival: Token, draws: Draws) -> Layout:
    if trap is Trap.TURN:
        wrong = draws.pick(_TURNS)
        turned = _turned(layout, wrong)
        turned |= dict.fromkeys(_free_line(turned, draws), rival)
        return _turned(turned, _undoing(wrong))
    if trap is Trap.THREE:
        pieces = draws.shuffled([rival, rival, rival, None])
        return layout | dict(zip(_free_line(layout, draws), pieces, strict=True))
    if trap is Trap.DECOY:
        return layout | dict(zip(_free_line(layout, draws), (own, own, own, rival), strict=True))
    return layout


def _free_line(layout: Layout, draws: Draws) -> Line:
    return draws.pick([line for line in LINES if layout.keys().isdisjoint(line)])


def _undoing(turn: Turn) -> Turn:
    return replace(turn, way=Way.CW if turn.way is Way.CCW else Way.CCW)


def _turned(layout: Layout, turn: Turn) -> Layout:
    return {
        turned_cell(cell, turn.way) if tier_of(cell) is turn.tier else cell: token
        for cell, token in layout.items()
    }
