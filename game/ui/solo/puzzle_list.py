"""A game's books of puzzles, a chapter at a time, and the puzzle of the day."""

import math
from collections.abc import Hashable
from functools import partial

from game.engine.puzzle import MOST_STARS, Puzzle
from game.i18n import _
from game.modes.books import CHAPTER_LENGTH, FIRST, MISSED, books_of
from game.modes.puzzle import attempt_at, puzzle_for
from game.modes.ratings import rating_of
from game.storage.rated import Pool
from game.ui import words
from game.ui.games import ui_of
from game.ui.icons import Icon
from game.ui.menus.message import Message
from game.ui.play.game_ui import Option
from game.ui.shell.screen import Screen, Services
from game.ui.solo.daily import Dailies, PastDays
from game.ui.solo.origin import Origin
from game.ui.solo.puzzle_parts import book_title, picture_of
from game.ui.solo.soloist import Soloist
from game.ui.theme import SMALL
from game.ui.widgets.controls import Button
from game.ui.widgets.display import Label, Picture
from game.ui.widgets.layout import Column, Grid, Padded, Row, Widget, space
from game.ui.widgets.sketch import Sketch
from game.ui.widgets.stars import Stars
from game.ui.widgets.tiles import Tile, explained

CAPTION = 13
# A short chapter is padded to this many, so that its tiles keep their width.
ROW = 6


