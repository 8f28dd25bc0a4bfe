"""What is said of a fall, against playing its turn again through the director."""

from contextlib import closing
from dataclasses import replace

import pytest

from game.engine.scenario import Scenario
from game.engine.setup import Player, Setup
from game.games import game_named
from game.games.tower.intents import Pull
from game.games.tower.pieces import Colour
from game.games.tower.rules import Place, Roll, Topple, new_match
from game.games.tower.table.outcome import fall_of
from game.games.tower.table.post_mortem import Findings, last_fall, play_again
from game.storage.exchange import open_game
from game.storage.saved_game import SavedGame
from game.ui.tower import explanations
from tests.shared import CASES, toppled_by_a_seat
from tools.drive.tower_rig import Rig


def explained(match):
    turn = last_fall(match)
    fall, found = fall_of(match.log[turn.length - 1].outcome), Findings(turn, play_again(turn, turn.moves()))
    texts = (
        explanations.storey_text(turn, fall),
        explanations.hand_text(found),
        explanations.seats_text(found, turn.socket_in(fall.footage)),
        explanations.columns_text(found),
    )
    return found, [text for text in texts if text]


def stands(match, length, move):
    with closing(Rig(SavedGame(match).taken_up(length).match)) as rig:
        rig.finish(move)
        return rig.match.log[-1].action != Topple()


def test_a_fall_high_up_names_the_storey_thinned_below_and_each_column_that_stands():
    match = open_game(CASES / "save-fall-explained-wrongly.json").match
    before = list(match.log)
    found, texts = explained(match)
    allowed = match.states[found.turn.began].takeable
    standing = {column for column in allowed if stands(match, found.turn.began, Pull(column, 0))}
    assert standing == {47, *found.columns} and 6 <= len(found.columns) < 10 and match.log == before
    assert texts == [
        "Storey 2 gave way. Earlier moves had thinned it to 4 columns.",
        "With a still hand, the same column comes out safely. Wait for the green circle.",
        f"The roll allowed 10 other columns. With a still hand, {len(found.columns)} come out safely.",
    ]
    assert found.best.move.column in standing


def test_a_fall_at_the_placing_gives_the_seats_that_stand_and_blames_no_hand():
    match = toppled_by_a_seat()
    found, texts = explained(match)
    standing = [socket for socket in range(10) if stands(match, len(match.log) - 1, Place(socket))]
    assert found.seats == standing and 1 < len(standing) < 10 and found.best.move.socket in standing
    assert texts[1] == f"On {len(standing)} other seats, the tower stands." and "shak" not in " ".join(texts)
    assert game_named("tower").why(match)["why"].items() >= {"hand": None, "seats": standing}.items()


@pytest.mark.parametrize(
    ("lowest", "others"),
    [
        ("R..B..G...", "The roll allowed no other column."),
        (
            "R..R..G...",
            "The roll allowed 1 other column. Even with a still hand, the tower falls every time.",
        ),
    ],
)
def test_when_nothing_stands_it_says_so_and_shows_nothing(lowest, others):
    scenario = Scenario(f"{lowest}/W.Y.W.Y.W./..........")
    match = new_match(Setup("tower", (Player("A"), Player("B")), scenario=scenario), 1)
    match.play(Roll(Colour.RED))
    assert game_named("tower").why(match) == {"why": None}
    with closing(Rig(match)) as rig:
        rig.finish(Pull(match.state.storeys[0][0], 1))
    found, texts = explained(match)
    assert found.best is None and texts == [
        "Storey 1 gave way. It had only 3 columns from the start.",
        "Even with a still hand, that column brings it down. It leaves too wide a gap.",
        others,
    ]


def test_nothing_is_said_of_what_has_not_been_tried():
    found = Findings(last_fall(toppled_by_a_seat()))
    found = replace(found, trials=play_again(found.turn, found.untried[:2]))
    assert [
        explanations.hand_text(found),
        explanations.seats_text(found, 0),
        explanations.columns_text(found),
    ] == [""] * 3
