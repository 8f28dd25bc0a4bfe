"""Gathers the licence of everything that a package ships."""

import re
import shutil
import tempfile
from pathlib import Path

from tools.package.common import HERE, NAME, ROOT, run
from tools.package.libraries import installed

# Python and Panda3D link these in, and their wheel brings no licence for them. Debian's packages do.
LINKED_IN = (
    *("python3.11", "libffi8", "libbz2-1.0", "liblzma5", "libexpat1", "zlib1g", "libopenal-data"),
    *("libfreetype6", "libharfbuzz0b", "libpng16-16", "libjpeg62-turbo", "libtiff6", "libopenexr-3-1-30"),
    *("libsquish0", "libogg0", "libvorbis0a", "libopus0", "libopusfile0", "libsdl2-2.0-0"),
    *("libeigen3-dev", "gcc-12-base", "mingw-w64-common", "libsqlite3-0"),
)
SHORTEST_LICENCE = 200
# Those files refer to these for the full text.
COMMON = ("LGPL-2", "LGPL-2.1", "GPL-2", "GPL-3", "Apache-2.0", "MPL-2.0")
# The introduction, and the licences that Debian 12 does not have.
NOTICES = HERE / "notices"
_LICENCE = re.compile(r"licen[cs]e|copying|notice|authors", re.IGNORECASE)


def gather(lib: Path, folder: Path) -> None:
    """Call it before `lib` is trimmed."""
    shutil.copytree(NOTICES, folder / "linked-in")
    shutil.copytree(ROOT / "assets" / "licences", folder / "assets")
    lines = []
    for library in installed(lib):
        if library.name == NAME:
            continue
        (target := folder / library.name.lower()).mkdir(exist_ok=True)
        for file in library.files or ():
            if file.parts[0].endswith(".dist-info") and _LICENCE.search(str(file)):
                shutil.copy(str(file.locate()), target / "-".join(file.parts[1:]))
        if sum(file.stat().st_size for file in target.iterdir()) < SHORTEST_LICENCE:
            # Its licence is only named, in its description.
            (target / "METADATA.txt").write_text(library.read_text("METADATA") or "", encoding="utf-8")
        lines.append(f"{library.name} {library.version}")
    with tempfile.TemporaryDirectory() as scratch:
        run("apt-get", "download", *LINKED_IN, cwd=Path(scratch))
        for archive in Path(scratch).glob("*.deb"):
            run("dpkg-deb", "--extract", archive, scratch)
        for name in LINKED_IN:
            shutil.copy(
                Path(scratch, "usr/share/doc", name, "copyright"), folder / "linked-in" / f"{name}.txt"
            )
    for name in COMMON:
        shutil.copy(Path("/usr/share/common-licenses", name), folder / "linked-in" / f"{name}.txt")
    with (folder / "linked-in" / "README.txt").rename(folder / "README.txt").open("a") as introduction:
        print(*lines, sep="\n", file=introduction)
