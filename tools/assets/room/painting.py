"""Traces the furnished room into a picture all the way round, and puts it out of focus."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from game.ui.render.spatial import UP, Array, unit, vector
from game.ui.room.panorama import HIGHEST, LOWEST, PAINTER, rays
from game.ui.theme import BACKDROP
from tools.assets.room.furnishing import LAMPLIGHT, OAK, Thing

AMBIENT = vector(0.085, 0.07, 0.07)
OVER_THE_TABLE = Thing(vector(0, 0, 2.0), vector(0, 0, 2.0), LAMPLIGHT, light=1.5)
# The lens's blur, as a share of the way round.
BLUR = 1 / 500
# How far from a surface things still shade it, in metres.
NOOK = 0.14
GAMMA = 2.2


def painted(things: Sequence[Thing], width: int) -> tuple[Array, Array]:
    """The picture, bottom row first, and how many metres outward each of its pixels is."""
    rows, columns = np.mgrid[: width // 4, :width] + 0.5
    directions = rays(np.dstack([columns / width, rows / (width // 4)]))
    solids = [thing for thing in things if not thing.light]
    outward, normals, colours, glowing = _nearest(solids, directions)
    points = PAINTER + directions * outward[..., None]
    lights = [OVER_THE_TABLE, *(thing for thing in things if thing.light)]
    falling = AMBIENT + sum(_light_from(light, points, normals) for light in lights)
    lit = colours * falling * _openness(solids, points + NOOK * normals)[..., None]
    picture = blurred(np.where(glowing[..., None], colours, lit), BLUR)
    # Bright things are held back, so that none outshines the pieces.
    shown = np.clip(picture / (1 + 0.9 * picture.max(axis=2, keepdims=True)), 0, 1) ** (1 / GAMMA)
    # Above and below, it fades into the colour that the window is cleared to.
    kept = np.interp(directions[..., 2:], (LOWEST, -0.5, 0.2, HIGHEST - 0.05), (0, 1, 1, 0))
    return BACKDROP + (shown - BACKDROP) * kept, blurred(outward[..., None], 10 * BLUR)[..., 0]


def blurred(picture: Array, share: float) -> Array:
    """By a disc with a soft edge, as a lens does. The left edge joins the right."""
    radius = max(1.0, share * picture.shape[1])
    margin = int(2 * radius) + 1
    padded = np.pad(picture, ((margin, margin), (0, 0), (0, 0)), "edge")
    down, across = (np.fft.fftfreq(side, 1 / side) for side in padded.shape[:2])
    disc = np.exp(-((np.hypot(down[:, None], across) / radius) ** 3))
    waves = np.fft.rfft2(padded, axes=(0, 1)) * np.fft.rfft2(disc / disc.sum())[..., None]
    return np.asarray(np.fft.irfft2(waves, padded.shape[:2], axes=(0, 1))[margin:-margin])


def _nearest(solids: Sequence[Thing], directions: Array) -> tuple[Array, Array, Array, NDArray[np.bool_]]:
    outward = PAINTER[2] / np.maximum(-directions[..., 2], 1e-6)
    normals = np.broadcast_to(UP, directions.shape).copy()
    colours = _floor(PAINTER + directions * outward[..., None])
    glowing = np.zeros(outward.shape, bool)
    for thing in solids:
        columns = _columns_near(thing, 0, outward.shape[1])
        distance, facing = (_meet_egg if thing.egg else _meet_box)(thing, directions[:, columns])
        row, column = np.nonzero(distance < outward[:, columns])
        seen = row, columns[column]
        outward[seen], normals[seen] = distance[row, column], facing[row, column]
        colours[seen], glowing[seen] = thing.colour, thing.glowing
    return outward, normals, colours, glowing


def _floor(points: Array) -> Array:
    """Boards, and a round rug with a border."""
    away = np.hypot(points[..., 0], points[..., 1])[..., None]
    rug = np.where(abs(away - 2.62) < 0.09, vector(0.42, 0.27, 0.14), vector(0.24, 0.075, 0.05))
    return np.where(away < 2.9, rug, vector(*OAK) * 0.8)


def _columns_near(thing: Thing, margin: float, width: int) -> NDArray[np.int_]:
    """The only columns of the picture that need be traced for it."""
    xs, ys = np.array([thing.low - margin, thing.high + margin]).T[:2]
    corners = (xs[:, None] + 1j * ys).ravel()
    bearings = np.angle(corners.mean()) + np.angle(corners / corners.mean())
    places = -bearings / (2 * np.pi) * width
    return np.arange(int(places.min()) - 1, int(places.max()) + 2) % width


def _meet_box(thing: Thing, directions: Array) -> tuple[Array, Array]:
    one, other = (thing.low - PAINTER) / directions, (thing.high - PAINTER) / directions
    entries = np.minimum(one, other)
    distance = entries.max(axis=2)
    met = (distance > 0) & (distance < np.maximum(one, other).min(axis=2))
    return np.where(met, distance, np.inf), -np.sign(directions) * (entries == distance[..., None])


def _meet_egg(thing: Thing, directions: Array) -> tuple[Array, Array]:
    radii = (thing.high - thing.low) / 2
    start, steps = (PAINTER - thing.low - radii) / radii, directions / radii
    square, along = (steps**2).sum(axis=2), steps @ start
    inside = along**2 - square * (start @ start - 1)
    distance = (-along - np.sqrt(np.maximum(inside, 0))) / square
    return np.where(inside > 0, distance, np.inf), unit((start + steps * distance[..., None]) / radii)


def _light_from(light: Thing, points: Array, normals: Array) -> Array:
    towards = light.low - points
    square = (towards**2).sum(axis=2, keepdims=True)
    facing = (towards * normals).sum(axis=2, keepdims=True) / np.sqrt(square)
    return np.asarray(
        vector(*light.colour) * light.light * np.clip(0.8 * facing + 0.2, 0, 1) / (square + 0.2)
    )


def _openness(solids: Sequence[Thing], points: Array) -> Array:
    """Under 1 in nooks, where something is nearer to these lifted points than their own surface is."""
    clearance = np.minimum(points[..., 2], NOOK)
    for thing in (thing for thing in solids if not thing.glowing):
        columns = _columns_near(thing, 2 * NOOK, points.shape[1])
        radii = (thing.high - thing.low) / 2
        beyond = np.abs(points[:, columns] - thing.low - radii) - radii * (0.7 if thing.egg else 1)
        distance = np.linalg.norm(np.maximum(beyond, 0), axis=2)
        clearance[:, columns] = np.minimum(clearance[:, columns], distance)
    return np.asarray(0.4 + 0.6 * np.clip(clearance / NOOK, 0, 1))
