"""The camera: it circles the table and keeps its subject inside the part of the window left free."""

import math
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from game.ui.geometry import Point, Rect, clamp
from game.ui.render.spatial import Array, Ray, around, cross, unit, vector

SIZES_AWAY = 4.6
NEAR_MM, FAR_MM = 100.0, 12000.0
# So far above the table that next to no perspective is left.
OVERHEAD_MM = 5000.0
LEAST_ZOOM = 0.7
EASING_RATE = 11.0
FRONT = -math.pi / 2
# It divides a quarter turn, so that steps reach each side squarely.
ROUND_STEP = math.radians(30)
_RIM = np.linspace(0, math.tau, 16, endpoint=False)
# How near its goal each of the camera's values must be for the camera to stop.
_NEAR_ENOUGH = (0.003, 0.003, 2.0, 0.5, 0.5, 0.5, 0.7, 0.7, 4.0, 1, 1)


@dataclass(frozen=True)
class Subject:
    """An upright cylinder."""

    radius: float
    height: float
    # How far it reaches to the camera's left and right, if not its radius.
    width: float = 0.0
    centre: Point = (0.0, 0.0)
    # How far above the table it begins. `height` is counted from there.
    foot: float = 0.0
    # Its width lies along the table's x axis, wherever the camera is.
    fixed: bool = False
    # The width that must still be in view in a frame that is taller than it is wide, if that is less.
    least_width: float = 0.0


@dataclass(frozen=True)
class Viewpoint:
    """Where the camera starts for a game, and how far it may go with the game still in sight. In degrees."""

    pitch: float
    lowest: float
    highest: float
    most_zoom: float
    # Round from the front.
    yaw: float = 0.0


@dataclass
class ViewChoices:
    """How the players like to see the table. It lasts for the run."""

    # The camera's buttons are on show.
    unfolded: bool = False
    # The games that are seen flat.
    flat: set[str] = field(default_factory=set)


class Shot(NamedTuple):
    """Where the camera is, and its lens. All but the eye and the angles are in pixels."""

    eye: Array
    yaw: float
    pitch: float
    # Where in the window the camera's axis is.
    centre: Point
    focal: float
    window: Point


def overhead_scale(part: Rect, frame: Rect) -> float:
    """How much of the frame a millimetre takes, when that part of the table is seen from overhead."""
    return max(1e-3, min(frame.width / part.width, frame.height / part.height))


