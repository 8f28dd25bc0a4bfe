"""What is drawn on the tower to help: outlines, collars, free sockets, weights, warnings and the record."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

import numpy as np
from ursina import Entity

from game.games.tower.hands import STILL_WAVER
from game.games.tower.pieces import Colour, colour_of
from game.games.tower.rules import TowerView
from game.ui.icons import Icon
from game.ui.render.batch import Batch, Material
from game.ui.render.meshes import disc, hoop
from game.ui.render.spatial import UP, Array, aim, around, rotate, spin, vector
from game.ui.render.stage import Stage
from game.ui.room import models
from game.ui.theme import DARK, GOLD, WHITE, Paint, Rgb, mix
from game.ui.tower import pieces
from game.ui.tower.paw import PawPose
from game.ui.tower.pictures import paint_of
from physics.dimensions import COLUMN_HEIGHT, COLUMN_RADIUS, COLUMNS, RING_OUTER

if TYPE_CHECKING:
    from physics.statics import Support

DANGER, SAFE, STILL = (1.0, 0.25, 0.15), (0.35, 1.0, 0.85), (0.3, 1.0, 0.3)
# No column has either colour, and each has a picture for those who cannot tell colours apart.
LOOSE, FIRM = Paint(SAFE, Icon.CHECK), Paint((0.16, 0.12, 0.2), Icon.WEIGHT)
COLLAR = Material(shine=0.0, flags=("ICON", "NO_GRAIN"), shadowless=True)
COLLAR_HEIGHT = 11.5
IN_FRONT = replace(COLLAR, overlay=True)
ON_WHITE = (0.25, 0.7, 1.0)
NARROW_MARGIN_MM = 8.0
MOST_OF_A_COLOUR = 12


@dataclass(frozen=True)
class Weights:
    """One storey's."""

    support: "Support"
    # By column, its share of the storey's load.
    shares: dict[int, float]


@dataclass(frozen=True)
class Marks:
    takeable: Collection[int] = ()
    loose: Collection[int] = ()
    firm: Collection[int] = ()
    cursor: int | None = None
    # An arrow from the cursor's column: the way to drag it.
    guide: Array | None = None
    hand: PawPose | None = None
    # While the hand aims: how much it wavers, and the way to the camera.
    waver: tuple[float, Array] | None = None
    free_sockets: Sequence[int] = ()
    # Those of them that have a tick.
    safe_sockets: Sequence[int] = ()
    # By column, the coins that are shown on it.
    prizes: Mapping[int, int] = field(default_factory=dict)
    ghost_socket: int | None = None
    weights: Weights | None = None
    weak_storey: int | None = None
    # One that a puzzle points out.
    lit_storey: int | None = None
    # One that a hint points at.
    pointed_socket: int | None = None
    # Columns that are pointed out, even from behind others.
    pointed: Sequence[tuple[int, Rgb]] = ()
    # The height to beat, and whether it has been.
    record: tuple[float, bool] | None = None

    def shading(self) -> tuple[Array, Array]:
        """Each column's glow and dimming."""
        lit = np.zeros(COLUMNS, dtype=bool)
        lit[list(self.weights.shares if self.weights else self.takeable)] = True
        return 0.12 * lit, (0.4 if self.weights else 0.26) * ~lit * lit.any()