class PuzzleList(Screen):
    name = "puzzles"

    def __init__(self, services: Services, opening: Puzzle | None = None) -> None:
        """`opening` is somebody's own puzzle, which is opened at once."""
        super().__init__(services)
        self._store, self._soloist, self._opening = services.store, Soloist(services), opening
        self._soloist.choose(opening.game if opening else None)
        self._origin, self._kind = Origin(self, _("Puzzles"), self.turn_to), FIRST
        # The game, the book and the person whose puzzles are shown.
        self._showing: tuple[str, str, str] | None = None

    def enter(self) -> None:
        store, game, person = self._store, self._soloist.game, self._soloist.person
        books = books_of(store, person, game)
        self._kind = self._kind if self._kind in books else FIRST
        self._book, self._ui, self._progress = books[self._kind], ui_of(game), store.progress.of(person)
        self._dailies, self._rating = (
            Dailies(self._origin, game, person),
            rating_of(store, person, game, Pool.PUZZLES),
        )
        if self._showing != (showing := (game, self._kind, person.id)):
            self._showing, self._current = showing, self._book.bookmark(self._stars)

    def turn_to(self, number: int) -> None:
        self._current = number

    def update(self, seconds: float) -> bool:
        if puzzle := self._opening:
            self._opening = None
            self._open(puzzle)
            return True
        if self._dailies.is_stale:
            self.enter()
        return not self._dailies.is_ready

    def status(self) -> Hashable:
        return self._dailies.is_ready, self._dailies.today

    def usual_focus(self) -> str:
        return f"puzzle-{self._current + 1}" if self._book else "back"

    def facts(self) -> dict[str, object]:
        stars = [self._stars(self._book[number]) for number in self._book.chapters[self._chapter]]
        return {"stars": stars, "rating": self._rating.points}

    def build(self) -> Widget:
        numbers, books = self._book.chapters[self._chapter], self._books()
        # In a small window, the puzzles themselves must still be in sight.
        is_small = self.services.area.room.width < 900
        about = words.puzzle_rating(self._rating) if is_small else ""
        about = " · ".join(filter(None, [about, books[self._kind].sentence]))
        body: list[Widget | None] = [
            self._soloist.build(self.enter),
            self._offers(is_small),
            Row(*(self._tab(*each, is_small) for each in books.items()), gap=6),
            Label(about, SMALL, "soft_ink") if about else None,
            Grid(
                [*map(self._tile, numbers), *(Widget() for _gap in range(ROW - len(numbers)))],
                124,
                8,
                row_gap=10,
            )
            if numbers
            # Tall, so that the tabs stay near the pointer.
            else Padded(Label(_("There are none yet."), centred=True), 0 if is_small else 140),
        ]
        return self.sheet(Icon.PUZZLE, _("Puzzles"), body, self._footer(self._chapter, numbers), 880)

    def _offers(self, is_small: bool) -> Widget:
        """Today's puzzle, the past ones, and the one that suits the rating."""
        dailies, title, has_one = self._dailies, _("Next puzzle"), bool(self._book)
        past = self.nav.link(PastDays, dailies.game, dailies.person)
        content = explained(Picture(Icon.PLAY, 48, scale=0.7), title, words.puzzle_rating(self._rating))
        return Row(
            dailies.tile(words.day_text(dailies.today)).growing(),
            Button("past-days", _("Past days"), past, Icon.CALENDAR).icon_only(),
            Button("suited", title, self._open_the_suited, Icon.PLAY, enabled=has_one).icon_only()
            if is_small
            else Tile("suited", content, self._open_the_suited, enabled=has_one).wide(360),
            gap=6,
        )

    def _tab(self, kind: str, about: Option, is_small: bool) -> Widget:
        is_open = kind == self._kind
        tab = Button(
            f"book-{kind or 'first'}",
            about.title,
            partial(self._switch, kind),
            about.icon,
            primary=is_open,
            size=SMALL,
        )
        return tab.icon_only() if is_small and not is_open else tab.growing()

    def _books(self) -> dict[str, Option]:
        missed = Option(Icon.UNDO, _("Missed chances"), self._ui.about_missed_chances())
        return {FIRST: Option(Icon.PUZZLE, _("Classic"), ""), **self._ui.books(), MISSED: missed}

    def _footer(self, chapter: int, numbers: range) -> Widget:
        if not numbers:
            return Row(self.back_button(), space())
        chapters, by_date = len(self._book.chapters), self._kind == MISSED
        earlier, later = (
            Button(
                name,
                text,
                partial(self.turn_to, goal * CHAPTER_LENGTH),
                icon,
                enabled=0 <= goal < chapters,
            ).icon_only()
            for name, text, goal, icon in (
                ("earlier", _("Newer") if by_date else _("Easier puzzles"), chapter - 1, Icon.LEFT),
                ("later", _("Older") if by_date else _("Harder puzzles"), chapter + 1, Icon.RIGHT),
            )
        )
        won = sum(self._stars(self._book[number]) for number in numbers)
        detail = _("Chapter {number} of {total} · {won} of {most} stars").format(
            number=chapter + 1, total=chapters, won=won, most=MOST_STARS * len(numbers)
        )
        title = Column(
            Label(_("Missed chances") if by_date else _chapter_name(chapter, chapters), centred=True),
            Label(detail, CAPTION, "soft_ink", centred=True),
            gap=0,
        )
        return Row(self.back_button(), space(), earlier, title.wide(280), later)

    def _tile(self, number: int) -> Tile:
        puzzle = self._book[number]
        hidden = self._book.hides(number, bool(self._stars(puzzle)))
        content = Column(
            Sketch(self._ui.sketch, picture_of(puzzle), 76),
            Label(book_title(self._book, number, hidden), CAPTION, centred=True),
            space(),
            Stars(self._stars(puzzle), 20),
            gap=1,
        )
        return Tile(f"puzzle-{number + 1}", content, partial(self._open, puzzle))

    @property
    def _chapter(self) -> int:
        return self._current // CHAPTER_LENGTH

    def _stars(self, puzzle: Puzzle) -> int:
        return self._progress.stars.get(puzzle.id, 0)

    def _switch(self, kind: str) -> None:
        self._kind = kind
        self.enter()

    def _open_the_suited(self) -> None:
        """It is looked for only now, since that may mean reading most of the book."""
        if puzzle := puzzle_for(self._store, self._soloist.person, self._soloist.game, self._book):
            self._open(puzzle)
        else:
            self.nav.push(Message, _("You have solved every one of these!"), [], Icon.TROPHY)

    def _open(self, puzzle: Puzzle) -> None:
        self._origin.open(attempt_at(self._store, puzzle, self._soloist.person, book=self._book))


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
