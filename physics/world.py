"""The standing tower in PyBullet: a body for each storey, and perhaps one column in the hand."""

from dataclasses import dataclass, replace

import numpy as np

from physics import tuning
from physics.bodies import add_held_column, add_storey
from physics.bullet import GRAVITY, UNITS_PER_MM, UNITS_PER_NEWTON, ClientPool, bullet
from physics.conditions import Conditions
from physics.dimensions import COLUMN_MASS, COLUMNS, RING_THICKNESS, RINGS, TICK
from physics.frame import FREE, PIECES, Shot
from physics.geometry import Floats, Vector, matrix, to_world
from physics.layout import Layout

_CLIENTS = ClientPool()


@dataclass(frozen=True)
class Held:
    column: int
    ring: int  # the ring it stood on
    body: int


class World:
    """`build` makes it anew from a layout, so what follows depends on nothing that came before."""

    def __init__(self, layout: Layout) -> None:
        self._client = _CLIENTS.borrow()
        self.build(layout)

    def close(self) -> None:
        if self._client >= 0:
            _CLIENTS.give_back(self._client)
            self._client = -1

    def build(self, layout: Layout, holding: int | None = None, velocities: Floats | None = None) -> None:
        bullet.resetSimulation(physicsClientId=self._client)
        bullet.setPhysicsEngineParameter(
            fixedTimeStep=TICK,
            numSolverIterations=tuning.SOLVER_ITERATIONS,
            warmStartingFactor=tuning.WARM_START,
            solverResidualThreshold=0,
            frictionERP=tuning.FRICTION_ERP,
            contactBreakingThreshold=tuning.CONTACT_BREAKING,
            deterministicOverlappingPairs=1,
            physicsClientId=self._client,
        )
        self._seated = layout if holding is None else layout.without(holding)
        self.tilt(layout.conditions.lean)
        self._blank = self._seated.shot()
        rings = range(len(layout.rings))
        self._bodies = [add_storey(self._client, self._seated, ring) for ring in rings]
        self._centres = [self._seated.storey_mass(ring)[1] for ring in rings]
        self._origins = [(centre * -UNITS_PER_MM).tolist() for centre in self._centres]
        poses = {
            body: (to_world(pose, centre) * UNITS_PER_MM, pose[3:])
            for body, pose, centre in zip(self._bodies, layout.rings, self._centres, strict=True)
        }
        self.held: Held | None = None
        if holding is not None:
            body = add_held_column(self._client, layout, holding)
            self.held = Held(holding, int(layout.carriers[holding]), body)
            poses[self.held.body] = layout.centre_of(holding) * UNITS_PER_MM, layout.rings[self.held.ring, 3:]
        self._prime(poses)
        if velocities is not None:
            for body, velocity in zip(self._bodies[1:], velocities[1:], strict=False):
                bullet.resetBaseVelocity(body, velocity[:3] * UNITS_PER_MM, velocity[3:], self._client)

    @property
    def conditions(self) -> Conditions:
        return self._seated.conditions

    def tilt(self, lean: tuple[float, float]) -> None:
        """Gives the table another slope."""
        self._seated = replace(self._seated, conditions=replace(self.conditions, lean=lean))
        bullet.setGravity(*(GRAVITY * part for part in self.conditions.down), self._client)

    def calm(self) -> None:
        """Damp every storey's motion until the next build. Until now, only the contacts took energy."""
        share = tuning.CALM_DAMPING
        for body in self._bodies:
            bullet.changeDynamics(
                body, -1, linearDamping=share, angularDamping=share, physicsClientId=self._client
            )

    def _prime(self, poses: dict[int, tuple[Floats, Floats]]) -> None:
        """Step with every piece pinned until the solver finds the forces: a cold start jolts the tower."""
        pins = [(body, position.tolist(), turn.tolist()) for body, (position, turn) in poses.items()]
        for count in range(tuning.PRIMING_STEPS + 1):
            if count:
                if self.held:
                    self.push_held((0, 0, 0), (0, 0, 0))
                self.step()
            for body, position, turn in pins:
                bullet.resetBasePositionAndOrientation(body, position, turn, self._client)

    def step(self) -> None:
        bullet.stepSimulation(self._client)
        self._rings: Floats | None = None

    def ring_poses(self) -> Floats:
        if self._rings is None:
            self._rings = self._read_rings()
        return self._rings

    def _read_rings(self) -> Floats:
        states = [bullet.getBasePositionAndOrientation(body, self._client) for body in self._bodies]
        poses = np.array(
            [
                (*bullet.multiplyTransforms(position, turn, origin, (0, 0, 0, 1))[0], *turn)
                for (position, turn), origin in zip(states, self._origins, strict=True)
            ]
        )
        poses[:, :3] /= UNITS_PER_MM
        return poses

    def velocities(self) -> Floats:
        """For each storey: that of its centre of mass in mm/s, then its spin in rad/s."""
        rows = np.array([bullet.getBaseVelocity(body, self._client) for body in self._bodies]).reshape(-1, 6)
        rows[:, :3] /= UNITS_PER_MM
        return rows

    def piece_velocities(self) -> Floats:
        """The same for each row of a shot."""
        rows = np.zeros((PIECES, 6))
        local = self._seated.centres_on_rings()
        for ring, (pose, storey) in enumerate(zip(self.ring_poses(), self.velocities(), strict=True)):
            columns = self._seated.columns_on(ring)
            pieces = [ring, *(RINGS + column for column in columns)]
            arms = (np.vstack([np.zeros(3), local[columns]]) - self._centres[ring]) @ matrix(pose[3:]).T
            rows[pieces] = storey
            rows[pieces, :3] += np.cross(storey[3:], arms)
        return rows

    def layout(self) -> Layout:
        """The tower as it is now, less any column in the hand."""
        return replace(self._seated, rings=self.ring_poses())

    def shot(self) -> Shot:
        shot = self._blank.copy()
        shot[: len(self._bodies), :7] = self.ring_poses()
        if self.held:
            position, turn, _, _ = self.held_state()
            shot[RINGS + self.held.column] = *position, *turn, FREE
        return shot

    def held_state(self) -> tuple[Vector, tuple[float, float, float, float], Vector, Vector]:
        """Position, quaternion, velocity and spin of the column in the hand."""
        assert self.held
        (x, y, z), turn = bullet.getBasePositionAndOrientation(self.held.body, self._client)
        (u, v, w), spin = bullet.getBaseVelocity(self.held.body, self._client)
        mm = 1 / UNITS_PER_MM
        return (x * mm, y * mm, z * mm), turn, (u * mm, v * mm, w * mm), spin

    def push_held(self, newtons: Vector, newton_mm: Vector) -> None:
        """For the next step. The fingers' own weight is cancelled."""
        assert self.held
        body, client = self.held.body, self._client
        lift = (tuning.HAND_MASS - COLUMN_MASS) * GRAVITY
        force = [
            push * UNITS_PER_NEWTON - lift * down
            for push, down in zip(newtons, self.conditions.down, strict=True)
        ]
        position, _ = bullet.getBasePositionAndOrientation(body, client)
        bullet.applyExternalForce(body, -1, force, position, bullet.WORLD_FRAME, client)
        torque = [value * UNITS_PER_NEWTON * UNITS_PER_MM for value in newton_mm]
        bullet.applyExternalTorque(body, -1, torque, bullet.WORLD_FRAME, client)

    def push_top(self, newtons: Vector, spot: tuple[float, float]) -> None:
        """For the next step, at a spot on the top ring."""
        point = to_world(self.ring_poses()[-1], (*spot, RING_THICKNESS / 2)) * UNITS_PER_MM
        force = [value * UNITS_PER_NEWTON for value in newtons]
        bullet.applyExternalForce(self._bodies[-1], -1, force, point, bullet.WORLD_FRAME, self._client)

    def push_storeys(self, newtons: Vector) -> None:
        """For the next step, on each one's centre of mass."""
        force = [value * UNITS_PER_NEWTON for value in newtons]
        for body in self._bodies[1:]:
            position, _ = bullet.getBasePositionAndOrientation(body, self._client)
            bullet.applyExternalForce(body, -1, force, position, bullet.WORLD_FRAME, self._client)

    def ease_held(self) -> None:
        """It still bears, but has no friction with which to drag the rings."""
        assert self.held
        bullet.changeDynamics(self.held.body, -1, lateralFriction=0, physicsClientId=self._client)

    def slip_held(self) -> None:
        """It touches nothing until `wedge_held`."""
        assert self.held
        bullet.setCollisionFilterGroupMask(self.held.body, -1, 0, 0, self._client)

    def wedge_held(self) -> None:
        """It is solid again. A ring that it now overlaps is raised slowly, and not thrown."""
        assert self.held
        bullet.changeDynamics(
            self.held.body,
            -1,
            contactStiffness=tuning.HELD_STIFFNESS,
            contactDamping=tuning.WEDGE_DAMPING,
            physicsClientId=self._client,
        )
        bullet.setCollisionFilterGroupMask(self.held.body, -1, 1, -1, self._client)

    def remove_held(self) -> None:
        assert self.held
        bullet.removeBody(self.held.body, self._client)
        self.held = None

    def sideways_force_on_held(self) -> float:
        """Newtons with which it presses on a neighbour or on the edge of a ring."""
        assert self.held
        contacts = bullet.getContactPoints(self.held.body, physicsClientId=self._client)
        return float(sum(contact[9] for contact in contacts if abs(contact[7][2]) < 0.5)) / UNITS_PER_NEWTON

    def loads(self) -> Floats:
        """Newtons pressing on the top of each column in the last step."""
        loads = np.zeros(COLUMNS)
        layout = self.layout()
        rings = {body: ring for ring, body in enumerate(self._bodies)}
        tops = np.column_stack([layout.spots, layout.heights + RING_THICKNESS / 2])
        for ring, pose in enumerate(layout.rings):
            here = layout.carriers == ring
            tops[here] = to_world(pose, tops[here])
        points, forces = [], []
        for contact in bullet.getContactPoints(physicsClientId=self._client):
            pair, newtons = (rings.get(contact[1]), rings.get(contact[2])), contact[9] / UNITS_PER_NEWTON
            if None not in pair:
                points.append(contact[5])
                forces.append(newtons)
            elif self.held and self.held.ring + 1 in pair:
                loads[self.held.column] += newtons
        if points:
            tops[layout.carriers < 0] = np.inf
            distances = np.linalg.norm(np.array(points)[:, None] / UNITS_PER_MM - tops, axis=2)
            np.add.at(loads, distances.argmin(axis=1), forces)
        return loads
