"""The puzzle of the day: its tile, for the menu and the list, and the calendar of past ones."""

from collections.abc import Hashable
from datetime import date
from functools import partial

from game.engine.puzzle import Puzzle
from game.engine.setup import Player
from game.i18n import _, ngettext
from game.modes import daily
from game.modes.puzzle import PuzzleAttempt, begun_now
from game.ui import words
from game.ui.games import ui_of
from game.ui.icons import Icon
from game.ui.shell.screen import Screen, Services
from game.ui.solo.origin import Origin
from game.ui.solo.puzzle_parts import picture_of
from game.ui.theme import SMALL
from game.ui.widgets.controls import Button
from game.ui.widgets.display import Label, Picture
from game.ui.widgets.layout import Aligned, Column, Grid, Row, Widget, space
from game.ui.widgets.sketch import Sketch
from game.ui.widgets.stars import Stars
from game.ui.widgets.tiles import Tile


class Dailies:
    """One person's, of one game, as they stand today."""

    def __init__(self, origin: Origin, game: str, person: Player) -> None:
        self._origin, self._store, self.game, self.person = origin, origin.screen.services.store, game, person
        now, self._progress = daily.local_now(), self._store.progress.of(person)
        self.today, self._streak = now.date(), daily.streak(self._progress, game, now)

    @property
    def is_stale(self) -> bool:
        return daily.local_now().date() != self.today

    @property
    def is_ready(self) -> bool:
        return self.puzzle(self.today) is not None

    def puzzle(self, day: date) -> Puzzle | None:
        """None until it has been made."""
        return daily.daily_puzzle(self.game, day)

    def stars(self, day: date) -> int:
        return self._progress.stars.get(daily.daily_key(self.game, day), 0)

    def picture(self, day: date, side: int) -> Widget:
        puzzle = self.puzzle(day)
        return (
            Sketch(ui_of(self.game).sketch, picture_of(puzzle), side)
            if puzzle
            else Picture(Icon.WAIT, side, scale=0.5)
        )

    def open(self, day: date) -> None:
        if puzzle := self.puzzle(day):
            self._origin.open(PuzzleAttempt(self._store, puzzle, self.person, day=begun_now(day)))

    def small_tile(self) -> Tile:
        """Today's, with the streak as a figure."""
        streak = Column(Picture(Icon.CALENDAR, 24), Label(str(self._streak), SMALL, centred=True), gap=0)
        content = Row(self.picture(self.today, 48), streak, gap=6)
        tile = Tile("daily", content, partial(self.open, self.today), enabled=self.is_ready)
        tile.tip = _("Puzzle of the day")
        return tile

    def tile(self, caption: str) -> Tile:
        """Today's, with the streak in words."""
        days = self._streak
        about = ngettext("{n} day so far", "{n} days in a row", days) if days else _("A new one every day")
        lines = Column(Label(_("Puzzle of the day")), Label(f"{caption} · {about}", SMALL, "soft_ink"), gap=0)
        stars = Aligned(Stars(self.stars(self.today), 20)) if self.stars(self.today) else None
        content = Row(Aligned(self.picture(self.today, 48)), Aligned(lines, across=0).growing(), stars, gap=8)
        return Tile("daily", content, partial(self.open, self.today), enabled=self.is_ready)


class PastDays(Screen):
    name = "past-days"

    def __init__(self, services: Services, game: str, person: Player) -> None:
        super().__init__(services)
        self._game, self._person = game, person
        self._week = daily.week_of(daily.local_now().date() - daily.DAY)

    def enter(self) -> None:
        self._dailies = Dailies(Origin(self, _("Past days")), self._game, self._person)

    def update(self, seconds: float) -> bool:
        if self._dailies.is_stale:
            self.enter()
        return not all(self._made())

    def status(self) -> Hashable:
        return self._made(), self._dailies.today

    def build(self) -> Widget:
        about = _(
            "They get harder from Monday to Sunday. A past one earns stars, but does not mend a streak."
        )
        is_latest = self._week[-1] >= self._dailies.today
        footer = Row(
            self.back_button(),
            space(),
            Button("earlier", _("The week before"), partial(self._turn, -1), Icon.LEFT).icon_only(),
            Button(
                "later", _("The week after"), partial(self._turn, 1), Icon.RIGHT, enabled=not is_latest
            ).icon_only(),
        )
        body: list[Widget | None] = [
            Label(about, SMALL, "soft_ink"),
            Grid(map(self._tile, self._week), 108, 8, row_gap=10),
        ]
        return self.sheet(Icon.CALENDAR, _("Past days"), body, footer, 880)

    def _made(self) -> tuple[bool, ...]:
        return tuple(bool(self._dailies.puzzle(day)) for day in self._week if day <= self._dailies.today)

    def _turn(self, weeks: int) -> None:
        self._week = daily.week_of(self._week[0] + 7 * weeks * daily.DAY)

    def _tile(self, day: date) -> Tile:
        dailies, has_come = self._dailies, day <= self._dailies.today
        content = Column(
            dailies.picture(day, 88) if has_come else Picture(Icon.LOCK, 88, "soft_ink", 0.4),
            Label(_("Today") if day == dailies.today else words.weekday_text(day), SMALL, centred=True),
            Label(words.day_text(day), 13, "soft_ink", centred=True),
            space(),
            Stars(dailies.stars(day), 20),
            gap=1,
        )
        enabled = has_come and dailies.puzzle(day) is not None
        return Tile(f"day-{day.weekday() + 1}", content, partial(dailies.open, day), enabled=enabled)
