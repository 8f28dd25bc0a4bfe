"""What docs/playing.md promises to show, read from the screen's pixels."""

from dataclasses import replace

import numpy as np
import pytest

from game.storage.exchange import parse_game
from game.storage.store import Store
from tests.shared import wins
from tests.window.pixels import changed, count, pixels, table_part
from tools.drive import moves
from tools.drive.clock_host import CLOCK_HOST, Clock
from tools.drive.display import window_manager
from tools.drive.window import BRISK, centre

GOLD, ALARM = (255, 204, 64), (255, 64, 38)
VIOLET, ORANGE = (102, 38, 163), (250, 133, 31)


@pytest.mark.long
def test_computers_are_skipped_to_the_end_and_the_fall_is_explained(launch):
    window = launch(
        "tower",
        "--players",
        "cpu:medium,cpu:medium",
        "--seed",
        "5",
        "--rule",
        "quick",
        prefer={"quality": "low"},
        settle=False,
    )
    window.press("skip")
    report = window.idle("result")
    assert sum(wins(Store(window.home), "tower").values()) == 1 and report["turn"] > 2
    window.press("why")
    assert "This is what would have happened." in window.idle("why")["texts"]
    window.press("instead")
    assert any(text.startswith("Storey ") for text in window.idle("why")["texts"])
    assert count(table_part(window), ALARM) > 60


@pytest.mark.long
def test_threes_are_marked_on_request_and_colours_shown(launch, folder):
    record = b"game: swivel\nplayer: orange A\nplayer: green B\nviolet a2\nviolet a3\nviolet a4\ndrawn: green"
    seen = []
    for aids in ((), ("threes", "open-colours")):
        Store(folder / "home").autosave(replace(parse_game(record), aids=frozenset(aids)))
        window = launch()
        window.press("continue-swivel")
        cells = window.idle("swivel")["cells"]
        # The bar reaches the empty cell, and the players' card shows an orange token.
        seen.append(
            (
                count(pixels(window, np.subtract(cells["a5"], (0, 4)), (8, 5)), VIOLET) > 10,
                count(pixels(window)[380:, :200], ORANGE) > 50,
            )
        )
        window.process.kill()
    assert seen == [(False, False), (True, True)]


@pytest.mark.long
def test_a_wilds_button_previews_its_turn_with_arrows(launch, folder):
    Store(folder / "home").autosave(
        parse_game(b"game: swivel\nplayer: orange A\nplayer: green B\ndrawn: wild")
    )
    window = launch()
    window.press("continue-swivel")
    before = count(table_part(window), GOLD)
    window.move(centre(window.report["controls"]["turn-middle-cw"]["rect"]))
    assert count(table_part(window), GOLD) > before + 100


def test_nothing_on_screen_depends_on_a_secret_until_the_end(launch, folder):
    pictures = []
    for first, second in (("orange", "green"), ("yellow", "violet")):
        record = folder / "secrets.txt"
        record.write_text(f"game: swivel\nplayer: {first} A\nplayer: {second} B\ngreen d4\ndrawn: orange")
        window = launch("replay", str(record))
        window.press("last")
        window.press("take-up")
        window.press("hint")
        shut = pixels(window)
        window.key("Escape")
        pictures.append((shut, pixels(window)))
        window.process.kill()
    assert [changed(*pair) for pair in zip(*pictures, strict=True)] == [0, 0]


@pytest.mark.long
def test_options_change_the_picture(launch, display):
    with window_manager(display):
        window = launch()
        window.press("options")
        height = window.idle()["controls"]["back"]["rect"][3]
        assert count(pixels(window), (255, 255, 255), 3) < 2000
        window.press("high_contrast")
        assert count(pixels(window), (255, 255, 255), 3) > 50_000
        window.press("text_size-1.5")
        assert window.idle()["controls"]["back"]["rect"][3] >= 1.45 * height
        for size in ([1280, 720], [640, 480]):
            window.press("full_screen")
            window.wait(lambda report, size=size: report["size"] == size and not report["active"])


@pytest.mark.long
def test_an_animation_is_hurried_by_a_click_that_is_no_move_and_left_out_by_reduced_motion(launch):
    seen = []
    for prefer in ({"animation_speed": 0.5}, {"animation_speed": 0.5, "reduced_motion": True}):
        options = {"prefer": {"quality": "low", **prefer}, "program": CLOCK_HOST}
        window = launch("swivel", "--players", "A,B", "--seed", "1", **options)
        cells = moves.look_at_secrets(window)["cells"]
        with (clock := Clock(window)).stopped():
            window.click(cells["d4"])
            *_, report = (clock.step() for _ in range(3))
            seen.append(report["active"])
            # Held until the next token is in hand, when an ordinary click would place it.
            window.hold([cells["a8"]] * 2)
            window.key("Pause")
        window.idle()
        window.let_go()
        seen.append(window.idle()["turn"])
        window.process.kill()
    assert seen == [True, 1, False, 2]


@pytest.mark.long
def test_keys_orbit_zoom_tap_undo_and_redo_and_sensitivity_gears_a_drag(launch):
    reaches = []
    for sensitivity in (0.5, 1.0):
        window = launch("tower", "--seed", "3", prefer=BRISK | {"pull_sensitivity": sensitivity})
        window.press("roll")
        report = window.idle()
        column = moves.front_column(report, [c for c in report["loose"] if c >= 20])
        window.hold(moves.outward(report, column, 26), pause=0.05)
        window.let_go()
        reaches.append(np.hypot(*window.idle()["poses"][12 + column][:2]) - 48)
        if sensitivity < 1:
            window.process.kill()
    assert reaches[1] == pytest.approx(2 * reaches[0], rel=0.25)

    window.press("pull-out")
    moves.reckless_tower_move(window)
    assert window.key("u") and window.idle()["turn"] == 0
    assert window.key("r") and window.idle()["turn"] == 1
    for key, index in (("l", 0), ("i", 1), ("Prior", 2)):
        before = window.idle()["camera"][index]
        window.xdotool("keydown", key)
        window.wait(lambda report, index=index, before=before: report["camera"][index] > before)
        window.send("keyup", key)
    window.key("Return")
    window.idle()
    assert window.key("t") and window.idle()["tests_left"] == 2
