"""The pawns that hide the secret colours, each on a coaster in its player's accent."""

from collections.abc import Mapping, Sequence

import numpy as np
from ursina import Entity

from game.games.swivel.rules import Token
from game.ui.render.batch import Batch
from game.ui.render.meshes import disc, hoop
from game.ui.render.spatial import UP, Array, compose, rotate, spin
from game.ui.render.stage import Stage
from game.ui.room import models
from game.ui.swivel.paints import TOKEN_PAINTS
from game.ui.swivel.shapes import PAWN_HEIGHT, STICKER, face_tile, pawn
from game.ui.theme import GOLD, Paint
from game.ui.timeline import ease, hop

COASTER_MM, JUMP_MM = 1.5, 40.0


class Pawns:
    def __init__(self, stage: Stage, root: Entity) -> None:
        self._pawns = Batch(stage, root, pawn(), models.BARE_WOOD, 4)
        self._secrets = Batch(stage, root, disc(13, 20).with_icon_on_top(21), models.GLOSSY, 4)
        self._coasters = Batch(stage, root, models.token(17, COASTER_MM, coarse=True), models.BARE_WOOD, 4)
        self._owners = Batch(stage, root, face_tile(), STICKER, 4)
        self._ring = Batch(stage, root, hoop(18.5, 1.4), models.MARK)

    def draw(
        self,
        places: Array,
        colours: Sequence[Token | None],
        faces: Sequence[Paint],
        flips: Mapping[int, float],
    ) -> None:
        """A pawn whose colour is known lies face up, unless `flips` says that it is still turning over."""
        self._coasters.put(places * (1, 1, 0), [face.colour for face in faces])
        turning = [flips.get(seat, 1.0) if colour else 0.0 for seat, colour in enumerate(colours)]
        centres = places + np.outer([COASTER_MM + JUMP_MM * hop(share) for share in turning], UP)
        rotations = spin((1, 0, 0), [np.pi * ease(share) for share in turning])
        self._pawns.put(centres, models.WALNUT, rotations, glow=0.15)
        paints = {
            seat: TOKEN_PAINTS[colour] for seat, colour in enumerate(colours) if colour and turning[seat]
        }
        undersides = centres + rotate(rotations, -UP * (PAWN_HEIGHT / 2 + 0.1))
        self._secrets.put(
            undersides[list(paints)],
            [paint.colour for paint in paints.values()],
            compose(rotations, spin((1, 0, 0), np.pi))[list(paints)],
            icons=[paint.icon for paint in paints.values()],
        )

    def label(self, places: Array, faces: Sequence[Paint]) -> None:
        """Says whose each is, where no figure sits beside it."""
        self._owners.put(places, [face.colour for face in faces], icons=[face.icon for face in faces])

    def ring(self, places: Array) -> None:
        self._ring.put(places + UP * COASTER_MM, GOLD)

    def clear(self) -> None:
        for batch in (self._pawns, self._secrets, self._coasters, self._owners, self._ring):
            batch.clear()
