"""Draws and animates Swivel's board, bag, tokens, pawns and hunches, for any of its screens."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from game.engine.setup import Player
from game.games.swivel.board import Tier, Way, cell_name
from game.games.swivel.rules import HUNCHES, Action, Draw, Guess, Phase, Place, SwivelView, Turn
from game.ui.cast.troupe import Cue
from game.ui.faces import faces_of
from game.ui.geometry import Point
from game.ui.render.batch import Batch
from game.ui.render.meshes import hoop, lathe
from game.ui.render.orbit import Orbit, Subject, Viewpoint
from game.ui.render.spatial import UP, Array, rotate, spin, vector
from game.ui.room import models
from game.ui.room.scenery import Scenery
from game.ui.swivel import audience, pace, shapes
from game.ui.swivel.markers import Marker, Markers, places_of
from game.ui.swivel.marks import BoardMarkings, BoardMarks
from game.ui.swivel.paints import TIER_COLOURS, TOKEN_PAINTS
from game.ui.swivel.pawns import Pawns
from game.ui.swivel.shapes import CENTRES, HEIGHTS, TIERS, tier_mesh
from game.ui.swivel.turning import swing, tier_offsets
from game.ui.theme import GOLD, Paint
from game.ui.timeline import ease, hop

# What the camera keeps in frame: the board, and the figures beside it.
SUBJECT = Subject(168, 40, width=218, fixed=True, least_width=168)
WITH_THE_WINNER = replace(SUBJECT, width=265, least_width=205)
# By whether the game has ended, and whether it has hunches, which lie before and behind the board.
_SUBJECTS = {
    (False, False): SUBJECT,
    (True, False): WITH_THE_WINNER,
    (False, True): replace(SUBJECT, radius=184, least_width=184),
    (True, True): replace(WITH_THE_WINNER, radius=184),
}
# Any lower, and the steps and the bag hide cells. Any closer, and cells leave the window.
VIEWPOINT = Viewpoint(pitch=56, lowest=50, highest=86, most_zoom=1.25)
QUARTER = {Way.CW: -math.pi / 2, Way.CCW: math.pi / 2}
BAG, BAG_WITH_HUNCHES, BAG_SCALE = vector(112, 176, 0), vector(182, 176, 0), 0.6
# The share of a draw that the paw takes to reach the bag.
TO_THE_BAG = 0.4
SPINDLE_MM = HEIGHTS[Tier.TOP] - 2
# How near a pawn's middle a click must be. Generous, for a child's aim.
PAWN_REACH_MM = 23.0
# From a pawn to the face that says whose it is.
LABEL_MM = 24.0


class BoardScene:
    def __init__(self, scenery: Scenery) -> None:
        stage, self._figures, self._orbit = scenery.stage, scenery.figures, scenery.orbit
        self._timeline, self._sounds = scenery.timeline, scenery.sounds
        root = self.root = stage.group()
        self._tiers = {
            tier: Batch(stage, root, tier_mesh(tier), shapes.BOARD_WOOD, coarse=tier_mesh(tier, coarse=True))
            for tier in reversed(Tier)
        }
        self._spindle = Batch(stage, root, lathe([(30, 0), (30, SPINDLE_MM)], 16), models.BARE_WOOD)
        self._tokens = Batch(stage, root, models.token(), models.GLOSSY, 12, models.token(coarse=True))
        self._bag = Batch(stage, root, shapes.bag(), shapes.CLOTH)
        self._cord = Batch(stage, root, hoop(23, 2).moved((0, 0, 52)), models.BARE_WOOD)
        self._pawns, self._markers = Pawns(stage, root), Markers(stage, root)
        self._marks = BoardMarkings(stage, root)
        self.view: SwivelView
        self.faces: Sequence[Paint] = ()
        self._silent = False
        # The tier being turned, and how far it is from where the view has it.
        self.turning, self.angle = Tier.TOP, 0.0
        self._drawn = self._dropped = self._revealed = self._flown = 1.0
        # While the pawns are turned over: the game as it ended, and by seat, how far its pawn has got.
        self._final: SwivelView | None = None
        self._flips: dict[int, float] = {}
        # The token that a paw is setting down, and how far the paw has come back since.
        self._carried: Array | None = None
        self._paw_back = 1.0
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
        return np.asarray(self._seats.tokens[self.view.turns.current])

    @property
    def pawns(self) -> Array:
        return np.asarray(self._seats.pawns + UP * shapes.PAWN_HEIGHT / 2)

    @property
    def figures(self) -> Array:
        return self._seats.figures

    @property
    def _seats(self) -> audience.Seats:
        count = self.view.turns.seats
        return audience.flat_seats(count) if self.flat else audience.seats(count, HUNCHES in self.view.rules)

    @property
    def _bag_place(self) -> Array:
        return BAG_WITH_HUNCHES if HUNCHES in self.view.rules else BAG

    def pawn_at(self, point: Point) -> int | None:
        """The seat whose pawn is at that pixel."""
        orbit, pawns = self._orbit, self.pawns
        pixels = np.linalg.norm(orbit.project(pawns) - point, axis=1)
        seat = int(pixels.argmin())
        return seat if pixels[seat] * orbit.millimetres_a_pixel(pawns[seat]) < PAWN_REACH_MM else None

    def facts(self) -> dict[str, object]:
        """Where things are on the screen, for a window test."""
        markers = places_of(self._hunch_markers(), self._seats) + UP * shapes.BUBBLE_HEIGHT
        return {
            "cells": cell_pixels(self._orbit),
            "pawns": self._orbit.project(self.pawns).tolist(),
            "markers": self._orbit.project(markers).tolist(),
        }

    def show(self, view: SwivelView) -> None:
        self.view, self.angle, self.dragged_to, self._silent, self.in_flight = view, 0.0, None, False, False
        self._final = None
        self._flips.clear()

    def animate(self, action: Action, view: SwivelView, silent: bool = False) -> None:
        """Animates the action, and then shows the view that it led to."""
        angle = self.angle if isinstance(action, Turn) and action.tier is self.turning else 0.0
        before, dragged_to = self.view, self.dragged_to
        self.show(view)
        self._silent = silent
        match action:
            case Draw():
                self._sound("draw")
                self._timeline.play(pace.DRAW, lambda share: setattr(self, "_drawn", share))
                return
            case Guess():
                self._timeline.play(
                    pace.HUNCH, lambda share: setattr(self, "_flown", share), lambda: self._sound("drop")
                )
                return
            case Place():
                self.dragged_to = dragged_to
                self.view = replace(before, board=view.board, moves=view.moves, hand=None, turned=None)
                self._timeline.play(
                    pace.DROP, lambda share: setattr(self, "_dropped", share), lambda: self._sound("drop")
                )
                self._timeline.play(pace.PAW_BACK, lambda share: setattr(self, "_paw_back", share))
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
        self.dragged_to = None
        if not view.ending:
            self.view, self.in_flight = view, False
            return
        self._final, winner = view, view.ending.winner
        self._timeline.play(pace.LINE, lambda share: setattr(self, "_revealed", share))
        hidden = [seat for seat, colour in enumerate(self.view.colours) if colour != view.colours[seat]]
        for seat in sorted(hidden, key=lambda seat: seat == winner):
            seconds = pace.LAST_PAWN if seat == winner else pace.PAWN
            self._timeline.play(
                seconds, partial(self._flips.__setitem__, seat), partial(self._turned_over, seat)
            )
        self._timeline.wait(0, lambda: self.show(view) if self._final is view else None)

    def turn_over(self, seat: int, view: SwivelView) -> None:
        """Shows a view that has one more colour, as its pawn turns over."""
        self.show(view)
        self._timeline.play(pace.PAWN, partial(self._flips.__setitem__, seat), partial(self._sound, "drop"))

    def _turned_over(self, seat: int) -> None:
        if final := self._final:
            guessed = any(hunch.about == seat and final.is_right(hunch) for hunch in final.hunches)
            self._sound("coin" if guessed else "drop")
            colours = tuple(
                final.colours[seat] if each == seat else colour
                for each, colour in enumerate(self.view.colours)
            )
            self.view = replace(self.view, colours=colours)

    def spring_home(self) -> None:
        start = self.angle

        def show(share: float) -> None:
            self.angle = swing(start, 0, share)

        self._timeline.play(pace.swing(start), show, lambda: self._sound("snap"))

    def draw(self, marks: BoardMarks | None = None, places: bool = True) -> None:
        marks, view = marks or BoardMarks(), self._final or self.view
        self._draw_pawns(marks, shown=places and not (self.flat and view.turns.seats == 1))
        places = places and not self.flat
        offsets = self._draw_tiers(marks.lit_tiers)
        angles, lifts = np.array([offsets[tier] for tier in TIERS]).T
        centres = rotate(spin(UP, angles), CENTRES) + UP * lifts[:, None]
        self._draw_tokens(centres, angles, places)
        self._bag.put(self._bag_place if places else [], (0.62, 0.17, 0.20), scale=BAG_SCALE)
        self._cord.put(self._bag_place if places else [], GOLD, scale=BAG_SCALE)
        self._marks.draw(marks, view, centres, max(lifts), self._dropped, self._revealed)
        if places:
            self._figures.cue = self._cue(marks)
            self._orbit.subject = subject_for(self.view)
        if self.flat:
            self._figures.cue = None

    def _draw_pawns(self, marks: BoardMarks, shown: bool) -> None:
        if not shown:
            self._pawns.clear()
            self._markers.clear()
            return
        view, seats, markers = self._final or self.view, self._seats, self._hunch_markers()
        self._pawns.draw(self.pawns, view.colours, self.faces, self._flips)
        labels = (seats.pawns + seats.outward * LABEL_MM)[seats.labelled]
        self._pawns.label(labels, [self.faces[seat] for seat in seats.labelled])
        self._pawns.ring(seats.pawns[[] if marks.pawn is None else [marks.pawn]])
        if marks.guess:
            markers.append(Marker(view.turns.current, marks.guess.seat, marks.guess.colour))
        self._markers.draw(markers, seats, self.faces)

    def _hunch_markers(self) -> list[Marker]:
        """None is judged until the game has ended and its pawn lies face up, even one that was open."""
        view = self.view
        over = view.ending or self._final
        return [
            Marker(
                hunch.by,
                hunch.about,
                hunch.colour,
                view.is_right(hunch) if over else None,
                self._flown if hunch is view.hunches[-1] else 1.0,
            )
            for hunch in view.hunches
        ]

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
        view, centres = self._final or self.view, centres.copy()
        hand, self._carried = self.hand if places or self.flat else UP * 110, None
        if self._paw_back < 1 and view.moves and (last := view.moves[-1].cell) is not None:
            share = ease(self._dropped)
            centres[last] = hand + (centres[last] - hand) * share + UP * 34 * hop(share)
            self._carried = centres[last]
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
        if view.hand and not view.ending and self._drawn > TO_THE_BAG:
            rows.append(
                (
                    self._on_its_way(hand, places),
                    view.hand,
                    0,
                    1.25 * min(1, 8 * (self._drawn - TO_THE_BAG)),
                    0,
                )
            )
        if not rows:
            self._tokens.clear()
            return
        positions, tokens, turned, scale, dim = zip(*rows, strict=True)
        paints = [TOKEN_PAINTS[token] for token in tokens]
        colours, icons = [paint.colour for paint in paints], [paint.icon for paint in paints]
        self._tokens.put(positions, colours, spin(UP, turned), icons=icons, scale=scale, dim=dim)

    def _on_its_way(self, hand: Array, places: bool) -> Array:
        """The drawn token, from the bag's mouth to the hand."""
        share = ease(max(0.0, self._drawn - TO_THE_BAG) / (1 - TO_THE_BAG))
        mouth = self._bag_place + UP * 55 * BAG_SCALE if places else hand
        return np.asarray(mouth + (hand - mouth) * share + UP * 60 * hop(share))

    def _cue(self, marks: BoardMarks) -> Cue:
        """It is made of `view`, which leaves out the result until the last pawn has turned."""
        view, places = self.view, self.figures
        seat, winner = view.turns.current, view.ending.winner if view.ending else None
        token, share = None, 1.0
        if self._carried is not None:
            token, share = self._carried, 1 - self._paw_back
        elif view.hand and not view.ending:
            token, share = self._on_its_way(self.hand, True), ease(min(1.0, self._drawn / TO_THE_BAG))
        turning = [each for each, flip in self._flips.items() if 0 < flip < 1]
        cell = marks.ghost if marks.ghost is not None else view.moves[-1].cell if view.moves else None
        sizes = np.where(np.arange(len(places)) == winner, audience.WINNERS_SIZE, audience.SIZE)
        return Cue(
            audience.acts(
                view, [each for each, flip in self._flips.items() if flip == 1] if self._final else None
            ),
            places * (1 + (sizes[:, None] - audience.SIZE) * (0.25, 0, 0)),
            sizes,
            self.pawns[turning[0]] if turning else UP * 20 if cell is None else CENTRES[cell],
            marked=None if view.ending or self._final else seat,
            crowned=winner,
            reach=None if token is None else audience.reach_for(token, seat, places[seat], share),
        )


def subject_for(view: SwivelView) -> Subject:
    return _SUBJECTS[view.ending is not None, HUNCHES in view.rules]


def set_out(scenery: Scenery, view: SwivelView, players: Sequence[Player]) -> None:
    """Puts Swivel on the table, and points the camera at it."""
    if scenery.orbit.subject not in _SUBJECTS.values():
        scenery.orbit.reset(VIEWPOINT)
    scenery.orbit.subject = subject_for(view)
    scenery.set_out({(scene := scenery.scene(BoardScene)): 0})
    scenery.stage.shadows.cover(290, 90)
    # A screen that has the flat view turns it on again before it is drawn.
    scene.flat, scenery.orbit.overhead = False, None
    scene.faces = faces_of(players)
    scene.show(view)


def cell_pixels(orbit: Orbit) -> dict[str, list[float]]:
    return {cell_name(cell): pixel for cell, pixel in enumerate(orbit.project(CENTRES).tolist())}
