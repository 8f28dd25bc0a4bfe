"""Finds the tower's plans: puzzles in which a pull that is safe, and safe for the next roll, may still lose.

It recolours and moves a draft's columns for as long as that makes it no easier. The rules' states are too
slow for that, so a tower here is just its columns' places.
"""

import math
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache
from statistics import mean

from game.director.solutions import solves
from game.engine.chance import Draws
from game.engine.puzzle import Puzzle
from game.games.tower.pieces import (
    BY_LETTER,
    COLUMN_COLOURS,
    DOUBTFUL_GAP,
    OF_EACH_COLOUR,
    SOUND_GAP,
    Colour,
    gap_between,
    gap_without,
)
from game.games.tower.puzzles.ideas import PLAN_IDEAS
from game.games.tower.puzzles.maker import Place, position_of, standing
from game.games.tower.puzzles.solver import SOCKET_ORDER, PuzzleSpec, solutions
from game.games.tower.rules import MOVED
from physics.dimensions import SOCKETS
from tools.puzzles.tower import shape as shape

# Of each idea: the rolls, the storeys below the top, and the most that looking one move ahead may solve.
LEVELS = (*[(3, 4, 0.5)] * 4, *[(4, 4, 0.34)] * 6, *[(5, 5, 0.13)] * 5, *[(6, 5, 0.09)] * 5)
CHANGES_TRIED = 1500
# How often a solution may fall within so many seeds. Sixty alone let some through that stand only 90%.
MOST_FALLS = {20: 0, 60: 1, 160: 4}

Columns = dict[Place, Colour]
Standing = frozenset[Place]


class Plan:
    """The columns below the top ring, and the rolls."""

    def __init__(self, columns: Columns, rolls: tuple[Colour, ...]) -> None:
        self.columns, self.rolls = columns, rolls
        self._gaps = cache(self._gaps_left)

    @staticmethod
    def of(puzzle: Puzzle) -> "Plan":
        spec = PuzzleSpec.of(puzzle)
        rows = spec.position.split("/")[:-1]
        letters = {(level, at): letter for level, row in enumerate(rows) for at, letter in enumerate(row)}
        return Plan({place: BY_LETTER[each] for place, each in letters.items() if each != "."}, spec.rolls)

    def runs(self, left: Standing | None = None) -> Iterator[tuple[Place, ...]]:
        """Every solution that leaves only sound gaps."""
        left = frozenset(self.columns) if left is None else left
        if self._turn(left) == len(self.rolls):
            yield ()
            return
        for place in self._sound(left):
            yield from ((place, *rest) for rest in self.runs(left - {place}))

    def luck(self) -> float:
        """The chance that a player who looks one move ahead solves it, for the luckiest of four such players.

        They take a column that is safe now. Two also leave the next roll a safe one if they can, and two
        prefer the narrowest gap. A doubtful gap is supposed to stand, which flatters them.
        """
        return max(self._luck(peeks, is_neat) for peeks in (False, True) for is_neat in (False, True))

    def _luck(self, peeks: bool, is_neat: bool) -> float:
        def look(left: Standing, place: Place) -> tuple[bool, bool, int]:
            gap, is_last = self._gaps(left)[place], self._turn(left) + 1 == len(self.rolls)
            stuck = peeks and not is_last and not self._sound(left - {place})
            return gap > SOUND_GAP, stuck, gap * is_neat

        @cache
        def chance(left: Standing) -> float:
            if self._turn(left) == len(self.rolls):
                return 1.0
            looks = {each: look(left, each) for each, gap in self._gaps(left).items() if gap <= DOUBTFUL_GAP}
            best = [place for place in looks if looks[place] == min(looks.values())]
            return sum(chance(left - {place}) for place in best) / max(1, len(best))

        return chance(frozenset(self.columns))

    def _turn(self, left: Standing) -> int:
        return len(self.columns) - len(left)

    def _sound(self, left: Standing) -> list[Place]:
        return [place for place, gap in self._gaps(left).items() if gap <= SOUND_GAP]

    def _gaps_left(self, left: Standing) -> dict[Place, int]:
        """By each column that the roll allows."""
        roll = self.rolls[self._turn(left)]
        allowed = [place for place in left if self.columns[place] is roll] or left
        return {
            (level, at): _gap(frozenset(other for each, other in left if each == level and other != at))
            for level, at in sorted(allowed)
        }


