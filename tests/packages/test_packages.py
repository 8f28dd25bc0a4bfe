import json
import os
import re
import shutil
import subprocess
import time
from datetime import date
from statistics import median

import numpy as np
import pytest

from game.games.swivel.puzzles.maker import daily_puzzle
from game.games.swivel.puzzles.position import Position
from game.modes.ratings import NEWCOMER
from game.storage.store import Store
from tests.shared import CASES, RELEASED_RECORDS, RELEASED_TOWERS, ROOT, SAMPLES, wins, without_ids
from tools.bench.window import launch_menu
from tools.drive import moves
from tools.drive.recording import Recording
from tools.drive.window import Window
from tools.package.linux import DEB
from tools.package.windows import INSTALLER

BUILDS = ("source", "linux", "windows")


def answers(build, *arguments):
    program, _, environment = build
    done = subprocess.run(
        [*program, *map(str, arguments)],
        env=os.environ | environment,
        cwd=ROOT,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        timeout=300,
    )
    return done.returncode, [json.loads(line) for line in done.stdout.splitlines()]


def verdicts(build, paths):
    status, lines = answers(build, "judge", "--seconds", "1", *paths)
    assert len(lines) == len(paths) > 0
    return status, [{**line, "drift_mm": (line.get("drift_mm") or 0) < 1} for line in lines]


@pytest.mark.parametrize("package", [DEB, INSTALLER], ids=["linux", "windows"])
def test_the_download_is_under_80_megabytes(package):
    print(package.name, package.stat().st_size / 10**6, "MB")
    assert package.stat().st_size < 80 * 10**6


@pytest.mark.parametrize("name", BUILDS[1:])
def test_every_case_and_released_save_gets_the_sources_verdict(build, name):
    paths = [*CASES.glob("*-*"), *SAMPLES.glob("*-save-*"), *SAMPLES.glob("data-folder-1/games/*.json")]
    assert verdicts(build(name), paths) == verdicts(build("source"), paths)


@pytest.mark.parametrize("name", BUILDS[1:])
def test_a_puzzle_and_that_of_the_day_are_solved(build, name, display, tmp_path):
    status, lines = answers(build(name), "judge", *sorted(ROOT.glob("assets/puzzles/*-?6.txt")))
    assert status == 0 and {line["solved"] for line in lines} == {True}
    _, program, environment = build(name)
    with Window(display, tmp_path, "puzzle", program=program, environment=environment) as window:
        window.resize(640, 480)
        for control in ("game-swivel", "daily"):
            window.press(control)
        assert tuple(window.idle("puzzle")["board"]) == Position.of(daily_puzzle(date.today())).board
        for _ in range(3):
            window.press("hint")
        moves.follow_the_ghost_until(window, lambda report: report["screen"] != "puzzle")
        assert window.report["stars"] == 1
        for control in ("back", "book-colour", "suited"):
            window.press(control)
        for name in [name for name in window.idle("question")["controls"] if name.startswith("answer-")]:
            window.press(name)
        window.press("back")
        assert window.idle("puzzles")["rating"] != NEWCOMER


@pytest.mark.parametrize("name", BUILDS)
def test_games_that_one_build_wrote_open_in_the_others(build, name, tmp_path):
    for call in ("tower --rule quick", "swivel"):
        status, _ = answers(
            build(name), "match", *call.split(), "--players", "cpu:easy,cpu:hard", "--records", tmp_path
        )
        assert status == 0
    first, *others = (verdicts(build(reader), sorted(tmp_path.iterdir())) for reader in BUILDS)
    assert first[0] == 0 and others == [first, first]


@pytest.mark.parametrize("sample", RELEASED_RECORDS)
@pytest.mark.parametrize("name", BUILDS[1:])
def test_a_released_folder_is_migrated_whole_and_restored_from_its_backup(build, name, sample, tmp_path):
    home = shutil.copytree(SAMPLES / sample, tmp_path / "Jeux d'été")
    program, window, environment = build(name)
    there = (program, window, environment | {"TOWER_SWIVEL_HOME": str(home)})
    for _ in range(2):
        status, people = answers(there, "records")
        assert status == 0 and without_ids("\n".join(map(json.dumps, people))) == RELEASED_RECORDS[sample]
        assert answers(there, "records", "--towers") == (0, RELEASED_TOWERS[sample])
        assert [person.id for person in Store(home).people.all()] == [person["id"] for person in people]
        (home / "family.db").write_bytes(b"")


