import copy
import json
from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.games.tower.table.outcome import check_outcome, footage_of, pack, rest_of, unpack
from physics.frame import Footage, Frame, blank_shot
from tests.shared import SAMPLES

# A move as the first release stored it. It must open the same for ever.
STORED = json.loads((SAMPLES / "stored_move.json").read_text())
PATHS = [
    ("rest",),
    ("film",),
    ("fall",),
    ("loose",),
    *((part, key) for part in STORED for key in STORED[part]),
]
JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["storey", "cause"]), inner),
    max_leaves=4,
)


def test_a_stored_move_opens_the_same():
    check_outcome(STORED)
    frame = Frame.of(rest_of(STORED).layout.shot())
    assert frame.rings[6, 2] == pytest.approx(249, abs=1)
    assert np.flatnonzero(~frame.column_shown).tolist() == [23]
    assert footage_of(STORED).at(0).columns[23, :2] == pytest.approx((-14.8, 45.7), abs=1)


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.sampled_from(PATHS), JUNK)
def test_junk_anywhere_raises_nothing_but_value_error(path, junk):
    outcome = copy.deepcopy(STORED)
    (outcome[path[0]] if len(path) == 2 else outcome)[path[-1]] = junk
    with suppress(ValueError):
        check_outcome(outcome)
        if "film" in outcome:
            assert np.isfinite(footage_of(outcome).at(0.1).columns).all()


@pytest.mark.parametrize(
    "shots",
    [
        STORED["film"]["shots"][:-8],
        "",
        "é",
        pack(np.zeros((1, 576))),
        pack(np.ones((401, 576))),
        pack(np.ones((1, 5))),
    ],
    ids=["cut short", "empty", "not base64", "no rotation", "too long", "wrong width"],
)
def test_damaged_keyframes_are_refused(shots):
    with pytest.raises(ValueError, match="stored"):
        check_outcome({"film": {"interval": 0.1, "shots": shots}})


def test_packing_keeps_whole_numbers():
    rows = np.random.default_rng(0).integers(-(10**8), 10**8, (9, 4))
    assert np.array_equal(unpack(pack(rows), 4, 9), rows)


def test_footage_is_interpolated_the_short_way_round():
    shots = np.array([blank_shot(), blank_shot()])
    shots[:, 0] = [[0, 0, 0, 0, 0, 0, 1, -1], [10, 0, 0, 0, 0, 0, -1, -1]]
    footage = Footage(shots, 2.0)
    assert footage.at(1).rings[0] == pytest.approx([5, 0, 0, 0, 0, 0, 1])
    assert (footage.at(-1).rings[0, 0], footage.at(99).rings[0, 0]) == (0, 10)
