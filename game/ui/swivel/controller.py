"""Turns clicks, drags and keys on Swivel's board into actions."""

import math

import numpy as np

from game.games.swivel.board import CELL_BY_NAME, SIZE, Tier, Way, cell_name
from game.games.swivel.lines import made_and_broken, threes
from game.games.swivel.rules import Action, Phase, Place, Turn
from game.i18n import _
from game.storage.saved_game import SavedGame
from game.ui.geometry import Point, clamp
from game.ui.input.bindings import DIRECTIONS, Command
from game.ui.menus.new_game import THREES
from game.ui.play.screen import Play
from game.ui.render.orbit import FRONT
from game.ui.shell.app import App
from game.ui.swivel.board_shape import HEIGHTS, pick
from game.ui.swivel.marks import BoardMarks
from game.ui.swivel.scene import HAND
from game.ui.swivel.staging import cell_pixels
from game.ui.swivel.tier_drag import COMMIT_ANGLE, PREVIEW_ANGLE, TierDrag

# Generous, for a child's aim.
TOKEN_REACH_MM = 28.0
# Clear of the tokens on the top tier.
CARRYING_HEIGHT = HEIGHTS[Tier.TOP] + 14


class BoardInput(Play):
    def __init__(self, app: App, saved: SavedGame) -> None:
        super().__init__(app, saved)
        self.scene = app.room.board
        self.cursor = CELL_BY_NAME["d4"]
        self._hovered: int | None = None
        self._drag: TierDrag | None = None
        self._dragging_token = False

    def perform(self, action: Action) -> None:
        raise NotImplementedError

    def hint(self) -> None:
        raise NotImplementedError

    def waiting_in(self, phase: Phase) -> bool:
        return self.scene.view.phase is phase and self.player.is_person and not self.app.timeline.busy

    def choose(self, action: Turn | Place) -> None:
        if self.waiting_in(Phase.TURN if isinstance(action, Turn) else Phase.PLACE):
            self.perform(action)

    def cover(self) -> None:
        self.cancel_gesture()

    def cancel_gesture(self) -> None:
        if self._drag or self._dragging_token:
            self._drag, self._dragging_token, self.scene.angle, self.scene.hand = None, False, 0.0, HAND

    def hover(self, point: Point | None) -> None:
        picked = pick(self.app.orbit.ray(point)) if point else None
        self._hovered = picked[1] if picked else None
        self.cursor = self.cursor if self._hovered is None else self._hovered

    def shows_a_choice(self) -> bool:
        return self._hovered is not None or not self.waiting_in(Phase.PLACE)

    def click(self, point: Point) -> None:
        self.hover(point)
        if self._hovered is not None:
            self._play_at_cursor()

    def begin_drag(self, start: Point) -> bool:
        if self.player.is_person and self.scene.view.hand and self._over_token(start):
            self._dragging_token = self.waiting_in(Phase.PLACE)
            if self.waiting_in(Phase.TURN):
                self._play_at_cursor()
            return True
        picked = pick(self.app.orbit.ray(start))
        if not (picked and self.waiting_in(Phase.TURN)):
            return False
        if picked[0] not in self.scene.view.turnable:
            self.refuse(_("That tier does not turn."))
            return False
        self._drag = TierDrag(self.app.orbit, picked[0], start)
        self.app.sounds.play("slide")
        return True

    def drag(self, point: Point) -> None:
        if self._dragging_token:
            self.hover(point)
            under = self.app.orbit.ray(point).at_height(CARRYING_HEIGHT)
            self.scene.hand = self.scene.hand if under is None else under
        elif self._drag:
            self._drag.follow(point)
            self.scene.turning, self.scene.angle = self._drag.tier, self._drag.angle

    def end_drag(self) -> None:
        drag, dragged_token = self._drag, self._dragging_token
        self._drag, self._dragging_token = None, False
        if dragged_token and self._hovered is not None:
            self._play_at_cursor()
        elif drag and (turn := drag.turn(COMMIT_ANGLE)):
            self.choose(turn)
        if not self.app.timeline.busy:
            self.scene.hand = HAND
            if drag:
                self.scene.spring_home()

    def command(self, command: Command) -> None:
        if command in DIRECTIONS:
            self._move_cursor(*DIRECTIONS[command])
        elif command is Command.CONFIRM:
            self._play_at_cursor()
        elif command is Command.TEST:
            self.hint()
        else:
            super().command(command)

    def marks(self) -> BoardMarks:
        view = self.scene.view
        if self.waiting_in(Phase.TURN) and (turn := self._previewed_turn()):
            made, broken = made_and_broken(view, turn)
            return BoardMarks(
                lit_tiers=view.carried_by(turn.tier),
                made=made,
                broken=broken,
                turn=None if self._drag else turn,
            )
        aid = (
            threes(view.board)
            if THREES in self.saved.aids and not view.ending and not self.scene.angle
            else []
        )
        if not self.waiting_in(Phase.PLACE):
            return BoardMarks(lit_tiers=view.turnable if view.phase is Phase.TURN else (), made=aid)
        by_keys = self.app.router.by_keys and self.app.page.focus is None
        cell = self.cursor if by_keys else None if self.app.router.by_keys else self._hovered
        ghost = cell if cell is not None and view.board[cell] is None else None
        return BoardMarks(ghost, cell if by_keys else ghost, made=aid)

    def draw_scene(self) -> None:
        self.scene.draw(self.marks())

    def facts(self) -> dict[str, object]:
        view = self.scene.view
        return {
            "phase": view.phase.name,
            "current": view.turns.current,
            "turn": view.turn,
            "hand": view.hand,
            "board": view.board,
            "colours": view.colours,
            "winner": view.ending.winner if view.ending else None,
            "cells": cell_pixels(self.app),
            "token": self.app.orbit.project(self.scene.hand).tolist(),
            "cursor": cell_name(self.cursor),
            "angle": self.scene.angle,
            "lines": len(self.marks().made) + len(self.marks().broken),
        }

    def _over_token(self, point: Point) -> bool:
        orbit = self.app.orbit
        return math.dist(orbit.project(HAND), point) * orbit.millimetres_a_pixel(HAND) < TOKEN_REACH_MM

    def _previewed_turn(self) -> Turn | None:
        if self._drag:
            return self._drag.turn(PREVIEW_ANGLE)
        control = self.app.page.pointed_at
        turns = (Turn(tier, way) for tier in self.scene.view.turnable for way in Way)
        return next((turn for turn in turns if control and control.name == turn_button(turn)), None)

    def _play_at_cursor(self) -> None:
        if self.waiting_in(Phase.TURN):
            self.refuse(_("First turn a tier: drag it, or use the buttons."))
        elif self.waiting_in(Phase.PLACE) and self.scene.view.board[self.cursor]:
            self.refuse(_("That cell is taken."))
        else:
            self.choose(Place(self.cursor))

    def _move_cursor(self, right: int, down: int) -> None:
        """Arrows follow the board as it is now seen."""
        quarters = round((self.app.orbit.yaw - FRONT) / (math.pi / 2))
        step = np.round(complex(right, -down) * 1j**quarters)
        rank, file = divmod(self.cursor, SIZE)
        self.cursor = int(clamp(rank + step.imag, 0, SIZE - 1) * SIZE + clamp(file + step.real, 0, SIZE - 1))


def turn_button(turn: Turn) -> str:
    return f"turn-{turn.tier}-{turn.way}"
