"""What a package's executables run. They hold Python and its standard library; the rest is in `lib`."""

import os
import sys
from importlib import import_module

if __name__ == "__main__":
    # Started by its bare name, as a menu does, the executable does not know where it is. Until the path is
    # right, no module that has a compiled part can be imported, which rules out pathlib.
    if sys.platform == "linux":
        sys.executable = os.path.realpath("/proc/self/exe")
    folder = os.path.dirname(sys.executable)  # noqa: PTH120
    sys.path[:] = [folder, f"{folder}{os.sep}lib"]
    # multiprocessing starts its helpers by running this program again, as if it were Python.
    import_module("multiprocessing.spawn").freeze_support()
    if "-c" in sys.argv and sys.argv[-1].startswith("from multiprocessing.resource_tracker import"):
        tracker = import_module("multiprocessing.resource_tracker")
        sys.exit(tracker.main(int(sys.argv[-1].rstrip(")").rpartition("(")[2])))
    # By name, so that the freezer leaves the game out.
    sys.exit(import_module("game.cli").main(double_clicked=len(sys.argv) == 1))
