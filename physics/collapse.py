"""After a fall: every ring and column is a body of its own, and tumbles onto the table."""

import math

import numpy as np

from physics import tuning
from physics.bodies import compound, ring_boxes, ring_inertia
from physics.bullet import GRAVITY, UNITS_PER_MM, ClientPool, bullet
from physics.conditions import USUAL, Conditions
from physics.dimensions import (
    COLUMN_HEIGHT,
    COLUMN_MASS,
    COLUMN_RADIUS,
    COLUMNS,
    RINGS,
    TICK,
    ticks,
)
from physics.frame import CARRIER, FREE, HIDDEN, Frame, Shot
from physics.geometry import Floats
from physics.watch import LOOK_TICKS

_CLIENTS = ClientPool()

FENCE_SIDES = 8


class Collapse:
    """Making the bodies takes several frames, so it is done ahead of the fall, and `begin` is quick."""

    def __init__(self, conditions: Conditions = USUAL) -> None:
        """It has their gravity and masses. The pieces land on a level table with its usual cloth."""
        self._client, self._conditions = _CLIENTS.borrow(), conditions
        self._lay_table()
        self._fence()
        self._bodies = self._rings() + self._columns()
        self._ticks = 0
        self.done = False
        self.impacts: list[float] = []

    def begin(self, shot: Shot, velocities: Floats) -> None:
        """`velocities` has a row for each piece of the shot: mm/s, then rad/s."""
        self._shot = shot.copy()
        self._pieces = np.flatnonzero(shot[:, CARRIER] != HIDDEN)
        self._shot[self._pieces, CARRIER] = FREE
        self._speeds = velocities[self._pieces, :3]
        frame = Frame.of(shot)
        poses = np.vstack([frame.rings, frame.columns])
        self._centres = poses[:, :3]
        for body, pose, velocity, row in zip(self._bodies, poses, velocities, shot, strict=True):
            if row[CARRIER] == HIDDEN:
                bullet.removeBody(body, self._client)
            else:
                bullet.resetBasePositionAndOrientation(body, pose[:3] * UNITS_PER_MM, pose[3:], self._client)
                bullet.resetBaseVelocity(body, velocity[:3] * UNITS_PER_MM, velocity[3:], self._client)
        self._bodies = [self._bodies[piece] for piece in self._pieces]

    def close(self) -> None:
        if self._client >= 0:
            _CLIENTS.give_back(self._client)
            self._client = -1

    def _lay_table(self) -> None:
        bullet.setGravity(0, 0, -GRAVITY * self._conditions.gravity, self._client)
        bullet.setPhysicsEngineParameter(
            fixedTimeStep=TICK,
            numSubSteps=2,
            contactERP=tuning.COLLAPSE_ERP,
            warmStartingFactor=tuning.COLLAPSE_WARM_START,
            restitutionVelocityThreshold=tuning.SLOWEST_BOUNCE * UNITS_PER_MM,
            numSolverIterations=tuning.COLLAPSE_ITERATIONS,
            # Bullet keeps this one for the whole process, so it must be the standing tower's.
            contactBreakingThreshold=tuning.CONTACT_BREAKING,
            deterministicOverlappingPairs=1,
            physicsClientId=self._client,
        )
        plane = bullet.createCollisionShape(bullet.GEOM_PLANE, physicsClientId=self._client)
        self._spawn(plane, 1, mass=0, lateralFriction=tuning.TABLE_FRICTION, restitution=tuning.BOUNCE)

    def _fence(self) -> None:
        """Unseen walls just inside the table's edge stop the rare piece that flies so far."""
        half = tuning.FENCE_MM * UNITS_PER_MM
        wall = bullet.createCollisionShape(
            bullet.GEOM_BOX, halfExtents=(half / 8, half / 2, half), physicsClientId=self._client
        )
        for side in range(FENCE_SIDES):
            yaw, middle = math.tau * side / FENCE_SIDES, half + half / 8
            bullet.createMultiBody(
                0,
                wall,
                basePosition=(middle * math.cos(yaw), middle * math.sin(yaw), 0),
                baseOrientation=bullet.getQuaternionFromEuler((0, 0, yaw)),
                useMaximalCoordinates=True,
                physicsClientId=self._client,
            )

    def _rings(self) -> list[int]:
        shape = compound(self._client, ring_boxes())
        mass = self._conditions.ring_mass
        inertia = (ring_inertia(mass) * UNITS_PER_MM**2).tolist()
        # The bottom ring stays fixed, as in the standing tower: the stack would press it into the table.
        bottom = self._spawn(shape, 1, mass=0, **tuning.DEBRIS)
        return bottom + self._spawn(
            shape, RINGS - 1, mass=mass, localInertiaDiagonal=inertia, **tuning.DEBRIS
        )

    def _columns(self) -> list[int]:
        shape = bullet.createCollisionShape(
            bullet.GEOM_CYLINDER,
            radius=COLUMN_RADIUS * UNITS_PER_MM,
            height=COLUMN_HEIGHT * UNITS_PER_MM,
            physicsClientId=self._client,
        )
        margin = tuning.COLUMN_ROUNDING * UNITS_PER_MM
        bodies = self._spawn(shape, COLUMNS, mass=COLUMN_MASS, collisionMargin=margin, **tuning.DEBRIS)
        heavy_mass = COLUMN_MASS * self._conditions.heaviness
        for column in self._conditions.heavy:
            bullet.changeDynamics(bodies[column], -1, mass=heavy_mass, physicsClientId=self._client)
        return bodies

    def _spawn(self, shape: int, count: int, mass: float, **dynamics: object) -> list[int]:
        bodies = [
            bullet.createMultiBody(
                mass,
                shape,
                basePosition=(2 * index, 0, 2 * bool(mass)),
                useMaximalCoordinates=True,
                physicsClientId=self._client,
            )
            for index in range(count)
        ]
        for body in bodies:
            bullet.changeDynamics(body, -1, mass=mass, physicsClientId=self._client, **dynamics)
        return bodies

    def step(self) -> None:
        bullet.stepSimulation(self._client)
        self._ticks += 1
        if self._ticks % LOOK_TICKS:
            return
        speeds = np.array([bullet.getBaseVelocity(body, self._client)[0] for body in self._bodies])
        speeds /= UNITS_PER_MM
        free_fall = (0, 0, -GRAVITY * self._conditions.gravity / UNITS_PER_MM * TICK * LOOK_TICKS)
        change = speeds - self._speeds
        blows = np.minimum(np.linalg.norm(change, axis=1), np.linalg.norm(change - free_fall, axis=1))
        self._speeds = speeds
        fast = np.linalg.norm(speeds, axis=1).max() > tuning.DEBRIS_FAST
        bullet.setPhysicsEngineParameter(numSubSteps=2 if fast else 1, physicsClientId=self._client)
        loudest = np.sort(blows)[-3:] / tuning.LOUDEST_BLOW
        self.impacts += [min(1.0, math.sqrt(blow)) for blow in loudest if blow > 0.1]
        if self._ticks % ticks(tuning.DEBRIS_STILL_SECONDS) == 0:
            # By distance, since a piece in a heap may quiver on the spot for ever.
            before, self._centres = self._centres, self.shot()[:, :3]
            self.done = self._ticks >= ticks(1.0) and bool(
                np.abs(self._centres - before).max() < tuning.DEBRIS_STILL_MM
            )
        self.done |= self._ticks >= ticks(tuning.COLLAPSE_SECONDS)

    def shot(self) -> Shot:
        states = (bullet.getBasePositionAndOrientation(body, self._client) for body in self._bodies)
        self._shot[self._pieces, :CARRIER] = [(*position, *turn) for position, turn in states]
        self._shot[self._pieces, :3] /= UNITS_PER_MM
        return self._shot.copy()
