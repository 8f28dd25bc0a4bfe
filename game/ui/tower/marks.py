"""What is drawn on the tower to help: outlines, cuffs, crosses, free sockets, loads and supports."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np
from panda3d.core import NodePath

from game.games.tower.rules import colour_of
from game.ui.render.batch import Batch
from game.ui.render.meshes import hoop, lathe
from game.ui.render.spatial import UP, Array, aim, spin, unit, vector
from game.ui.render.stage import Stage
from game.ui.room import models
from game.ui.theme import DARK, GOLD, WHITE
from game.ui.tower import pieces
from game.ui.tower.paints import COLUMN_PAINTS
from physics.dimensions import COLUMN_HEIGHT, COLUMN_RADIUS, COLUMNS, RING_OUTER

if TYPE_CHECKING:
    from physics.statics import Support

DANGER, SAFE = (1.0, 0.25, 0.15), (0.35, 1.0, 0.85)
ON_PALE = (1.0, 0.55, 0.0)
# Violet, which no column is.
UNLOADED, LOADED = vector(0.86, 0.80, 0.95), vector(0.22, 0.03, 0.42)
# From the column's middle: a wide dark backing, which shows gold up on yellow, and two gold bands.
CUFF_HEIGHTS = (-12.0, -9.9, -14.1)
CROSS_HEIGHT, CROSS_TILT = 9.5, 0.55
NARROW_MARGIN_MM = 8.0
MOST_OF_A_COLOUR = 12


@dataclass(frozen=True)
class Marks:
    takeable: Collection[int] = ()
    loose: Collection[int] = ()
    firm: Collection[int] = ()
    cursor: int | None = None
    # An arrow from the cursor's column: the way to drag it.
    guide: Array | None = None
    tension: float = 0.0
    free_sockets: Sequence[int] = ()
    ghost_socket: int | None = None
    loads: Array | None = None
    supports: Sequence["Support"] = ()
    failed_storey: int | None = None

    def shading(self, paints: Array) -> tuple[Array, Array, Array]:
        """Each column's colour, glow and dimming."""
        takeable = np.isin(np.arange(COLUMNS), list(self.takeable))
        if self.loads is not None:
            weight = np.sqrt(self.loads / max(float(self.loads.max()), 1e-9)).round(2)
            return UNLOADED + (LOADED - UNLOADED) * weight[:, None], 0.0 * takeable, 0.0 * takeable
        return paints, 0.12 * takeable, 0.26 * ~takeable * takeable.any()


class TowerMarks:
    def __init__(self, stage: Stage, root: NodePath) -> None:
        self._outlines = Batch(stage, root, pieces.column_outline(1.3), models.OUTLINE, 12)
        self._cursor = Batch(stage, root, pieces.column_outline(2.8), models.OUTLINE)
        cuff = lathe([(COLUMN_RADIUS + 0.6, -1), (COLUMN_RADIUS + 0.6, 1)], 12)
        self._cuffs = Batch(stage, root, cuff, models.MARK, 15)
        self._crosses = Batch(stage, root, cuff, models.MARK, 6)
        self._sockets = Batch(stage, root, hoop(COLUMN_RADIUS + 1.6, 1.0, 16), models.MARK, 10)
        self._arrow = Batch(stage, root, models.arrow(), models.OVERLAY, 2)
        self._ghost = Batch(stage, root, pieces.column(), models.GHOST)
        self._failed = Batch(stage, root, hoop(RING_OUTER + 5, 1.6, 36), models.MARK, 2)
        self._lines = Batch(stage, root, models.rod(), models.OVERLAY, 30)

    def draw(self, marks: Marks, columns: Array, rings: Array, sockets: Array, hand: int | None) -> None:
        # On a black roll, outlining every column would say nothing.
        takeable = columns[list(marks.takeable) if len(marks.takeable) <= MOST_OF_A_COLOUR else []]
        self._outlines.put(takeable[:, :3], WHITE if marks.loads is None else ON_PALE, takeable[:, 3:])
        cursor = columns[[] if marks.cursor is None else [marks.cursor]]
        strain = np.array(GOLD) + (np.array(DANGER) - GOLD) * round(marks.tension, 1)
        self._cursor.put(cursor[:, :3], strain, cursor[:, 3:])
        if marks.guide is None:
            self._arrow.clear()
        else:
            # Twice, the dark one a little larger, for an edge.
            starts = cursor[0, :3] + marks.guide * np.array([[10], [12]])
            self._arrow.put(starts, [DARK, GOLD], aim(marks.guide), scale=(27, 22))
        self._draw_felt(columns[list(marks.loose), :3], columns[list(marks.firm), :3])
        free = sockets[list(marks.free_sockets)] - UP * (COLUMN_HEIGHT / 2 - 1)
        # Gold alone is lost on beech.
        self._sockets.put(
            [*free, *free - UP / 2],
            [GOLD] * len(free) + [DARK] * len(free),
            scale=np.repeat([1, 1.16], len(free)),
        )
        if marks.ghost_socket is None or hand is None:
            self._ghost.clear()
        else:
            paint = COLUMN_PAINTS[colour_of(hand)]
            self._ghost.put(
                sockets[marks.ghost_socket], paint.colour, icons=paint.icon, opacity=0.65, glow=0.2
            )
        failed = rings[:0] if marks.failed_storey is None else rings[marks.failed_storey :][:2]
        self._failed.put(failed[:, :3], DANGER, failed[:, 3:])
        self._draw_supports(marks.supports)

    def _draw_felt(self, loose: Array, firm: Array) -> None:
        """Gold cuffs on loose columns, and a cross of two tilted ones on those that carry weight."""
        places = np.tile(loose, (len(CUFF_HEIGHTS), 1)) + UP * np.repeat(CUFF_HEIGHTS, len(loose))[:, None]
        backing = np.arange(len(places)) < len(loose)
        colours = np.where(backing[:, None], DARK, GOLD)
        self._cuffs.put(places, colours, scale=np.where(backing, 1, 1.04), stretch=np.where(backing, 5, 1.25))
        twice = np.tile(firm, (2, 1))
        tilts = spin(unit(twice * (1, 1, 0)), np.repeat([CROSS_TILT, -CROSS_TILT], len(firm)))
        self._crosses.put(twice + UP * CROSS_HEIGHT, DARK, tilts, scale=1.2, stretch=0.9)

    def _draw_supports(self, supports: Sequence["Support"]) -> None:
        """Each storey's support as a polygon, and the centre of the weight above it as a pin."""
        rods = []
        for support in supports:
            colour = DANGER if support.margin < NARROW_MARGIN_MM else SAFE
            corners = [vector(x, y, support.z) for x, y in support.polygon]
            rods += [(a, b, colour, 0.6) for a, b in zip(corners, corners[1:] + corners[:1], strict=True)]
            centre = vector(*support.centre, support.z)
            rods += [(centre, centre + UP * 12, colour, 0.7), (centre - UP, centre + UP * 2, colour, 2.6)]
        if rods:
            self._lines.put_between(*zip(*rods, strict=True))
        else:
            self._lines.clear()
