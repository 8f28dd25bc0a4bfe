"""How a challenge looks: the board that the tower leans on, what its pieces are made of, and its jolts."""

import math
from typing import NamedTuple

import numpy as np
from ursina import Entity

from game.games.tower.challenges import Challenge, Jolt, JoltKind
from game.games.tower.pieces import colour_of
from game.games.tower.rules import Phase, TowerView
from game.games.tower.table.animations import LOWERING_SECONDS
from game.games.tower.table.outcome import Outcome, fall_of, jolt_in
from game.ui.geometry import Point, clamp
from game.ui.render.batch import Batch
from game.ui.render.meshes import disc, hoop, joined, lathe, sharp_lathe
from game.ui.render.spatial import (
    UP,
    Array,
    aim,
    around,
    compose,
    inverse,
    rotate,
    spin,
    vector,
)
from game.ui.render.stage import Stage
from game.ui.room import models
from game.ui.theme import DARK, WHITE, Rgb
from game.ui.timeline import ease
from game.ui.tower.coins import PAINTED
from game.ui.tower.marks import DANGER
from physics import tuning
from physics.dimensions import COLUMN_HEIGHT, COLUMN_RADIUS, COLUMNS, RING_OUTER, RING_THICKNESS

BOARD_MM, BOARD_THICKNESS = 72.0, 5.0
# Over this distance beyond the board, a fallen piece comes down to the level of the table.
RAMP_MM = 30.0
SHAKE_MM = 5.0
JOLT_SECONDS = {JoltKind.GUST: tuning.GUST_SECONDS, JoltKind.QUAKE: tuning.QUAKE_SECONDS}
JOLT_COLOURS = {JoltKind.GUST: (0.55, 0.85, 1.0), JoltKind.QUAKE: (1.0, 0.6, 0.2)}
# The dial hangs beside the tower, tipped towards the camera so that a wind from behind or in front shows too.
DIAL_MM, DIAL_ACROSS_MM, DIAL_TIP = 36.0, 112.0, 0.8
HALF_WIDTH_MM = DIAL_ACROSS_MM + DIAL_MM
STREAKS = 18
IRON, WEDGE = (0.2, 0.21, 0.25), (0.85, 0.2, 0.15)


class Look(NamedTuple):
    rings: Rgb = models.BEECH
    # A patch of the table round the tower's foot, and what hangs from the rings' rims.
    ground: Rgb | None = None
    drips: Rgb | None = None
    craters: bool = False


ICE, HONEY, SNOW = (0.7, 0.9, 1.0), (1.0, 0.62, 0.08), (0.96, 0.98, 1.0)
LOOKS = {
    "ice": Look(ICE, ICE, SNOW),
    "honey": Look(HONEY, HONEY, HONEY),
    "moon": Look((0.8, 0.8, 0.85), (0.66, 0.66, 0.7), craters=True),
    "paper": Look((1.15, 1.15, 1.12)),
    "shivers": Look(ground=SNOW),
    "boat": Look(ground=(0.2, 0.5, 0.9)),
}


def look_of(view: TowerView) -> Look:
    return next((LOOKS[rule] for rule in view.rules if rule in LOOKS), Look())


def heavy_columns(view: TowerView) -> list[int]:
    heavy = view.challenge and view.challenge.heavy
    return [column for column in range(COLUMNS) if colour_of(column) is heavy] if heavy else []


def coming_jolt(view: TowerView) -> Jolt | None:
    return view.challenge.jolt_after(view.moved) if view.challenge and not view.ending else None


