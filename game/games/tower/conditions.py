"""Turns a challenge's twist into what the simulation is told. It is apart, as the rules need no numpy."""

from game.games.tower.pieces import colour_of
from game.games.tower.rules import TowerView
from physics.conditions import USUAL, Conditions
from physics.dimensions import COLUMNS


def conditions_of(view: TowerView) -> Conditions:
    if (challenge := view.challenge) is None:
        return USUAL
    return Conditions(
        lean=challenge.lean_after(view.moved),
        gravity=challenge.gravity,
        friction=challenge.friction,
        ring_mass=challenge.ring_mass,
        height_error=challenge.height_error,
        heavy=frozenset(column for column in range(COLUMNS) if colour_of(column) is challenge.heavy),
        heaviness=challenge.heaviness,
    )
