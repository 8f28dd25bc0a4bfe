"""Builds the named system's packages into dist/."""

import sys

from tools.package import linux, windows
from tools.package.common import DIST, bytes_in

if __name__ == "__main__":
    DIST.mkdir(exist_ok=True)
    for made in {"linux": linux, "windows": windows}[sys.argv[1]].build():
        print(f"{made} ({bytes_in(made) / 10**6:.0f} MB)")
