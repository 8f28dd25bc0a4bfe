"""The benchmarks of the party, the challenges and the evening, at a tiny size."""

import ast
import re

import pytest

from tests.tools.test_benchmarks import by_measure, line_of
from tools.bench import party


@pytest.mark.long
def test_each_measure_of_the_party_and_each_challenge_plays_a_game(tool):
    found = by_measure(tool("tools.bench.party", *(f"{name}=1" for name in party.MEASURES)))
    assert list(found) == list(party.MEASURES)
    for name, figures in found.items():
        if name in party.CHALLENGES:
            assert re.fullmatch("[01] of 1", figures)
        else:
            figures = ast.literal_eval(figures)
            assert sum(float(share[:-1]) for share in figures["wins"]) == pytest.approx(100, abs=0.2)
            assert figures["turns"]["median"] >= 3


@pytest.mark.long
def test_whole_evenings_give_everyone_an_award_that_their_files_bear_out(tool):
    output = tool("tools.bench.evenings --evenings 2")
    assert line_of(output, "players with no award:") == [0] and 3 < line_of(output, "minutes:")[0] < 20
    assert line_of(output, "awards that the logs do not bear out:") == [0, 8]
