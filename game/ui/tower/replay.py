"""The tower in the replay viewer. It plays stored keyframes, and never simulates."""

from dataclasses import replace
from functools import partial

from game.games.tower.rules import Roll, Stack, TowerMatch
from game.games.tower.table.noises import Noise, noises_of
from game.games.tower.table.outcome import FallReport, fall_of, footage_of, frame_at, has_footage
from game.i18n import _
from game.storage.saved_game import SavedGame
from game.ui.icons import Icon
from game.ui.play.parts import ReplayScene
from game.ui.room.scenery import Scenery
from game.ui.shell.screen import Nav
from game.ui.theme import SMALL
from game.ui.tower.audience import Fall
from game.ui.tower.camera import Staging
from game.ui.tower.coins import purses_of
from game.ui.tower.feedback import NoisePlayer
from game.ui.tower.flat import FlatTower
from game.ui.tower.landmarks import has_landmarks
from game.ui.tower.marks import Marks
from game.ui.tower.paw import PawPose
from game.ui.tower.rewards import pay
from game.ui.tower.twists import in_the_film
from game.ui.tower.why import WhyItFell
from game.ui.widgets.controls import Button
from physics.frame import Footage


class TowerReplay(ReplayScene):
    def __init__(self, scenery: Scenery, nav: Nav, saved: SavedGame) -> None:
        self._timeline, self._nav, self._saved = scenery.timeline, nav, saved
        self._match: TowerMatch = saved.match
        self._sounds = scenery.sounds
        self._staging, self._noise_player = Staging(scenery), NoisePlayer(scenery.sounds)
        self._scene, self._view = self._staging.scene, self._match.view_at(0)
        self._fall: FallReport | None = None
        self._length, self._heard_until = 0, 0.0
        self._paw: PawPose | None = None
        self.flat = FlatTower(scenery, lambda: None if self._fall else self._view)

    def enter(self, length: int) -> None:
        self._staging.set_out(fresh_camera=length == 0, landmarks=has_landmarks(self._match.setup))
        self.show(length)

    def show(self, length: int) -> None:
        if length == 0 and self._match.log and isinstance(self._match.log[0].action, Stack):
            length = 1
        self._length, self._paw = length, None
        self._fall = fall = fall_of(self._match.log[length - 1].outcome) if length else None
        # A fall is shown with the tower that fell, not the one rebuilt.
        self._view = self._match.view_at(length - bool(fall))
        self._scene.jolted = 0.0
        if fall:
            self._show_film(fall.footage, fall.footage.duration)
            after = self._match.view_at(length)
            self._scene.view = replace(self._view, banked=after.banked, at_stake=after.at_stake)
        else:
            self._scene.show(self._view, frame_at(self._match, length))
        self._staging.frame(fallen=fall is not None)
        self._scene.fall = Fall(self._view.turns.current, moving=False) if fall else None

    def animate(self, length: int) -> None:
        entry = self._match.log[length - 1]
        self.show(length)
        if isinstance(entry.action, Roll):
            self._scene.roll(entry.action.face)
        elif entry.outcome and has_footage(entry.outcome):
            footage, noises = footage_of(entry.outcome), noises_of(entry.action, entry.outcome)
            self._heard_until, before = -1.0, self._match.view_at(length - 1)
            held = (getattr(entry.action, "column", None), before.gripped, before.hand)
            column, self._scene.player = next((each for each in held if each is not None), None), entry.seat
            self._paw = None if column is None else PawPose(column, yaw=self._staging.orbit.yaw)
            self._timeline.play(footage.duration, partial(self._project, footage, noises), self._finish)

    def draw(self) -> None:
        self._scene.draw(Marks(hand=self._paw))

    def look_back(self) -> Button | None:
        explain = self._nav.link(WhyItFell, saved=self._saved, length=self._length)
        return Button("why", _("Why it fell"), explain, Icon.BULB, size=SMALL) if self._fall else None

    def highlight(self, length: int) -> int:
        """A fall has its own lead-up. A tower that was finished has its last pull and its last placing."""
        return length - (1 if fall_of(self._match.log[length - 1].outcome) else 2)

    def _project(self, footage: Footage, noises: list[tuple[float, Noise]], share: float) -> None:
        seconds = share * footage.duration
        self._show_film(footage, seconds)
        if self._fall:
            self._staging.frame(fallen=True)
            self._scene.fall = Fall(self._view.turns.current, moving=share < 1)
        self._noise_player.play_between(noises, self._heard_until, seconds)
        self._heard_until, self._paw = seconds, self._paw if share < 1 else None

    def _show_film(self, footage: Footage, seconds: float) -> None:
        """A move's coins, its slope and its jolt are those of the turn in which it was made."""
        before, outcome = self._match.view_at(self._length - 1), self._match.log[self._length - 1].outcome
        lean, self._scene.jolted = in_the_film(before, outcome, seconds)
        view = replace(self._view, at_stake=before.at_stake, moved=before.moved, ending=None)
        self._scene.show(view, footage.at(seconds), lean=lean)

    def _finish(self) -> None:
        before = purses_of(self._match.view_at(self._length - 1))
        self.show(self._length)
        if before != purses_of(self._scene.view):
            pay(self._timeline, self._sounds, self._scene, before)
