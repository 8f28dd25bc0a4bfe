"""What a package's executables run. They hold Python and its standard library; the rest is in `lib`."""

import sys
from importlib import import_module
from multiprocessing import spawn
from pathlib import Path

if __name__ == "__main__":
    sys.path.append(str(Path(sys.executable).resolve().with_name("lib")))
    # multiprocessing starts its helpers by running this program again, as if it were Python.
    spawn.freeze_support()
    if "-c" in sys.argv and sys.argv[-1].startswith("from multiprocessing.resource_tracker import"):
        tracker = import_module("multiprocessing.resource_tracker")
        sys.exit(tracker.main(int(sys.argv[-1].rstrip(")").rpartition("(")[2])))
    # By name, so that the freezer leaves the game out.
    sys.exit(import_module("game.cli").main(double_clicked=len(sys.argv) == 1))
