"""A tool that no test starts stops working unnoticed, and the figures that it gave cannot be taken again."""

import ast
import re
from pathlib import Path

from tests.shared import ROOT

FOLDERS = ("assets", "bench", "drive", "puzzles", "soak")
# Each with the reason why no test names it.
UNNAMED = {
    "tools.assets.make_fonts": "needs the whole of Noto, from Debian's packages, and two minutes",
    "tools.assets.make_speech": "needs Kokoro's 300 MB model, and voices from an npm package",
    "tools.bench.analysis_scene": "is started by tools.bench.swivel_analysis",
    "tools.bench.frame_scenes": "is started by tools.bench.window",
    "tools.drive.gamepad_host": "is started as keys.GAMEPAD_HOST",
    "tools.drive.watching_host": "is started by tools.bench.listen",
}


def tools():
    paths = (path for folder in FOLDERS for path in (ROOT / "tools" / folder).rglob("*.py"))
    programs = (path for path in paths if '__name__ == "__main__"' in path.read_text(encoding="utf-8"))
    return {".".join(path.relative_to(ROOT).with_suffix("").parts) for path in programs}


def modules_named_in(path):
    source = path.read_text(encoding="utf-8")
    imports = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.ImportFrom))
    imported = {f"{node.module}.{alias.name}" for node in imports for alias in node.names}
    return imported | set(re.findall(r"\btools\.\w+\.\w+", source))


def test_every_tool_is_named_by_a_test_that_ci_runs():
    files = set(ROOT.glob("tests/**/test_*.py")) - {Path(__file__), *ROOT.glob("tests/packages/*")}
    assert tools() - set().union(*map(modules_named_in, files)) - set(UNNAMED) == set()
    assert set(UNNAMED) < tools()
