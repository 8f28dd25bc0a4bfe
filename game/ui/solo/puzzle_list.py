"""A game's puzzles, a chapter at a time, and that of the day."""

import math
from collections.abc import Hashable
from datetime import date
from functools import partial

from game.engine.puzzle import MOST_STARS, Puzzle
from game.games import game_named
from game.i18n import _, ngettext
from game.modes.puzzle import CHAPTER_LENGTH, PuzzleAttempt, book, daily_key, local_now, streak
from game.ui import words
from game.ui.games import ui_of
from game.ui.icons import Icon
from game.ui.shell.screen import Screen, Services
from game.ui.solo.puzzle_parts import Origin, book_title, picture_of
from game.ui.solo.soloist import Soloist
from game.ui.widgets.controls import Button
from game.ui.widgets.display import Label, Picture
from game.ui.widgets.layout import Aligned, Column, Grid, Row, Widget, space
from game.ui.widgets.sketch import Sketch
from game.ui.widgets.stars import Stars
from game.ui.widgets.tiles import Tile, explained

CAPTION = 13


class PuzzleList(Screen):
    name = "puzzles"

    def __init__(self, services: Services, opening: Puzzle | None = None) -> None:
        """`opening` is somebody's own puzzle, which is opened at once."""
        super().__init__(services)
        self._thinker, self._soloist = services.thinker, Soloist(services)
        self._opening, self._dailies = opening, dict[str, Puzzle]()
        self._soloist.choose(opening.game if opening else None)
        # The game and the person whose puzzles are shown.
        self._showing: tuple[str, str] | None = None

    def enter(self) -> None:
        game, person = self._soloist.game, self._soloist.person
        self._now, self._book, self._ui = local_now(), book(game), ui_of(game)
        self._progress = self.services.store.progress.of(person)
        if self._showing != (game, person.id):
            self._showing = game, person.id
            self._current = next(
                (number for number, each in enumerate(self._book) if not self._stars(each)), 0
            )
        if self._daily is None:
            self._thinker.ask(game_named(game).daily_puzzle, self._now.date())

    def turn_to(self, number: int) -> None:
        self._current = number

    def cover(self) -> None:
        self._thinker.abort()

    def update(self, seconds: float) -> bool:
        if puzzle := self._opening:
            self._opening = None
            self._open(puzzle)
            return True
        if local_now().date() != self._now.date():
            self.enter()
        if self._daily is None and (made := self._thinker.poll()):
            self._dailies[self._daily_key] = made
        return self._daily is None

    def status(self) -> Hashable:
        return self._daily is None, self._now.date()

    def usual_focus(self) -> str:
        return f"puzzle-{self._current + 1}"

    def facts(self) -> dict[str, object]:
        return {"stars": [self._stars(puzzle) for puzzle in self._book]}

    def build(self) -> Widget:
        chapter = self._current // CHAPTER_LENGTH
        numbers = range(len(self._book))[chapter * CHAPTER_LENGTH :][:CHAPTER_LENGTH]
        body: list[Widget | None] = [
            self._soloist.build(self.enter),
            self._daily_tile(),
            Grid(map(self._tile, numbers), 124, 8, row_gap=10),
        ]
        return self.sheet(Icon.PUZZLE, _("Puzzles"), body, self._footer(chapter, numbers), 880)

    def _footer(self, chapter: int, numbers: range) -> Widget:
        chapters = math.ceil(len(self._book) / CHAPTER_LENGTH)
        earlier, later = (
            Button(
                name,
                text,
                partial(self.turn_to, goal * CHAPTER_LENGTH),
                icon,
                enabled=0 <= goal < chapters,
            ).icon_only()
            for name, text, goal, icon in (
                ("earlier", _("Easier puzzles"), chapter - 1, Icon.LEFT),
                ("later", _("Harder puzzles"), chapter + 1, Icon.RIGHT),
            )
        )
        won = sum(self._stars(self._book[number]) for number in numbers)
        detail = _("Chapter {number} of {total} · {won} of {most} stars").format(
            number=chapter + 1, total=chapters, won=won, most=MOST_STARS * len(numbers)
        )
        title = Column(
            Label(_chapter_name(chapter, chapters), centred=True),
            Label(detail, CAPTION, "soft_ink", centred=True),
            gap=0,
        )
        return Row(self.back_button(), space(), earlier, title.wide(280), later)

    def _tile(self, number: int) -> Tile:
        puzzle = self._book[number]
        content = Column(
            Sketch(self._ui.sketch, picture_of(puzzle), 92),
            Label(book_title(puzzle.game, number), CAPTION, centred=True),
            space(),
            Stars(self._stars(puzzle), 20),
            gap=1,
        )
        return Tile(f"puzzle-{number + 1}", content, partial(self._open, puzzle))

    def _daily_tile(self) -> Tile:
        puzzle, days = self._daily, streak(self._progress, self._soloist.game, self._now)
        picture = Sketch(self._ui.sketch, picture_of(puzzle), 48) if puzzle else Picture(Icon.WAIT, 48)
        about = ngettext("{n} day in a row", "{n} days in a row", days) if days else _("A new one every day")
        day = words.day_text(self._now.date())
        content = Row(
            explained(picture, _("Puzzle of the day"), f"{day} · {about}").growing(),
            Aligned(Stars(self._progress.stars.get(self._daily_key, 0), 28)),
        )
        return Tile("daily", content, self._open_daily, enabled=puzzle is not None)

    @property
    def _daily_key(self) -> str:
        return daily_key(self._soloist.game, self._now.date())

    @property
    def _daily(self) -> Puzzle | None:
        return self._dailies.get(self._daily_key)

    def _stars(self, puzzle: Puzzle) -> int:
        return self._progress.stars.get(puzzle.id, 0)

    def _open_daily(self) -> None:
        assert self._daily
        self._open(self._daily, self._now.date())

    def _open(self, puzzle: Puzzle, day: date | None = None) -> None:
        Origin(self, _("Puzzles"), self.turn_to).open(
            PuzzleAttempt(self.services.store, puzzle, self._soloist.person, day=day)
        )


def _chapter_name(chapter: int, chapters: int) -> str:
    """The first and the last are the same for a book of any length."""
    names = (
        _("First steps"),
        _("Warming up"),
        _("Look closer"),
        _("Think ahead"),
        _("Head scratchers"),
        _("For champions"),
    )
    return names[math.ceil(chapter * (len(names) - 1) / max(1, chapters - 1))]
