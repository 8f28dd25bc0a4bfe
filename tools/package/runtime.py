"""The executables, made by Panda3D's `build_apps` from the Python that its wheels carry for each system."""

import pkgutil
import shutil
import sys
import sysconfig
from pathlib import Path

from tools.package.common import HERE, NAME, ROOT, pinned, run

# It opens no console.
WINDOW_PROGRAM = f"{NAME}-window"
UNUSED_STANDARD_MODULES = frozenset(
    {"antigravity", "this", "test", "idlelib", "tkinter", "turtle", "turtledemo", "lib2to3", "pydoc_data"}
    | {"distutils", "ensurepip", "venv", "site", "curses", "dbm", "msilib", "readline", "nis"}
    | {"ssl", "crypt", "ossaudiodev", "spwd", "_tkinter", "_ssl", "_curses", "_curses_panel"}
    | {"_dbm", "_gdbm", "_crypt", "_msi", "_hashlib"}
)


def build_runtime(platform: str, scratch: Path) -> Path:
    """A new folder. `build_apps` keeps its downloads in `scratch`."""
    windows = platform.startswith("win")
    scratch.mkdir(parents=True, exist_ok=True)
    shutil.copy(HERE / "launcher.py", scratch)
    (scratch / "requirements.txt").write_text(pinned("panda3d"))
    options = {
        "platforms": [platform],
        "console_apps": {NAME: "launcher.py"},
        "gui_apps": {WINDOW_PROGRAM: "launcher.py"} if windows else {},
        "icons": {"*": [str(ROOT / "assets" / "icon.png")]} if windows else {},
        "include_modules": {"*": _standard_library()},
        "exclude_modules": {"*": sorted(UNUSED_STANDARD_MODULES - {"site"})},
        "strip_docstrings": False,
        "use_optimized_wheels": False,
        "pypi_extra_indexes": [],
    }
    setup = {"name": NAME, "py_modules": [], "options": {"build_apps": options}}
    (scratch / "setup.py").write_text(f"import setuptools\nsetuptools.setup(**{setup!r})\n")
    run(sys.executable, "setup.py", "build_apps", cwd=scratch)
    return scratch / "build" / platform


def _standard_library() -> list[str]:
    """All that is not known to be unused, since the freezer does not see what the libraries import."""

    def with_parts(name: str, path: Path) -> list[str]:
        parts = (
            part.name for part in pkgutil.iter_modules([str(path)]) if part.name not in ("__main__", "test")
        )
        return [name, *(each for part in parts for each in with_parts(f"{name}.{part}", path / part))]

    folder = Path(sysconfig.get_path("stdlib"))
    names = sorted(name for name in sys.stdlib_module_names - UNUSED_STANDARD_MODULES if name[:2] != "__")
    return [each for name in names for each in with_parts(name, folder / name)]
