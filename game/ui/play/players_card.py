"""The card that lists the players."""

from game.engine.bets import bets_won
from game.engine.turns import Turns
from game.i18n import _
from game.storage.saved_game import SavedGame
from game.ui import words
from game.ui.faces import faces_of
from game.ui.icons import Icon
from game.ui.play.parts import Parts
from game.ui.theme import SMALL, Paint
from game.ui.widgets.cards import saving_warning
from game.ui.widgets.display import Label, Picture
from game.ui.widgets.layout import Column, Grid, Panel, Row, Widget

# The height that the prompt may need, and that each player's line does.
PROMPT_ROOM, PLAYER_ROOM = 400, 34


def players_card(saved: SavedGame, parts: Parts, height: float, saving_fails: bool) -> Widget:
    players = saved.match.setup.players
    roomy = height > PROMPT_ROOM + PLAYER_ROOM * len(players)
    lines = [
        _line(saved, parts, seat, face, words.player_name(players, seat) if roomy else None)
        for seat, face in enumerate(faces_of(players))
    ]
    evening = saved.evening and _("Game {number} of {total}").format(
        number=len(saved.evening.points) + 1, total=len(saved.evening.games)
    )
    ladder = saved.ladder and _("Ladder: no undo, no hints")
    practice = Label(_("Practice: not in the records"), SMALL, "soft_ink") if saved.practice else None
    listing = (
        Column(*lines, gap=4) if roomy else Grid(lines, 88 if parts.panel.badge(0) or saved.bets else 44, 4)
    )
    return Panel(
        listing,
        parts.panel.standings(),
        Label(stakes, SMALL, "accent") if (stakes := evening or ladder) else None,
        practice,
        saving_warning(saving_fails),
        padding=12,
        gap=6,
    )


def _line(saved: SavedGame, parts: Parts, seat: int, face: Paint, name: str | None) -> Widget:
    view = parts.presenter.view
    marked = view.ending.winner if view.ending else parts.presenter.seat_on_show
    out, current = seat in view.turns.out, seat == marked
    return Row(
        Picture(Icon.CROSS if out else Icon.PLAY if current else Icon.NONE, 14, "alert" if out else "accent"),
        Picture(face, 28),
        Label(name, SMALL, "soft_ink" if out else "ink", one_line=True).growing() if name else None,
        _guesses(saved, view.turns, seat) if out and saved.bets else parts.panel.badge(seat),
        gap=6 if name else 1,
    )


def _guesses(saved: SavedGame, turns: Turns, seat: int) -> Widget:
    """A star for each right guess, and the face that they have now bet on."""
    faces = faces_of(saved.match.setup.players)
    open_bets = (bet.on for bet in saved.bets if (bet.seat, bet.stage) == (seat, len(turns.out)))
    stars = [Picture(Icon.STAR, 18) for _star in range(bets_won(seat, turns, saved.bets))]
    return Row(*stars, *(Picture(faces[on], 22) for on in open_bets if on is not None), gap=1)