@pytest.mark.parametrize("name", BUILDS[1:])
def test_the_second_releases_streak_rung_and_evening_show_in_the_window(build, name, display, tmp_path):
    _, program, environment = build(name)
    home = shutil.copytree(SAMPLES / "data-folder-2", tmp_path / "home")
    for file, old, new in (
        ("records", "2026-12-29", str(date.today())),
        ("preferences", ': "sam",\n "solo', ': "zoé",\n "solo'),
    ):
        path = home / f"{file}.json"
        path.write_bytes(path.read_bytes().replace(old.encode(), new.encode()))
    with Window(display, tmp_path, program=program, environment=environment) as window:
        window.press("puzzles")
        assert any(text.endswith("1 day so far") for text in window.idle("puzzles")["texts"])
        for control in ("who", "person-1", "back", "ladder"):
            window.idle()
            window.press(control)
        assert "Play against Pip" in window.idle("ladder")["texts"]
        for control in ("back", "continue-evening"):
            window.idle()
            window.press(control)
        assert {"Zoé", "Game 2 of 3"} < set(window.idle("swivel")["texts"])


@pytest.mark.parametrize("name", BUILDS[1:])
def test_the_releases_games_continue_and_then_open_from_source(build, name, display, tmp_path):
    _, program, environment = build(name)
    store = Store(shutil.copytree(SAMPLES / "data-folder-1", tmp_path / "home"))
    before = len(store.unfinished("tower").match.log)
    with Window(display, tmp_path, program=program, environment=environment) as window:
        window.resize(640, 480)
        window.press("continue-tower")
        moves.reckless_tower_move(window)
    assert len(store.unfinished("tower").match.log) > before and store.take_notices() == []


@pytest.mark.parametrize("game", ["swivel", "tower"])
@pytest.mark.parametrize(("name", "scaling"), [("linux", 100), ("windows", 100), ("windows", 200)])
def test_a_whole_game_is_played_heard_and_continued_after_a_kill(
    request, build, name, scaling, game, display, tmp_path
):
    _, program, environment = build(name)
    wine = request.getfixturevalue("wine") if name == "windows" else None
    if wine:
        wine.set_scaling(scaling)
    recording = Recording(tmp_path / "sound")
    options = {"program": program, "environment": environment | recording.environment}
    move = moves.swivel_move if game == "swivel" else moves.reckless_tower_move
    call = {
        "swivel": "--players Zoé,cpu:hard --seed 1",
        "tower": "--players Zoé,cpu:medium --seed 3 --rule quick",
    }
    with Window(display, tmp_path, game, *call[game].split(), "--lang", "fr", **options) as window:
        assert window.idle()["size"] == {100: [1280, 720], 200: [1880, 900]}[scaling]
        while (report := move(window))["turn"] < 2:
            pass
        assert report["screen"] == game
        window.picture().save(tmp_path / "playing.png")
        wine.kill() if wine else window.process.kill()
    with Window(display, tmp_path, **options) as window:
        window.press(f"continue-{game}")
        assert window.idle(game)["turn"] == report["turn"]
        while move(window)["screen"] != "result":
            pass
        time.sleep(1)
        print("turns:", window.report["turn"], "peak:", peak := np.abs(recording.samples()).max())
        assert 0.2 < peak < 0.99 and "Traceback" not in window.output
    assert sum(wins(Store(window.home), game).values()) == 1
    assert not (window.home / "logs").exists()


def test_the_linux_package_starts_no_slower_than_the_source(build, display, tmp_path, monkeypatch):
    monkeypatch.setenv("DISPLAY", display)
    monkeypatch.setenv("PATH", build("linux")[2]["PATH"])
    runs = [[launch_menu(tmp_path, program=build(name)[1])[0] for name in BUILDS[:2]] for _ in range(9)]
    print("medians:", *(f"{median(times):.2f} s" for times in zip(*runs, strict=True)))
    # A shared machine only ever adds time, and by more than the two differ.
    source, packaged = map(min, zip(*runs, strict=True))
    print(f"at best: from source {source:.2f} s, packaged {packaged:.2f} s")
    assert packaged <= source


