"""The card that lists the players, or in a lesson its progress."""

from game.i18n import _
from game.storage.saved_game import SavedGame
from game.ui import words
from game.ui.icons import Icon
from game.ui.play.parts import Coach, Parts
from game.ui.theme import EMBLEMS, SMALL
from game.ui.widgets.cards import saving_warning
from game.ui.widgets.display import Label, Meter, Picture
from game.ui.widgets.layout import Column, Grid, Panel, Row, Widget

# The height that the prompt may need, and that each player's line does.
PROMPT_ROOM, PLAYER_ROOM = 400, 34


def players_card(saved: SavedGame, parts: Parts, height: float, saving_fails: bool) -> Widget:
    players = saved.match.setup.players
    roomy = height > PROMPT_ROOM + PLAYER_ROOM * len(players)
    lines = [
        _line(parts, seat, words.player_name(players, seat) if roomy else None)
        for seat in range(len(players))
    ]
    practice = Label(_("Practice: not in the records"), SMALL, "soft_ink") if saved.practice else None
    listing = Column(*lines, gap=4) if roomy else Grid(lines, 84 if parts.panel.badge(0) else 44, 4)
    return Panel(listing, parts.panel.standings(), practice, saving_warning(saving_fails), padding=12, gap=6)


def lesson_card(coach: Coach) -> Widget:
    title = Row(Picture(Icon.CAP, 28), Label(_("Lesson"), SMALL))
    return Panel(Row(title, Meter(coach.steps_done, coach.steps, rising=False).growing()), padding=12)


def _line(parts: Parts, seat: int, name: str | None) -> Widget:
    view = parts.presenter.view
    marked = view.ending.winner if view.ending else parts.presenter.seat_on_show
    out, current = seat in view.turns.out, seat == marked
    return Row(
        Picture(Icon.CROSS if out else Icon.PLAY if current else Icon.NONE, 14, "alert" if out else "accent"),
        Picture(EMBLEMS[seat], 28, "accent" if current else "soft_ink"),
        Label(name, SMALL, "soft_ink" if out else "ink", one_line=True).growing() if name else None,
        parts.panel.badge(seat),
        gap=6 if name else 1,
    )
