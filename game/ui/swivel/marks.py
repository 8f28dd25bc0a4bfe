"""What is drawn on Swivel's board to help: the ghost, rings, lines and arrows."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from ursina import Entity

from game.games.swivel.board import Line, Tier, Way
from game.games.swivel.rules import Guess, SwivelView, Token, Turn
from game.ui.render.batch import Batch
from game.ui.render.meshes import hoop
from game.ui.render.spatial import UP, Array, aim, around, vector
from game.ui.render.stage import Stage
from game.ui.room import models
from game.ui.swivel.paints import TOKEN_PAINTS
from game.ui.swivel.shapes import CENTRES, HEIGHTS, half_width
from game.ui.theme import DARK, GOLD, WHITE

ARROW_MM, EDGE_MM = 28.0, 0.7
POINTING = vector(0, -1, 0)


@dataclass(frozen=True)
class BoardMarks:
    ghost: int | None = None
    cursor: int | None = None
    # A cell that a hint or a lesson points to.
    target: int | None = None
    lit_tiers: Sequence[Tier] = ()
    made: Sequence[tuple[Token, Line]] = ()
    broken: Sequence[tuple[Token, Line]] = ()
    # Shown as arrows round its tier.
    turn: Turn | None = None
    # The seat whose pawn is ringed, and a hunch that is being chosen.
    pawn: int | None = None
    guess: Guess | None = None


class BoardMarkings:
    def __init__(self, stage: Stage, root: Entity) -> None:
        self._halos = Batch(stage, root, hoop(14.3, 1.2, 18), models.MARK, 6)
        self._ghost = Batch(stage, root, models.token(), models.GHOST)
        self._lines = Batch(stage, root, models.rod(), models.OVERLAY, 20)
        self._arrows = Batch(stage, root, models.arrow(), models.OVERLAY, 8)

    def draw(
        self,
        marks: BoardMarks,
        view: SwivelView,
        centres: Array,
        lift: float,
        dropped: float,
        revealed: float,
    ) -> None:
        """`dropped` and `revealed` are how far those animations have got."""
        if marks.ghost is None or view.hand is None:
            self._ghost.clear()
        else:
            paint = TOKEN_PAINTS[view.hand]
            self._ghost.put(CENTRES[marks.ghost] + UP, paint.colour, icons=paint.icon, opacity=0.6, glow=0.1)
        final = view.final_lines if revealed > 0 else ()
        halos = [(centres[cell] + UP * 2, GOLD) for cell in sorted({cell for line in final for cell in line})]
        if view.moves and not final and dropped == 1 and not view.turned:
            halos += [(centres[cell] + UP, WHITE) for cell in [view.moves[-1].cell] if cell is not None]
        # Only one ring is gold: the one to aim for, if there is one.
        rings = ((marks.cursor, GOLD if marks.target is None else WHITE), (marks.target, GOLD))
        halos += [
            (CENTRES[cell] + UP * 2, colour) for cell, colour in dict(rings).items() if cell is not None
        ]
        self._halos.put([at for at, _ in halos], [colour for _, colour in halos])
        above = UP * (models.TOKEN_HEIGHT + 2 + lift)
        self._draw_lines(marks, view, above, revealed)
        self._draw_arrows(marks.turn, marks.target)

    def _draw_arrows(self, turn: Turn | None, target: int | None) -> None:
        middles, ways = [], []
        if turn:
            sides = np.arange(4) * np.pi / 2
            middles += list(around(half_width(turn.tier), sides, HEIGHTS[turn.tier]))
            ways += list(around(-1.0 if turn.way is Way.CW else 1.0, sides + np.pi / 2))
        if target is not None:
            middles.append(CENTRES[target] - POINTING * ARROW_MM)
            ways.append(POINTING)
        # Twice, the dark ones a little larger, for an edge.
        lengths = np.repeat([1.2, 1.0], len(ways)) * ARROW_MM
        along = np.reshape(ways * 2, (-1, 3))
        starts = np.reshape(middles * 2, (-1, 3)) - along * lengths[:, None] * 0.55
        self._arrows.put(starts, [DARK] * len(ways) + [GOLD] * len(ways), aim(along), scale=lengths)

    def _draw_lines(self, marks: BoardMarks, view: SwivelView, above: Array, revealed: float) -> None:
        """A line is solid if it stands or would be made, and dashed if it would be broken."""
        solid, dashed = [(0.0, 1.0)], [(0.08, 0.25), (0.42, 0.58), (0.75, 0.92)]
        styled = [
            *((GOLD, line, solid, 1.5) for line in view.final_lines if revealed == 1),
            *((TOKEN_PAINTS[colour].colour, line, solid, 2.0) for colour, line in marks.made),
            *((TOKEN_PAINTS[colour].colour, line, dashed, 1.5) for colour, line in marks.broken),
        ]
        rods = [
            (a + (b - a) * start, a + (b - a) * end, colour, radius)
            for colour, line, dashes, radius in styled
            for a, b in zip(CENTRES[list(line[:-1])] + above, CENTRES[list(line[1:])] + above, strict=True)
            for start, end in dashes
        ]
        if rods:
            edges = [(a, b, DARK, radius + EDGE_MM) for a, b, _, radius in rods]
            self._lines.put_between(*zip(*edges, *rods, strict=True))
        else:
            self._lines.clear()
