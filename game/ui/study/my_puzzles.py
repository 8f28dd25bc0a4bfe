"""A family's own puzzles and positions, and the way to each game's editor."""

import math
from collections.abc import Hashable
from dataclasses import replace
from functools import partial

from game.director.composing import ready
from game.engine.puzzle import Puzzle
from game.formats.errors import RecordError
from game.i18n import _
from game.modes.players import solo_player
from game.modes.puzzle import attempt_at
from game.storage.study_files import StudyFile, StudyFiles
from game.ui.games import all_uis, ui_of
from game.ui.icons import Icon
from game.ui.menus.message import Confirm, Message
from game.ui.shell.screen import Screen, Services
from game.ui.solo.origin import Origin
from game.ui.solo.puzzle_parts import picture_of
from game.ui.theme import SMALL
from game.ui.widgets.cards import pager
from game.ui.widgets.controls import Button
from game.ui.widgets.display import Label, Picture
from game.ui.widgets.layout import Aligned, Column, Grid, Row, Widget, space
from game.ui.widgets.sketch import Sketch
from game.ui.widgets.tiles import Tile, explained

PER_PAGE = 5


class MyPuzzles(Screen):
    name = "my-puzzles"

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._thinker, self._files, self._page = services.thinker, StudyFiles(services.store), 0
        # The puzzle that has been chosen. It opens once its solution is checked.
        self._opening: StudyFile | None = None

    def enter(self) -> None:
        self._turn_to(self._page)

    def cover(self) -> None:
        self._opening = None
        self._thinker.abort()

    def update(self, seconds: float) -> bool:
        if self._opening is None:
            return False
        store, answer = self.services.store, self._thinker.poll()
        if isinstance(answer, Puzzle):
            # Stars would be too easy to earn from one's own puzzles.
            Origin(self, _("My puzzles")).open(attempt_at(store, answer, solo_player(store), for_stars=False))
        elif answer:
            self.nav.push(Message, _("This puzzle cannot be played"), [answer, str(self._opening.path)])
        return True

    def status(self) -> Hashable:
        return self._opening is None

    def build(self) -> Widget:
        editors = (
            Tile(
                f"edit-{ui.name}",
                explained(Picture(ui.icon, 40), ui.title(), _("Set up a position")),
                self.nav.link(ui.editor),
            )
            for ui in all_uis()
        )
        empty = Label(_("The puzzles and positions that you save will be here."), SMALL, "soft_ink")
        rows = [self._row(*each) for each in enumerate(self._shown)] or [empty]
        paging = pager(self._page, self._pages, self._turn_to, _("Newer"), _("Older"))
        footer = Row(self.back_button(), space(), *paging)
        return self.sheet(Icon.PENCIL, _("My puzzles"), [Grid(editors, 230), *rows], footer, 820)

    def _turn_to(self, page: int) -> None:
        """Only the files of one page are read."""
        paths = self._files.paths()
        self._pages = max(1, math.ceil(len(paths) / PER_PAGE))
        self._page = min(page, self._pages - 1)
        self._shown = [self._files.read(path) for path in paths[self._page * PER_PAGE :][:PER_PAGE]]

    def _row(self, index: int, file: StudyFile) -> Widget:
        content, usable = file.content, not isinstance(file.content, RecordError)
        picture: Widget
        if isinstance(content, RecordError):
            picture, kind = Picture(Icon.WARNING, 62, "alert", 0.6), str(content)
        elif isinstance(content, Puzzle):
            picture, kind = Sketch(ui_of(content.game).sketch, picture_of(content), 62), _("Puzzle")
        else:
            picture, kind = Sketch(ui_of(content.game).sketch, content.picture, 62), _("Position")
        kind = _("Thinking…") if file is self._opening else kind
        about = Column(Label(file.title, one_line=True), Label(kind, SMALL, "soft_ink"), gap=0)
        delete = self.nav.link(Confirm, _("Delete this file?"), file.title, partial(self._delete, file))
        buttons = (
            Button(
                f"open-{index}", _("Open"), partial(self._open, file), Icon.PLAY, primary=True, enabled=usable
            ),
            Button(
                f"export-{index}", _("Export a copy"), partial(self._export, file), Icon.PLACE, enabled=usable
            ),
            Button(f"delete-{index}", _("Delete"), delete, Icon.BIN),
        )
        return Row(
            picture, Aligned(about, 0).growing(), *(Aligned(each.icon_only()) for each in buttons), gap=8
        )

    def _open(self, file: StudyFile) -> None:
        if isinstance(file.content, Puzzle):
            self._opening = file
            self._thinker.ask(ready, replace(file.content, title=file.title))
        elif not isinstance(file.content, RecordError):
            self.nav.push(ui_of(file.content.game).editor, file.content)

    def _export(self, file: StudyFile) -> None:
        try:
            self.nav.push(
                Message, _("The copy is exported"), [str(self._files.export(file.path))], Icon.CHECK
            )
        except OSError:
            self.nav.push(Message, _("The file could not be written"), [])

    def _delete(self, file: StudyFile) -> None:
        try:
            self._files.delete(file.path)
        except OSError:
            self.nav.push(Message, _("The file could not be deleted"), [str(file.path)])
        self._turn_to(self._page)
