from statistics import mean

import pytest

from game.director.solutions import solves
from game.games.tower.pieces import SOUND_GAP, gap_without
from game.games.tower.puzzles.solver import PuzzleSpec, moved, solutions
from game.modes.books import book
from tools.puzzles import plans

PLANS = book("tower", "plan")


def one_move_ahead(spec, state):
    """The chance of a player who takes a safe column that leaves the next roll one, by the real rules."""
    if spec.met(state):
        return 1.0

    def safe(now):
        now = spec.rolled(now)
        columns = (column for column in now.takeable if gap_without(now.storeys, column) <= SOUND_GAP)
        return [moved(now, (column, now.free_sockets[0])) for column in columns]

    choices = [each for each in safe(state) if spec.met(each) or safe(each)]
    return mean(one_move_ahead(spec, each) for each in choices) if choices else 0.0


def test_sixty_plans_defeat_a_player_who_looks_one_move_ahead():
    specs = list(map(PuzzleSpec.of, PLANS))
    chances = [one_move_ahead(spec, spec.start()) for spec in specs]
    assert len(set(map(plans.shape, PLANS))) >= 60 and min(len(spec.rolls) for spec in specs) >= 3
    assert min(chances) > 0 and max(chances) <= 0.5 and max(chances[30:]) < 0.15


def test_the_finders_own_count_agrees_with_the_rules():
    for puzzle in PLANS[::4]:
        found = solutions(PuzzleSpec.of(puzzle), SOUND_GAP)
        by_the_rules = {tuple(state.place_of(column) for state, (column, _) in path) for path in found}
        assert set(plans.Plan.of(puzzle).runs()) == by_the_rules


@pytest.mark.parametrize("part", [slice(0, None, 12), pytest.param(slice(None), marks=pytest.mark.long)])
def test_their_solutions_stand_in_the_simulation(part):
    assert all(solves(puzzle, 0) for puzzle in PLANS[part])
