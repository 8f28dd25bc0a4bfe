"""The tower's pieces, wherever the simulation says they are, and the ones it does not hold."""

from functools import partial

import numpy as np

from game.games.tower.pieces import EMPTY_STOREY, Colour, colour_of
from game.games.tower.rules import TowerView
from game.ui.cast.acting import Act
from game.ui.cast.troupe import Cue
from game.ui.geometry import Point
from game.ui.render.batch import Batch
from game.ui.render.orbit import FRONT, Subject
from game.ui.render.spatial import (
    UNTURNED,
    UP,
    Array,
    Ray,
    around,
    blend_poses,
    compose,
    inverse,
    rotate,
    spin,
    unit,
)
from game.ui.room import models
from game.ui.room.scenery import Scenery
from game.ui.timeline import ease
from game.ui.tower import audience, pieces, twists
from game.ui.tower.marks import MarkRenderer, Marks
from game.ui.tower.paw import reach_for
from game.ui.tower.pictures import COLUMN_PAINTS, paint_of
from game.ui.tower.surroundings import Surroundings
from physics.dimensions import (
    COLUMN_HEIGHT,
    COLUMN_RADIUS,
    COLUMNS,
    RING_INNER,
    RING_OUTER,
    RING_THICKNESS,
    RINGS,
    SOCKET_RADIUS,
)
from physics.frame import Frame

STOREY = COLUMN_HEIGHT + RING_THICKNESS
FEWEST_IN_VIEW = 4
# How far to each side must be in view: as far as the die, and the nearest figures.
WIDTH_MM = 128.0
# Both lie beyond the figures, who go round the tower with the camera.
SPARE_RINGS, SET_ASIDE_MM = np.array([-300.0, 150.0]), 270.0
# The pile is this many times further away, when landmarks go round too.
PAST_THE_LANDMARKS = 1.5
_COLOURS = np.array([COLUMN_PAINTS[colour_of(column)].colour for column in range(COLUMNS)])
_ICONS = np.array([COLUMN_PAINTS[colour_of(column)].icon for column in range(COLUMNS)])


def ideal_frame(view: TowerView) -> Frame:
    """The tower as it would stand with perfect pieces, for showing it without a simulation."""
    rings, columns = (np.tile([0, 0, 0, *UNTURNED], (count, 1)) for count in (RINGS, COLUMNS))
    rings[:, 2] = np.arange(RINGS) * STOREY + RING_THICKNESS / 2
    standing = np.zeros(COLUMNS, dtype=bool)
    for level, storey in enumerate(view.storeys):
        for socket, column in enumerate(storey):
            if column is not None:
                columns[column, :3] = around(
                    SOCKET_RADIUS, pieces.SOCKET_ANGLES[socket], rings[level, 2] + STOREY / 2
                )
                standing[column] = True
    return Frame(rings, columns, np.arange(RINGS) < len(view.storeys), standing)


