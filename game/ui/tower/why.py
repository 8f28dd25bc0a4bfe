"""The start of a fall again, close up and slow, with the column that was taken and a safer one."""

import math
from collections.abc import Hashable
from functools import partial

from game.games.tower.table.noises import clacks_in
from game.games.tower.table.outcome import FallReport
from game.games.tower.table.post_mortem import post_mortem
from game.i18n import _
from game.storage.saved_game import SavedGame
from game.ui.icons import Icon
from game.ui.input.controller import Spectator
from game.ui.play.table_layout import TableLayout
from game.ui.room.scenery import Scenery
from game.ui.shell.screen import Nav, Screen
from game.ui.shell.settings import Area
from game.ui.theme import SMALL, Paint
from game.ui.tower.marks import DANGER, SAFE, STILL_WAVER, Marks
from game.ui.tower.noises import NoisePlayer
from game.ui.tower.scene import STOREY
from game.ui.tower.staging import VIEWPOINT, Staging
from game.ui.widgets.cards import heading
from game.ui.widgets.controls import Button, Slider
from game.ui.widgets.display import Label, Picture
from game.ui.widgets.layout import Panel, Row, Widget
from physics.dimensions import RING_OUTER

SLOW_MOTION = 0.2
# The film starts this long before things go wrong. Once the top has dropped, it plays at its true speed.
LEAD_SECONDS = 0.4
SCRUB_STEPS = 100


class WhyItFell(Screen):
    name = "why"

    def __init__(self, nav: Nav, scenery: Scenery, area: Area, saved: SavedGame, length: int) -> None:
        """The fall is the last of that many entries of the game's log."""
        super().__init__(nav)
        self.controller, self._timeline = Spectator(scenery.timeline), scenery.timeline
        self._staging, self._orbit = Staging(scenery), scenery.orbit
        self._layout, self._saved = TableLayout(area, scenery.orbit), saved
        self._findings = post_mortem(saved.match, length)
        self._footage = self._findings.fall.footage
        self._start = max(0.0, self._findings.moment - LEAD_SECONDS) / max(0.1, self._footage.duration)
        self._share, self._playing, self._standing = 0.0, False, True
        self._noise_player, self._clacks = NoisePlayer(scenery.sounds), clacks_in(self._footage)
        self._camera_before = self._orbit.yaw, self._orbit.pitch

    def enter(self) -> None:
        self._staging.set_out(fresh_camera=True)
        self._scrub(self._start)
        self._playing = not self._timeline.reduced_motion
        self._orbit.pitch = math.radians(VIEWPOINT.pitch)
        marked = [c for c in (self._findings.column, self._findings.safer) if c is not None]
        # Between the two, but nearer the one that was taken.
        x, y = (1.3, 1.0)[: len(marked)] @ self._footage.at(0).columns[marked, :2]
        self._orbit.face(math.atan2(y, x))

    def close(self) -> None:
        self._orbit.yaw, self._orbit.pitch = self._camera_before

    def usual_focus(self) -> str:
        return "scrub"

    def status(self) -> Hashable:
        return round(self._share * SCRUB_STEPS), self._playing

    def facts(self) -> dict[str, object]:
        findings = self._findings
        return {
            "share": self._share,
            "cause": findings.fall.cause,
            "column": findings.column,
            "safer": findings.safer,
        }

    def update(self, seconds: float) -> bool:
        if not self._playing:
            return False
        before, duration = self._share, self._footage.duration
        share = before + seconds * (SLOW_MOTION if self._standing else 1) / max(0.1, duration)
        # It ends where it began, with the choice in view.
        self._scrub(share if share < 1 else self._start)
        self._noise_player.play_between(self._clacks, before * duration, share * duration)
        self._playing = share < 1
        return True

    def draw_scene(self) -> None:
        findings = self._findings
        shown = self._footage.at(self._share * self._footage.duration).column_shown
        pointed = [
            (c, colour)
            for c, colour in ((findings.column, DANGER), (findings.safer, SAFE))
            if c is not None and shown[c]
        ]
        marks = Marks(weak_storey=findings.fall.storey, pointed=pointed)
        self._staging.scene.draw(marks if self._standing else None)

    def build(self) -> Widget:
        findings = self._findings
        text, icon = (_("Pause"), Icon.PAUSE) if self._playing else (_("Watch"), Icon.PLAY)
        safer = _key(Paint(SAFE, Icon.DOWN), _("This one was safer."))
        shaky = _key(Icon.HAND, _("The hand was shaking. Wait for the green circle."))
        card = Panel(
            heading(Icon.FALL, _("Why it fell")),
            Label(_cause_text(findings.fall), SMALL),
            _key(Paint(DANGER, Icon.DOWN), _("The column that was taken.")),
            Label(_("No column was safer."), SMALL) if findings.safer is None else safer,
            shaky if findings.waver > STILL_WAVER else None,
            Slider("scrub", self._share, (0, 1), 1 / SCRUB_STEPS, self._scrub),
            Button("play", text, self._toggle, icon),
            Button("try-again", _("Try again"), self._try_again, Icon.HAND, primary=True),
            self.back_button(),
        )
        return self._layout.around([card])

    def _scrub(self, share: float) -> None:
        self._share, self._playing = share, False
        findings, scene = self._findings, self._staging.scene
        first, frame = self._footage.at(0), self._footage.at(share * self._footage.duration)
        scene.show(findings.view, frame)
        top = len(findings.view.storeys) - 1
        self._standing = (
            frame.rings[top, 2] > first.rings[top, 2] - STOREY
            and math.hypot(*frame.rings[top, :2]) < 3 * RING_OUTER
        )
        columns = [c for c in (findings.column, findings.safer) if c is not None and first.column_shown[c]]
        levels = [findings.fall.storey, *(int(first.columns[c, 2] // STOREY) for c in columns)]
        self._staging.frame(True, scene.storeys(min(levels) - 1, max(levels) + 2) if self._standing else None)

    def _toggle(self) -> None:
        self._playing, self._share = not self._playing, self._share % 1

    def _try_again(self) -> None:
        practice = self._saved.taken_up(self._findings.turn_began)
        self.nav.push("play", saved=practice, way_back=partial(self.nav.pop_to, self))


def _key(picture: Paint | Icon, text: str) -> Widget:
    return Row(Picture(picture, 28), Label(text, SMALL).growing())


def _cause_text(fall: FallReport) -> str:
    return {
        "balance": _("Storey {number} was out of balance: the weight above was no longer over its columns."),
        "dragged": _(
            "Storey {number} was dragged: the column rubbed on the ring above, and took the tower with it."
        ),
        "knocked": _("Storey {number} was knocked: the hand jolted the tower."),
    }[fall.cause].format(number=fall.storey + 1)
