"""Hunches on the table: speech bubbles in a row by a pawn, each with its colour and its guesser's face."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from ursina import Entity

from game.games.swivel.rules import Token
from game.ui.render.batch import Batch
from game.ui.render.spatial import UP, Array, spin
from game.ui.render.stage import Stage
from game.ui.room import models
from game.ui.swivel import shapes
from game.ui.swivel.audience import MARKER_PITCH_MM, Seats
from game.ui.swivel.paints import TOKEN_PAINTS, VERDICT_PAINTS
from game.ui.theme import WARM, Paint
from game.ui.timeline import ease, hop

FACE_MM, FLIGHT_MM, WRONG_DIM = 20.0, 70.0, 0.45
# A row that runs away from the camera starts this much further off, or its pawn would hide a part of it.
BEHIND_A_PAWN_MM = 12.0


class Marker(NamedTuple):
    by: int
    about: int
    colour: Token
    # None until the game has shown it.
    right: bool | None = None
    # How far it has flown from its guesser.
    flown: float = 1.0


def places_of(markers: Sequence[Marker], seats: Seats) -> Array:
    """Those about one pawn line up in the order in which they were made."""
    about = [marker.about for marker in markers]
    steps = [1 + about[:index].count(seat) for index, seat in enumerate(about)]
    along = seats.along[about]
    reach = np.reshape(steps, (-1, 1)) * MARKER_PITCH_MM + BEHIND_A_PAWN_MM * (along[:, 1:2] > 0)
    return np.asarray(seats.pawns[about] + along * reach)


class Markers:
    def __init__(self, stage: Stage, root: Entity) -> None:
        self._bubbles = Batch(stage, root, shapes.bubble(), models.BARE_WOOD, 4)
        self._discs = Batch(
            stage, root, models.token(12, 1.5), shapes.STICKER, 8, models.token(12, 1.5, True)
        )
        self._faces = Batch(stage, root, shapes.face_tile(), shapes.STICKER, 4)

    def draw(self, markers: Sequence[Marker], seats: Seats, faces: Sequence[Paint]) -> None:
        if not markers:
            self.clear()
            return
        by, about = [marker.by for marker in markers], [marker.about for marker in markers]
        starts, along, outward = seats.pawns[by], seats.along[about], seats.outward[about]
        shares = np.array([[ease(marker.flown), hop(marker.flown)] for marker in markers])
        at = starts + (places_of(markers, seats) - starts) * shares[:, :1] + UP * FLIGHT_MM * shares[:, 1:]
        dim = [WRONG_DIM * (marker.right is False) for marker in markers]
        self._bubbles.put(at, WARM.paper, spin(UP, np.arctan2(along[:, 1], along[:, 0])), dim=dim)
        guessers = [faces[seat] for seat in by]
        self._faces.put(
            at + outward * FACE_MM, [each.colour for each in guessers], icons=[each.icon for each in guessers]
        )
        top = at + UP * shapes.BUBBLE_HEIGHT
        discs = [(top[index], TOKEN_PAINTS[each.colour], 1.0) for index, each in enumerate(markers)]
        # The verdict lies on a corner of its own marker, so as not to be taken for the next's.
        corners = top + UP * 2 + outward * FACE_MM / 2 + along * 9
        discs += [(corners[index], VERDICT_PAINTS[each.right], 0.72) for index, each in enumerate(markers)]
        places, paints, scales = zip(*discs, strict=True)
        icons = [paint.icon for paint in paints]
        self._discs.put(places, [paint.colour for paint in paints], icons=icons, scale=scales)

    def clear(self) -> None:
        for batch in (self._bubbles, self._discs, self._faces):
            batch.clear()
