from dataclasses import replace

import pytest

from game.director.director import Director, OffScript, Throw
from game.engine.match import OUT_OF_TURNS, Ending
from game.engine.scenario import Goal, Scenario
from game.games import game_named, new_match
from game.games.swivel.board import CELL_BY_NAME
from game.games.swivel.rules import Place, Token
from game.games.tower import rules as tower
from game.games.tower.intents import Pull
from game.games.tower.pieces import Colour
from game.modes.mode import FreePlay
from game.storage.exchange import open_game, write_game
from game.storage.saved_game import SavedGame
from game.storage.store import Store
from tests.shared import SAMPLES, wins
from tools.drive.random_play import match_of

THREE_ORANGE = "GO " + "......../" * 7 + "OOO....."
THIN = "RB.GW.YR.B/Y.G.W.R.B./RRGGYYWWB."


def directed(game, players, scenario, *rules, **options):
    setup = replace(match_of(game, players, *rules).setup, scenario=scenario)
    return Director(SavedGame(new_match(setup, 0)), **options)


def test_a_computer_plays_on_from_a_position_and_the_game_stays_out_of_the_records(tmp_path):
    store, luck = Store(tmp_path), (("draw", "violet"), ("draw", "orange"))
    saved = directed("swivel", "Zoé,cpu:hard", Scenario(THREE_ORANGE, Goal(), luck)).saved
    director = FreePlay(store, saved).director()
    assert (director.view(0).hand, director.view(0).own_colour) == (Token.VIOLET, Token.GREEN)
    director.submit(0, Place(63))
    director.run()
    assert director.view().board[CELL_BY_NAME["d1"]] is Token.ORANGE
    assert director.ending.winner == 1 and not director.saved.match.goal_met
    assert wins(store, "swivel") == {}
    assert open_game(write_game(director.saved, tmp_path)).match.states == director.saved.match.states


def test_running_out_of_turns_ends_the_game():
    director = directed(
        "swivel", "Zoé,Sam", Scenario(THREE_ORANGE, Goal(within_turns=1), (("draw", "green"),))
    )
    director.submit(0, Place(63))
    assert director.ending == Ending(None, OUT_OF_TURNS)


def test_a_stored_tower_scenario_is_played_to_its_goal():
    director = Director(open_game(SAMPLES / "scenario-save-1.json"))
    assert director.setup.scenario == Scenario(THIN, Goal(tower.HEIGHT, 4), (("roll", "red"),))
    assert director.view().roll is Colour.RED and len(director.view().set_aside) == 39
    for intent in (Pull(director.view().storeys[0][0]), tower.Place(9)):
        assert not director.ending
        director.submit(0, intent)
        director.run()
    assert director.ending.winner == 0 and director.saved.match.goal_met
    director.close()


def test_the_lessons_hold_the_learner_to_their_scripts():
    director = Director(SavedGame(new_match(*game_named("swivel").lesson("Zoé"))))
    while not director.ending:
        with pytest.raises(OffScript):
            director.submit(0, Place(56))
        director.submit(0, director.game.action_of(director.expected))
        director.run()
    assert director.saved.match.goal_met


@pytest.mark.parametrize("choose", [min, max])
def test_in_the_towers_lesson_it_is_the_rival_who_topples_it_and_loses(choose):
    director = Director(SavedGame(new_match(*game_named("tower").lesson("Zoé"))))
    for turn in range(3):
        director.submit(0, Throw())
        column, socket = choose(director.table.loose()), choose(director.view().free_sockets)
        if turn == 1:
            with pytest.raises(OffScript):
                director.submit(0, Pull(column))
        director.submit(0, *([tower.Tap(column)] if turn == 1 else []), Pull(column, 1), tower.Place(socket))
        director.run()
    view = director.view()
    assert (view.ending.winner, view.toppled_by, view.moved) == (0, 1, 5)
    director.close()


@pytest.mark.parametrize(
    ("game", "scenario", "cause"),
    [
        ("swivel", Scenario("GO"), "eight ranks"),
        ("swivel", Scenario(THREE_ORANGE.replace("OOO.", "OOOO")), "or a line"),
        ("swivel", Scenario(THREE_ORANGE.replace("GO ", "GG ")), "a colour of their own"),
        ("swivel", Scenario(luck=(("draw", "pink"),)), "not an action"),
        ("tower", Scenario("........../R........."), "storeys"),
        ("tower", Scenario("RRRRRRRRRR/RRR......."), "too many"),
        ("tower", Scenario(goal=Goal("luck")), "no goal 'luck'"),
    ],
)
def test_a_bad_scenario_names_its_cause(game, scenario, cause):
    with pytest.raises(ValueError, match=cause):
        directed(game, "Zoé,Sam", scenario)
