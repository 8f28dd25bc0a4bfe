"""The card that lists the players."""

from game.i18n import _
from game.modes.evening import Evening
from game.modes.mode import Mode
from game.modes.scoreboard import stars_of
from game.storage.saved_game import SavedGame
from game.ui import words
from game.ui.faces import face_of, faces_of
from game.ui.icons import Icon
from game.ui.play.parts import Parts
from game.ui.theme import SMALL, Paint
from game.ui.widgets.cards import saving_warning
from game.ui.widgets.display import Label, Picture
from game.ui.widgets.layout import Column, Grid, Panel, Row, Widget

# The height that the prompt may need, or the result in its place, and that each player's line does.
PROMPT_ROOM, RESULT_ROOM, PLAYER_ROOM = 400, 570, 34
# The widths of the parts of a line that has no room for a name.
FACE_ROOM, BADGE_ROOM, STARS_ROOM = 44, 34, 58


def players_card(mode: Mode, parts: Parts, height: float, saving_fails: bool) -> Widget:
    saved, players = mode.saved, mode.saved.match.setup.players
    roomy = height > (RESULT_ROOM if parts.presenter.view.ending else PROMPT_ROOM) + PLAYER_ROOM * len(
        players
    )
    lines = [
        _line(saved, parts, seat, face, words.player_name(players, seat) if roomy else None)
        for seat, face in enumerate(faces_of(players))
    ]
    practice = Label(_("Practice: not in the records"), SMALL, "soft_ink") if saved.practice else None
    width = FACE_ROOM + BADGE_ROOM * bool(parts.panel.badge(0)) + STARS_ROOM * _has_stars(saved, parts)
    listing = Column(*lines, gap=4) if roomy else Grid(lines, width, 4)
    return Panel(
        listing,
        *(_stand_in(saved, seat) for seat in range(len(players)) if saved.is_lent(seat)),
        parts.panel.standings(),
        Label(mode.caption, SMALL, "accent") if mode.caption else None,
        practice,
        saving_warning(saving_fails),
        padding=12,
        gap=6,
    )


def _line(saved: SavedGame, parts: Parts, seat: int, face: Paint, name: str | None) -> Widget:
    view = parts.presenter.view
    marked = saved.game.winners(view) if view.ending else [parts.presenter.seat_on_show]
    out, current = seat in view.turns.out, seat in marked
    return Row(
        Picture(Icon.CROSS if out else Icon.PLAY if current else Icon.NONE, 14, "alert" if out else "accent"),
        Picture(face, 28),
        Label(name, SMALL, "soft_ink" if out else "ink", one_line=True).growing() if name else None,
        _open_bet(saved, seat, len(view.turns.out)) if out else parts.panel.badge(seat),
        _stars(stars_of(saved.game, seat, view, saved.bets)) if _has_stars(saved, parts) else None,
        gap=6 if name else 1,
    )


def _stand_in(saved: SavedGame, seat: int) -> Widget:
    owner = saved.owner(seat)
    text = Label(words.standing_in(saved.match.setup.players, seat, owner), SMALL, "accent")
    return Row(Picture(Icon.SWAP, 14), Picture(face_of(owner), 22), text.growing(), gap=6)


def _has_stars(saved: SavedGame, parts: Parts) -> bool:
    """They are counted as in an evening, from the moment that anyone has earned one."""
    view = parts.presenter.view
    return bool(view.turns.out or (saved.mode == Evening.name and view.ending))


def _stars(count: int) -> Widget:
    """Set apart, or the star would seem to belong to the badge's number."""
    return Row(Widget().wide(10), Picture(Icon.STAR, 16), Label(str(count), SMALL), gap=0)


def _open_bet(saved: SavedGame, seat: int, stage: int) -> Widget | None:
    """The face of whoever they have guessed will be out next."""
    on = next((bet.on for bet in saved.bets if (bet.seat, bet.stage) == (seat, stage)), None)
    return None if on is None else Picture(faces_of(saved.match.setup.players)[on], 22)
