"""Players and results, in the players' language."""

from datetime import datetime

from game.engine.setup import HandMode, Level, Player
from game.i18n import _, current_language


def level_name(level: Level) -> str:
    return {Level.EASY: _("easy"), Level.MEDIUM: _("medium"), Level.HARD: _("hard")}[level]


def hand_name(hand: HandMode) -> str:
    return {HandMode.ASSISTED: _("Assisted"), HandMode.FREE: _("Free"), HandMode.MANUAL: _("Manual")}[hand]


def robot_name(level: Level) -> str:
    return _("Robot ({level})").format(level=level_name(level))


def player_name(players: tuple[Player, ...], seat: int) -> str:
    """Computers of the same level are numbered."""
    player = players[seat]
    if player.level is None:
        return player.name
    twins = [other for other, each in enumerate(players) if each.level is player.level]
    if len(twins) == 1:
        return robot_name(player.level)
    return _("Robot {number} ({level})").format(number=twins.index(seat) + 1, level=level_name(player.level))


def winner_text(players: tuple[Player, ...], winner: int | None) -> str:
    return _("It’s a draw") if winner is None else _("{name} wins!").format(name=player_name(players, winner))


def percent(share: float) -> str:
    return _("{number}%").format(number=round(100 * share))


def date_text(when: datetime) -> str:
    from babel.dates import format_date

    return format_date(when.astimezone(), "medium", locale=current_language())
