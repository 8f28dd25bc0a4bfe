"""The podium on the table: its steps, where each figure stands, and the spotlight."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, pairwise
from typing import NamedTuple

import numpy as np

from game.ui.cast.acting import Act
from game.ui.cast.troupe import Cue
from game.ui.render.batch import Batch
from game.ui.render.meshes import SHADE, Shape, block, disc, lathe
from game.ui.render.orbit import Subject, Viewpoint
from game.ui.render.spatial import UP, Array, aim, vector
from game.ui.room import models
from game.ui.room.scenery import Scenery
from game.ui.theme import DARK, MEDALS, WHITE
from game.ui.timeline import ease, hop

VIEWPOINT = Viewpoint(pitch=15, lowest=4, highest=50, most_zoom=2)
# In millimetres: each player's share of the width, and the steps by rank.
PLACE_MM, DEPTH_MM, CAP_MM, HEIGHTS = 88.0, 86.0, 7.0, (104.0, 76.0, 50.0)
# With its ears, and a jump for joy.
FIGURE_MM = 165.0
# They wait in a row in front, walk to the foot of their step, and jump up.
WAITING_ROW_MM, FOOT_MM, JUMP_MM, WALKING_SHARE = -165.0, -80.0, 45.0, 0.55
WAITING_SIZE = 0.72
LAMP_MM, BEAM_MM, LAMPLIGHT = 420.0, 54.0, (1.0, 0.93, 0.68)
AUDIENCE = vector(0, -700, 260)
# The numbers on the steps, each as one stroke: right and up from its middle, in millimetres.
NUMERALS = (
    [(-4.5, 5), (1, 9), (1, -9)],
    [(-5.5, 5), (-3.5, 8), (0, 9), (3.5, 8), (5, 5), (4, 1.5), (-5.5, -9), (6, -9)],
    [
        (-5, 7),
        (-1, 9),
        (3, 8),
        (4.5, 5),
        (3, 1.5),
        (-1, 0.5),
        (3.5, -1),
        (5.5, -4.5),
        (3.5, -8),
        (-1, -9),
        (-5.5, -7),
    ],
)
FRONTWARDS = vector(0, -1, 0)


class Step(NamedTuple):
    rank: int
    # How far right of the table's middle its own is, and how many share it.
    middle: float
    players: int


def arranged(ranks: Sequence[int]) -> tuple[list[Step], Array]:
    """The steps, and where each player ends up. Those past third stand on the table, at either end."""
    order = sorted(range(len(ranks)), key=ranks.__getitem__)
    first, *lower = (list(tied) for rank, tied in groupby(order, ranks.__getitem__) if rank < len(HEIGHTS))
    beside = [player for player in order if ranks[player] >= len(HEIGHTS)]
    left, right = (lower[side] if side < len(lower) else [] for side in (0, 1))
    for player in beside:
        left, right = ([player, *left], right) if len(left) < len(right) else (left, [*right, player])
    row, places = [*left, *first, *right], np.zeros((len(ranks), 3))
    places[row, 0] = _side_by_side(len(row), PLACE_MM)
    steps = []
    for tied in (first, *lower):
        places[tied, 2] = HEIGHTS[ranks[tied[0]]]
        steps.append(Step(ranks[tied[0]], float(places[tied, 0].mean()), len(tied)))
    return steps, places


class PodiumScene:
    def __init__(self, scenery: Scenery) -> None:
        stage, self._scenery = scenery.stage, scenery
        self.root = root = stage.group()
        # By the number of players who share it: a step's body and its cap.
        self._blocks: dict[int, tuple[Batch, Batch]] = {}
        self._plaques = Batch(stage, root, disc(16.5, 24), models.MARK, len(HEIGHTS))
        self._strokes = Batch(stage, root, models.rod(), models.MARK, 20)
        self._joints = Batch(stage, root, disc(2, 10), models.MARK, 20)
        self._beam = Batch(stage, root, _beam(), models.SOFT_SHADOW)
        self._pool = Batch(stage, root, models.soft_shadow(), models.SOFT_SHADOW)
        self._places: Array = np.zeros((0, 3))
        self._waiting: Array = np.zeros((0, 3))

    def set_out(self, ranks: Sequence[int]) -> None:
        steps, self._places = arranged(ranks)
        self._waiting = np.array([(x, WAITING_ROW_MM, 0) for x in _side_by_side(len(ranks), 0.8 * PLACE_MM)])
        self._scenery.set_out({self: 0})
        self._scenery.orbit.reset(VIEWPOINT)
        self._scenery.stage.shadows.cover(390, HEIGHTS[0])
        self._put_steps(steps)
        self._put_numbers(steps)

    def frame(self, waiting_row: bool, spotlit: int | None) -> None:
        """The whole podium, with the row in front of it if any still wait there, or one player."""
        half = PLACE_MM * len(self._places) / 2
        subject = Subject(55, HEIGHTS[0] + FIGURE_MM, width=half + 15, fixed=True)
        if waiting_row:
            subject = replace(subject, radius=140, centre=(0, WAITING_ROW_MM / 2))
        elif spotlit is not None:
            x, _, z = self._places[spotlit].tolist()
            foot = max(0.0, z - 50)
            subject = Subject(55, z - foot + FIGURE_MM, width=1.5 * PLACE_MM, centre=(x, 0), foot=foot)
        self._scenery.orbit.subject = subject

    def show(
        self, climbed: Sequence[float], acts: Sequence[Act], crowned: Sequence[int], spotlit: int | None
    ) -> None:
        """`climbed` is the share of the way to their place that each player has come."""
        places = np.array([self._on_the_way(player, share) for player, share in enumerate(climbed)])
        sizes = WAITING_SIZE + (1 - WAITING_SIZE) * np.array(climbed)
        lit = places[[] if spotlit is None else [spotlit]]
        self._beam.put(lit, LAMPLIGHT, opacity=0.3)
        self._pool.put(lit + UP * 0.6, LAMPLIGHT, scale=0.8 * BEAM_MM, stretch=0, opacity=0.9)
        self._scenery.figures.cue = Cue(
            acts,
            places,
            sizes,
            AUDIENCE if spotlit is None else places[spotlit] + UP * 80,
            co_winners=crowned,
            floors=np.where(np.array(climbed) == 1, self._places[:, 2], 0),
            spotlit=spotlit,
        )

    def _on_the_way(self, player: int, share: float) -> Array:
        start, end = self._waiting[player], self._places[player]
        foot = vector(end[0], FOOT_MM, 0)
        if share < WALKING_SHARE:
            return np.asarray(start + (foot - start) * ease(share / WALKING_SHARE))
        jumped = (share - WALKING_SHARE) / (1 - WALKING_SHARE)
        # Up first and then forward, to clear the step's edge.
        way = vector(1, jumped**2, 1 - (1 - jumped) ** 2)
        return np.asarray(foot + (end - foot) * way + UP * JUMP_MM * hop(jumped))

    def _put_steps(self, steps: Sequence[Step]) -> None:
        stage = self._scenery.stage
        for count in {step.players for step in steps} - self._blocks.keys():
            self._blocks[count] = (
                Batch(stage, self.root, _slab(count, 0, HEIGHTS[1]), models.BARE_WOOD, len(HEIGHTS)),
                Batch(
                    stage,
                    self.root,
                    _slab(count, 3, CAP_MM),
                    replace(models.BARE_WOOD, grain=0.1),
                    len(HEIGHTS),
                ),
            )
        for count, (bodies, caps) in self._blocks.items():
            own = [step for step in steps if step.players == count]
            tops = np.array([(step.middle, 0, HEIGHTS[step.rank] - CAP_MM) for step in own]).reshape(-1, 3)
            bodies.put(tops * (1, 1, 0), models.BEECH, stretch=tops[:, 2] / HEIGHTS[1])
            caps.put(tops, [MEDALS[step.rank] for step in own])

    def _put_numbers(self, steps: Sequence[Step]) -> None:
        front = -DEPTH_MM / 2 - 0.5
        middles = [vector(step.middle, front, (HEIGHTS[step.rank] - CAP_MM) / 2) for step in steps]
        lines = [
            [middle + vector(x, -0.5, z) for x, z in NUMERALS[step.rank]]
            for step, middle in zip(steps, middles, strict=True)
        ]
        starts, ends = zip(*(stroke for line in lines for stroke in pairwise(line)), strict=True)
        self._plaques.put(middles, WHITE, aim(FRONTWARDS))
        self._strokes.put_between(starts, ends, DARK, 2.0)
        self._joints.put(np.vstack(lines), DARK, aim(FRONTWARDS))


def _side_by_side(count: int, apart: float) -> Array:
    return (np.arange(count) - (count - 1) / 2) * apart


def _slab(players: int, overhang: float, height: float) -> Shape:
    """A square block, pulled apart at its middle to the width of that many places."""
    square = block(DEPTH_MM + overhang, height, 6, 2)
    x = square.vertices[:, 0]
    return square.with_values(0, x + np.sign(x) * (players * PLACE_MM - DEPTH_MM - 2) / 2).grained()


def _beam() -> Shape:
    """A cone of light, which fades towards the table."""
    cone = lathe([(BEAM_MM, 0), (12, LAMP_MM)], 20)
    return cone.with_values(SHADE, 0.8 + 0.2 * cone.vertices[:, 2] / LAMP_MM)
