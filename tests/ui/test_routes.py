"""mypy checks each call that opens a screen. These check that what it sees is what runs."""

import ast
from pathlib import Path

import pytest
from mypy import api

from game.ui.shell import routes
from tests.shared import ROOT

CALLS = """
from game.ui.menus.message import Confirm
from game.ui.shell import routes
from game.ui.shell.screen import Nav

def calls(nav: Nav) -> None:
    nav.push(routes.SetUp, game="tower")
    nav.push(routes.SetUp, gmae="tower")  # wrong
    nav.go(routes.SetUp, 3)  # wrong
    nav.link(Confirm, title="Sure?")  # wrong
    nav.go(routes.Nowhere)  # wrong
"""


def test_each_route_loads_the_class_that_mypy_is_shown():
    nodes = ast.walk(ast.parse(Path(routes.__file__).read_text(encoding="utf-8")))
    imports = [node for node in nodes if isinstance(node, ast.ImportFrom) and node.module.startswith("game.")]
    assert {name.name: node.module for node in imports for name in node.names} == routes.MODULES


@pytest.mark.long
def test_mypy_refuses_a_wrong_screen_and_wrong_arguments(tmp_path, monkeypatch):
    (calls := tmp_path / "calls.py").write_text(CALLS)
    monkeypatch.chdir(ROOT)
    output, _, _ = api.run(["--cache-dir", str(tmp_path / "cache"), str(calls)])
    refused = {int(line.split(":")[1]) for line in output.splitlines() if ": error:" in line}
    assert refused == {n for n, line in enumerate(CALLS.splitlines(), 1) if line.endswith("# wrong")}
