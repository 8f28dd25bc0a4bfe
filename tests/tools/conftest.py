"""Runs a tool as its page of the docs says to, but in a copy of the project."""

import os
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from pathlib import Path

import pytest
from filelock import FileLock

from tests.shared import ROOT

COPIED = ("game", "physics", "assets", "tools", "tests/cases", "tests/samples", "docs")


def files_in(folder):
    paths = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".pyc")
    return {path.relative_to(folder).as_posix(): path.stat().st_mtime_ns for path in paths}


@pytest.fixture
def project_copy(tmp_path):
    for name in COPIED:
        shutil.copytree(ROOT / name, tmp_path / "project" / name)
    yield tmp_path / "project"
    shutil.rmtree(tmp_path / "project")


@pytest.fixture
def tool(project_copy, tmp_path):
    def run(command, *more, writes=(), status=(0,), python=sys.executable):
        """Gives what it printed. It may change only files of the project that begin as in `writes`."""
        (scratch := tmp_path / "scratch").mkdir(exist_ok=True)
        home = tmp_path / "players' own folder"
        before = files_in(project_copy)
        result = subprocess.run(
            [python, "-m", *command.split(), *map(str, more)],
            cwd=project_copy,
            env={**os.environ, "TMPDIR": str(scratch), "TOWER_SWIVEL_HOME": str(home), "LANGUAGE": "en"},
            capture_output=True,
            text=True,
        )
        assert result.returncode in status and "Traceback" not in result.stderr, result.stdout + result.stderr
        changed = {name for name, _ in before.items() ^ files_in(project_copy).items()}
        assert [name for name in changed if not name.startswith(writes)] == [] and not home.exists()
        return result.stdout

    return run


@pytest.fixture(scope="session")
def speech_python():
    """A Python with the `speech` group. That is large, so only the tests that need it install it, once."""
    folder = Path(sys.prefix, "speech")
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    pins = (f"--constraint={ROOT / 'tools' / name}" for name in ("constraints.txt", "speech-constraints.txt"))
    install = ["install", "--quiet", "--no-compile", *pins, *project["optional-dependencies"]["speech"]]
    with FileLock(folder.with_suffix(".lock")):
        subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder], check=True)
        # It borrows the game's libraries from this environment.
        packages = next(folder.glob("lib/*/site-packages"))
        (packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
        subprocess.run([sys.executable, "-m", "pip", "--python", folder, *install], check=True)
    return folder / "bin" / "python"
