import itertools
import subprocess
import sys
from pathlib import Path

import pytest

from game.storage.store import Store
from tools.drive import moves
from tools.drive.clock_host import CLOCK_HOST, Clock
from tools.drive.display import virtual_display
from tools.drive.window import centre


def last_line(result):
    assert result.returncode == 1
    assert "Traceback" not in result.stderr
    return result.stderr.splitlines()[-1]


def test_no_display_and_no_opengl_are_named(run):
    assert "there is no display" in last_line(run(DISPLAY=""))
    assert "aucun écran" in last_line(run("tower", DISPLAY="", LANGUAGE="fr_FR"))
    with virtual_display(640, 480, "-extension", "GLX") as display:
        assert "OpenGL" in last_line(run(DISPLAY=display))


def test_it_plays_from_git_on_opengl_2_1_and_runs_no_stray_settings(launch, folder, program_from_git):
    for place in (folder, Path(program_from_git[0]).parent):
        (place / "settings.py").write_text("raise SystemExit('settings.py was run')")
    old = {"MESA_GL_VERSION_OVERRIDE": "2.1", "MESA_GLSL_VERSION_OVERRIDE": "120"}
    window = launch(
        "swivel", "--players", "Zoé,cpu:easy", "--seed", "1", program=program_from_git, environment=old
    )
    report = moves.swivel_move(window)
    assert report["turn"] == 2
    red, green, blue = window.picture().convert("RGB").getpixel(tuple(map(round, report["cells"]["a1"])))
    assert blue > green > red > 20


def test_tokens_differ_in_greyscale(launch, folder):
    record = folder / "five.txt"
    moves_played = "orange c3\nviolet d3\ngreen e3\nyellow f3\nwild middle cw d5\n"
    record.write_text(f"game: swivel\nplayer: orange A\nplayer: green B\n{moves_played}")
    window = launch("replay", str(record))
    window.press("last")
    window.resize(1000, 700)
    grey = window.picture().convert("L")
    patches = []
    for cell in ("c3", "d3", "e3", "f3", "d5"):
        x, y = map(round, window.report["cells"][cell])
        patches.append(grey.crop((x - 11, y - 20, x + 11, y + 2)).tobytes())
    for first, second in itertools.combinations(patches, 2):
        assert sum(abs(a - b) for a, b in zip(first, second, strict=True)) / len(first) > 25


def test_names_are_typed_on_azerty_and_put_right(launch):
    window = launch()
    subprocess.run(["setxkbmap", "-display", window.display, "fr"], check=True)
    window.press("play-tower")

    def make(*keys):
        window.press("new-person")
        window.idle("name")
        window.xdotool("key", *keys, "Return")
        window.idle("person")
        window.press("done")
        return window.idle("set-up")["texts"]

    # By position: where QWERTY has W, O and 2.
    assert "Zoé" in make("shift+25", "32", "11")
    assert "Zoé 2" in make("shift+25", "32", "11")
    assert "<" in make("less")
    window.press("start")
    assert {"Zoé", "<"} < set(window.idle("tower")["texts"])


def test_hidden_things_take_no_clicks(launch):
    window = launch("swivel", "--players", "Zoé,cpu:easy", "--seed", "1")
    report = window.idle()
    window.press("pause")
    window.click(centre(report["controls"]["hint"]["rect"]))
    window.click(report["cells"]["h1"])
    assert window.idle()["screen"] == "pause"
    window.key("Escape")
    assert window.idle("swivel")["board"] == report["board"]


def test_undo_restart_and_pause_while_the_computer_thinks_play_no_stale_move(launch):
    window = launch("swivel", "--players", "Zoé,cpu:hard", "--seed", "1", prefer={}, program=CLOCK_HOST)
    start, clock = window.idle(), Clock(window)

    def move_and_interrupt_the_thinking(key):
        with clock.stopped():
            window.click(start["cells"]["d4"])
            clock.step_until(lambda report: "Thinking…" in report["texts"])
            window.key(key)

    move_and_interrupt_the_thinking("u")
    report = window.idle("swivel")
    assert (report["board"], report["hand"]) == (start["board"], start["hand"])
    move_and_interrupt_the_thinking("Escape")
    window.idle("pause")
    assert Store(window.home).unfinished("swivel").match.state.turn == 1
    window.press("restart")
    assert window.idle("swivel")["board"] == [None] * 64


def test_a_hint_is_shown_only_to_the_asker(launch):
    window = launch("swivel", "--players", "Zoé,Sam", "--seed", "1")
    moves.look_at_secrets(window)
    window.press("hint")
    assert "Only Zoé may look." in window.idle("eyes-shut")["texts"]
    window.press("show")
    assert any(text.startswith(("This ", "Put it")) for text in window.idle("hint")["texts"])
    window.press("follow")
    assert window.idle("swivel")["turn"] == 1


def test_a_second_press_never_shows_the_next_players_colour(launch):
    window = launch("swivel", "--players", "Zoé,Sam", "--seed", "1")
    window.press("show")
    assert "Hide it, then call Sam and close your eyes." in window.idle("secret")["texts"]
    window.send("key", "--delay", 100, "Return", "Return", releases=2)
    assert "Only Sam may look." in window.idle()["texts"]
    window.process.kill()
    resumed = launch()
    resumed.press("continue-swivel")
    assert "Only Zoé may look." in resumed.idle("eyes-shut")["texts"]


@pytest.mark.parametrize("content", [b"", b'{"format":', b"[1]"])
def test_a_damaged_file_is_reported_and_kept(launch, folder, content):
    (folder / "home").mkdir()
    for name in ("preferences.json", "tower.json"):
        (folder / "home" / name).write_bytes(content)
    window = launch(prefer=None)
    assert sum("was damaged" in text for text in window.idle("message")["texts"]) == 2
    assert sum(path.read_bytes() == content for path in window.home.rglob("*json*")) == 2
    window.press("back")
    window.idle("menu")


def test_play_goes_on_when_nothing_can_be_saved(launch, folder):
    (folder / "home").write_text("a file where the folder should be")
    window = launch("swivel", "--players", "Zoé,cpu:easy", "--seed", "1", prefer=None)
    report = moves.swivel_move(window)
    assert report["turn"] == 2
    assert "Not saved yet: the disk is full or read-only, or a file is in use." in report["texts"]


def test_an_unexpected_error_saves_logs_and_says_where(launch):
    sabotage = (
        "import sys, game.cli, game.games.swivel.lines as lines;"
        "lines.made_and_broken = lambda *_: 1 / 0; sys.exit(game.cli.main())"
    )
    window = launch("swivel", "--seed", "12", program=[sys.executable, "-c", sabotage])
    report = moves.look_at_secrets(window)
    while report["phase"] != "TURN":
        report = moves.swivel_move(window)
    window.move(centre(report["controls"]["turn-top-cw"]["rect"]))
    texts = " ".join(window.idle("message")["texts"])
    (log,) = window.home.glob("logs/*")
    assert "ZeroDivisionError" in log.read_text()
    assert str(log) in texts
    assert str(window.home / "swivel.json") in texts
    window.press("back")
    window.press("continue-swivel")
    assert window.idle("swivel")["board"] == report["board"]


def test_preferences_and_keys_are_remembered(launch):
    window = launch()
    for name in ("options", "language-fr", "keys", "key-back"):
        window.press(name)
    window.key("x")
    window.process.kill()
    again = launch(prefer=None)
    again.press("options")
    assert "Taille du texte" in again.idle("options")["texts"]
    again.key("x")
    again.idle("menu")