def in_the_film(view: TowerView, outcome: Outcome | None, seconds: float) -> tuple[Point | None, float]:
    """The lean, and the share of the jolt gone by, so far into the film of a move made from that view."""
    challenge, lean = view.challenge, None
    if challenge and challenge.rocks and view.phase is Phase.PLACE:
        # A fall's film may begin at any moment of the placing, so it is shown on the new slope throughout.
        rolled = (
            1.0 if fall_of(outcome) else ease(clamp((seconds - LOWERING_SECONDS) / tuning.TILT_SECONDS, 0, 1))
        )
        start, end = (np.array(challenge.lean_after(view.moved + moves)) for moves in (0, 1))
        x, y = (start + (end - start) * rolled).tolist()
        lean = x, y
    jolt = jolt_in(outcome)
    share = (seconds - jolt[1]) / JOLT_SECONDS[jolt[0]] if jolt else 0.0
    return lean, share if 0 < share < 1 else 0.0


class Footing(NamedTuple):
    """What the tower stands on. The simulation works in its frame, and knows nothing of how it lies."""

    # Of its top's middle. It is at the origin, unless there is a board.
    place: tuple[float, float, float] = (0.0, 0.0, 0.0)
    lean: Point = (0.0, 0.0)

    @staticmethod
    def of(view: TowerView, lean: Point | None, shaken: float) -> "Footing":
        """`shaken` is the share of this turn's jolt that has gone by."""
        challenge, jolt = view.challenge, coming_jolt(view)
        if challenge is None or not (challenge.slope or challenge.jolt is JoltKind.QUAKE):
            return Footing()
        swing = math.sin(math.tau * tuning.QUAKE_HERTZ * tuning.QUAKE_SECONDS * shaken)
        x, y, _ = around(-SHAKE_MM * swing * math.sin(math.pi * shaken), jolt.bearing if jolt else 0.0)
        height = BOARD_THICKNESS + BOARD_MM * math.radians(challenge.slope)
        return Footing((x, y, height), lean or challenge.lean_after(view.moved))

    @property
    def has_board(self) -> bool:
        return self.place[2] > 0

    def rotation(self, share: Array | float = 1.0) -> Array:
        angle = math.hypot(*self.lean)
        return spin(vector(-self.lean[1], self.lean[0], 0) / (angle or 1), angle * share)

    def carried(self, poses: Array) -> Array:
        """Where the simulation's poses are in the room. A piece beyond the board lies on the table."""
        if not self.has_board:
            return poses
        on_board = np.clip(1 - (np.linalg.norm(poses[:, :2], axis=1) - BOARD_MM) / RAMP_MM, 0, 1)
        places = self.in_the_room(poses[:, :3])
        places[:, 2] = poses[:, 2] + (places[:, 2] - poses[:, 2]) * on_board
        return np.hstack([places, compose(self.rotation(on_board), poses[:, 3:])])

    def in_the_room(self, points: Array) -> Array:
        return rotate(self.rotation(), points) + self.place if self.has_board else points

    def in_its_frame(self, points: Array) -> Array:
        return rotate(inverse(self.rotation()), points - self.place) if self.has_board else points


