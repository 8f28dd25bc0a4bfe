"""Asks for a name, and saves a position or a puzzle under it."""

from collections.abc import Callable

from game.engine.setup import tidy_name
from game.i18n import _
from game.storage.study_files import StudyFiles, text_of
from game.ui.icons import Icon
from game.ui.menus.message import Message
from game.ui.menus.name_entry import NameEntry
from game.ui.shell.screen import Services


def save_as(
    services: Services, question: str, game: str, lines: list[str], saved: Callable[[], None]
) -> None:
    nav = services.nav

    def save(typed: str) -> None:
        try:
            path = StudyFiles(services.store).add(game, text_of(game, tidy_name(typed), lines))
        except OSError:
            nav.push(Message, _("The file could not be written"), [])
        else:
            saved()
            nav.push(Message, _("It is saved under “My puzzles”"), [str(path)], Icon.CHECK)

    nav.push(NameEntry, question, "", save)
