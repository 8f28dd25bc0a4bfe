"""Draws the players' figures round the table, with a reaching paw, a crown and their shadows."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache

import numpy as np

from game.engine.setup import Player
from game.ui.cast.acting import Act
from game.ui.cast.models import PART, Part, load
from game.ui.cast.reach import SEGMENTS, Reach, sleeve_and_paw
from game.ui.cast.toy import Toy
from game.ui.cast.troupe import Cue, Troupe
from game.ui.faces import faces_of, seated
from game.ui.render.batch import Batch, Material
from game.ui.render.meshes import POSITION, Shape, hoop, lathe, sharp_lathe
from game.ui.render.orbit import Shot
from game.ui.render.shadows import CASTERS
from game.ui.render.spatial import UP, Array, aim, rotate, vector
from game.ui.render.stage import Stage
from game.ui.room import models
from game.ui.theme import BLACK, GOLD, Rgb

SLEEVE = Material(shine=0.1, flags=("NO_GRAIN",), shadowless=True)
STOOL = replace(models.BARE_WOOD, shadowless=True)
GILDED = Material(shine=0.9, tightness=20, flags=("GLOSSY", "NO_GRAIN"), shadowless=True)
SLEEVE_MM, SHADOW_MM, HALO_MM = 5.0, 44.0, 35.0
# The sleeve is knitted in two shades.
STRIPES = np.resize([1.0, 0.84], SEGMENTS)
ARROW_ABOVE_MM = 152.0
SITTING_OUT_DIM, SHADE_DIM = 0.3, 0.4


class Figures:
    """They are left out of the shadow map, which would otherwise be drawn again whenever one moved."""

    def __init__(self, stage: Stage) -> None:
        self._stage, self._root = stage, stage.group()
        self._root.hide(CASTERS)
        self._shadows = Batch(stage, self._root, models.soft_shadow(), models.SOFT_SHADOW, 4)
        self._halo = Batch(stage, self._root, hoop(HALO_MM, 1.3), models.MARK)
        self._arrow = Batch(stage, self._root, models.arrow(), models.MARK)
        self._sleeve = Batch(stage, self._root, lathe([(1, -0.06), (1, 1.06)], 8), SLEEVE, SEGMENTS)
        self._stools = Batch(stage, self._root, _stool(), STOOL, 4)
        self._crown = Batch(stage, self._root, _crown(), GILDED, 2)
        # By name, with a number for twins: a figure and its paw.
        self._toys: dict[tuple[str, int], tuple[Toy, Toy]] = {}
        self._seated: list[tuple[Toy, Toy]] = []
        self.accents: list[Rgb] = []
        self._troupe: Troupe | None = None
        # A scene sets it whenever it draws. With none, nobody is at the table.
        self.cue: Cue | None = None
        self._staged: Mapping[int, Act] | None = None
        self._drawn: tuple[Cue | None, Shot | None] = (None, None)
        self.poses: Array = np.zeros((0, len(Part), 9))

    @property
    def moving(self) -> bool:
        return bool(self.cue and self._troupe and self._troupe.moving)

    @property
    def acts(self) -> list[Act]:
        return self._troupe.acts if self._troupe and self.cue else []

    @property
    def circled(self) -> float:
        return self._troupe.circled if self._troupe else 0.0

    def seat(self, players: Sequence[Player]) -> None:
        self.stage_acts(None)
        names, self.accents = [each.face for each in seated(players)], [f.colour for f in faces_of(players)]
        if self._troupe and self._troupe.names == names:
            return
        self._clear()
        self.cue, self._troupe = None, Troupe(names)
        self._seated = [self._toy(name, names[:seat].count(name)) for seat, name in enumerate(names)]

    def stage_acts(self, acts: Mapping[int, Act] | None) -> None:
        """For a screen on which it is nobody's turn. These take the place of the scene's, until `seat`."""
        self._staged, self._drawn = acts, (None, None)

    def react(self, acts: Mapping[int, Act]) -> None:
        if self._troupe and acts:
            self._troupe.react(acts)
            self._drawn = (None, None)

    def draw(self, shot: Shot, seconds: float, calm: bool) -> None:
        """Call it once a frame, after the scene has given its cue. It costs nothing while they are still."""
        cue, troupe = self.cue, self._troupe
        if not self.moving and cue is self._drawn[0] and shot is self._drawn[1]:
            return
        self._drawn = cue, shot
        if cue is None or troupe is None:
            self._clear()
            return
        if (staged := self._staged) is not None:
            cheering = [seat for seat, act in staged.items() if act is Act.CHEER]
            acts = [staged.get(seat, act) for seat, act in enumerate(cue.acts)]
            cue = replace(cue, acts=acts, marked=None)
            cue = replace(cue, crowned=None, co_winners=cheering) if cheering else cue
        poses = self.poses = troupe.pose(cue, shot, seconds, calm)
        if cue.carry:
            cue.carry(troupe.circled)
        self._draw_paw(cue.reach, poses)
        for seat, (figure, _) in enumerate(self._seated):
            dim = (
                SHADE_DIM
                if cue.spotlit not in (None, seat)
                else SITTING_OUT_DIM * (cue.acts[seat] is Act.SIT_OUT)
            )
            figure.put(poses[seat], self.accents[seat], dim)
        feet, sizes = poses[:, Part.BODY, :3] * (1, 1, 0) + UP * 0.3, poses[:, Part.BODY, 3]
        blots = feet + np.outer(sizes, (8, 7, 0))
        if cue.floors is not None:
            # Straight under them, or it would hang over the step's edge.
            blots = feet + np.outer(cue.floors, UP)
        self._shadows.put(blots, BLACK, scale=SHADOW_MM * sizes, opacity=0.6, stretch=0)
        raised, marked = (troupe.places[:, 2] > 1) & (cue.floors is None), np.arange(len(sizes)) == cue.marked
        self._halo.put(troupe.places[marked & ~raised] + UP, GOLD, scale=sizes[marked & ~raised])
        # A ring round a stool would be hidden by the front row.
        above = troupe.places + np.outer(sizes, UP * ARROW_ABOVE_MM)
        self._arrow.put(above[marked & raised], GOLD, aim(-UP), scale=26)
        heights = troupe.places[raised, 2] / sizes[raised]
        self._stools.put(feet[raised], models.WALNUT, scale=sizes[raised], stretch=heights)
        crowned = [seat for seat in range(len(sizes)) if seat == cue.crowned or seat in cue.co_winners]
        self._draw_crowns(poses[crowned, Part.HEAD], [troupe.names[seat] for seat in crowned])

    def _draw_crowns(self, heads: Array, names: Sequence[str]) -> None:
        if not names:
            self._crown.clear()
            return
        tops = np.array([_top_of_head(name) for name in names]) * heads[:, 3:4]
        self._crown.put(
            heads[:, :3] + rotate(heads[:, 4:8], tops), GOLD, heads[:, 4:8], scale=heads[:, 3], glow=0.1
        )

    def _draw_paw(self, reach: Reach | None, poses: Array) -> None:
        """The nearer arm gives way to the sleeve."""
        for seat, (_, paw) in enumerate(self._seated):
            if reach is None or seat != reach.seat:
                paw.clear()
        if reach is None:
            self._sleeve.clear()
            return
        own, accent = poses[reach.seat], self.accents[reach.seat]
        arm = min((Part.LEFT_ARM, Part.RIGHT_ARM), key=lambda part: math.dist(own[part, :3], reach.piece))
        joints, parts = sleeve_and_paw(reach, own[arm, :3])
        own[arm, 3] = 0
        self._sleeve.put_between(joints[:-1], joints[1:], np.outer(STRIPES, accent), SLEEVE_MM * reach.size)
        self._seated[reach.seat][1].put(parts, accent)

    def _toy(self, name: str, twin: int) -> tuple[Toy, Toy]:
        if (name, twin) not in self._toys:
            model = load(name)
            figure = Toy(self._stage, self._root, (model.vertices, model.triangles), model.coarse)
            self._toys[name, twin] = figure, Toy(self._stage, self._root, model.paw, model.paw)
        return self._toys[name, twin]

    def _clear(self) -> None:
        for thing in (
            *sum(self._seated, ()),
            self._shadows,
            self._halo,
            self._arrow,
            self._sleeve,
            self._stools,
            self._crown,
        ):
            thing.clear()


@cache
def _top_of_head(name: str) -> Array:
    """From the neck."""
    vertices = load(name).vertices
    on_top = (vertices[:, PART] == Part.HEAD) & (np.hypot(vertices[:, 0], vertices[:, 1]) < 16)
    return vector(0, 0, float(vertices[on_top, 2].max()) - 4)


def _stool() -> Shape:
    """Like a cotton reel, one unit high."""
    return sharp_lathe([(26, 0), (26, 0.1), (17, 0.2), (17, 0.8), (27, 0.9), (27, 1), (0, 1)], 10)


def _crown() -> Shape:
    """A band whose rim rises to six points."""
    band = lathe([(13, 0), (14, 5), (16.5, 11), (15, 11), (12, 0)], 12)
    x, y, z = band.vertices[:, POSITION].T
    return band.with_values(2, z + (z > 10) * 4.5 * (1 + np.cos(6 * np.arctan2(y, x))))
