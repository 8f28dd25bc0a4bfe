"""A fall again, close up and slow, and then what would have happened with the best other move."""

import math
from collections.abc import Hashable
from dataclasses import replace
from functools import partial

import numpy as np

from game.games.tower.intents import Pull
from game.games.tower.rules import Place
from game.games.tower.table.noises import clacks_in
from game.games.tower.table.outcome import fall_of, footage_of, frame_at
from game.games.tower.table.post_mortem import FatalTurn, Findings, Trial, play_again
from game.i18n import _
from game.modes.practice import TryOut
from game.storage.saved_game import SavedGame
from game.ui.icons import Icon
from game.ui.input.controller import Spectator
from game.ui.play.table_layout import TableLayout
from game.ui.render.spatial import unit
from game.ui.shell import routes
from game.ui.shell.screen import Screen, Services
from game.ui.theme import GOLD, SMALL, Paint
from game.ui.tower import explanations
from game.ui.tower.camera import RAISED_PITCH, VIEWPOINT, Staging
from game.ui.tower.feedback import NoisePlayer
from game.ui.tower.marks import DANGER, LOOSE, SAFE, Marks
from game.ui.tower.scene import STOREY
from game.ui.tower.twists import in_the_film
from game.ui.widgets.cards import heading
from game.ui.widgets.controls import Button, Slider
from game.ui.widgets.display import Label, Meter, Picture
from game.ui.widgets.layout import Aligned, Column, Panel, Row, Widget
from physics.dimensions import RING_OUTER, RINGS
from physics.frame import CARRIER, HIDDEN, Footage, Frame

# Times the true speed: of a fall until the top has dropped, and of a move that stands.
SLOW_MOTION, STANDING_MOTION = 0.2, 0.6
# A fall's film starts this long before a ring has moved that far.
LEAD_SECONDS, GOING_MM = 0.4, 4.0
# A column that is out is drawn this far from its seat.
OUT_MM = 24.0
SCRUB_STEPS, METER_STEPS = 100, 10
# An answer is collected only once a frame, so after the first, several moves go in each request.
MOVES_A_REQUEST = 3


