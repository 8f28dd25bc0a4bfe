"""A fall again in slow motion, with the storey that gave way marked."""

import math
from collections.abc import Hashable

from game.games.tower.rules import TowerView
from game.games.tower.table.noises import clacks_in
from game.games.tower.table.outcome import FallReport
from game.i18n import _
from game.ui.icons import Icon
from game.ui.input.controller import Spectator
from game.ui.play.table_layout import TableLayout
from game.ui.room.scenery import Scenery
from game.ui.shell.screen import Nav, Screen
from game.ui.shell.settings import Area
from game.ui.tower.marks import Marks
from game.ui.tower.noises import NoisePlayer
from game.ui.tower.staging import VIEWPOINT, Staging
from game.ui.widgets.cards import heading
from game.ui.widgets.controls import Button, Slider
from game.ui.widgets.display import Label
from game.ui.widgets.layout import Panel, Widget

SLOW_MOTION = 0.3
SCRUB_STEPS = 100


class WhyItFell(Screen):
    name = "why"

    def __init__(self, nav: Nav, scenery: Scenery, area: Area, view: TowerView, fall: FallReport) -> None:
        super().__init__(nav)
        self.controller, self._timeline = Spectator(scenery.timeline), scenery.timeline
        self._staging, self._orbit, self._layout = (
            Staging(scenery),
            scenery.orbit,
            TableLayout(area, scenery.orbit),
        )
        self._view, self._fall = view, fall
        self._share = 0.0
        self._playing = False
        self._noise_player, self._clacks = NoisePlayer(scenery.sounds), clacks_in(fall.footage)
        self._camera_before = self._orbit.yaw, self._orbit.pitch

    def enter(self) -> None:
        self._scrub(0)
        self._playing = not self._timeline.reduced_motion
        # From the side, where the lean shows best.
        end = self._fall.footage.at(self._fall.footage.duration)
        x, y = end.rings[end.ring_shown, :2].mean(axis=0)
        self._orbit.face(math.atan2(y, x) - math.pi / 2)
        self._orbit.pitch = math.radians(VIEWPOINT.pitch)

    def close(self) -> None:
        self._orbit.yaw, self._orbit.pitch = self._camera_before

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
        self._staging.scene.draw(Marks(failed_storey=self._fall.storey))

    def build(self) -> Widget:
        text, icon = (_("Pause"), Icon.PAUSE) if self._playing else (_("Watch"), Icon.PLAY)
        card = Panel(
            heading(Icon.FALL, _("Why it fell")),
            Label(_cause_text(self._fall)),
            Slider("scrub", self._share, (0, 1), 1 / SCRUB_STEPS, self._scrub),
            Button("play", text, self._toggle, icon, primary=True),
            self.back_button(),
        )
        return self._layout.around([card])

    def _scrub(self, share: float) -> None:
        self._share, self._playing = share, False
        self._staging.scene.show(self._view, self._fall.footage.at(share * self._fall.footage.duration))
        self._staging.frame(fallen=True)

    def _toggle(self) -> None:
        self._playing, self._share = not self._playing, self._share % 1


def _cause_text(fall: FallReport) -> str:
    return {
        "balance": _("Storey {number} was out of balance: the weight above was no longer over its columns."),
        "dragged": _(
            "Storey {number} was dragged: the column was carrying weight, and took the tower with it."
        ),
        "knocked": _("Storey {number} was knocked: the hand hit the tower."),
    }[fall.cause].format(number=fall.storey + 1)
