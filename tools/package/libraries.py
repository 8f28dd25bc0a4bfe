"""A package's `lib` folder: the game's wheel and its libraries for one system, without what goes unused."""

import compileall
import re
import shutil
import tempfile
from importlib.metadata import Distribution, distributions
from pathlib import Path

from game.i18n import languages
from tools.package.common import CONSTRAINTS, ROOT, pip, run

UNUSED = (
    *("bin", "deploy_libs", "panda3d_tools", "pandac/input", "panda3d/models"),
    *("pybullet_*", "eglRenderer*", "sdl2/test", "sdl2/examples", "PIL/_avif*", "PIL/_imagingtk*"),
    *(
        "ursina/editor",
        "ursina/audio",
        "ursina/models_compressed/*.blend",
        "direct/p3d",
        "direct/leveleditor",
    ),
    *("numpy/**/tests", "numpy/f2py", "numpy/_core/include", "**/*.pyi", "**/*.lib", "**/*.a"),
)
# In these folders, only the named binaries are kept, with those that they link to.
NEEDED_BINARIES = {
    ("panda3d",): ("core.*", "direct.*", "bullet.*", "libpandagl.*", "libp3openal_audio.*"),
    ("sdl2dll/dll",): ("SDL2.dll", "libSDL2-2.0.so"),
    ("PIL", "pillow.libs"): ("_*",),
}
_BINARY = re.compile(r"\.(dll|pyd|so)(\.|$)", re.IGNORECASE)


def install(folder: Path, platforms: list[str], instead: dict[str, str | None]) -> None:
    """`instead` gives another version of a library, or None to leave it out."""
    pins = CONSTRAINTS.read_text().partition("\n\n")[0].splitlines()[1:]
    versions = {name: version for name, _, version in (pin.partition("==") for pin in pins)} | instead
    wanted = [f"{name}=={version}" for name, version in versions.items() if version]
    with tempfile.TemporaryDirectory() as scratch:
        # From a copy, since setuptools would pack whatever an earlier build left behind.
        for name in ("game", "physics", "assets"):
            shutil.copytree(ROOT / name, Path(scratch, name), ignore=shutil.ignore_patterns("__pycache__"))
        for name in ("pyproject.toml", "README.md"):
            shutil.copy(ROOT / name, scratch)
        pip("wheel", "--no-deps", "--wheel-dir", scratch, scratch)
        system = ("--only-binary=:all:", *(f"--platform={platform}" for platform in platforms))
        pip(
            "install",
            "--no-deps",
            "--no-compile",
            *system,
            "--target",
            folder,
            *wanted,
            *Path(scratch).glob("*.whl"),
        )


def installed(folder: Path) -> list[Distribution]:
    return sorted(distributions(path=[str(folder)]), key=lambda library: library.name.lower())


def trim(folder: Path) -> None:
    for pattern in UNUSED:
        for path in list(folder.glob(pattern)):
            if not path.name.endswith(".dist-info"):
                shutil.rmtree(path) if path.is_dir() else path.unlink()
    for locale in (folder / "babel" / "locale-data").glob("*.dat"):
        if locale.stem not in (*languages(), "root"):
            locale.unlink()
    for places, names in NEEDED_BINARIES.items():
        _drop_unlinked([path for place in places for path in folder.glob(f"{place}/*")], names)
    # It names the folder that the wheel was built in.
    for note in folder.glob("*.dist-info/direct_url.json"):
        note.unlink()


def to_bytecode(folder: Path) -> None:
    """An installed package cannot write its own, and half as many files install and scan faster."""
    if not compileall.compile_dir(folder, quiet=1, legacy=True, stripdir=str(folder), workers=0):
        raise SystemExit(f"Some of {folder} does not compile.")
    for source in folder.rglob("*.py"):
        source.unlink()


def _drop_unlinked(paths: list[Path], names: tuple[str, ...]) -> None:
    unused = {path.name.lower(): path for path in paths if _BINARY.search(path.name)}
    needed = [name for name, path in unused.items() if any(map(path.match, names))]
    while needed:
        if binary := unused.pop(needed.pop().lower(), None):
            needed += re.findall(r"(?:NEEDED|DLL Name:) +(\S+)", run("objdump", "--private-headers", binary))
    for binary in unused.values():
        binary.unlink()
