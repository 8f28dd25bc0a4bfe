"""Rows that many screens put on their cards."""

from collections.abc import Callable
from functools import partial

from game.engine.setup import HandMode, Player
from game.i18n import _
from game.ui import words
from game.ui.faces import faces_of
from game.ui.icons import Icon
from game.ui.sound.voice import Voice, can_speak
from game.ui.theme import HEADING, SMALL
from game.ui.widgets.controls import Button
from game.ui.widgets.display import Label, Picture
from game.ui.widgets.layout import Aligned, Grid, Row, Widget

MARGIN = 12


def heading(icon: Icon, title: str) -> Widget:
    return Row(Picture(icon), Label(title, HEADING).growing())


def player_heading(players: tuple[Player, ...], seat: int) -> Widget:
    name = Label(words.player_name(players, seat), HEADING, one_line=True)
    return Row(Picture(faces_of(players)[seat], 48), name.growing())


def name_tag(players: tuple[Player, ...], seat: int) -> Widget:
    name = Label(words.player_name(players, seat), one_line=True)
    return Row(Picture(faces_of(players)[seat], 44), name.growing())


def hand_buttons(prefix: str, chosen: HandMode, choose: Callable[[HandMode], object]) -> Widget:
    buttons = (
        Button(f"{prefix}-{hand}", words.hand_name(hand), partial(choose, hand), primary=hand is chosen)
        for hand in HandMode
    )
    return Grid(buttons, 110, 6)


def saving_warning(failing: bool) -> Widget | None:
    if not failing:
        return None
    text = _("Not saved yet: the disk is full or read-only, or a file is in use.")
    return Row(Picture(Icon.WARNING, 24, "alert"), Label(text, SMALL, "alert").growing())


def repeat_button(voice: Voice) -> Button | None:
    """If this screen has said anything."""
    again = Button("repeat", _("Say it again"), partial(voice.say, *voice.last_said), Icon.SPEAKER)
    return again.icon_only() if voice.last_said and can_speak() else None


def pager(page: int, pages: int, turn_to: Callable[[int], None], back: str, on: str) -> list[Widget]:
    """Nothing if one page is enough. `back` and `on` are what the two arrows are called."""
    if pages < 2:
        return []
    return [
        Button("newer", back, partial(turn_to, page - 1), Icon.LEFT, enabled=page > 0).icon_only(),
        Aligned(Label(f"{page + 1} / {pages}")),
        Button("older", on, partial(turn_to, page + 1), Icon.RIGHT, enabled=page + 1 < pages).icon_only(),
    ]
