"""Builds dist/tower-swivel/, a folder that runs without Python, and plays both games in a copy of it."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from game.i18n import languages
from game.storage.store import Store
from tools.drive import moves
from tools.drive.display import virtual_display
from tools.drive.window import Window

ROOT = Path(__file__).parents[2]
NAME = "tower-swivel"
BUNDLE = ROOT / "dist" / NAME

UNUSED_MODULES = ("tkinter", "readline", "yaml")
# The system's graphics driver needs the system's own copy of these, which may be newer than ours.
SYSTEM_LIBRARIES = ("libstdc++.so*", "libgcc_s.so*", "libX11.so*", "libxcb.so*", "libXau.so*", "libXdmcp.so*")


def freeze() -> None:
    work = ROOT / "build" / "bundle"
    options: list[str | Path] = [
        *("--name", NAME, "--icon", ROOT / "assets" / "icon.png", "--paths", ROOT),
        *("--distpath", BUNDLE.parent, "--workpath", work, "--specpath", work),
        *("--noconfirm", "--log-level", "ERROR"),
        *(f"--exclude-module={module}" for module in UNUSED_MODULES),
        # Panda3D loads its display and sound plug-ins by name, and Ursina its fonts and models.
        "--collect-binaries=panda3d",
        # So are our games and screens.
        "--collect-submodules=game",
        "--collect-all=chardet",
        *(f"--collect-data={package}" for package in ("panda3d", "ursina", "direct", "assets", "game")),
    ]
    subprocess.run([sys.executable, "-m", "PyInstaller", *options, ROOT / "game" / "__main__.py"], check=True)


def drop_other_languages() -> None:
    for locale in (BUNDLE / "_internal" / "babel" / "locale-data").iterdir():
        if locale.stem.split("_")[0] not in (*languages(), "root"):
            locale.unlink()


def finish_for_linux() -> None:
    internal = BUNDLE / "_internal"
    for pattern in SYSTEM_LIBRARIES:
        for library in internal.glob(pattern):
            library.unlink()
    # Nine tenths of PyBullet's library is debugging information.
    subprocess.run(["strip", "--strip-debug", *internal.glob("pybullet*.so")], check=True)
    shutil.copy(ROOT / "assets" / "icon.png", BUNDLE / f"{NAME}.png")
    for name in (f"{NAME}.desktop", "add-to-menu"):
        shutil.copy(ROOT / "tools" / "package" / name, BUNDLE)


def play_in_a_copy() -> None:
    """A move of each game and the computer's answer, which needs its worker process and its data."""
    with tempfile.TemporaryDirectory() as scratch, virtual_display() as display:
        program = shutil.copytree(BUNDLE, Path(scratch) / "Jeux d'été", symlinks=True) / NAME
        for game, move in (("swivel", moves.swivel_move), ("tower", moves.reckless_tower_move)):
            arguments = (game, "--players", "Zoé,cpu:hard", "--seed", "1", "--lang", languages()[-1])
            with Window(display, Path(scratch) / game, *arguments, program=[str(program)]) as window:
                report = moves.look_at_secrets(window)
                while report["turn"] < 2:
                    report = move(window)
            saved = Store(window.home).unfinished(game)
            if saved is None or saved.match.state.turn != 2 or "Traceback" in window.output:
                raise SystemExit(f"The bundle did not play and save two moves of {game}.\n{window.output}")
            print(f"Played {game}.")


def main() -> None:
    freeze()
    drop_other_languages()
    if sys.platform == "linux":
        finish_for_linux()
        play_in_a_copy()
    else:
        print("Not tested: playing it needs Xvfb.")
    size = sum(path.lstat().st_size for path in BUNDLE.rglob("*"))
    print(f"{BUNDLE} ({size // 10**6} MB)")


if __name__ == "__main__":
    main()
