"""The tower in the replay viewer. It plays stored keyframes, and never simulates."""

from functools import partial

from game.games.tower.rules import Roll, TowerView
from game.games.tower.table.noises import Noise, noises_of
from game.games.tower.table.outcome import FallReport, fall_of, footage_of, frame_at, has_footage
from game.i18n import _
from game.storage.saved_game import SavedGame
from game.ui.icons import Icon
from game.ui.play.replay import Replay
from game.ui.shell.app import App
from game.ui.theme import SMALL
from game.ui.tower.noises import NoisePlayer
from game.ui.tower.staging import frame_tower, set_out
from game.ui.tower.why import WhyItFell
from game.ui.widgets.controls import Button
from game.ui.widgets.layout import Widget
from physics.frame import Footage


class TowerReplay(Replay):
    def __init__(self, app: App, saved: SavedGame) -> None:
        super().__init__(app, saved)
        self._scene = app.room.tower
        self._fall: FallReport | None = None
        self._noise_player = NoisePlayer(app.sounds)
        self._noises: list[tuple[float, Noise]] = []
        self._heard_until = 0.0

    def enter(self) -> None:
        set_out(self.app, fresh_camera=self.length == 0)
        self.show()

    def show(self) -> None:
        self._fall = fall = fall_of(self.match.log[self.length - 1].outcome) if self.length else None
        frame = fall.footage.at(fall.footage.duration) if fall else frame_at(self.match, self.length)
        self._scene.show(self._view, frame)
        frame_tower(self.app, fallen=fall is not None)

    def animate(self) -> None:
        entry = self.match.log[self.length - 1]
        self.show()
        if isinstance(entry.action, Roll):
            self._scene.roll(entry.action.face, self.app.orbit.yaw)
        elif has_footage(entry.outcome):
            footage = footage_of(entry.outcome)
            assert entry.outcome
            self._noises, self._heard_until = noises_of(entry.action, entry.outcome), -1.0
            self.app.timeline.play(footage.duration, partial(self._project, footage))

    def draw_scene(self) -> None:
        self._scene.draw()

    def extras(self) -> list[Widget | None]:
        if (fall := self._fall) is None:
            return []
        why = WhyItFell(self.app, self._view, fall)
        return [Button("why", _("Why it fell"), partial(self.app.push, why), Icon.BULB, size=SMALL)]

    @property
    def _view(self) -> TowerView:
        """A fall is shown with the tower that fell, not the one rebuilt."""
        view: TowerView = self.match.view_at(self.length - bool(self._fall))
        return view

    def _project(self, footage: Footage, share: float) -> None:
        seconds = share * footage.duration
        self._scene.show(self._view, footage.at(seconds))
        self._noise_player.play_between(self._noises, self._heard_until, seconds)
        self._heard_until = seconds
