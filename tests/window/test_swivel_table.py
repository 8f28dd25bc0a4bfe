"""What Swivel's table, hints and review show, and what they keep secret."""

import json
import math
import sys
from dataclasses import replace

import numpy as np
import pytest

from game.engine.setup import Player
from game.games.swivel.board import cell_name
from game.games.swivel.puzzles.position import moves_of
from game.games.swivel.rules import Token
from game.modes.books import book
from game.storage.exchange import parse_game
from game.storage.store import Store
from game.ui.swivel.paints import TOKEN_PAINTS
from game.ui.swivel.words import OPEN_COLOURS
from tests.shared import CASES, nearly_won
from tests.window.pixels import count, pixels
from tools.drive.keys import GAMEPAD_HOST, Keys
from tools.drive.moves import move_camera
from tools.drive.window import BRISK

HOST = (sys.executable, "-m", "tests.window.swivel_host")
ANIMATED = BRISK | {"reduced_motion": False, "animation_speed": 1.0}
PLAYERS = ("green Ann", "orange Bob", "yellow Cléo", "violet Dan")
THREE_ORANGES = "orange a1, violet h8, orange b1, yellow h6, orange c1, violet f8"


def game_of(moves, players=PLAYERS[:2]):
    lines = ["game: swivel", *(f"player: {player}" for player in players), *moves.split(", ")]
    return parse_game("\n".join(lines).encode())


def resumed(launch, folder, saved, **options):
    Store(folder / "home").autosave(saved)
    window = launch(**options)
    window.press("continue-swivel")
    window.idle("swivel")
    return window


def frames(folder):
    # The last line may be half written.
    return [json.loads(line) for line in (folder / "frames.jsonl").read_text().split("\n")[:-1]]


def nearest(pixel, places):
    return int(np.argmin([math.dist(pixel, place) for place in places]))


def assert_no_banner_covers(folder, report, *things):
    radius = 0.55 * math.dist(report["cells"]["a1"], report["cells"]["b1"])
    banners = frames(folder)[-1]["banners"]
    assert banners
    for left, top, width, height in banners:
        for x, y in things:
            assert not (
                left - radius < x < left + width + radius and top - radius < y < top + height + radius
            )


@pytest.mark.parametrize("players", [3, *(pytest.param(n, marks=pytest.mark.long) for n in (2, 4))])
def test_the_drawn_token_is_seen_beside_whoever_drew_it_from_any_angle(launch, folder, players):
    saved = game_of("drawn: green", PLAYERS[:players])
    window = resumed(launch, folder, saved, program=HOST, size=(800, 450))
    for seat, cell in enumerate(("a1", "h8", "a8", "h1")[:players]):
        for control in ("orbit-up", "orbit-up", "orbit-up", "orbit-right", "orbit-right", "orbit-right"):
            move_camera(window, control if seat % 2 else control.replace("up", "down"))
            report = window.idle()
            assert nearest(report["token"], [*report["coasters"], *report["pawns"]]) == seat
            assert_no_banner_covers(folder, report, report["token"], *report["pawns"], *report["coasters"])
        paint = np.multiply(TOKEN_PAINTS[Token(report["hand"])].colour, 255)
        assert count(pixels(window, report["token"], (9, 9)), paint, 130) > 20
        if report["phase"] == "TURN":
            window.press("turn-top-cw")
        window.click(window.idle()["cells"][cell])
        assert window.idle()["turn"] == seat + 1


# Turning the top clockwise brings c6 to f6, beside g6 and h6, and c5 to e6.
TURN_LINES_UP = "orange g6, orange h6, orange c6, orange c5"


@pytest.mark.parametrize("moves", [f"{THREE_ORANGES}, drawn: orange", f"{TURN_LINES_UP}, drawn: wild"])
def test_nothing_tells_whose_line_it_is_until_it_has_landed(launch, folder, moves):
    """The same move gives Bob the game, or makes a line that is nobody's."""
    seen = []
    for bob, screen in (("orange", "result"), ("yellow", "swivel")):
        saved = game_of(moves, ("green Ann", f"{bob} Bob"))
        window = resumed(launch, folder, saved, program=HOST, prefer=ANIMATED)
        start, report = len(frames(folder)), window.idle()
        if report["phase"] == "TURN":
            window.press("turn-top-cw")
        else:
            window.click(report["cells"]["d1"])
        window.wait(lambda report: {"Bob wins!", "Nobody holds the orange tokens."} & set(report["texts"]))
        window.idle(screen)
        flight = [frame for frame in frames(folder)[start:] if frame["in_the_air"]]
        assert flight
        assert {colour for frame in flight for colour in frame["colours"]} <= {report["hand"]}
        seen.append({(*frame["texts"], *frame["pictures"]) for frame in flight})
        window.process.kill()
    assert seen[0] == seen[1]


def test_the_winners_banner_covers_no_pawn_and_the_viewer_waits_for_the_last_token(launch, folder):
    saved = game_of(f"{THREE_ORANGES}, drawn: orange", (*PLAYERS[:3], "violet cpu:easy"))
    window = resumed(launch, folder, saved, program=HOST, prefer=ANIMATED, size=(800, 450))
    window.click(window.report["cells"]["d1"])
    for control in ("reset-view", "orbit-up", "orbit-up", "orbit-up", "orbit-right"):
        window.idle("result")
        move_camera(window, control)
        report = window.idle()
        assert_no_banner_covers(folder, report, *report["pawns"], *report["coasters"])

    for control in ("watch", "last", "previous"):
        window.press(control)
    start = len(frames(folder))
    window.press("next")
    window.wait(lambda report: "Bob wins!" in report["texts"])
    flight = [frame for frame in frames(folder)[start:] if frame["in_the_air"]]
    assert flight and not any("Bob wins!" in frame["texts"] for frame in flight)