class WhyItFell(Screen):
    name = "why"

    def __init__(self, services: Services, saved: SavedGame, length: int) -> None:
        """The fall is the last of that many entries of the game's log."""
        super().__init__(services)
        self.controller, self._timeline = Spectator(services.scenery.timeline), services.scenery.timeline
        self._staging, self._orbit, self._thinker = (
            Staging(services.scenery),
            services.scenery.orbit,
            services.thinker,
        )
        self._layout, self._saved = TableLayout(services.area, services.scenery.orbit, side_width=340), saved
        self._turn = FatalTurn(saved.fork(length), length)
        fall = fall_of(saved.match.log[length - 1].outcome)
        assert fall
        self._fall, self._found = fall, Findings(self._turn)
        self._socket = self._turn.socket_in(fall.footage)
        self._before = frame_at(self._turn.match, self._turn.began)
        self._noise_player, self._clacks = NoisePlayer(services.scenery.sounds), clacks_in(fall.footage)
        self._camera_before = self._orbit.yaw, self._orbit.pitch
        # The other move that is on show, or None for the fall.
        self._instead: Trial | None = None
        # Until the player takes over, the best other move follows the fall by itself.
        self._automatic = True
        self._footage, self._start = fall.footage, 0.0
        self._share, self._playing, self._standing = 0.0, False, True

    def enter(self) -> None:
        self._ask()
        self._staging.set_out(fresh_camera=True)
        self._watch(self._instead)

    def cover(self) -> None:
        self._thinker.abort()

    def close(self) -> None:
        self._thinker.abort()
        self._orbit.yaw, self._orbit.pitch = self._camera_before

    def usual_focus(self) -> str:
        return "scrub"

    def status(self) -> Hashable:
        return round(self._share * SCRUB_STEPS), self._playing, len(self._found.trials), self._instead is None

    def facts(self) -> dict[str, object]:
        found, move = self._found, self._instead and self._instead.move
        best = found.best and found.best.move
        return {
            "share": self._share,
            "cause": self._fall.cause,
            "column": self._turn.column,
            "safer": best.column if isinstance(best, Pull) else None,
            "instead": move and vars(move),
            "why": {"hand": found.hand, "seats": found.seats, "columns": sorted(found.columns)},
        }

    def update(self, seconds: float) -> bool:
        if searching := bool(self._found.untried):
            if trials := self._thinker.poll():
                self._found.trials += trials
                self._ask()
        elif self._automatic and not self._playing and self._found.best:
            self._automatic = False
            self._watch(self._found.best)
            return True
        # Without a graphics card the film takes both cores, so it waits for the first finding.
        if not self._playing or (searching and not self._found.trials):
            return searching
        before, duration = self._share, self._footage.duration
        pace = STANDING_MOTION if self._instead else SLOW_MOTION if self._standing else 1
        share = before + seconds * pace / max(0.1, duration)
        # A fall ends where it began, with the choice in view.
        self._show(share if share < 1 else 1 if self._instead else self._start)
        if self._instead is None:
            self._noise_player.play_between(self._clacks, before * duration, share * duration)
        self._playing = share < 1
        return True

    def _ask(self) -> None:
        if moves := self._found.untried[: MOVES_A_REQUEST if self._found.trials else 1]:
            self._thinker.ask(play_again, self._turn, moves)

    # The film

    @property
    def _moved(self) -> int | None:
        """The column that moves in the film on show."""
        move = self._instead and self._instead.move
        return move.column if isinstance(move, Pull) else self._turn.column

    @property
    def _placing(self) -> bool:
        return isinstance(self._instead.move, Place) if self._instead else self._turn.at_the_placing

    def _watch(self, instead: Trial | None) -> None:
        self._instead = instead
        self._footage = footage = footage_of(instead.outcome) if instead else self._fall.footage
        lead_up = 0.0 if instead else max(0.0, _first_movement(footage) - LEAD_SECONDS)
        self._start = lead_up / max(0.1, footage.duration)
        # With reduced motion nothing plays by itself, so the other move is shown as it ends.
        self._show(1.0 if instead and self._timeline.reduced_motion else self._start)
        self._playing = not self._timeline.reduced_motion
        self._orbit.pitch = RAISED_PITCH if self._placing else math.radians(VIEWPOINT.pitch)
        if self._moved is not None and not self._placing:
            x, y = self._before.columns[self._moved, :2]
            # From a little to one side, or the column would come straight at the camera.
            self._orbit.face(math.atan2(y, x) - 0.5)

    def _show(self, share: float) -> None:
        self._share, turn, scene = share, self._turn, self._staging.scene
        frame, top = self._footage.at(share * self._footage.duration), len(turn.view.storeys) - 1
        self._standing = (
            frame.rings[top, 2] > self._before.rings[top, 2] - STOREY
            and math.hypot(*frame.rings[top, :2]) < 3 * RING_OUTER
        )
        outcome = self._instead.outcome if self._instead else turn.match.log[-1].outcome
        view = turn.view if self._placing else turn.match.states[turn.began]
        lean, scene.jolted = in_the_film(view, outcome, share * self._footage.duration)
        scene.show(replace(turn.view, gripped=None, hand=None), self._with_the_column_out(frame), lean=lean)
        pulled = (
            top if self._moved is None or self._placing else self._before.columns[self._moved, 2] // STOREY
        )
        lowest = min(self._fall.storey, int(pulled))
        # The ticks of the other columns may be anywhere, and an arrow may stand above the top.
        close_up = scene.subject if self._instead else scene.storeys(lowest - 1)
        close_up = replace(close_up, height=close_up.height + STOREY / 2)
        self._staging.frame(True, close_up if self._standing else None)

    def _with_the_column_out(self, frame: Frame) -> Frame:
        """The simulation drops a column as soon as it is clear, but its arrow must still point at it."""
        column = self._moved
        if column is None or frame.column_shown[column] or not self._standing:
            return frame
        columns, shown = frame.columns.copy(), frame.column_shown.copy()
        columns[column], shown[column] = self._before.columns[column], True
        columns[column, :3] += OUT_MM * unit(columns[column, :3] * (1, 1, 0))
        return replace(frame, columns=columns, column_shown=shown)

    def draw_scene(self) -> None:
        found, instead, column = self._found, self._instead, self._moved
        marks = Marks(
            weak_storey=None if instead else self._fall.storey,
            pointed=[] if column is None else [(column, SAFE if instead else DANGER)],
            loose=found.columns,
            free_sockets=found.seats if self._placing else (),
        )
        self._staging.scene.draw(marks if self._standing else None, places=False)

    def _scrub(self, share: float) -> None:
        self._automatic = self._playing = False
        self._show(share)

    def _toggle(self) -> None:
        self._automatic, self._playing, self._share = False, not self._playing, self._share % 1

    def _switch(self) -> None:
        self._automatic = False
        self._watch(None if self._instead else self._found.best)

    # The cards

    def build(self) -> Widget:
        found = self._found
        text, icon = (_("Pause"), Icon.PAUSE) if self._playing else (_("Watch"), Icon.PLAY)
        switch = _("See the fall") if self._instead else _("See a better move")
        tried = METER_STEPS * len(found.trials) // max(1, len(self._turn.moves()))
        trying = Column(Label(_("Playing the turn again…"), SMALL), Meter(tried, METER_STEPS, rising=False))
        caption = _("This is what would have happened.") if self._instead else _("This is what happened.")
        card = Panel(
            heading(Icon.FALL, _("Why it fell")),
            Row(
                Picture(Paint(SAFE if self._instead else DANGER, Icon.DOWN), 28),
                Label(caption, SMALL, "accent" if self._instead else "alert").growing(),
            ),
            Row(
                Button("play", text, self._toggle, icon).icon_only(),
                Slider("scrub", self._share, (0, 1), 1 / SCRUB_STEPS, self._scrub).growing(),
            ),
            Button("instead", switch, self._switch, Icon.FILM, enabled=found.best is not None, size=SMALL),
            Row(
                self.back_button().icon_only(),
                Button("try-again", _("Try again"), self._try_again, Icon.HAND, primary=True).growing(),
            ),
            # Last, so that no button moves as they fill in.
            _finding(Paint(DANGER, Icon.TOWER), explanations.storey_text(self._turn, self._fall)),
            _finding(Paint(DANGER, Icon.WARNING), explanations.jolt_text(self._turn)),
            _finding(Icon.HAND, explanations.hand_text(found)),
            _finding(Paint(GOLD, Icon.PLACE), explanations.seats_text(found, self._socket)),
            _finding(LOOSE if found.columns else Icon.CROSS, explanations.columns_text(found)),
            trying if found.untried else None,
        )
        return self._layout.around([card])

    def _try_again(self) -> None:
        best, turn = self._found.best, self._turn
        practice = TryOut(self.services.store, self._saved, turn.before(best.move) if best else turn.began)
        self.nav.push(routes.TryOutScreen, practice, partial(self.nav.pop_to, self))


def _finding(picture: Paint | Icon, text: str) -> Widget | None:
    return Row(Aligned(Picture(picture, 28), down=0), Label(text, SMALL).growing()) if text else None


def _first_movement(footage: Footage) -> float:
    rings = footage.shots[:, :RINGS][:, footage.shots[0, :RINGS, CARRIER] != HIDDEN, :3]
    moved = np.linalg.norm(rings - rings[0], axis=2).max(axis=1)
    return float(np.argmax(moved > GOING_MM)) * footage.interval
