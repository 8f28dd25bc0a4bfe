"""What a hand does to the tower, from the same few starts."""

from contextlib import closing
from dataclasses import replace

import numpy as np
import pytest

from game.engine.match import IllegalMove
from game.engine.setup import HandMode, Player, Setup
from game.games.tower.intents import Pull
from game.games.tower.pieces import Colour
from game.games.tower.rules import QUICK, Roll, new_match
from game.games.tower.table.noises import NoiseKind
from game.games.tower.table.readouts import HIGH_DANGER
from tools.bench.tower_people import drag
from tools.bench.tower_skill import wild_swipe
from tools.drive.tower_rig import Rig


def rolled(seed, hand=HandMode.FREE):
    match = new_match(Setup("tower", (Player("A", hand=hand), Player("B")), frozenset({QUICK})), seed)
    match.play_chance()
    match.play(Roll(Colour.BLACK))
    return closing(Rig(match))


def by_load(rig):
    """The columns of the fullest storey, from the loosest."""
    fullest = min(rig.match.state.storeys[:-1], key=lambda storey: storey.count(None))
    storey = [column for column in fullest if column is not None]
    return sorted(storey, key=lambda column: rig.table.loads()[column])


def harm(pull, bearing=True):
    """The mean slide of the top ring, in millimetres. A fall counts as 30."""
    slides = []
    for seed in range(4):
        with rolled(seed) as rig:
            top = len(rig.match.state.storeys) - 1
            start = rig.table.frame().rings[top, :2]
            rig.finish(pull(rig, by_load(rig)[-bearing]))
            slides.append(30 if rig.table.fall else np.linalg.norm(rig.table.frame().rings[top, :2] - start))
    return np.mean(slides)


def click(waver):
    return lambda _, column: Pull(column, waver)


def dragged(speed):
    return lambda rig, column: drag(rig, column, speed, 0, np.random.default_rng(0))


@pytest.mark.long
def test_a_still_hand_and_a_loose_column_each_do_less_harm():
    still = harm(click(0))
    assert 2 * harm(click(0), bearing=False) < still < harm(click(1)) / 1.3


@pytest.mark.long
def test_a_gentle_drag_beats_a_click_and_neither_a_yank_nor_a_crawl_does():
    gentle, clicked, yank, crawl = (
        harm(pull, False) for pull in (dragged(22), click(0.3), dragged(130), dragged(4))
    )
    assert gentle < clicked < min(yank, crawl)


@pytest.mark.parametrize("waver", [-0.1, 2, float("nan")])
def test_an_impossible_waver_is_refused(waver):
    with rolled(0) as rig, pytest.raises(IllegalMove):
        rig.do(Pull(by_load(rig)[0], waver))


@pytest.mark.parametrize("bearing", [False, True])
def test_only_a_bearing_column_creaks(bearing):
    with rolled(0) as rig:
        rig.finish(Pull(by_load(rig)[-bearing]))
        assert (NoiseKind.CREAK in [noise.kind for noise in rig.table.take_noises()]) == bearing


def test_a_wild_swipe_by_an_assisted_hand_takes_the_column_or_leaves_it():
    assert {wild_swipe(seed) for seed in range(8)} == {"out", "untouched"}


def test_danger_follows_the_margin_and_names_the_storey(rig):
    assert rig.table.danger.level < 0.1
    storeys = list(rig.match.state.storeys)
    storeys[1] = tuple(None if socket < 4 else column for socket, column in enumerate(storeys[1]))
    rig.match.states[-1] = replace(rig.match.state, storeys=tuple(storeys))
    with closing(Rig(rig.match)) as weak:
        assert weak.table.danger.level >= HIGH_DANGER and weak.table.danger.storey == 1