@pytest.mark.parametrize("control", ["export", "take-up"])
def test_the_viewer_gives_away_no_secret_of_a_game_that_counts(launch, folder, control):
    store = Store(folder / "home")
    copy = folder / "copy.json"
    copy.write_bytes(store.autosave(saved := game_of(THREE_ORANGES)).read_bytes())

    def stored():
        return [
            game.practice for game in (*store.in_slots(["swivel"]), *store.archived()) if game.id == saved.id
        ]

    window = launch("replay", str(copy))
    window.press(control)
    assert "This game is not over" in window.idle("confirm")["texts"]
    window.press("back")
    assert (stored(), store.exports.exists()) == ([False], False)
    window.press(control)
    window.press("confirm")
    window.idle("message" if control == "export" else "eyes-shut")
    assert stored() == [True]


def test_the_viewer_keeps_a_ladder_games_secrets(launch, folder):
    path = Store(folder / "home").autosave(nearly_won(Player("Zoé"), 0))
    report = launch("replay", str(path)).idle("replay")
    assert not (report["controls"]["export"]["on"] or report["controls"]["take-up"]["on"])
    assert "This game still counts, so its secrets stay hidden until it ends." in report["texts"]


def test_a_hint_warns_of_the_threat_that_it_passes_up(launch, folder):
    lines = (CASES / "coach-lost-to-a-turn.txt").read_text().splitlines()
    window = resumed(launch, folder, parse_game("\n".join([*lines[:24], "drawn: green"]).encode()))
    window.press("hint")
    report = window.wait(lambda report: report["screen"] == "hint" and report.get("target") is not None)
    assert "Watch out: after this move, the green tokens are one short of a line." in report["texts"]
    assert [24, 32, 40, 48] in report["lines"]


def test_with_no_secrets_the_hint_and_the_review_know_the_colours(launch, folder):
    saved = game_of(f"{THREE_ORANGES}, drawn: orange", ("green Ann", "orange cpu:easy"))
    window = resumed(launch, folder, replace(saved, aids=frozenset({OPEN_COLOURS})))
    window.click(window.report["cells"]["d1"])
    window.idle("result")
    window.press("review")
    window.press("mistakes")
    texts = window.wait(lambda report: "find-0" in report["controls"])["texts"]
    assert "You finished a line of orange tokens, which were a rival’s." in texts
    assert "What gave you away" not in texts


@pytest.mark.parametrize("gamepad", [False, pytest.param(True, marks=pytest.mark.long)])
def test_a_reviews_puzzle_takes_either_end_of_an_open_three_and_says_why_another_move_fails(launch, gamepad):
    window = launch(
        "replay", str(CASES / "coach-open-three.txt"), **({"program": GAMEPAD_HOST} if gamepad else {})
    )
    keys = Keys(window, gamepad)
    for control in ("review", "mistakes", "find-0"):
        keys.press(control)
    assert "Leave the orange tokens fewer than 2 cells to finish a line on." in window.idle("puzzle")["texts"]
    for cell in ("c5", "g5"):
        texts = keys.swivel_move(cell)["texts"]
        assert {"Well done!", "This leaves the orange tokens fewer than 2 cells to finish a line on."} < set(
            texts
        )
        keys.press("retry")
    assert {
        "Not this time.",
        "You left the orange tokens 2 cells to finish a line on. You could have left them fewer.",
    } < set(keys.swivel_move("d4")["texts"])


@pytest.mark.parametrize("gamepad", [False, pytest.param(True, marks=pytest.mark.long)])
def test_the_story_shows_each_position_and_asks_for_the_better_move_before_showing_it(launch, gamepad):
    record = str(CASES / "coach-lost-to-a-turn.txt")
    window = launch("replay", record, **({"program": GAMEPAD_HOST} if gamepad else {}))
    keys = Keys(window, gamepad)
    for control in ("review", "story"):
        keys.press(control)
    report = window.idle("story")
    assert "Move 25 · The deciding move" in report["texts"] and 64 - report["board"].count(None) == 25
    keys.press("beat-1")
    assert 64 - window.idle()["board"].count(None) == 5
    keys.press("find")
    assert "Well done!" in keys.swivel_move("c8")["texts"]
    keys.press("back")
    window.idle("story")
    for control in ("back", "mistakes", "mistake-0"):
        keys.press(control)
    assert {"Show the answer", "Safer"} & set(window.idle("mistake")["texts"]) == {"Show the answer"}
    keys.press("better")
    assert {"Show the answer", "Safer"} & set(window.idle("mistake")["texts"]) == {"Safer"}


def test_a_puzzle_that_was_shown_earns_one_star_when_it_is_tried_again(launch):
    window = launch("puzzle")
    for control in ("game-swivel", "puzzle-1", "hint", "hint", "hint"):
        window.press(control)
    for _ in range(2):
        window.click(window.idle("puzzle")["cells"][cell_name(moves_of(book("swivel")[0])[0].cell)])
        assert window.idle("puzzle-result")["stars"] == 1
        window.press("retry")