class TowerScene:
    def __init__(self, scenery: Scenery) -> None:
        stage, self._figures, self._orbit = scenery.stage, scenery.figures, scenery.orbit
        self._timeline, self._sounds = scenery.timeline, scenery.sounds
        self.root = stage.group()
        self._rings = Batch(stage, self.root, pieces.ring(), pieces.RING_WOOD, 4, pieces.ring(coarse=True))
        self._columns = Batch(
            stage, self.root, pieces.column(), models.STAMPED_WOOD, COLUMNS, pieces.column(coarse=True)
        )
        self._marks = MarkRenderer(stage, self.root)
        self.die = pieces.Die(stage, self.root)
        self.surroundings = Surroundings(stage, self.root, scenery.figures)
        self._twists = twists.TwistRenderer(stage, self.root)
        self.footing = twists.Footing()
        # The share of this turn's gust or quake that has gone by.
        self.jolted = 0.0
        self.view: TowerView
        # Rings first, then columns: a position and a rotation each.
        self._goal = self.poses = np.tile([0, 0, 0, *UNTURNED], (RINGS + COLUMNS, 1))
        self._simulated = np.zeros(RINGS + COLUMNS, dtype=bool)
        self._out: int | None = None
        self._glide_from, self._glide_share = self.poses, np.ones(RINGS + COLUMNS)
        # The size of all that the simulation does not know of. It shrinks away from falling pieces.
        self.props = 1.0
        # What the figures react to: a fall, and the danger while the tower is touched or aimed at.
        self.fall: audience.Fall | None = None
        self.tension, self.cheering = 0.0, False
        # Whose paw is out. It is still theirs as it comes back, after their turn.
        self.player = 0

    @property
    def columns(self) -> Array:
        return self.poses[RINGS:]

    @property
    def rings(self) -> Array:
        return self.poses[:RINGS]

    @property
    def settled_columns(self) -> Array:
        """Where they will be once none is gliding."""
        return self._goal[RINGS:]

    def from_the_axis(self, column: int) -> Array:
        """Where a column would be if the tower did not lean. Its bearing is then the way out."""
        return self.footing.in_its_frame(self.columns[column, :3])

    @property
    def sockets(self) -> Array:
        """Where a column's centre would be on each socket of the top ring."""
        top = self._goal[len(self.view.storeys) - 1]
        return np.asarray(top[:3] + rotate(top[3:], around(SOCKET_RADIUS, pieces.SOCKET_ANGLES, STOREY / 2)))

    @property
    def subject(self) -> Subject:
        """With room for a column to be carried over it."""
        return self._up_to(len(self.view.storeys) * STOREY + 30)

    @property
    def standing(self) -> Subject:
        """No taller than the tower is now."""
        storeys = self.view.storeys
        return self._up_to((len(storeys) - (storeys[-1] == EMPTY_STOREY)) * STOREY + 16)

    def _up_to(self, height: float) -> Subject:
        """With all that stands round the tower."""
        view, around_it = self.view, self.surroundings
        dial = twists.HALF_WIDTH_MM if view.challenge and view.challenge.jolt else 0.0
        height = max(height + self.footing.place[2], around_it.height(view))
        return Subject(RING_OUTER + 20, height, width=max(WIDTH_MM, dial, around_it.half_width(view)))

    def storeys(self, lowest: int, highest: int | None = None) -> Subject:
        """From close by. By default they run to the top."""
        top = len(self.view.storeys) - 1 if highest is None else min(highest, len(self.view.storeys) - 1)
        lowest = max(0, min(lowest, top + 1 - FEWEST_IN_VIEW))
        height = max(FEWEST_IN_VIEW, top + 1 - lowest) * STOREY
        return Subject(RING_OUTER, height, width=RING_OUTER + 20, foot=lowest * STOREY)

    @property
    def scatter(self) -> Subject:
        """Wherever the pieces of a falling tower now are, but for the few that roll furthest."""
        places = self._goal[self._simulated, :3]
        low, high = np.percentile(places, (4, 96), axis=0)
        # The figures, who sit round where the tower stood, stay in view too.
        low, high = np.minimum(low, -60), np.maximum(high, 60)
        x, y = ((low + high)[:2] / 4).tolist()
        radius = max(170.0, float(np.linalg.norm((high - low)[:2])) / 2 + RING_OUTER)
        return Subject(radius, float(high[2]) + STOREY, width=radius + 30, centre=(x, y))

    def show(self, view: TowerView, frame: Frame, glide: bool = False, lean: Point | None = None) -> None:
        """With `glide`, pieces that join or leave the simulation travel to their new place.

        `lean` is for a table that is on its way from the view's slope to the next.
        """
        self.view, self.footing = view, twists.Footing.of(view, lean, self._moving_jolt)
        simulated = np.concatenate([frame.ring_shown, frame.column_shown])
        changed, self._simulated = simulated != self._simulated, simulated
        waiting = self.footing.carried(self._waiting(frame))
        # A column that is out stays where it is until the tower rests, and only then goes up.
        out = None if view.gripped is None or simulated[RINGS + view.gripped] else RINGS + view.gripped
        if out is not None:
            waiting[out] = self._goal[out]
            changed[out] = False
        if self._out not in (None, out):
            changed[self._out] = True
        self._out = out
        standing = self.footing.carried(np.vstack([frame.rings, frame.columns]))
        self._goal = np.where(simulated[:, None], standing, waiting)
        if glide and changed.any():
            self._glide(0.35, np.where(changed, 0.0, -np.inf))

    def rebuild(self, view: TowerView, frame: Frame, seconds: float) -> None:
        """Every piece travels to its place, the lowest first."""
        self.show(view, frame)
        self._glide(seconds, self._goal[:, 2] / self._goal[:, 2].max())
        self.props = 1.0

    def roll(self, face: Colour) -> None:
        self.die.face = face
        self._sounds.play("roll")
        self._timeline.play(0.48, lambda share: setattr(self.die, "share", share))

    def column_at(self, ray: Ray, margin: float = 0.0) -> int | None:
        """The first column that the ray meets, unless a ring hides it."""
        reach = ray.to_tubes(self.columns, COLUMN_RADIUS + margin, COLUMN_HEIGHT)
        reach[~self._simulated[RINGS:]] = np.inf
        nearest_ring = ray.to_tubes(self.rings, RING_OUTER, RING_THICKNESS, RING_INNER).min()
        return int(reach.argmin()) if reach.min() < nearest_ring else None

    def hides(self, eye: Array, point: Array) -> bool:
        """Whether a piece will be in the way, once none is gliding."""
        ray, held = Ray(eye, unit(point - eye)), np.arange(COLUMNS) == self.view.hand
        columns = self.settled_columns[self._simulated[RINGS:] | held]
        rings = self._goal[:RINGS][self._simulated[:RINGS]]
        nearest = min(
            ray.to_tubes(columns, COLUMN_RADIUS, COLUMN_HEIGHT).min(initial=np.inf),
            ray.to_tubes(rings, RING_OUTER, RING_THICKNESS, RING_INNER).min(),
        )
        return bool(nearest < np.linalg.norm(point - eye))

    def draw(self, marks: Marks | None = None, places: bool = True) -> None:
        marks, view = marks or Marks(), self.view
        self.poses = self._gliding()
        columns, rings = self.columns, self.rings
        size = np.where(self._simulated, 1.0, self.props * self._on_the_table)
        if not places:
            size[:RINGS] *= self._simulated[:RINGS]
        glow, dim = marks.shading()
        # From the top down, so that what is hidden from above is never shaded.
        shown = np.flatnonzero(size[:RINGS])[::-1]
        turned = compose(rings[shown, 3:], spin(UP, 3 * shown * pieces.SOCKET_ANGLES[1]))
        self._rings.put(rings[shown, :3], twists.look_of(view).rings, turned, scale=size[shown])
        turned, heavy, icons = _facing_out(columns), twists.heavy_columns(view), _ICONS.copy()
        icons[heavy] = [paint_of(column, view).icon for column in heavy]
        self._columns.put(
            columns[:, :3], _COLOURS, turned, icons=icons, glow=glow, dim=dim, scale=size[RINGS:]
        )
        drawn = np.hstack([columns[:, :3], turned])
        self._marks.draw(marks, view, drawn, rings, self.sockets, self.footing.in_the_room)
        heavy = [column for column in heavy if size[RINGS + column] == 1]
        self._twists.draw(
            view, self.footing, rings[self._simulated[:RINGS]], columns[heavy], self._moving_jolt
        )
        if places:
            self._figures.cue = self._cue(marks)
        else:
            self.die.draw(self.props)
            self.surroundings.clear()
            self._draw_dial(self._orbit.yaw - FRONT)

    @property
    def _moving_jolt(self) -> float:
        """With reduced motion, only the dial shows that one is acting."""
        return 0.0 if self._timeline.reduced_motion else self.jolted

    def _draw_dial(self, circled: float) -> None:
        jolt = None if self.fall else twists.coming_jolt(self.view)
        self._twists.draw_dial(jolt, self.jolted > 0, (len(self.view.storeys) - 2.5) * STOREY, circled)

    def _go_round(self, marks: Marks, seats: Array, room: float, fled: bool, circled: float) -> None:
        """Draws all that goes round with the figures."""
        self.die.draw(self.props, circled)
        self._draw_dial(circled)
        self.surroundings.draw(self.view, seats, room, fled, circled)
        self.surroundings.draw_prizes(self.columns[list(marks.prizes), :3], marks.prizes.values(), circled)

    def _cue(self, marks: Marks) -> Cue:
        view, fall, paw, frame = self.view, self.fall, marks.hand, self._orbit.frame
        height = max(len(view.storeys) * STOREY + 10, self.surroundings.height(view))
        room = max(self.subject.width, height * frame.width / max(1.0, frame.height) / 2)
        seats, sizes = audience.seats(view.turns.seats, room, with_coins=bool(view.points))
        seat, places = view.turns.current, seats
        top = float(self.rings[self._simulated[:RINGS], 2].max())
        column = next((each for each in (view.hand, view.gripped, marks.cursor) if each is not None), None)
        focus = UP * top * 0.6 if column is None else self.columns[column, :3]
        winner = view.ending.winner if view.ending and not fall else None
        # A fall's film begins before anything has dropped.
        if down := bool(fall) and top < (len(view.storeys) - 1) * STOREY - 6:
            pieces_now = self.poses[self._simulated, :3]
            places, focus = (
                audience.clear_of(pieces_now, places, self._figures.circled),
                pieces_now.mean(axis=0),
            )
            sizes = np.maximum(sizes, 1.0)
        elif winner is not None and not view.points:
            places, sizes = audience.with_the_winner_in_front(len(places), winner, room)
        reach = None
        if paw and not down:
            side = float(np.sign(places[self.player, 0]))
            centre = self.columns[paw.column, :3]
            x, y, _ = (centre - self.from_the_axis(paw.column)).tolist()
            reach = reach_for(paw, centre, top, self.player, side, (x, y))
        return Cue(
            [Act.CHEER] * len(seats) if self.cheering else audience.acts(view, self.tension, fall, down),
            places,
            sizes,
            focus,
            circling=True,
            marked=None if fall or view.ending else seat,
            crowned=winner,
            reach=reach,
            carry=partial(self._go_round, marks, seats, room, down),
        )

    @property
    def _on_the_table(self) -> Array:
        """1 for each piece that is drawn even if not simulated. Puzzles and parties leave some out."""
        view, present = self.view, np.zeros(RINGS + COLUMNS)
        spare = () if view.points else view.set_aside
        loose = (column for column in (view.hand, view.gripped, *spare) if column is not None)
        present[[*range(RINGS), *(RINGS + column for column in loose)]] = 1
        return present

    def _waiting(self, frame: Frame) -> Array:
        """Spare rings in a pile, columns set aside in a row, and any other column in the hand."""
        poses = np.tile([0, 0, 0, *UNTURNED], (RINGS + COLUMNS, 1))
        pile = SPARE_RINGS * (PAST_THE_LANDMARKS if self.surroundings.has_landmarks else 1)
        poses[:RINGS, :2] = pile + 2 * np.sin(np.arange(RINGS)[:, None] * [2.4, 4.1])
        poses[:RINGS, 2] = (RINGS - 0.5 - np.arange(RINGS)) * RING_THICKNESS
        poses[RINGS:, 2] = frame.rings[frame.ring_shown, 2].max() + STOREY / 2 + 22
        for index, column in enumerate(self.view.set_aside):
            poses[RINGS + column, :3] = around(SET_ASIDE_MM, 1.2 - index * 0.075, COLUMN_HEIGHT / 2)
        return poses

    def _glide(self, seconds: float, delays: Array) -> None:
        """Delays run from 0 to 1; a piece whose delay is minus infinity does not travel."""
        self._timeline.hurry()
        self._glide_from, spread = self.poses, max(0.0, float(delays.max()))

        def show(share: float) -> None:
            self._glide_share = np.clip(share * (1 + spread) - delays, 0, 1)

        self._timeline.play(seconds, show)

    def _gliding(self) -> Array:
        share = self._glide_share
        if share.min() >= 1:
            return self._goal
        # Up first and then across, or across and then down, so that no piece cuts through the tower.
        early, late = np.vectorize(ease)(np.clip([share * 1.5, share * 1.5 - 0.5], 0, 1))
        rising = self._goal[:, 2] > self._glide_from[:, 2]
        poses = blend_poses(self._glide_from, self._goal, np.where(rising, late, early))
        poses[:, 2] = blend_poses(self._glide_from, self._goal, np.where(rising, early, late))[:, 2]
        return poses


def _facing_out(columns: Array) -> Array:
    """Turns each column about its own axis, so that a symbol faces away from the tower."""
    outward = rotate(inverse(columns[:, 3:]), columns[:, :3] * (1, 1, 0) + (0, -1, 0))
    return compose(columns[:, 3:], spin(UP, np.arctan2(outward[:, 1], outward[:, 0])))