def test_the_linux_package_has_its_menu_entry_and_licences(unpacked_deb):
    entry = unpacked_deb / "usr" / "share" / "applications" / "tower-swivel.desktop"
    subprocess.run(["desktop-file-validate", entry], check=True)
    assert "Exec=tower-swivel\n" in entry.read_text()
    assert list(unpacked_deb.glob("usr/share/icons/*/*/apps/tower-swivel.png"))
    assert_licensed(unpacked_deb / "usr" / "lib" / "tower-swivel")


def test_lintian_finds_no_error_but_those_of_a_package_that_carries_its_own_libraries():
    accepted = (
        "embedded-library,library-not-linked-against-libc,unstripped-binary-or-object,"
        "package-installs-python-bytecode,no-changelog,package-section-games-but-contains-no-game"
    )
    subprocess.run(["lintian", "--fail-on", "error", "--suppress-tags", accepted, DEB], check=True)
    # On Ubuntu 24.04 the second name is only a virtual package.
    assert b"libasound2t64 | libasound2" in subprocess.check_output(["dpkg-deb", "-f", DEB, "Recommends"])


def assert_licensed(folder):
    shipped = {path.name.partition("-")[0].lower() for path in folder.glob("lib/*.dist-info")} | {"pybullet"}
    licensed = {path.parent.name.replace("-", "_") for path in folder.glob("licences/*/*")}
    assert shipped - licensed == {"tower_swivel"} and {"assets", "linked_in"} < licensed
    # The notices name the versions that are really inside Panda3D.
    notice = (folder / "licences" / "README.txt").read_text()
    binaries = b"".join(path.read_bytes() for path in folder.glob("lib/panda3d/lib*"))
    (openssl,) = set(re.findall(rb"OpenSSL (\d\.\d\.\d+[a-z]?) ", binaries))
    (openal,) = set(re.findall(rb"ALSOFT (\d[\d.]+)", binaries))
    assert f"OpenSSL {openssl.decode()}." in notice and f"OpenAL Soft {openal.decode()} " in notice
    for name in (f"openssl-{openssl.decode()}", "nvidia-cg", "libeigen3-dev", "MPL-2.0"):
        assert (folder / "licences" / "linked-in" / f"{name}.txt").stat().st_size > 1000


@pytest.mark.usefixtures("installed_again_afterwards")
def test_windows_upgrades_in_place_and_uninstalls_without_touching_saved_games(
    wine, build, display, tmp_path
):
    folder, (_, program, environment) = wine.drive / "Jeux d'été", build("windows")
    assert_licensed(folder)
    (entry,) = wine.drive.glob(
        "users/*/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Tower & Swivel.lnk"
    )
    assert b"tower-swivel-window.exe" in entry.read_bytes()
    headers = subprocess.check_output(["objdump", "--private-headers", program[1]], text=True)
    assert "(Windows GUI)" in headers and "ID: 0x00000e" in headers  # No console, and an icon.

    wine.set_scaling(100)
    usual_home = environment | {"TOWER_SWIVEL_HOME": ""}
    with Window(
        display, tmp_path, "swivel", "--players", "Zoé,cpu:easy", program=program, environment=usual_home
    ) as window:
        moves.swivel_move(window)
        assert wine.run(INSTALLER, "/S", check=False).returncode == 2  # It is still open.
        wine.kill()
    (save,) = wine.drive.glob("users/*/AppData/Local/tower-swivel/swivel.json")
    saved, files = save.read_bytes(), set(folder.rglob("*"))

    (folder / "notes.txt").write_text("somebody else's")
    (folder / "lib" / "game" / "cli.pyc").write_text("an older version's")
    wine.run(INSTALLER, "/S")
    assert set(folder.rglob("*")) == files | {folder / "notes.txt"}
    assert answers(build("windows"), "judge", save)[0] == 0

    wine.run(folder / "uninstall-tower-swivel.exe", "/S")
    wine.wait()
    assert list(folder.iterdir()) == [folder / "notes.txt"] and not entry.exists()
    assert save.read_bytes() == saved