class MarkRenderer:
    def __init__(self, stage: Stage, root: Entity) -> None:
        self._outlines = Batch(stage, root, pieces.column_outline(1.3), models.OUTLINE, 12)
        self._cursor = Batch(stage, root, pieces.column_outline(2.8), models.OUTLINE)
        self._halos = Batch(stage, root, pieces.column_outline(2.8), models.OVERLAY, 2)
        self._pointed = Batch(stage, root, pieces.column(coarse=True), IN_FRONT, 2)
        self._collars = Batch(stage, root, pieces.collar(COLLAR_HEIGHT), COLLAR, 12)
        # A column that is pointed out is drawn in front of everything, its own collar included.
        self._front_collars = Batch(stage, root, pieces.collar(COLLAR_HEIGHT), IN_FRONT, 2)
        self._sockets = Batch(stage, root, hoop(COLUMN_RADIUS + 1.6, 1.0, 16), models.MARK, 10)
        self._seat_collars = Batch(stage, root, pieces.collar(COLLAR_HEIGHT), COLLAR, 10)
        lid = disc(COLUMN_RADIUS + 0.9, 12).moved(UP * COLLAR_HEIGHT / 2).with_icon_on_top(2 * COLUMN_RADIUS)
        self._seat_lids = Batch(stage, root, lid, COLLAR, 10)
        self._arrows = Batch(stage, root, models.arrow(), models.OVERLAY, 4)
        self._sight = Batch(stage, root, hoop(1, 0.07, 28), models.OVERLAY, 2)
        self._ghost = Batch(stage, root, pieces.column(), models.GHOST)
        self._weak = Batch(stage, root, hoop(RING_OUTER + 3, 1.6, 24), models.MARK, 2)
        self._lit = Batch(stage, root, hoop(RING_OUTER + 7, 2.0, 32), models.MARK, 2)
        self._record = Batch(stage, root, hoop(RING_OUTER + 16, 1.8, 36), models.MARK)
        self._trophies = Batch(stage, root, pieces.collar(COLLAR_HEIGHT), COLLAR, 4)
        self._lines = Batch(stage, root, models.rod(), models.OVERLAY, 30)

    def draw(
        self,
        marks: Marks,
        view: TowerView,
        columns: Array,
        rings: Array,
        sockets: Array,
        in_the_room: Callable[[Array], Array],
    ) -> None:
        """`columns` are turned as drawn, with a symbol facing out. `in_the_room` places simulated points."""
        # On a black roll, outlining every column would say nothing.
        takeable = list(marks.takeable) if len(marks.takeable) <= MOST_OF_A_COLOUR else []
        edges = [ON_WHITE if colour_of(column) is Colour.WHITE else WHITE for column in takeable]
        self._outlines.put(columns[takeable, :3], edges, columns[takeable, 3:])
        cursor = columns[[] if marks.cursor is None else [marks.cursor]]
        self._cursor.put(cursor[:, :3], GOLD, cursor[:, 3:])
        self._draw_pointed(marks, view, columns)
        self._draw_sight(marks, columns)
        self._draw_arrows(marks, columns, sockets)
        self._draw_collars(marks, columns)
        self._draw_sockets(marks, view, sockets)
        weak = rings[:0] if marks.weak_storey is None else rings[marks.weak_storey :][:2]
        self._weak.put(weak[:, :3], DANGER, weak[:, 3:])
        lit = rings[:0] if marks.lit_storey is None else rings[marks.lit_storey :][:2]
        self._lit.put(lit[:, :3], GOLD, lit[:, 3:])
        self._draw_record(marks.record)
        self._draw_support(marks.weights, in_the_room)

    def _draw_pointed(self, marks: Marks, view: TowerView, columns: Array) -> None:
        poses = columns[[column for column, _ in marks.pointed]]
        paints = [paint_of(column, view) for column, _ in marks.pointed]
        self._halos.put(poses[:, :3], [colour for _, colour in marks.pointed], poses[:, 3:])
        colours, icons = [paint.colour for paint in paints], [paint.icon for paint in paints]
        self._pointed.put(poses[:, :3], colours, poses[:, 3:], icons=icons)

    def _draw_sight(self, marks: Marks, columns: Array) -> None:
        """A circle that closes on the column, and turns green, as the hand grows still."""
        if marks.waver is None or marks.hand is None:
            self._sight.clear()
            return
        waver, to_camera = marks.waver
        colour = STILL if waver < STILL_WAVER else mix(GOLD, DANGER, waver**2)
        radius, centre = 20 + 22 * waver, columns[marks.hand.column, :3]
        self._sight.put([centre] * 2, [DARK, colour], aim(to_camera), scale=(radius * 1.06, radius))

    def _draw_arrows(self, marks: Marks, columns: Array, sockets: Array) -> None:
        # Each is its tail, its direction, its length and its colour.
        arrows: list[tuple[Array, Array, float, Rgb]] = [
            (columns[column, :3] + UP * (COLUMN_HEIGHT / 2 + 26), -UP, 24, colour)
            for column, colour in marks.pointed
        ]
        if marks.pointed_socket is not None:
            arrows.append((sockets[marks.pointed_socket] + UP * 14, -UP, 24, SAFE))
        if marks.guide is not None and marks.cursor is not None:
            arrows.append((columns[marks.cursor, :3] + marks.guide * 12, marks.guide, 22, GOLD))
        for column, share in marks.weights.shares.items() if marks.weights else ():
            if (length := 48 * share**0.5) > 12:
                arrows.append((columns[column, :3] + UP * (COLUMN_HEIGHT / 3 + length), -UP, length, WHITE))
        if not arrows:
            self._arrows.clear()
            return
        # Twice, the dark one a little larger, for an edge.
        edged = [
            each
            for tail, way, length, colour in arrows
            for each in ((tail - 2 * way, way, length + 5, DARK), (tail, way, length, colour))
        ]
        tails, ways, lengths, colours = zip(*edged, strict=True)
        self._arrows.put(tails, colours, aim(np.array(ways)), scale=lengths)

    def _draw_collars(self, marks: Marks, columns: Array) -> None:
        worn = dict.fromkeys(marks.firm, FIRM) | dict.fromkeys(marks.loose, LOOSE)
        in_front = [column for column, _ in marks.pointed if column in worn]
        for batch, wearers in ((self._collars, list(worn)), (self._front_collars, in_front)):
            poses, paints = columns[wearers], [worn[column] for column in wearers]
            feet = poses[:, :3] + rotate(poses[:, 3:], UP * (COLLAR_HEIGHT - COLUMN_HEIGHT) / 2)
            colours, icons = [paint.colour for paint in paints], [paint.icon for paint in paints]
            batch.put(feet, colours, poses[:, 3:], icons=icons, glow=0.15)

    def _draw_sockets(self, marks: Marks, view: TowerView, sockets: Array) -> None:
        feet = sockets[list(marks.safe_sockets)] + UP * (COLLAR_HEIGHT - COLUMN_HEIGHT) / 2
        outward = spin(UP, np.arctan2(feet[:, 1], feet[:, 0]))
        self._seat_collars.put(feet, LOOSE.colour, outward, icons=LOOSE.icon, glow=0.15)
        self._seat_lids.put(feet, LOOSE.colour, icons=LOOSE.icon, glow=0.15)
        # Beside ticks, a gold ring would only tempt a child to a seat that has none.
        free = sockets[[] if marks.safe_sockets else list(marks.free_sockets)] - UP * (COLUMN_HEIGHT / 2 - 1)
        # Gold alone is lost on beech.
        colours = [GOLD] * len(free) + [DARK] * len(free)
        self._sockets.put([*free, *free - UP / 2], colours, scale=np.repeat([1, 1.16], len(free)))
        if marks.ghost_socket is None or view.hand is None:
            self._ghost.clear()
        else:
            paint = paint_of(view.hand, view)
            self._ghost.put(
                sockets[marks.ghost_socket], paint.colour, icons=paint.icon, opacity=0.65, glow=0.2
            )

    def _draw_record(self, record: tuple[float, bool] | None) -> None:
        if record is None:
            self._record.clear()
            self._trophies.clear()
            return
        height, beaten = record
        colour, bearings = STILL if beaten else GOLD, np.arange(4) * np.pi / 2
        self._record.put(UP * height, colour)
        places = around(RING_OUTER + 16, bearings, height + 8)
        self._trophies.put(places, colour, spin(UP, -np.pi / 2), icons=Icon.TROPHY, scale=1.3, glow=0.15)

    def _draw_support(self, weights: Weights | None, in_the_room: Callable[[Array], Array]) -> None:
        """The storey's support as an outline, and the centre of the weight above it as a pin."""
        if weights is None:
            self._lines.clear()
            return
        support = weights.support
        colour = DANGER if support.margin < NARROW_MARGIN_MM else SAFE
        corners = [in_the_room(vector(x, y, support.z)) for x, y in support.polygon]
        rods = [(a, b, colour, 0.9) for a, b in zip(corners, corners[1:] + corners[:1], strict=True)]
        centre = in_the_room(vector(*support.centre, support.z))
        rods += [(centre, centre + UP * 22, colour, 0.9), (centre - UP, centre + UP * 2, colour, 3.2)]
        self._lines.put_between(*zip(*rods, strict=True))
