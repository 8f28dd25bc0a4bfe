"""The games' things, in the players' language."""

from game.engine.setup import HandMode, Level, Player
from game.games.swivel.rules import Token
from game.games.tower import rules as tower
from game.games.tower.rules import Colour
from game.i18n import _, ngettext


def game_name(game: str) -> str:
    return _("The Tower") if game == tower.NAME else _("Swivel")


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


def a_column(colour: Colour) -> str:
    return {
        Colour.RED: _("a red column"),
        Colour.BLUE: _("a blue column"),
        Colour.YELLOW: _("a yellow column"),
        Colour.GREEN: _("a green column"),
        Colour.WHITE: _("a white column"),
        Colour.BLACK: _("any column"),
    }[colour]


def token_colour(token: Token) -> str:
    return {
        Token.ORANGE: _("orange"),
        Token.VIOLET: _("violet"),
        Token.GREEN: _("green"),
        Token.YELLOW: _("yellow"),
        Token.WILD: _("Wild"),
    }[token]


def tower_score(rings: int, moved: int) -> str:
    counts = (
        ngettext("{n} ring", "{n} rings", rings),
        ngettext("{n} column moved", "{n} columns moved", moved),
    )
    return ", ".join(counts)


def winner_text(players: tuple[Player, ...], winner: int | None) -> str:
    return _("It’s a draw") if winner is None else _("{name} wins!").format(name=player_name(players, winner))


def percent(share: float) -> str:
    return _("{number}%").format(number=round(100 * share))
