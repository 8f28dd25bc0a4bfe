"""What stands round the tower, and what its last card says, with no window."""

from dataclasses import replace
from types import SimpleNamespace
from unittest.mock import MagicMock

import numpy as np
import pytest

from game.engine.match import Ending
from game.engine.setup import Player, Setup
from game.games import new_match
from game.games.tower import rules
from game.games.tower.challenges import CHALLENGES
from game.games.tower.game import GAME
from game.games.tower.landmarks import LANDMARKS
from game.ui.input.events import Key
from game.ui.input.router import Router
from game.ui.render.meshes import POSITION
from game.ui.render.spatial import UNTURNED, UP
from game.ui.tower import audience, coins, landmark_models, landmarks
from game.ui.tower.scene import ideal_frame
from game.ui.tower.twists import Footing
from game.ui.tower.ui import UI
from game.ui.tower.verdicts import verdict_of
from physics.dimensions import RING_OUTER, RING_THICKNESS

PLAYERS = tuple(map(Player, ("Zoé", "Sam", "Lou")))


def opening(*chosen):
    return new_match(Setup(rules.NAME, PLAYERS, frozenset(chosen)), 1).view()


def test_every_feat_challenge_and_height_has_its_own_words_and_picture():
    assert list(UI.milestones()) == list(LANDMARKS) and list(UI.challenges()) == list(CHALLENGES)
    assert set(UI.awards()) == set(GAME.feat_kinds)
    options = [*UI.milestones().values(), *UI.challenges().values()]
    assert len({each.icon for each in options}) == len({each.sentence for each in options}) == len(options)


@pytest.mark.parametrize("name", LANDMARKS)
def test_a_landmark_is_as_tall_as_its_tower_and_has_few_triangles(name):
    parts = landmark_models.MODELS[name]().values()
    top = max(part.vertices[:, POSITION][:, 2].max() for part in parts)
    tower = ideal_frame(opening()).rings[LANDMARKS[name] - 1, 2] + RING_THICKNESS / 2
    assert top * landmarks.height_of(name) / landmark_models.HEIGHT == pytest.approx(tower, abs=1)
    assert sum(len(part.triangles) for part in parts) < 1500


@pytest.mark.parametrize("players", range(2, 9))
@pytest.mark.parametrize("purse", [coins.Purse(0, 1), coins.Purse(14, 7), coins.Purse(41, 18)])
@pytest.mark.parametrize("spare", [0, 120])
def test_every_coin_is_in_view_and_hides_neither_the_tower_nor_another_coin(players, purse, spare):
    room = coins.HALF_WIDTH_MM + spare
    boxes, width = coins.box_places(audience.seats(players, room, with_coins=True)[0])
    rack = coins.Rack.fitting([purse], width)
    places = np.array([box + rack.place(purse, index) for box in boxes for index in range(purse.total)])
    across = np.abs(places[:, 0])
    assert across.min() - rack.coin / 2 > RING_OUTER and across.max() + rack.coin / 2 < room + 10
    gaps = np.linalg.norm(places[:, None] - places, axis=2) + 99 * np.eye(len(places))
    assert gaps.min() > 0.999 * rack.coin


def test_a_tower_leans_downhill_and_fallen_pieces_lie_on_the_table():
    footing = Footing.of(opening("slope"), None, 0)
    top, far = footing.carried(np.array([[0, 0, 400, *UNTURNED], [300, 0, 7, *UNTURNED]]))
    assert top[0] == pytest.approx(400 * np.sin(np.radians(CHALLENGES["slope"].slope)))
    assert far[2] == pytest.approx(7) and footing.in_its_frame(top[:3]) == pytest.approx(400 * UP)


def test_a_partys_verdict_names_all_who_share_the_win_and_puts_nobody_out():
    ended = replace(opening("party"), banked=(7, 4, 7), toppled_by=1, ending=Ending(None, rules.MOST_POINTS))
    verdict = verdict_of(ended, PLAYERS, (), False)
    assert verdict.won and verdict.loser is None and "Zoé and Lou, with 7 coins" in verdict.detail
    assert [act.name for act in audience.acts(ended, 0, None, False)] == ["CHEER", "CLAP", "CHEER"]


def test_a_teams_verdict_says_the_greatest_height_that_it_reached():
    ended = replace(opening("cooperative"), ending=Ending(None, rules.FELL))
    verdict = verdict_of(ended, PLAYERS, {"giraffe", "pony"}, False)
    assert verdict.detail == verdict.spoken[-1] == "As tall as the giraffe!"


@pytest.mark.parametrize(("seconds", "flicks"), [(0.2, 1), (0.6, 0)])
def test_a_quick_drag_of_the_table_is_a_flick_and_a_slow_one_only_orbits(seconds, flicks):
    devices, nav, page = MagicMock(earliest=10.0, latest=10.0, held=()), MagicMock(), MagicMock()
    controller = nav.top.controller
    controller.hurry.return_value = controller.begin_drag.return_value = page.covers.return_value = False
    router = Router(devices, nav, page, MagicMock(), SimpleNamespace(scale=1), MagicMock(), lambda: None)
    for point, events in (((9, 9), []), ((9, 9), [True]), ((90, 9), []), ((90, 9), [False])):
        devices.pointer, devices.poll.return_value = point, [Key("mouse1", down) for down in events]
        devices.latest += seconds * (events == [False])
        router.update(0.1)
    assert controller.flick.call_count == flicks and not controller.click.called
