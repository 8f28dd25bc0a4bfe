import json

import pytest

from game.games.tower.judge import judge_tower
from game.games.tower.position import read_tower
from game.storage.exchange import open_file
from tests.shared import CASES

EXPECTED = json.loads((CASES / "expected.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", [name for name, answer in EXPECTED.items() if "fallen" in answer])
def test_a_position_is_judged_as_expected_whatever_the_heights(name):
    position = read_tower(open_file(CASES / name))
    for seed in (-1, 0, 1):
        verdict = judge_tower(position, 0.5, seed)
        assert verdict["fallen"] == EXPECTED[name]["fallen"] == (verdict["drift_mm"] is None)
