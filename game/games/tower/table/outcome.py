"""What the simulation made of an action, as it is kept in the log.

An outcome may hold `rest` (the tower afterwards), `film` (keyframes), `loose` (what a tap felt), `fall`,
`jolt`, and `committed` (a click has ordered the whole pull) with its `waver`.
The units below are part of the saved format, and nothing read here depends on how physics is tuned.
"""

import base64
import zlib
from dataclasses import dataclass
from itertools import takewhile
from typing import Any, get_args

import numpy as np
from numpy.typing import NDArray

from game.engine.table import ReadOnlyMatch
from game.games.tower.challenges import JoltKind
from game.games.tower.conditions import conditions_of
from game.games.tower.rules import Grip, Roll, Stack, Take, Tap, Topple, TowerState
from physics.conditions import USUAL, Conditions
from physics.dimensions import COLUMNS, RINGS
from physics.frame import CARRIER, HIDDEN, PIECES, Footage, Frame
from physics.geometry import Floats
from physics.layout import Layout
from physics.watch import Cause

Outcome = dict[str, Any]

MOST_SHOTS = 400
_SHOT_UNITS = np.array([10, 10, 10, 2000, 2000, 2000, 2000, 1])
_RING_UNITS = np.array([1e4, 1e4, 1e4, 1e7, 1e7, 1e7, 1e7])
_COLUMN_UNITS = np.array([[1], [1e3], [1e3], [1e4], [1e3]])  # ring, x, y, height, newtons


@dataclass(frozen=True, eq=False)
class Rest:
    """The tower at rest, and the newtons on each column."""

    layout: Layout
    loads: Floats


@dataclass(frozen=True)
class FallReport:
    storey: int
    cause: Cause
    footage: Footage


def packed_rest(rest: Rest) -> Outcome:
    layout = rest.layout
    columns = np.vstack([layout.carriers, layout.spots.T, layout.heights, rest.loads]) * _COLUMN_UNITS
    return {"rest": {"rings": pack(layout.rings * _RING_UNITS), "columns": pack(columns.reshape(1, -1))}}


def packed_film(footage: Footage) -> Outcome:
    return {"film": {"interval": round(footage.interval, 5), "shots": pack(footage.shots * _SHOT_UNITS)}}


def _part(outcome: object, name: str) -> dict[str, Any] | None:
    if outcome is None:
        return None
    if not isinstance(outcome, dict) or not isinstance(outcome.get(name, {}), dict):
        raise ValueError(f"a move's {name} cannot be read")
    return outcome.get(name)


def rest_of(outcome: Outcome | None, conditions: Conditions = USUAL) -> Rest | None:
    if (rest := _part(outcome, "rest")) is None:
        return None
    rings = unpack(rest.get("rings"), 7, RINGS) / _RING_UNITS
    columns = unpack(rest.get("columns"), 5 * COLUMNS, 1).reshape(5, COLUMNS) / _COLUMN_UNITS
    carriers, spots, heights, loads = columns[0].astype(np.int64), columns[1:3].T, columns[3], columns[4]
    if not (
        np.all(np.abs(np.linalg.norm(rings[:, 3:], axis=1) - 1) < 0.01)
        and np.all(np.abs(rings[:, :3]) < 1000)
        and np.all((carriers == HIDDEN) | ((carriers >= 0) & (carriers < len(rings))))
        and np.all(np.abs(spots) < 100)
        and np.all((heights > 20) & (heights < 60) & (loads >= 0))
    ):
        raise ValueError("the stored tower is not a possible one")
    return Rest(Layout(rings, carriers, spots, heights, conditions), loads)


def footage_of(outcome: Outcome | None) -> Footage:
    """Raises ValueError for an action that has none; see `has_footage`."""
    if (film := _part(outcome, "film")) is None:
        raise ValueError("this move has no keyframes")
    interval = film.get("interval")
    shots = unpack(film.get("shots"), PIECES * 8, MOST_SHOTS).reshape(-1, PIECES, 8) / _SHOT_UNITS
    carriers = shots[..., CARRIER]
    if not (
        isinstance(interval, int | float)
        and 0.001 <= interval <= 10
        and np.all(np.abs(np.linalg.norm(shots[..., 3:CARRIER], axis=2) - 1) < 0.01)
        and np.all((carriers >= HIDDEN) & (carriers < RINGS))
        and np.all(carriers[:, :RINGS] < 0)
    ):
        raise ValueError("the stored keyframes are not possible ones")
    return Footage(shots, interval)


def sway_in(footage: Footage, rings: int) -> float:
    """How far the top of a tower of that many rings gets from where it began, in millimetres."""
    top = footage.shots[:, rings - 1, :2]
    return float(np.linalg.norm(top - top[0], axis=1).max())


def has_footage(outcome: Outcome | None) -> bool:
    return _part(outcome, "film") is not None


def fall_of(outcome: Outcome | None) -> FallReport | None:
    if (fall := _part(outcome, "fall")) is None:
        return None
    storey, cause = fall.get("storey"), fall.get("cause")
    if type(storey) is not int or not 0 <= storey < RINGS or cause not in get_args(Cause):
        raise ValueError("the stored fall cannot be read")
    return FallReport(storey, fall["cause"], footage_of(outcome))


