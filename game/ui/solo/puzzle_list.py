"""A game's puzzles, a chapter at a time, and that of the day."""

import math
from collections.abc import Hashable
from datetime import date
from functools import partial

from game.engine.puzzle import MOST_STARS, Puzzle
from game.games import game_named
from game.i18n import _, ngettext
from game.modes.books import CHAPTER_LENGTH, Book, book
from game.modes.puzzle import PuzzleAttempt, daily_key, local_now, streak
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
        self._duels = False
        # The book and the person whose puzzles are shown.
        self._showing: tuple[Book, str] | None = None

    def enter(self) -> None:
        game, person = self._soloist.game, self._soloist.person
        self._duels &= bool(book(game, duels=True))
        self._now, self._book, self._ui = local_now(), book(game, self._duels), ui_of(game)
        self._progress = self.services.store.progress.of(person)
        if self._showing != (self._book, person.id):
            self._showing, self._current = (self._book, person.id), self._book.bookmark(self._stars)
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
        return {"stars": [self._stars(self._book[number]) for number in self._book.chapters[self._chapter]]}

    def build(self) -> Widget:
        chapter, numbers = self._chapter, self._book.chapters[self._chapter]
        body: list[Widget | None] = [
            self._soloist.build(self.enter),
            Grid(filter(None, [self._daily_tile(), self._other_book_tile()]), 300),
            Grid(map(self._tile, numbers), 124, 8, row_gap=10),
        ]
        return self.sheet(
            Icon.PUZZLE,
            _("Duels") if self._duels else _("Puzzles"),
            body,
            self._footer(chapter, numbers),
            880,
        )

    def _footer(self, chapter: int, numbers: range) -> Widget:
        chapters = len(self._book.chapters)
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
        hidden = self._book.is_hard(number) and not self._stars(puzzle)
        content = Column(
            Sketch(self._ui.sketch, picture_of(puzzle), 92),
            Label(book_title(self._book, number, hidden), CAPTION, centred=True),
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

    def _other_book_tile(self) -> Tile | None:
        def switch() -> None:
            self._duels = not self._duels
            self.enter()

        if not book(self._soloist.game, duels=True):
            return None
        if self._duels:
            content = explained(Picture(Icon.PERSON, 48), _("Solo puzzles"), _("You play every token."))
        else:
            content = explained(Picture(Icon.ROBOT, 48), _("Duels"), _("Puzzles in which a rival replies."))
        return Tile("other-book", content, switch)

    @property
    def _chapter(self) -> int:
        return self._current // CHAPTER_LENGTH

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
