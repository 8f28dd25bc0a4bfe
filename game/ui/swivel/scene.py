"""Draws and animates Swivel's board, bag, tokens and pawns, for any of its screens."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from game.games.swivel.board import Tier, Way, cell_name
from game.games.swivel.rules import Action, Draw, Phase, Place, SwivelView, Turn
from game.ui.render.batch import Batch
from game.ui.render.meshes import disc, hoop, lathe
from game.ui.render.orbit import Orbit, Subject, Viewpoint
from game.ui.render.spatial import UP, Array, around, compose, rotate, spin, vector
from game.ui.render.stage import Stage
from game.ui.room import models
from game.ui.room.places import Places, clockwise_angles
from game.ui.room.scenery import Scenery
from game.ui.sound.mixer import Sounds
from game.ui.swivel import shapes
from game.ui.swivel.marks import BoardMarkings, BoardMarks
from game.ui.swivel.paints import TIER_COLOURS, TOKEN_PAINTS
from game.ui.swivel.shapes import CENTRES, HEIGHTS, TIERS, tier_mesh
from game.ui.swivel.turning import swing, tier_offsets
from game.ui.theme import GOLD
from game.ui.timeline import Timeline, ease, ease_out, hop

# What the camera keeps in frame: the board, and the coasters, pawns and drawn token round it.
SUBJECT = Subject(182, 40)
# Any lower, and the steps and the bag hide cells. Any closer, and cells leave the window.
VIEWPOINT = Viewpoint(pitch=56, lowest=50, highest=86, most_zoom=1.25)
QUARTER = {Way.CW: -math.pi / 2, Way.CCW: math.pi / 2}
BAG, BAG_SCALE = vector(-176, 134, 0), 0.6
# Angles from the middle of a player's side. The drawn token is on the coaster's far side from the pawn,
# where it is not taken for that pawn's colour.
PAWN_ANGLE, COASTER_ANGLE, TOKEN_ANGLE = 0.13, -0.13, -0.38
SPINDLE_MM = HEIGHTS[Tier.TOP] - 2
# Where the drawn token waits in the flat view, which leaves out everything round the board.
FLAT_HAND = vector(150, 0, 4)


class BoardScene:
    def __init__(self, stage: Stage, timeline: Timeline, sounds: Sounds) -> None:
        self._timeline, self._sounds = timeline, sounds
        root = self.root = stage.group()
        self._tiers = {
            tier: Batch(stage, root, tier_mesh(tier), shapes.BOARD_WOOD, coarse=tier_mesh(tier, coarse=True))
            for tier in reversed(Tier)
        }
        self._spindle = Batch(stage, root, lathe([(30, 0), (30, SPINDLE_MM)], 16), models.BARE_WOOD)
        self._tokens = Batch(stage, root, models.token(), models.GLOSSY, 12, models.token(coarse=True))
        self._bag = Batch(stage, root, shapes.bag(), shapes.CLOTH)
        self._cord = Batch(stage, root, hoop(23, 2).moved((0, 0, 52)), models.BARE_WOOD)
        self._pawns = Batch(stage, root, shapes.pawn(), models.BARE_WOOD, 4)
        self._secrets = Batch(stage, root, disc(13, 20).with_icon_on_top(21), models.GLOSSY, 4)
        self.places = Places(stage, root)
        self._marks = BoardMarkings(stage, root)
        self.view: SwivelView
        self._silent = False
        # The tier being turned, and how far it is from where the view has it.
        self.turning, self.angle = Tier.TOP, 0.0
        self._drawn = self._dropped = self._revealed = 1.0
        # The seats whose pawns were face up before the game ended.
        self._face_up: list[bool] = []
        # Where a player has dragged the drawn token.
        self.dragged_to: Array | None = None
        # A token or a tier is being animated. Until that ends, `view` leaves out the move's result.
        self.in_flight = False
        # Set by `FlatBoard`, while it is shown.
        self.flat = False

    @property
    def hand(self) -> Array:
        """Where the drawn token is: beside whoever drew it, unless they are dragging it."""
        if self.dragged_to is not None:
            return self.dragged_to
        if self.flat:
            return FLAT_HAND
        return around(166, _sides(self.view.turns.seats)[self.view.turns.current] + TOKEN_ANGLE, 24)

    @property
    def pawns(self) -> Array:
        return around(160, _sides(self.view.turns.seats) + PAWN_ANGLE, shapes.PAWN_HEIGHT / 2)

    @property
    def coasters(self) -> Array:
        return around(160, _sides(self.view.turns.seats) + COASTER_ANGLE)

    def show(self, view: SwivelView) -> None:
        self.view, self.angle, self.dragged_to, self._silent, self.in_flight = view, 0.0, None, False, False

    def animate(self, action: Action, view: SwivelView, silent: bool = False) -> None:
        """Animates the action, and then shows the view that it led to."""
        angle = self.angle if isinstance(action, Turn) and action.tier is self.turning else 0.0
        before, dragged_to = self.view, self.dragged_to
        self.show(view)
        self._silent = silent
        match action:
            case Draw():
                self._sound("draw")
                self._timeline.play(0.35, lambda share: setattr(self, "_drawn", share))
                return
            case Place():
                self.dragged_to = dragged_to
                self.view = replace(before, board=view.board, moves=view.moves, hand=None, turned=None)
                self._timeline.play(
                    0.35, lambda share: setattr(self, "_dropped", share), lambda: self._sound("drop")
                )
            case Turn(tier, way):
                if not angle:
                    self._sound("slide")
                self.view = replace(before, board=view.board, turned=action, phase=Phase.PLACE)
                self.turning, self.angle = tier, angle - QUARTER[way]
                self.spring_home()
            case _:
                return
        self.in_flight = True
        self._timeline.wait(0, lambda: self._land(view))

    def _land(self, view: SwivelView) -> None:
        if not self.in_flight:
            return
        self._face_up = [colour is not None for colour in self.view.colours]
        self.view, self.dragged_to, self.in_flight = view, None, False
        if view.ending:
            self._timeline.play(0.9, lambda share: setattr(self, "_revealed", share))

    def spring_home(self) -> None:
        start = self.angle

        def show(share: float) -> None:
            self.angle = swing(start, 0, share)

        self._timeline.play(0.25 + 0.25 * abs(start), show, lambda: self._sound("snap"))

    def draw(self, marks: BoardMarks | None = None, places: bool = True) -> None:
        marks, view, places = marks or BoardMarks(), self.view, places and not self.flat
        offsets = self._draw_tiers(marks.lit_tiers)
        angles, lifts = np.array([offsets[tier] for tier in TIERS]).T
        centres = rotate(spin(UP, angles), CENTRES) + UP * lifts[:, None]
        self._draw_tokens(centres, angles, places)
        self._bag.put(BAG if places else [], (0.62, 0.17, 0.20), scale=BAG_SCALE)
        self._cord.put(BAG if places else [], GOLD, scale=BAG_SCALE)
        self._marks.draw(marks, view, centres, max(lifts), self._dropped, self._revealed)
        self._draw_pawns(view.turns.seats if places else 0)

    def _sound(self, name: str) -> None:
        if not self._silent:
            self._sounds.play(name)

    def _draw_tiers(self, lit: Sequence[Tier]) -> dict[Tier, tuple[float, float]]:
        """Returns each tier's angle and lift."""
        view, offsets = self.view, tier_offsets(self.view, self.turning, self.angle)
        turns = [turn for turn in (*(move.turn for move in view.moves), view.turned) if turn]
        turns = turns[: -1 if view.ending and view.turned else None]
        for tier, (angle, lift) in offsets.items():
            rest = sum(QUARTER[turn.way] for turn in turns if tier in view.carried_by(turn.tier))
            turned = spin(UP, rest + angle)
            self._tiers[tier].put(UP * lift, TIER_COLOURS[tier], turned, glow=0.1 * (tier in lit) - 0.06)
        lift = offsets[Tier.TOP][1]
        self._spindle.put((0, 0, 0) if lift else [], models.WALNUT, stretch=1 + lift / SPINDLE_MM)
        return offsets

    def _draw_tokens(self, centres: Array, angles: Array, places: bool) -> None:
        view, centres, hand = self.view, centres.copy(), self.hand if places or self.flat else UP * 110
        if self._dropped < 1 and (last := view.moves[-1].cell) is not None:
            share = ease(self._dropped)
            centres[last] = hand + (centres[last] - hand) * share + UP * 34 * hop(share)
        winning = {cell for line in view.final_lines for cell in line}
        rows = [
            (
                centres[cell] + UP * 12 * hop(self._revealed) * (cell in winning),
                token,
                # Each token turns back upright as its tier comes round.
                math.sin(2 * angles[cell]) / 2,
                1.0,
                0.35 * self._revealed * (bool(winning) and cell not in winning),
            )
            for cell, token in enumerate(view.board)
            if token
        ]
        if view.hand and not view.ending:
            share = ease_out(self._drawn)
            mouth = BAG + UP * 45 * BAG_SCALE if places else hand
            rows.append(
                (mouth + (hand - mouth) * share + UP * 22 * hop(share), view.hand, 0, 1.25 * share, 0)
            )
        if not rows:
            self._tokens.clear()
            return
        positions, tokens, turned, scale, dim = zip(*rows, strict=True)
        paints = [TOKEN_PAINTS[token] for token in tokens]
        colours, icons = [paint.colour for paint in paints], [paint.icon for paint in paints]
        self._tokens.put(positions, colours, spin(UP, turned), icons=icons, scale=scale, dim=dim)

    def _draw_pawns(self, seats: int) -> None:
        if not seats:
            for thing in (self._pawns, self._secrets, self.places):
                thing.clear()
            return
        view = self.view
        marked = view.ending.winner if view.ending else view.turns.current
        self.places.draw(view.turns, self.coasters, marked)
        # A pawn that was already face up stays as it is.
        turning = np.where(self._face_up, 1.0, self._revealed) if self._revealed < 1 else np.ones(seats)
        flipped = np.array([colour is not None for colour in view.colours]) * list(map(ease, turning))
        centres = self.pawns + UP * 30 * np.array([*map(hop, turning)])[:, None]
        rotations = spin((1, 0, 0), flipped * np.pi)
        self._pawns.put(centres, models.WALNUT, rotations, glow=0.15)
        known = [seat for seat, colour in enumerate(view.colours) if colour]
        paints = [TOKEN_PAINTS[colour] for colour in view.colours if colour]
        underside = centres + rotate(rotations, -UP * (shapes.PAWN_HEIGHT / 2 + 0.1))
        facing = compose(rotations, spin((1, 0, 0), np.pi))
        colours, icons = [paint.colour for paint in paints], [paint.icon for paint in paints]
        self._secrets.put(underside[known], colours, facing[known], icons=icons)


def _sides(seats: int) -> Array:
    """By seat, the angle of the side of the board at which it sits. Two players face each other."""
    return clockwise_angles(4, -math.pi / 2)[[0, 2] if seats == 2 else list(range(seats))]


def set_out(scenery: Scenery, view: SwivelView) -> None:
    """Puts Swivel on the table, and points the camera at it."""
    if scenery.orbit.subject != SUBJECT:
        scenery.orbit.reset(VIEWPOINT)
    scenery.orbit.subject = SUBJECT
    scenery.set_out({(scene := scenery.scene(BoardScene)): 0})
    scenery.stage.shadows.cover(290, 90)
    # A screen that has the flat view turns it on again before it is drawn.
    scene.flat, scenery.orbit.overhead = False, None
    scene.show(view)


def cell_pixels(orbit: Orbit) -> dict[str, list[float]]:
    return {cell_name(cell): pixel for cell, pixel in enumerate(orbit.project(CENTRES).tolist())}
