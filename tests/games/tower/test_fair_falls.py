from contextlib import closing

from game.director.director import Director
from game.games.tower.intents import Pull
from game.games.tower.pieces import Colour
from game.games.tower.rules import Grip, Place, Roll, Straighten, Take, Topple
from game.games.tower.table.post_mortem import post_mortem
from game.storage.exchange import open_game
from game.storage.saved_game import SavedGame
from tests.shared import CASES
from tools.drive.random_play import match_of
from tools.drive.tower_rig import Rig


def on_paper(columns):
    match = match_of("tower", seed=3)
    for socket, column in enumerate(columns):
        for action in (Roll(Colour.BLACK), Grip(column), Take(), Place(3 * socket % 10)):
            match.play(action)
    return match


def test_a_ring_left_wedged_by_the_first_release_fells_nobody():
    saved = open_game(CASES / "save-wedged-ring.json")
    with closing(Director(saved)) as director:
        while director.view().hand is not None and not director.ending:
            director.step()
        assert isinstance(saved.match.log[-1].action, Place)
    assert SavedGame.decode(saved.encode()).match.log == saved.match.log


def test_a_storey_that_cannot_stand_is_evened_out_and_nobody_is_blamed():
    match = on_paper(range(10, 16))
    with closing(Rig(match)) as rig:
        assert match.log[-1].action == Straighten() and match.state.storeys[1].count(None) == 6
        rig.play(None)
        rig.finish(Pull(min(c for c in rig.table.loose() if c >= 20)))
        assert match.state.hand is not None and match.state.lives == (1, 1)


def test_a_sound_tower_is_left_as_it_was_stored():
    match = open_game(CASES / "save-fatal-pull.json").match
    before = list(match.log)
    with closing(Rig(match)):
        assert match.log == before


def test_a_post_mortem_finds_the_column_and_a_safer_one_that_really_stands():
    match = on_paper(range(10, 14))
    match.play(Roll(Colour.BLACK))
    with closing(Rig(match)) as rig:
        rig.finish(Pull(14, 0.7))
    assert match.log[-1].action == Topple()
    found = post_mortem(match, len(match.log))
    assert (found.column, found.waver, found.fall.storey, found.turn_began) == (14, 0.7, 1, 17)
    assert 0 < found.moment < found.fall.footage.duration
    with closing(Rig(SavedGame(match).taken_up(found.turn_began).match)) as again:
        again.finish(Pull(found.safer))
        assert again.match.state.hand == found.safer
