"""What the tests have in common. Code that the tools use too is in tools/drive/."""

from pathlib import Path

from game.storage.exchange import parse_file

ROOT = Path(__file__).parents[1]
CASES = ROOT / "tests" / "cases"
# Files that players own. Add one for each new version, and never change an old one.
SAMPLES = ROOT / "tests" / "samples"


def document(text):
    return parse_file(text.encode() if isinstance(text, str) else text)
