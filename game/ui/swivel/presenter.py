"""Shows a game of Swivel: the director's events, and the marks that help whoever is choosing."""

import math
from collections.abc import Hashable, Sequence
from dataclasses import replace

import numpy as np

from game.director.events import Dealt, Event, Played, Rewound
from game.games.swivel.board import Tier, Way, cell_name
from game.games.swivel.lines import ColouredLine, made_and_broken, threes
from game.games.swivel.rules import Guess, Phase, Place, SwivelView, Turn
from game.i18n import aloud
from game.ui.geometry import Point
from game.ui.play.parts import Kit, Presenter
from game.ui.reactions import Mood
from game.ui.render.orbit import Orbit
from game.ui.render.spatial import Array, around
from game.ui.swivel import pace
from game.ui.swivel.controller import PREVIEW_ANGLE, SwivelController
from game.ui.swivel.marks import BoardMarks
from game.ui.swivel.privacy import Privacy
from game.ui.swivel.scene import QUARTER, BoardScene, set_out
from game.ui.swivel.shapes import CELL_MM, CENTRES, HEIGHTS, half_width
from game.ui.swivel.words import THREES, turn_button
from game.ui.widgets.ghost_hand import Gesture
from game.ui.words import spoken_about


class SwivelPresenter(Presenter):
    computer_pause = pace.COMPUTER

    def __init__(self, kit: Kit, scene: BoardScene, controller: SwivelController, privacy: Privacy) -> None:
        self._director, self._submitter, self._scenery, self._inputs = (
            kit.director,
            kit.submitter,
            kit.scenery,
            kit.inputs,
        )
        self._scene, self._controller, self._privacy = scene, controller, privacy
        self._yet_to_look: list[int] = []
        # Lines that a puzzle's hint points out.
        self.planned: Sequence[ColouredLine] = ()
        # Whether a turn shows the lines that it would make and break.
        self.previews = True

    @property
    def view(self) -> SwivelView:
        return self._scene.view

    @property
    def turn_is_new(self) -> bool:
        return self.view.hand is not None and not self.view.ending

    def moods(self, event: Event) -> dict[int, Mood]:
        """Faces react to any new three in the same way, whatever its colour, so they reveal no secret."""
        board = self._director.view().board
        if not isinstance(event, Played) or len(threes(board)) <= len(threes(self.view.board)):
            return {}
        if self._director.setup.players[event.seat].level:
            return {event.seat: Mood.PLEASED}
        return dict.fromkeys(range(self.view.turns.seats), Mood.WORRIED)

    def gesture(self) -> Gesture | None:
        if not self._submitter.ready:
            return None
        if self._controller.tier_drag:
            return Gesture()
        director = self._director
        action = director.game.action_of(director.expected) if director.expected else None
        return _ghost_gesture(self._scenery.orbit, self.view, self._scene.hand, action)

    def enter(self) -> None:
        set_out(self._scenery, self._privacy.shared_view, self._director.setup.players)

    def show(self, event: Event) -> None:
        match event:
            case Played(seat, action):
                self._scene.animate(action, self._privacy.shared_view)
                if isinstance(action, Guess):
                    self._announce_hunch(seat)
            case Dealt() | Rewound():
                self._scene.show(self._privacy.shared_view)
                looking = isinstance(event, Dealt) and self._privacy.keeps_secrets
                self._yet_to_look = self._director.setup.people if looking else []

    def hide_own_pawn(self) -> None:
        self._privacy.face_down = True

    def show_own_pawn(self) -> None:
        self._privacy.face_down = False
        self._scene.turn_over(self._director.current, self._privacy.shared_view)

    @property
    def own_pawn(self) -> Point:
        x, y = self._scenery.orbit.project(self._scene.pawns[self._director.current]).tolist()
        return x, y

    def holds_the_game(self) -> bool:
        """The first token is drawn only after everyone has looked at their colour."""
        if not self._yet_to_look:
            return False
        self._privacy.show_colour(self._yet_to_look.pop(0), next(iter(self._yet_to_look), None))
        return True

    def draw(self) -> None:
        self._scene.draw(self._marks())

    def status(self) -> Hashable:
        return self._scene.in_flight, self.view.colours

    def facts(self) -> dict[str, object]:
        view, marks, orbit = self.view, self._marks(), self._scenery.orbit
        return {
            "phase": view.phase.name,
            "current": view.turns.current,
            **{name: getattr(view, name) for name in ("turn", "hand", "board", "colours")},
            "winner": view.ending.winner if view.ending else None,
            **self._scene.facts(),
            "hunches": [(hunch.by, hunch.about, hunch.colour) for hunch in view.hunches],
            "token": orbit.project(self._scene.hand).tolist(),
            "coasters": orbit.project(self._scene.figures).tolist(),
            "cursor": cell_name(self._controller.cursor),
            "angle": self._scene.angle,
            "lines": len(marks.made) + len(marks.broken),
            "target": marks.target,
        }

    def _announce_hunch(self, seat: int) -> None:
        players = self._director.setup.players
        if players[seat].is_person:
            self._submitter.say(aloud("Your hunch is by their pawn. Now play your turn."))
            return
        self._scenery.timeline.wait(pace.COMPUTERS_HUNCH)
        if any(player.spoken for player in players):
            said = spoken_about(players, seat, "", aloud("{character} has a hunch!"))
            self._scenery.sounds.voice.say(said)

    def _marks(self) -> BoardMarks:
        pawn = None if self._inputs.by_keys else self._controller.pointed_pawn
        marks, director = replace(self._usual_marks(), pawn=pawn), self._director
        if self.planned and not (director.ending or marks.broken):
            marks = replace(marks, broken=self.planned)
        if not (director.expected and self._submitter.ready):
            return marks
        action = director.game.action_of(director.expected)
        if isinstance(action, Place):
            return replace(marks, target=action.cell, made=threes(self.view.board))
        return replace(marks, lit_tiers=(action.tier,), turn=action)

    def _usual_marks(self) -> BoardMarks:
        view, controller, inputs = self.view, self._controller, self._inputs
        if controller.waiting_in(Phase.TURN) and (turn := self._previewed_turn()):
            made, broken = made_and_broken(view, turn) if self.previews else ([], [])
            arrows = None if controller.tier_drag else turn
            return BoardMarks(lit_tiers=view.carried_by(turn.tier), made=made, broken=broken, turn=arrows)
        aided = THREES in self._director.saved.aids and not view.ending and not self._scene.angle
        aid = threes(view.board) if aided else []
        if not controller.waiting_in(Phase.PLACE):
            return BoardMarks(lit_tiers=view.turnable if view.phase is Phase.TURN else (), made=aid)
        by_keys = inputs.by_keys and inputs.keys_on_table
        cell = controller.cursor if by_keys else None if inputs.by_keys else controller.hovered
        ghost = cell if cell is not None and view.board[cell] is None else None
        return BoardMarks(ghost, cell if by_keys else ghost, made=aid)

    def _previewed_turn(self) -> Turn | None:
        if drag := self._controller.tier_drag:
            return drag.turn(PREVIEW_ANGLE)
        turns = (Turn(tier, way) for tier in self.view.turnable for way in Way)
        return next((turn for turn in turns if self._inputs.pointed_at == turn_button(turn)), None)


def _ghost_gesture(orbit: Orbit, view: SwivelView, hand: Array, action: Turn | Place | None) -> Gesture:
    """The ghost hand's path. Without a scripted action it shows any move, so that it reveals no secret."""
    if view.phase is Phase.TURN:
        turn = action if isinstance(action, Turn) else Turn(Tier.TOP, Way.CW)
        angles = orbit.bearing + np.linspace(-0.5, 0.5, 9) * QUARTER[turn.way]
        # It takes hold of the tier's outer cells, wherever the square has them: further in is another tier.
        reach = (half_width(turn.tier) - CELL_MM / 2) / max(
            abs(math.cos(angles[0])), abs(math.sin(angles[0]))
        )
        points = around(reach, angles, HEIGHTS[turn.tier])
    elif isinstance(action, Place):
        points = CENTRES[[action.cell]]
    else:
        points = np.array(
            [hand, CENTRES[min(view.empty_cells, key=lambda cell: math.hypot(*CENTRES[cell, :2]))]]
        )
    return Gesture(tuple((x, y) for x, y in orbit.project(points).tolist()))
