"""Makes a puzzle of a fall that a better choice of column would have spared."""

from collections.abc import Iterator

from game.engine.puzzle import Puzzle
from game.games.tower.pieces import SOUND_GAP, gap_without, spelt, widest_gap
from game.games.tower.puzzles.solver import PuzzleSpec, solutions
from game.games.tower.rules import MOVED, Phase, Topple, TowerMatch


def missed_chances(match: TowerMatch, seat: int) -> Iterator[Puzzle]:
    """Only counting gaps proves these, so a tower with any doubtful storey makes none."""
    for entry, fell in zip(match.log, match.states, strict=False):
        if not (isinstance(entry.action, Topple) and fell.turns.current == seat):
            continue
        column = fell.hand if fell.gripped is None else fell.gripped
        began = next((s for s in match.states if s.turn == fell.turn and s.phase is Phase.PULL), None)
        if column is None or not (began and began.wanted and began.free_sockets):
            continue
        if max(map(widest_gap, began.storeys[:-1])) <= SOUND_GAP < gap_without(began.storeys, column):
            spec = PuzzleSpec(spelt(began.storeys), (began.wanted,), MOVED, 1)
            if steps := [path[0] for path in solutions(spec, SOUND_GAP)]:
                _state, safest = min(steps, key=lambda each: gap_without(each[0].storeys, each[1][0]))
                yield spec.puzzle([safest])
