"""These tests start the program as installed from a wheel, in a folder with an accent and a space."""

import os
import shutil
import subprocess
import sys
import sysconfig
from contextlib import ExitStack

import pytest

from game.storage.preferences import Preferences
from game.storage.store import Store
from tests.shared import with_people
from tools.drive.display import virtual_display
from tools.drive.window import BRISK, SOURCE, Window


def pip(*words):
    subprocess.run([sys.executable, "-m", "pip", *map(str, words)], check=True, capture_output=True)


def install(folder, requirement):
    """Into a new environment, which borrows this one's dependencies but not its copy of the game."""
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder], check=True)
    pip("--python", folder / "bin" / "python", "install", "--no-deps", requirement)
    packages = next(folder.glob("lib/*/site-packages"))
    (packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    return [str(folder / "bin" / "tower-swivel")]


@pytest.fixture(scope="session")
def sources(tmp_path_factory):
    copy = tmp_path_factory.mktemp("sources")
    for name in ("game", "physics", "assets"):
        shutil.copytree(SOURCE / name, copy / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(SOURCE / name, copy)
    return copy


@pytest.fixture(scope="session")
def program(tmp_path_factory, sources):
    folder = tmp_path_factory.mktemp("installed")
    pip("wheel", "--no-deps", "--wheel-dir", folder, sources)
    return install(folder / "Jeux d'été", next(folder.glob("*.whl")))


@pytest.fixture
def program_from_git(tmp_path, sources):
    repository = shutil.copytree(sources, tmp_path / "repository", ignore=shutil.ignore_patterns("build"))
    identity = ("-c", "user.name=test", "-c", "user.email=test@example.invalid")
    for words in (("init",), ("add", "."), (*identity, "commit", "-m", "Test")):
        subprocess.run(["git", *words], cwd=repository, check=True, capture_output=True)
    return install(tmp_path / "from git", f"git+file://{repository}")


@pytest.fixture
def display():
    with virtual_display(1280, 720) as name:
        yield name


@pytest.fixture
def folder(tmp_path):
    (path := tmp_path / "Jeux d'été").mkdir()
    return path


@pytest.fixture
def launch(display, folder, program):
    def start(*arguments, prefer=BRISK, size=(640, 480), settle=True, people=(), **options):
        with_people(folder / "home", *people)
        if prefer is not None:
            Store(folder / "home").save_preferences(Preferences(window=size and (0, 0, *size), **prefer))
        window = stack.enter_context(Window(display, folder, *arguments, **{"program": program, **options}))
        if size:
            window.resize(*size, settle)
        windows.append(window)
        return window

    windows = []
    with ExitStack() as stack:
        yield start
    for window in windows:
        assert "Traceback" not in window.output


@pytest.fixture
def run(program, folder):
    def call(*arguments, **environment):
        settings = {**os.environ, "LANGUAGE": "en", "TOWER_SWIVEL_HOME": str(folder), **environment}
        return subprocess.run(
            [*program, *arguments], env=settings, capture_output=True, text=True, timeout=60
        )

    return call
