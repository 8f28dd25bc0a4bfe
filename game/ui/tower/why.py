"""A fall again in slow motion, with the storey that gave way marked."""

import math
from collections.abc import Hashable

from game.games.tower.rules import TowerView
from game.games.tower.table.noises import clacks_in
from game.games.tower.table.outcome import FallReport
from game.i18n import _
from game.ui.icons import Icon
from game.ui.play.table_layout import AtTable
from game.ui.shell.app import App
from game.ui.shell.screen import heading
from game.ui.tower.marks import Marks
from game.ui.tower.noises import NoisePlayer
from game.ui.tower.staging import VIEWPOINT, cause_text, frame_tower
from game.ui.widgets.controls import Button, Slider
from game.ui.widgets.display import Label
from game.ui.widgets.layout import Panel, Widget

SLOW_MOTION = 0.3
SCRUB_STEPS = 100


class WhyItFell(AtTable):
    name = "why"

    def __init__(self, app: App, view: TowerView, fall: FallReport) -> None:
        super().__init__(app)
        self._view, self._fall = view, fall
        self._share = 0.0
        self._playing = False
        self._noise_player, self._clacks = NoisePlayer(app.sounds), clacks_in(fall.footage)
        self._camera_before = app.orbit.yaw, app.orbit.pitch

    def enter(self) -> None:
        self._scrub(0)
        self._playing = not self.app.preferences.reduced_motion
        # From the side, where the lean shows best.
        end = self._fall.footage.at(self._fall.footage.duration)
        x, y = end.rings[end.ring_shown, :2].mean(axis=0)
        self.app.orbit.face(math.atan2(y, x) - math.pi / 2)
        self.app.orbit.pitch = math.radians(VIEWPOINT.pitch)

    def close(self) -> None:
        self.app.orbit.yaw, self.app.orbit.pitch = self._camera_before

    def usual_focus(self) -> str:
        return "scrub"

    def status(self) -> Hashable:
        return round(self._share * SCRUB_STEPS), self._playing

    def facts(self) -> dict[str, object]:
        return {"share": self._share, "cause": self._fall.cause}

    def update(self, seconds: float) -> bool:
        if not self._playing:
            return False
        before, duration = self._share, self._fall.footage.duration
        self._scrub(min(1, before + seconds * SLOW_MOTION / max(0.1, duration)))
        self._noise_player.play_between(self._clacks, before * duration, self._share * duration)
        self._playing = self._share < 1
        return True

    def draw_scene(self) -> None:
        self.app.room.tower.draw(Marks(failed_storey=self._fall.storey))

    def build(self) -> Widget:
        text, icon = (_("Pause"), Icon.PAUSE) if self._playing else (_("Watch"), Icon.PLAY)
        card = Panel(
            heading(Icon.FALL, _("Why it fell")),
            Label(cause_text(self._fall)),
            Slider("scrub", self._share, (0, 1), 1 / SCRUB_STEPS, self._scrub),
            Button("play", text, self._toggle, icon, primary=True),
            self.back_button(),
        )
        return self.beside_table([card])

    def _scrub(self, share: float) -> None:
        self._share, self._playing = share, False
        self.app.room.tower.show(self._view, self._fall.footage.at(share * self._fall.footage.duration))
        frame_tower(self.app, fallen=True)

    def _toggle(self) -> None:
        self._playing, self._share = not self._playing, self._share % 1
