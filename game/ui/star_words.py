"""How an evening's stars are earned, under the rules that it is played with."""

from collections.abc import Collection, Mapping

from game.i18n import _
from game.modes.scoreboard import DRAW_STARS, WIN_STARS
from game.ui.games import ui_of


def about_stars(rules: Mapping[str, Collection[str]], players: int) -> str:
    """`rules` has each game's house rules."""
    # In a crowd, a winner has beaten more players than a win is worth.
    win = (
        _("A win, even a shared one, is worth at least {win} stars, and a draw {draw}.")
        if players - 1 > WIN_STARS
        else _("A win, even a shared one, is worth {win} stars, and a draw {draw}.")
    )
    others = (ui_of(game).about_stars(chosen, players) for game, chosen in rules.items())
    return " ".join([win.format(win=WIN_STARS, draw=DRAW_STARS), *filter(None, others)])
