"""The analysis board, the editors and a family's own puzzles."""

import pytest

from game.storage.store import Store
from tests.shared import CASES
from tools.drive import moves
from tools.drive.keys import GAMEPAD_HOST, Keys

LOST = CASES / "coach-lost-to-a-turn.txt"


def test_a_game_is_stepped_through_and_played_on_from_a_move_that_is_tried(launch, folder):
    window = launch("replay", str(LOST))
    window.press("analyse")
    start = window.idle("analysis")
    assert start["move"] == 0 and len(start["percents"]) == 64
    window.key("End")
    assert window.idle()["move"] == len(start["moves"]) and "Nova wins!" in window.idle()["texts"]
    for key, number in (("Left", 33), ("Home", 0), ("Right", 1), ("Right", 2)):
        window.key(key)
        assert window.idle()["move"] == number
    window.click(window.idle()["entries"]["1"])
    window.click(window.idle()["cells"]["d4"])
    tried = window.idle()
    assert tried["moves"] == [start["moves"][0], "yellow d4"] and "d4" not in tried["percents"]

    for name in ("play-on", "boulon", "zigzag", "start"):
        window.press(name)
    assert window.idle("swivel")["board"] == tried["board"]
    moves.swivel_move(window)
    for name in ("way-back", "come-back"):
        window.press(name)
    back = window.idle("analysis")
    assert (back["move"], back["moves"]) == (1, start["moves"])
    assert not Store(folder / "home").has_unfinished("swivel")


@pytest.mark.parametrize("gamepad", [False, True], ids=["keyboard", "gamepad"])
def test_a_wild_is_tried_in_a_position_without_the_pointer(launch, gamepad):
    options = {"program": GAMEPAD_HOST} if gamepad else {}
    window = launch("replay", str(CASES / "swivel-position.txt"), **options)
    keys, percents = Keys(window, gamepad), window.idle("analysis")["percents"]
    assert len(percents) == 56 and max(percents, key=percents.get) == "e5"
    assert keys.press("token-wild")["percents"] == {}
    assert "c5" in keys.press("turn-top-cw")["percents"]
    # The cursor starts on d4, which is taken.
    keys.press("board")
    for command in ("left", "confirm"):
        keys.give(command)
    assert window.idle()["moves"] == ["wild top cw c4"]
    keys.press("moves")
    keys.give("left")
    assert window.idle()["move"] == 0


def test_an_unfinished_game_looks_the_same_whatever_its_secrets(launch, folder):
    def shown(first, second):
        lines = f"game: swivel\nplayer: {first} Zoé\nplayer: {second} Sam\ngreen d4\norange e4\ndrawn: violet"
        (file := folder / "unfinished.txt").write_text(lines, encoding="utf-8")
        window = launch("replay", str(file))
        for name in ("last", "analyse"):
            window.press(name)
        report = window.idle("analysis")
        picture = window.picture().tobytes()
        window.process.terminate()
        window.process.wait()
        return report["texts"], report["percents"], picture

    assert shown("green", "orange") == shown("yellow", "violet")