class Orbit:
    def __init__(self) -> None:
        self.yaw, self.pitch, self.zoom = FRONT, 0.4, 1.0
        # Where zooming closes in: -1 is the subject's foot and 1 its top.
        self.pan = 0.0
        self.subject = Subject(200, 200)
        self.viewpoint = Viewpoint(23, 4, 86, 3)
        # A part of the table, in millimetres, to look straight down on. The camera is then fixed, and the
        # angles and the zoom are kept for its return.
        self.overhead: Rect | None = None
        self.choices = ViewChoices()
        self.window: Point = (1, 1)
        self.frame = Rect(0, 0, 1, 1)
        self._now: Array | None = None
        self._reached: object = None
        self.eye, self.matrix = vector(0, -1, 0), np.eye(4)
        self.shot = Shot(self.eye, self.yaw, self.pitch, (0.5, 0.5), 1.0, self.window)
        self.right, self.forward = vector(1, 0, 0), vector(0, 1, 0)

    def reset(self, viewpoint: Viewpoint | None = None) -> None:
        self.viewpoint, self.overhead = viewpoint or self.viewpoint, None
        self.face(FRONT + math.radians(self.viewpoint.yaw))
        self.pitch, self.zoom, self.pan = math.radians(self.viewpoint.pitch), 1.0, 0.0

    def resize(self, window: Point) -> None:
        """The frame keeps its share of the window, until a screen gives another."""
        across, down = (new / old for new, old in zip(window, self.window, strict=True))
        x, y, width, height = self.frame
        self.window, self.frame = window, Rect(x * across, y * down, width * across, height * down)

    def face(self, yaw: float) -> None:
        self.yaw += math.remainder(yaw - self.yaw, math.tau)

    @property
    def bearing(self) -> float:
        """The yaw from which the table is seen."""
        return self.yaw - math.remainder(self.yaw - FRONT, math.tau) if self.overhead else self.yaw

    def turn(self, yaw: float, pitch: float) -> None:
        if self.overhead:
            return
        self.yaw += yaw
        self.pitch = clamp(
            self.pitch + pitch, *map(math.radians, (self.viewpoint.lowest, self.viewpoint.highest))
        )

    def step_round(self, way: int) -> None:
        """To about the next whole step from the front, wherever a drag has left the camera."""
        self.yaw = FRONT + (round((self.yaw - FRONT) / ROUND_STEP) + way) * ROUND_STEP

    def magnify(self, factor: float, towards: Point | None = None) -> None:
        if self.overhead:
            return
        self.zoom = clamp(self.zoom * factor, LEAST_ZOOM, self.viewpoint.most_zoom)
        if towards and factor > 1:
            above = (self.frame.centre[1] - towards[1]) / (self.frame.height / 2)
            self.pan = clamp(self.pan + above * 4 * (factor - 1), -1, 1)

    def update(self, seconds: float) -> bool:
        """Eases towards the goal; infinite seconds jump there. True if the view changed."""
        asked = (
            self.yaw,
            self.pitch,
            self.zoom,
            self.pan,
            self.subject,
            self.overhead,
            self.frame,
            self.window,
        )
        if asked == self._reached:
            return False
        goal = self._goal()
        gap = goal - (goal if self._now is None else self._now)
        gap[-2:] = 0
        gap *= math.exp(-EASING_RATE * seconds)
        arrived = np.all(np.abs(gap) < _NEAR_ENOUGH)
        self._now, self._reached = (goal, asked) if arrived else (goal - gap, None)
        self._aim(*self._now.tolist())
        return True

    @property
    def arrived(self) -> bool:
        return self._reached is not None

    def project(self, points: Array) -> Array:
        clip = points @ self.matrix[:, :3].T + self.matrix[:, 3]
        return np.asarray((clip[..., :2] / clip[..., 3:] * (1, -1) + 1) / 2 * self.window)

    def ray(self, pixel: Point) -> Ray:
        x, y = 2 * pixel[0] / self.window[0] - 1, 1 - 2 * pixel[1] / self.window[1]
        point = np.linalg.solve(self.matrix, vector(x, y, 0, 1))
        return Ray(self.eye, unit(point[:3] / point[3] - self.eye))

    def millimetres_a_pixel(self, point: Array) -> float:
        here, beside = self.project(np.array([point, point + self.right]))
        return 1 / float(beside[0] - here[0])

    def _goal(self) -> Array:
        subject, frame = self.subject, self.frame
        if part := self.overhead:
            focal = OVERHEAD_MM * overhead_scale(part, frame)
            return vector(
                self.bearing, math.pi / 2, OVERHEAD_MM, *part.centre, 0, *frame.centre, focal, *self.window
            )
        distance = SIZES_AWAY * math.hypot(max(subject.radius, subject.width), subject.height / 2)
        # The rims of the subject's two ends, as a lens of unit focal length would see them.
        width = (frame.width < frame.height and subject.least_width) or subject.width or subject.radius
        across = width * np.cos(_RIM)
        near, rise = subject.radius * np.sin(_RIM), np.array([[-0.5], [0.5]]) * subject.height
        if subject.fixed:
            cos, sin = math.cos(self.yaw - FRONT), math.sin(self.yaw - FRONT)
            across, near = across * cos - near * sin, across * sin + near * cos
        depth = distance - rise * math.sin(self.pitch) - near * math.cos(self.pitch)
        up = (rise * math.cos(self.pitch) - near * math.sin(self.pitch)) / depth
        focal = max(1.0, min(frame.height / np.ptp(up), frame.width / np.ptp(across / depth)))
        x, y = frame.centre[0], frame.centre[1] + focal * (up.max() + up.min()) / 2
        height = subject.foot + subject.height / 2 * (1 + self.pan * max(0, 1 - 1 / self.zoom))
        aim = (*subject.centre, height)
        return vector(self.yaw, self.pitch, distance, *aim, x, y, focal * self.zoom, *self.window)

    def _aim(self, *values: float) -> None:
        yaw, pitch, distance, x, y, z, centre_x, centre_y, focal, width, tall = values
        back = around(math.cos(pitch), yaw, math.sin(pitch))
        self.eye = vector(x, y, z) + back * distance
        self.right, self.forward = around(1.0, yaw + math.pi / 2), around(-1.0, yaw)
        self.shot = Shot(self.eye, yaw, pitch, (centre_x, centre_y), focal, (width, tall))
        # The same view as a matrix, for finding what is under the pointer.
        view = np.eye(4)
        view[:3, :3] = self.right, cross(back, self.right), back
        view[:3, 3] = -view[:3, :3] @ self.eye
        depth = FAR_MM - NEAR_MM
        lens = [
            [2 * focal / width, 0, 1 - 2 * centre_x / width, 0],
            [0, 2 * focal / tall, 2 * centre_y / tall - 1, 0],
            [0, 0, -(FAR_MM + NEAR_MM) / depth, -2 * FAR_MM * NEAR_MM / depth],
            [0, 0, -1, 0],
        ]
        self.matrix = np.array(lens) @ view
