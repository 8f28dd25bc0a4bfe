"""Names, folders and small steps that every package's build shares."""

import subprocess
import sys
from pathlib import Path

from platformdirs import user_cache_path

NAME = "tower-swivel"
HERE = Path(__file__).parent
ROOT = HERE.parents[1]
WORK, DIST = ROOT / "build" / "package", ROOT / "dist"
# Outside the project, so that a new checkout does not compile PyBullet again.
CACHE = user_cache_path(f"{NAME}-build")
CONSTRAINTS = ROOT / "tools" / "constraints.txt"


def say(step: str) -> None:
    print(step, file=sys.stderr, flush=True)


def run(*words: object, cwd: Path | None = None) -> str:
    """Quiet, unless it fails."""
    command = [str(word) for word in words]
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    if done.returncode:
        raise SystemExit(f"This failed: {' '.join(command)}\n{done.stdout[-4000:]}{done.stderr[-4000:]}")
    return done.stdout


def pip(*words: object) -> str:
    return run(sys.executable, "-m", "pip", "--disable-pip-version-check", *words)


def pinned(library: str) -> str:
    """Its line in the constraints, such as `pybullet==3.2.7`."""
    return next(line for line in CONSTRAINTS.read_text().splitlines() if line.startswith(f"{library}=="))


def unpacked(archive: Path, folder: Path) -> Path:
    """The archive's contents, without their top folder."""
    folder.mkdir(parents=True)
    run("tar", "--extract", "--strip-components=1", "--file", archive, "--directory", folder)
    return folder


def bytes_in(path: Path) -> int:
    return sum(each.lstat().st_size for each in (path, *path.rglob("*")))
