"""Sizes of the pieces, in millimetres and kilograms, and the simulation's clock."""

import math

RING_OUTER = 60.0
RING_INNER = 36.0
RING_THICKNESS = 5.0
RING_MASS = 0.0246
COLUMN_RADIUS = 7.0
COLUMN_HEIGHT = 36.0
COLUMN_MASS = 0.0039
SOCKET_RADIUS = 48.0

RINGS = 12
COLUMNS = 60
SOCKETS = 10

TICK = 1 / 240  # seconds a step


def socket_xy(socket: int) -> tuple[float, float]:
    """Where a socket is on its ring."""
    angle = math.tau * socket / SOCKETS
    return SOCKET_RADIUS * math.cos(angle), SOCKET_RADIUS * math.sin(angle)


def ticks(seconds: float) -> int:
    return round(seconds / TICK)