def check_outcome(outcome: Outcome | None) -> None:
    """Raises ValueError, and nothing else, unless every reader here accepts it."""
    rest_of(outcome)
    if fall_of(outcome) is None and has_footage(outcome):
        footage_of(outcome)
    if outcome and not isinstance(outcome.get("loose", False), bool):
        raise ValueError("the stored tap cannot be read")
    committed_waver(outcome)
    jolt_in(outcome)


def jolt_in(outcome: Outcome | None) -> tuple[JoltKind, float] | None:
    """The jolt that a move's film shows, with its time in the film. That is negative if it began earlier."""
    if (jolt := _part(outcome, "jolt")) is None:
        return None
    kind, before_end = jolt.get("kind"), jolt.get("before_end")
    if kind not in tuple(JoltKind) or not (isinstance(before_end, int | float) and 0 <= before_end < 1000):
        raise ValueError("the stored jolt cannot be read")
    return JoltKind(str(kind)), footage_of(outcome).duration - before_end


def committed(waver: float) -> Outcome:
    return {"committed": True, "waver": waver}


def committed_waver(outcome: Outcome | None) -> float | None:
    """None unless this is a click's."""
    if not outcome or outcome.get("committed") is not True:
        return None
    waver = outcome.get("waver", 0.0)
    if not (isinstance(waver, int | float) and 0 <= waver <= 1):
        raise ValueError("the stored click cannot be read")
    return float(waver)


def holds_this_turn(match: ReadOnlyMatch) -> int:
    """How often a column has been drawn part of the way, and left there."""
    turn = takewhile(lambda entry: not isinstance(entry.action, Roll), reversed(match.log))
    return sum(isinstance(entry.action, Grip) and has_footage(entry.outcome) for entry in turn)


def felt_in(match: ReadOnlyMatch) -> dict[int, bool]:
    """This turn's taps, since the tower was last disturbed. True is loose."""
    felt: dict[int, bool] = {}
    for entry in reversed(match.log):
        if not isinstance(entry.action, Tap):
            break
        felt.setdefault(entry.action.column, bool(entry.outcome and entry.outcome.get("loose")))
    return felt


def felt_earlier(match: ReadOnlyMatch) -> dict[int, bool]:
    """This round's taps. Those of a storey are forgotten when it loses a column not known to be loose."""
    felt: dict[int, bool] = {}
    for entry, state in zip(match.log, match.states, strict=False):
        if isinstance(entry.action, Tap):
            felt[entry.action.column] = bool(entry.outcome and entry.outcome.get("loose"))
        elif isinstance(entry.action, Topple):
            felt.clear()
        elif isinstance(entry.action, Take) and not felt.pop(state.gripped, False):
            storey = state.storeys[state.place_of(state.gripped)[0]]
            felt = {column: loose for column, loose in felt.items() if column not in storey}
    return felt


def rest_at(match: ReadOnlyMatch, length: int) -> Rest | None:
    """The last poses logged in that many entries, unless they are of another tower than the rules'."""
    for entry in reversed(match.log[:length]):
        if rest := rest_of(entry.outcome, conditions_of(match.states[length])):
            return rest if _agrees(rest.layout, match.states[length]) else None
        if isinstance(entry.action, Topple | Stack):
            break
    return None


def _agrees(layout: Layout, state: TowerState) -> bool:
    return len(layout.rings) == len(state.storeys) and all(
        set(layout.columns_on(ring)) == set(storey) - {None} for ring, storey in enumerate(state.storeys)
    )


def built_afresh(match: ReadOnlyMatch, state: TowerState) -> Layout:
    """The rules' tower, perfectly stacked, with the column heights of this round."""
    storeys = [
        {socket: id_ for socket, id_ in enumerate(storey) if id_ is not None} for storey in state.storeys
    ]
    return Layout.stacked(storeys, match.chance.number("heights", len(state.rounds)), conditions_of(state))


def frame_at(match: ReadOnlyMatch, length: int) -> Frame:
    """The tower after that many entries; after the fall that ends a game, its pieces on the table."""
    state = match.states[length]
    if state.ending and (fall := fall_of(match.log[length - 1].outcome)):
        return fall.footage.at(fall.footage.duration)
    rest = rest_at(match, length)
    return Frame.of((rest.layout if rest else built_afresh(match, state)).shot())


def pack(rows: Floats) -> str:
    """An array as short text: rounded, delta-encoded by row, compressed, and then in base 64."""
    whole = np.rint(np.nan_to_num(rows)).clip(-(2**29), 2**29).astype(np.int32).reshape(len(rows), -1)
    steps = np.diff(whole, axis=0, prepend=np.int32(0)).T.ravel()
    unsigned = ((steps << 1) ^ (steps >> 31)).astype("<u4")
    planes = unsigned.view(np.uint8).reshape(-1, 4).T
    return base64.b64encode(zlib.compress(planes.tobytes())).decode("ascii")


def unpack(text: object, width: int, most_rows: int) -> NDArray[np.int64]:
    if not isinstance(text, str):
        raise ValueError("the stored poses are not text")
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(base64.b64decode(text, validate=True), 4 * width * most_rows + 1)
    except (ValueError, zlib.error):
        raise ValueError("the stored poses are damaged") from None
    if not inflater.eof or not data or len(data) % (4 * width):
        raise ValueError("the stored poses have the wrong length")
    planes = np.frombuffer(data, np.uint8).reshape(4, -1)
    unsigned = planes.T.copy().view("<u4").astype(np.int64).reshape(width, -1)
    return np.cumsum((unsigned >> 1) ^ -(unsigned & 1), axis=1).T
