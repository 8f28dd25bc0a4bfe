"""The analysis board, the editors and a family's own puzzles."""

import json

import pytest
from PIL import ImageChops

from game.engine.setup import Player
from game.storage.store import Store
from tests.shared import CASES
from tools.drive import moves
from tools.drive.keys import GAMEPAD_HOST, Keys
from tools.drive.window import centre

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

    # It is Nova's move, and each keeps their side.
    for name in ("previous", "play-on", "start"):
        window.press(name)
    report = window.idle("swivel")
    assert 64 - report["board"].count(None) == 2 and {"Sam", "Nova"} <= set(report["texts"])
    for name in ("way-back", "next", "play-on", "nova", "zigzag", "start"):
        window.press(name)
    assert window.idle("swivel")["board"] == tried["board"]
    moves.swivel_move(window)
    for name in ("way-back", "come-back"):
        window.press(name)
    back = window.idle("analysis")
    assert (back["move"], back["moves"]) == (1, start["moves"])
    assert not Store(folder / "home").has_unfinished("swivel")


def test_a_game_that_is_played_on_ends_by_naming_its_winner(launch, folder):
    ranks = ["rank: ........"] * 7 + ["rank: GGG....."]
    lines = ["game: swivel", "players: 2", "colour: green", *ranks, "drawn: green"]
    (file := folder / "position.txt").write_text("\n".join(lines), encoding="utf-8")
    window = launch("replay", str(file), people=[Player("Zoé", id="zoe")])
    for name in ("play-on", "start"):
        window.press(name)
    window.click(window.idle("swivel")["cells"]["d1"])
    assert {"That was only practice", "Zoé wins!"} <= set(window.idle("result")["texts"])


def test_the_name_of_a_step_button_does_not_cover_the_moves(launch):
    window = launch("replay", str(LOST), size=(1280, 720))
    for name in ("next", "analyse"):
        window.press(name)
    controls = window.idle("analysis")["controls"]
    window.move((2, 2))
    plain = window.picture()
    for name in ("first", "previous", "next", "last"):
        window.move(centre(controls[name]["rect"]))
        _left, top, _right, _bottom = ImageChops.difference(plain, window.picture()).getbbox()
        assert top >= controls["moves"]["rect"][1] + controls["moves"]["rect"][3], name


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


def test_a_position_is_entered_analysed_saved_as_a_puzzle_and_solved(launch, folder, run):
    window = launch(people=[Player("Zoé", id="zoe")])
    for name in ("my-puzzles", "edit-swivel"):
        window.press(name)
    for cell in ("a1", "b1", "c1", "d1"):
        window.click(window.idle("editor")["cells"][cell])
    refused = window.idle()
    assert "Your colour already has a line, so the game is over." in refused["texts"]
    assert not any(refused["controls"][name]["on"] for name in ("analyse", "save", "make-puzzle"))
    window.press("brush-eraser")
    window.click(refused["cells"]["c1"])

    window.press("analyse")
    assert [cell for cell, percent in window.idle("analysis")["percents"].items() if percent == 100] == ["c1"]
    for name in ("back", "back"):
        window.press(name)
    assert "They have not been saved." in window.idle("confirm")["texts"]
    for name in ("back", "make-puzzle", "add-orange"):
        window.press(name)
    assert "It cannot be solved with these tokens." in window.idle()["texts"]
    for name in ("erase", "add-green", "save"):
        window.press(name)
    window.idle("name")
    window.xdotool("type", "The gap")
    window.wait(lambda report: "The gap" in report["texts"])
    for name in ("done", "back", "back"):
        window.press(name)
    assert "The gap" in window.idle("my-puzzles")["texts"]
    (file,) = (folder / "home" / "puzzles").iterdir()
    assert json.loads(run("judge", str(file)).stdout)["solved"]

    window.press("open-0")
    window.click(window.idle("puzzle")["cells"]["c1"])
    assert "Well done!" in window.idle("puzzle-result")["texts"]
    assert not Store(folder / "home").progress.of(Player("Zoé", id="zoe")).stars


def test_a_towers_file_opens_in_the_editor_and_a_gamepad_props_it_up_and_saves_it(launch, folder):
    (file := folder / "tower.txt").write_text("game: tower\nstorey: 1 2 3\nstorey:")
    window = launch("replay", str(file), program=GAMEPAD_HOST)
    pad = Keys(window, gamepad=True)
    assert "In the simulation, this tower falls." in window.idle("editor")["texts"]
    # From seat 0, on the right, to seat 6 and then seat 8.
    for command in ("left",) * 7 + ("confirm",) + ("right",) * 4 + ("confirm",):
        pad.give(command)
    report = window.wait(lambda report: report.get("waiting") == 0 and report["rows"][0] == ".RBY..R.R.")
    assert "In the simulation, this tower stands." in report["texts"]
    for name in ("save", "done"):
        pad.press(name)
    (kept,) = (folder / "home" / "puzzles").iterdir()
    assert "storey: .RBY..R.R." in kept.read_text()