_gap: Callable[[frozenset[int]], int] = cache(gap_between)


def found() -> Iterator[Puzzle]:
    for number, (rolls, height, most_luck) in enumerate(LEVELS):
        for idea in PLAN_IDEAS:
            draws = Draws("plan", idea, number)
            while True:
                plan = _hardened(_drafted(idea, rolls, height, draws), most_luck, draws)
                if plan:
                    puzzle = _puzzle(plan, idea, draws)
                    if _stands(puzzle):
                        break
                    print(f"{idea}, {rolls} rolls: the solution falls", file=sys.stderr)
            yield puzzle


def difficulty(puzzle: Puzzle) -> float:
    """In bits: those of looking one move ahead, and one for each roll that must be kept in mind."""
    plan = Plan.of(puzzle)
    return len(plan.rolls) - math.log2(max(plan.luck(), 1 / 16))


def _stands(puzzle: Puzzle) -> bool:
    falls = (seed for seed in range(max(MOST_FALLS)) if not solves(puzzle, seed))
    return not any(
        seed < within and count > most
        for count, seed in enumerate(falls, start=1)
        for within, most in MOST_FALLS.items()
    )


def _drafted(idea: str, count: int, height: int, draws: Draws) -> Plan:
    palette = draws.shuffled(COLUMN_COLOURS)[: 2 if idea == "two-colours" else 3]
    rolls = draws.shuffled((palette * count)[:count])
    if idea == "spend-the-black":
        rolls[draws.pick((0, 0, 1))] = Colour.BLACK
    sizes = [3] * height
    for _ in range(count + draws.pick((1, 2))):
        sizes[draws.pick(range(height))] += 1
    places = [(level, at) for level, size in enumerate(sizes) for at in sorted(standing(size, draws))]
    return Plan({place: draws.pick(COLUMN_COLOURS) for place in places}, tuple(rolls))


def _hardened(plan: Plan, most_luck: float, draws: Draws) -> Plan | None:
    luck = math.inf
    for _ in range(CHANGES_TRIED):
        changed = _changed(plan, draws)
        if (new := changed.luck() if _is_fair(changed) else math.inf) <= luck:
            plan, luck = changed, new
        if luck <= most_luck:
            return plan
    return None


def _changed(plan: Plan, draws: Draws) -> Plan:
    columns = dict(plan.columns)
    level, _at = place = draws.pick(sorted(columns))
    if draws.happens(25) and (moved := (level, draws.pick(range(SOCKETS)))) not in columns:
        columns[moved] = columns.pop(place)
    else:
        columns[place] = draws.pick(COLUMN_COLOURS)
    is_sound = gap_between(at for each, at in columns if each == level) <= SOUND_GAP
    return Plan(columns, plan.rolls) if is_sound else plan


def _is_fair(plan: Plan) -> bool:
    """It has a solution, and none of them depends on a colour running out."""
    if max(Counter(plan.columns.values()).values()) > OF_EACH_COLOUR:
        return False
    as_rolled = {
        all(roll in (Colour.BLACK, plan.columns[place]) for place, roll in zip(run, plan.rolls, strict=True))
        for run in plan.runs()
    }
    return as_rolled == {True}


def _puzzle(plan: Plan, idea: str, draws: Draws) -> Puzzle:
    """With the solution that leaves the narrowest gaps, by the game's own solver."""
    top = 1 + max(level for level, _at in plan.columns)
    rarest = min(COLUMN_COLOURS, key=list(plan.columns.values()).count)
    columns = plan.columns | {(top, at): rarest for at in SOCKET_ORDER[: draws.pick((0, 2))]}
    spec = PuzzleSpec(position_of(columns, top), plan.rolls, MOVED, len(plan.rolls))
    path = min(
        solutions(spec, SOUND_GAP),
        key=lambda each: mean(gap_without(state.storeys, column) for state, (column, _) in each),
    )
    return spec.puzzle([step for _, step in path], idea)
