"""Why the tower's hint points where it does."""

from game.games.tower.hints import Reason
from game.i18n import _


def hint_text(reason: Reason) -> str:
    return {
        Reason.TRY_A_TAP: _("The tower can stand without this column. Tap it, to feel if it is loose."),
        Reason.LOOSE: _("This column is loose, and the tower can stand without it. Pull it."),
        Reason.SPARE: _("This column may carry weight, but the tower can stand without it. Pull it gently."),
        Reason.LEAST_BAD: _("This leaves a wide gap, but nothing is safer. Go gently!"),
        Reason.BALANCES: _("This seat keeps the tower best in balance."),
    }[reason]
