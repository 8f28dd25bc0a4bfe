"""Hunches, the look at one's own pawn, and the review's praise, in the window."""

from dataclasses import replace

import numpy as np
import pytest

from game.engine.setup import HandMode
from game.games.swivel.rules import Token
from game.storage.exchange import parse_game
from game.ui.swivel.paints import TOKEN_PAINTS
from tests.window.pixels import changed, count, pixels
from tests.window.test_swivel_table import resumed
from tools.drive.keys import GAMEPAD_HOST, Keys

# Zoé is to move, and wins on d1. She could have done so a turn ago.
MOVES = "green a1, violet h8, yellow h3, green b1, yellow h6, orange f6, green c1, violet f8, violet a6"
MISSED = f"{MOVES}, green h1, yellow a8, orange d8"


def game_of(moves, colours=("green", "orange", "yellow")):
    players = (
        f"player: {colour} {name}" for colour, name in zip(colours, ("Zoé", "Sam", "Léa"), strict=True)
    )
    return parse_game("\n".join(["game: swivel", "rule: hunches", *players, *moves.split(", ")]).encode())


def shows(window, pixel, colour):
    return count(pixels(window, pixel, (9, 9)), np.multiply(TOKEN_PAINTS[colour].colour, 255), 110) > 20


def test_pawns_are_clicked_to_look_and_to_guess_and_the_end_shows_who_was_right(launch, folder):
    moves = MOVES.replace("violet h8", "hunch: violet Zoé, violet h8")
    window = resumed(launch, folder, game_of(f"{moves}, drawn: green"), size=(1000, 600))
    own, sams, _ = window.report["pawns"]
    window.click(own)
    assert "Only Zoé may look." in window.idle("eyes-shut")["texts"]
    window.press("show")
    assert "Your colour is green." in window.idle("secret")["texts"]
    window.press("back")

    window.idle("swivel")
    window.click(sams)
    assert not any("star" in text for text in window.idle("hunch")["texts"])
    for control in ("colour-orange", "guess"):
        window.press(control)
    report = window.idle("swivel")
    assert (report["turn"], report["hand"], report["hunches"][-1]) == (9, "green", [0, 1, "orange"])
    assert "hunch" not in report["controls"] and report["colours"] == [None] * 3
    window.click(report["pawns"][2])
    assert "That pawn is not yours." in window.idle("swivel")["texts"]
    for _ in ("3D", "flat"):
        wrong, right = window.idle()["markers"]
        assert shows(window, wrong, Token.VIOLET) and shows(window, right, Token.ORANGE)
        # The question mark's disc is all that is white on an orange marker.
        assert count(pixels(window, right, (22, 22)), (255, 255, 255), 20) > 60
        window.press("flat-view")

    window.click(window.idle()["cells"]["d1"])
    report = window.idle("result")
    assert "Four in a line! Zoé guessed right." in report["texts"]
    crosses = [count(pixels(window, at, (26, 26)), (158, 41, 26), 45) for at in report["markers"]]
    assert crosses[0] > 15 > crosses[1]
    window.press("watch")
    assert window.idle("replay")["markers"] == []
    window.press("last")
    assert shows(window, window.idle()["markers"][1], Token.ORANGE)


@pytest.mark.parametrize("gamepad", [False, pytest.param(True, marks=pytest.mark.long)])
def test_a_hunch_is_made_by_keys_and_looks_the_same_whoever_holds_what(launch, folder, gamepad):
    pictures = []
    for colours in (("green", "orange", "yellow"), ("orange", "yellow", "green")):
        options = {"program": GAMEPAD_HOST} if gamepad else {}
        window = resumed(launch, folder, game_of("drawn: violet", colours), **options)
        keys = Keys(window, gamepad)
        keys.press("hunch")
        # The second rival and the third colour: green is the guesser's own, and then right.
        for command in ("right", "confirm", "right", "right", "confirm"):
            keys.give(command)
        chooser = pixels(window)
        keys.give("confirm")
        assert window.idle("swivel")["hunches"] == [[0, 2, "green"]]
        pictures.append((chooser, pixels(window)))
        assert keys.swivel_move("d4")["turn"] == 1
        window.process.kill()
    assert [changed(*pair) for pair in zip(*pictures, strict=True)] == [0, 0]


@pytest.mark.parametrize("child", [False, True])
def test_the_review_opens_on_praise_and_lists_mistakes_only_for_a_grown_player_who_asks(
    launch, folder, child
):
    saved = game_of(f"{MISSED}, drawn: green")
    zoe = saved.match.setup.players[0]
    saved.reseat(0, replace(zoe, hand=HandMode.ASSISTED if child else HandMode.FREE))
    window = resumed(launch, folder, saved, size=(1000, 600))
    window.click(window.report["cells"]["d1"])
    window.press("review")
    report = window.idle("review")
    assert {"Well played, Zoé!", "You found the winning move!"} < set(report["texts"])
    assert "find-0" not in report["controls"] and ("mistakes" in report["controls"]) != child
    window.press("deed-1")
    assert window.idle()["board"][:4] == ["green", "green", "green", None]
    if child:
        window.press("person-1")
    window.press("mistakes")
    assert ("You could have made four in a line, and won." in window.idle()["texts"]) != child
