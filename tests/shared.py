"""What the tests have in common. Code that the tools use too is in tools/drive/."""

from pathlib import Path

ROOT = Path(__file__).parents[1]
CASES = ROOT / "tests" / "cases"
# Files that players own. Add one for each new version, and never change an old one.
SAMPLES = ROOT / "tests" / "samples"
