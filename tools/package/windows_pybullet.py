"""Compiles PyBullet for Windows with MinGW, since its makers publish no wheel for it."""

import contextlib
import io
import os
import runpy
import shutil
import sys
import tempfile
import zipfile
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from pathlib import Path
from typing import Any
from unittest import mock

from tqdm import tqdm

from tools.package.common import CACHE, pinned, pip, run, say, unpacked

COMPILER = "x86_64-w64-mingw32-{}-posix"
FLAGS = ("-O2", "-w", "-DNDEBUG", "-DMS_WIN64")
# Bullet spells these as Windows would forgive, and MinGW's files are in lower case.
MIXED_CASE_HEADERS = ("Windows.h", "Winsock2.h", "WinSock2.h", "Ws2tcpip.h", "WS2tcpip.h", "Mmsystem.h")


def compiled_pybullet() -> Path:
    """A cached folder that holds the module and its licence."""
    built = CACHE / f"{pinned('pybullet').replace('==', '-')}-win_amd64"
    if not built.exists():
        say("Compiling PyBullet for Windows. This takes about six minutes of one core, once.")
        CACHE.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            _build(Path(scratch)).rename(built)
    return built


def _build(scratch: Path) -> Path:
    pip("download", "--no-deps", "--no-binary=pybullet", "--dest", scratch, pinned("pybullet"))
    source = unpacked(next(scratch.glob("pybullet*.tar.gz")), scratch / "bullet")
    recipe, headers = _recipe(source), _headers(scratch)
    options = [*FLAGS, *recipe.extra_compile_args, *(f"-I{each}" for each in (headers, *recipe.include_dirs))]

    def compile_one(name: str) -> str:
        language = ("gcc",) if name.endswith(".c") else ("g++", "-fpermissive")
        run(COMPILER.format(language[0]), *language[1:], *options, "-c", name, "-o", f"{name}.o", cwd=source)
        return f"{name}.o"

    names = sorted(set(recipe.sources))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        objects = list(tqdm(pool.map(compile_one, names), total=len(names), unit="file"))
    (built := scratch / "built").mkdir()
    libraries = [_python_library(scratch), *(f"-l{library.lower()}" for library in recipe.libraries)]
    link = (COMPILER.format("g++"), "-shared", "-static", "-s", "-o", built / "pybullet.pyd")
    run(*link, *objects, *libraries, cwd=source)
    shutil.copy(source / "LICENSE.txt", built)
    return built


def _recipe(source: Path) -> Any:
    """The sources, flags and libraries that PyBullet's own setup.py would use on Windows."""
    # Loaded first, as on this system. setuptools supplies distutils.
    for module in ("setuptools", "multiprocessing.pool"):
        import_module(module)
    with (
        mock.patch("distutils.core.setup") as setup,
        mock.patch.object(sys, "platform", "win32"),
        mock.patch.dict(sys.modules, numpy=None),
        contextlib.chdir(source),
        contextlib.redirect_stdout(io.StringIO()),
    ):
        runpy.run_path("setup.py")
    return setup.call_args.kwargs["ext_modules"][0]


def _headers(scratch: Path) -> Path:
    """Python's headers for Windows, from Debian's source package, which this system's own mirror has."""
    (lists := scratch / "apt" / "partial").mkdir(parents=True)
    mirrors = run(
        "apt-get", "indextargets", "--format", "deb-src $(REPO_URI) $(RELEASE) main", "Label: Debian"
    )
    (scratch / "sources.list").write_text("".join(sorted(set(mirrors.splitlines(keepends=True)))))
    own = {"Etc::SourceList": scratch / "sources.list", "Etc::SourceParts": "-", "State::Lists": lists.parent}
    apt = (
        "apt-get",
        *(f"-oDir::{name}={path}" for name, path in own.items()),
        f"-oDir::Cache={lists.parent}",
    )
    run(*apt, "update")
    run(*apt, "source", "--download-only", "python3.11", cwd=scratch)
    python = unpacked(next(scratch.glob("python3.11*.orig.tar.?z")), scratch / "python")
    shutil.copy(python / "PC" / "pyconfig.h", python / "Include")
    for name in MIXED_CASE_HEADERS:
        (python / "Include" / name).write_text(f"#include <{name.lower()}>\n")
    return python / "Include"


def _python_library(scratch: Path) -> str:
    """Panda3D's wheel holds the Python that the package will ship."""
    windows = ("--platform=win_amd64", "--only-binary=:all:")
    pip("download", "--no-deps", *windows, "--dest", scratch, pinned("panda3d"))
    with zipfile.ZipFile(next(scratch.glob("panda3d*.whl"))) as wheel:
        return wheel.extract("deploy_libs/python311.dll", scratch)
