"""How a figure holds itself in each mood, and each computer's own manner."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from game.ui.cast.models import Part


class Act(Enum):
    WATCH = auto()
    WAVE = auto()
    PLAY = auto()
    HOLD_BREATH = auto()
    DUCK = auto()
    SMILE = auto()
    WORRY = auto()
    SULK = auto()
    SIT_OUT = auto()
    CLAP = auto()
    CHEER = auto()


class Stance(NamedTuple):
    """Each is 0 for a figure at rest. Angles are in radians."""

    # The body: forward, sideways, about its axis; its height above the table in millimetres; and taller.
    lean: float = 0.0
    sway: float = 0.0
    spin: float = 0.0
    hop: float = 0.0
    stretch: float = 0.0
    # The head: down, round, and sideways.
    nod: float = 0.0
    turn: float = 0.0
    tilt: float = 0.0
    # The arms: out to the side, and forward.
    left_out: float = 0.0
    right_out: float = 0.0
    left_up: float = 0.0
    right_up: float = 0.0
    # Drooping ears, brows raised in the middle, wider eyes, and the tail, wings or dish.
    ears: float = 0.0
    brows: float = 0.0
    eyes: float = 0.0
    wag: float = 0.0


@dataclass(frozen=True)
class Performance:
    stance: Stance = field(default_factory=Stance)
    # Added to the stance, to and fro. It dies away after `seconds`, so that a waiting game draws nothing.
    swing: Stance = field(default_factory=Stance)
    beats_a_second: float = 1.0
    seconds: float = 1.2
    # None for the open eyes, which blink.
    eyes: Part | None = None
    mouth: Part = Part.SMILE
    # How far the head follows the piece in play.
    watching: float = 1.0


def _arms(out: float, up: float) -> dict[str, float]:
    return {"left_out": out, "right_out": out, "left_up": up, "right_up": up}


_USUAL = {
    Act.WATCH: Performance(Stance(**_arms(0.3, 0.35)), Stance(stretch=0.015, wag=0.15), 0.8),
    Act.WAVE: Performance(
        Stance(tilt=0.14, left_out=0.3, right_out=2.1, right_up=0.4),
        Stance(right_out=0.4, sway=0.04, wag=0.3),
        2.2,
        1.8,
        mouth=Part.GRIN,
        watching=0,
    ),
    Act.PLAY: Performance(
        Stance(lean=0.2, nod=-0.16, stretch=0.03, ears=-0.1, brows=-0.18, **_arms(0.35, 0.9)),
        Stance(hop=6, ears=0.12, wag=0.35),
        1.4,
        0.75,
    ),
    Act.HOLD_BREATH: Performance(
        Stance(lean=-0.1, stretch=0.07, ears=-0.15, brows=0.45, eyes=0.22, **_arms(-0.25, 1.9)),
        Stance(sway=0.018),
        6.0,
        2.0,
        mouth=Part.GASP,
    ),
    Act.DUCK: Performance(
        Stance(lean=0.3, nod=0.1, stretch=-0.22, ears=1.0, brows=0.5, **_arms(0.25, 2.5)),
        Stance(sway=0.04),
        7.0,
        3.0,
        Part.SHUT_EYES,
        Part.GASP,
        0,
    ),
    Act.SMILE: Performance(
        Stance(tilt=-0.12, **_arms(0.7, 0.6)),
        Stance(hop=4, sway=0.07, wag=0.4),
        1.6,
        1.4,
        Part.GLAD_EYES,
        watching=0.3,
    ),
    Act.WORRY: Performance(
        Stance(lean=-0.06, ears=0.35, brows=0.5, eyes=0.1, **_arms(-0.1, 1.3)),
        Stance(turn=0.14),
        2.0,
        mouth=Part.FROWN,
    ),
    Act.SULK: Performance(
        Stance(lean=0.1, nod=0.16, tilt=0.1, stretch=-0.08, ears=0.9, brows=0.55, **_arms(0.1, 0.1)),
        Stance(turn=0.25),
        0.9,
        2.2,
        mouth=Part.FROWN,
        watching=0,
    ),
    Act.SIT_OUT: Performance(Stance(lean=-0.14, tilt=0.1, stretch=-0.05, ears=0.3, **_arms(0.45, -0.3))),
    Act.CLAP: Performance(
        Stance(**_arms(-0.1, 1.3)), Stance(left_out=0.35, right_out=0.35), 3.0, 3.0, watching=0.8
    ),
    Act.CHEER: Performance(
        Stance(lean=-0.06, nod=-0.12, stretch=0.04, ears=-0.1, **_arms(2.1, 0.3)),
        Stance(hop=20, sway=0.1, left_out=0.3, right_out=-0.3, ears=0.25, wag=0.5),
        1.3,
        3.4,
        Part.GLAD_EYES,
        Part.GRIN,
        0,
    ),
}


def _but(
    act: Act, stance: dict[str, float], swing: dict[str, float], **changes: object
) -> tuple[Act, Performance]:
    usual = _USUAL[act]
    moved = replace(usual, stance=usual.stance._replace(**stance), swing=usual.swing._replace(**swing))
    return act, replace(moved, **changes)  # type: ignore[arg-type]


# A manner depends on the character alone, so Domino's smile gives nothing away.
_MANNERS = {
    # It enjoys the danger, and never sits straight.
    "zigzag": [
        _but(Act.WATCH, {"tilt": 0.25}, {"sway": 0.12}, beats_a_second=1.6, mouth=Part.GRIN),
        _but(Act.PLAY, {"tilt": -0.2}, {"sway": 0.22, "hop": 10}, seconds=1.4, mouth=Part.GRIN),
        _but(Act.HOLD_BREATH, {"lean": 0.25, "brows": -0.2, **_arms(1.2, 0.6)}, {"hop": 3}, mouth=Part.GRIN),
        _but(Act.CHEER, {}, {"spin": 3.0}),
    ],
    # It bounces, and dares not look.
    "pip": [
        _but(Act.PLAY, {"eyes": 0.12, "brows": 0.15}, {"hop": 9}, beats_a_second=2.2, seconds=1.4),
        _but(Act.HOLD_BREATH, {"stretch": -0.1, **_arms(-0.2, 2.4)}, {}, eyes=Part.SHUT_EYES, watching=0),
        _but(Act.CHEER, {}, {"hop": 14}, beats_a_second=2.2),
    ],
    # It folds its arms, and stamps rather than jumps.
    "boulon": [
        _but(Act.WATCH, {"brows": -0.3, **_arms(-0.5, 1.1)}, {}, watching=0.6),
        _but(Act.PLAY, {"brows": -0.45, **_arms(0.8, 0.5)}, {"hop": 0, "sway": 0.1}, beats_a_second=0.9),
        _but(Act.HOLD_BREATH, {"brows": -0.5, "eyes": 0, **_arms(-0.5, 1.1)}, {}, mouth=Part.FROWN),
        _but(Act.CHEER, _arms(1.6, 0.3), {"hop": 0, "sway": 0.16}, beats_a_second=0.9),
    ],
    # It narrows its eyes, and scans the table.
    "radar": [
        _but(Act.WATCH, {"lean": 0.12, "eyes": -0.1}, {"turn": 0.35, "wag": 0.9}, seconds=2.0),
        _but(
            Act.PLAY, {"lean": 0.3, "right_up": 1.9, "right_out": -0.3}, {"hop": 0, "turn": 0.3, "wag": 1.2}
        ),
        _but(Act.HOLD_BREATH, {"lean": 0.32, "nod": -0.25, "eyes": -0.15, "brows": -0.3}, {"wag": 0.6}),
    ],
    # It leans back, and pretends not to care.
    "domino": [
        _but(Act.WATCH, {"lean": -0.1, "tilt": -0.2, "brows": -0.25}, {}),
        _but(
            Act.PLAY, {"lean": 0.05, "tilt": 0.22, "left_out": 1.3}, {"hop": 0, "tilt": 0.15, "left_up": 0.5}
        ),
        _but(
            Act.HOLD_BREATH,
            {"turn": 0.6, "nod": -0.25, "brows": 0, "eyes": 0, **_arms(0.2, -0.5)},
            {},
            watching=0,
        ),
    ],
    # It hovers, keeps calm, and bows.
    "nova": [
        _but(Act.WATCH, {"hop": 5, "nod": -0.06}, {"hop": 3}, beats_a_second=0.4, seconds=2.4),
        _but(Act.PLAY, {"hop": 10, "lean": 0.08, **_arms(0.9, 0.5)}, {"hop": 3}, beats_a_second=0.5),
        _but(
            Act.HOLD_BREATH,
            {"hop": 5, "brows": 0, **_arms(-0.3, 1.2)},
            {"sway": 0},
            eyes=Part.SHUT_EYES,
            mouth=Part.SMILE,
        ),
        _but(
            Act.SULK,
            {"lean": 0.4, "brows": 0, "right_up": 1.3},
            {"turn": 0},
            eyes=Part.SHUT_EYES,
            mouth=Part.SMILE,
        ),
        _but(
            Act.CHEER, {"hop": 16, **_arms(1.3, 0.3)}, {"hop": 5, "sway": 0, "spin": 0.5}, beats_a_second=0.5
        ),
    ],
}


@cache
def performance(figure: str, act: Act) -> Performance:
    return dict(_MANNERS.get(figure, ())).get(act, _USUAL[act])