class TwistRenderer:
    def __init__(self, stage: Stage, root: Entity) -> None:
        edge = [(0, -BOARD_THICKNESS), (BOARD_MM, -BOARD_THICKNESS), (BOARD_MM, 0), (0, 0)]
        drip = lathe([(0, -11), (2.2, -5), (2.6, 0)], 5)
        drips = joined([drip.moved(around(RING_OUTER - 1.5, angle)) for angle in (0.3, 1.6, 2.8, 4.1, 5.3)])
        craters = [hoop(size, 1.6, 10).moved(around(82.0, 0.9 * size)) for size in range(5, 12)]
        band = lathe([(COLUMN_RADIUS + 1.1, -3), (COLUMN_RADIUS + 1.1, 3), (0, 3)], 8)
        self._board = Batch(stage, root, sharp_lathe(edge, 24), models.BARE_WOOD)
        self._wedge = Batch(stage, root, sharp_lathe([(1, 0), (1, 1)], 4), PAINTED)
        self._ground = Batch(stage, root, disc(98, 24).moved(UP * 0.2), PAINTED)
        self._craters = Batch(stage, root, joined(craters).shaded(0.8), PAINTED)
        self._drips = Batch(stage, root, drips.moved(-UP * RING_THICKNESS / 2), PAINTED, 12)
        self._bands = Batch(stage, root, band.moved(UP * (COLUMN_HEIGHT / 2 - 2.9)), PAINTED, 12)
        self._streaks = Batch(stage, root, models.rod(), models.MARK, STREAKS)
        self._dial = Batch(stage, root, disc(1, 20), models.MARK, 2)
        self._arrows = Batch(stage, root, models.arrow(), models.OVERLAY, 2)

    def draw(self, view: TowerView, footing: Footing, rings: Array, heavy: Array, blown: float) -> None:
        """`rings` and `heavy` are the poses of those on show. `blown` is the share of a gust gone by."""
        look, jolt = look_of(view), coming_jolt(view)
        self._board.put([footing.place] * footing.has_board, models.WALNUT, footing.rotation())
        self._draw_wedge(view.challenge, footing)
        self._ground.put([(0, 0, 0)] * bool(look.ground), look.ground or WHITE)
        self._craters.put([(0, 0, 0)] * look.craters, look.ground or WHITE)
        hung = rings[1:] if look.drips else rings[:0]
        self._drips.put(hung[:, :3], look.drips or WHITE, compose(hung[:, 3:], spin(UP, range(len(hung)))))
        self._bands.put(heavy[:, :3], IRON, heavy[:, 3:])
        if jolt and jolt.kind is JoltKind.GUST and 0 < blown < 1:
            self._draw_streaks(jolt, float(rings[:, 2].max()), blown)
        else:
            self._streaks.clear()

    def draw_dial(self, jolt: Jolt | None, acting: bool, height: float, circled: float) -> None:
        if jolt is None:
            self._dial.clear()
            self._arrows.clear()
            return
        tipped = compose(spin(UP, circled), spin((1, 0, 0), DIAL_TIP))
        centre = rotate(spin(UP, circled), vector(DIAL_ACROSS_MM, 0, height))
        colour, way = DANGER if acting else JOLT_COLOURS[jolt.kind], around(1.0, jolt.bearing - circled)
        layers = [centre, centre + rotate(tipped, UP)]
        self._dial.put(layers, [colour, DARK], tipped, scale=(DIAL_MM, DIAL_MM - 3))
        way = rotate(tipped, way)
        if jolt.kind is JoltKind.GUST:
            self._arrows.put(centre - way * 0.8 * DIAL_MM, colour, aim(way), scale=1.6 * DIAL_MM)
        else:
            self._arrows.put([centre] * 2, colour, aim(np.array([way, -way])), scale=0.85 * DIAL_MM)

    def _draw_wedge(self, challenge: Challenge | None, footing: Footing) -> None:
        """Under the high side. A board that rocks has it in the middle."""
        if challenge is None or not challenge.slope:
            self._wedge.clear()
            return
        across, width = 0.0 if challenge.rocks else -0.85 * BOARD_MM, 22.0
        gap = footing.place[2] - BOARD_THICKNESS - across * footing.lean[0]
        self._wedge.put((across, 0, 0), WEDGE, scale=width, stretch=gap / width)

    def _draw_streaks(self, jolt: Jolt, top: float, blown: float) -> None:
        way, aside, each = (
            around(1.0, jolt.bearing),
            around(1.0, jolt.bearing + np.pi / 2),
            np.arange(STREAKS),
        )
        along = (2.2 * blown + 0.37 * each) % 1 * 440 - 220
        starts = np.outer(along, way) + np.outer(95 * np.sin(2.4 * each), aside)
        starts[:, 2] = top * (0.15 + 0.9 * each / STREAKS)
        self._streaks.put_between(starts, starts + way * (5 + 70 * math.sin(math.pi * blown)), WHITE, 1.3)
