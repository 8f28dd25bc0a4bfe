"""Swivel's things and rules, in the players' language."""

from game.games.swivel.board import Tier, Way
from game.games.swivel.rules import Token, Turn
from game.i18n import _
from game.ui.icons import Icon

# The aids.
THREES, OPEN_COLOURS = "threes", "open-colours"


def of_tokens(colour: Token) -> str:
    return {
        Token.ORANGE: _("orange tokens"),
        Token.VIOLET: _("violet tokens"),
        Token.GREEN: _("green tokens"),
        Token.YELLOW: _("yellow tokens"),
    }[colour]


def your_colour(colour: Token) -> str:
    return {
        Token.ORANGE: _("Your colour is orange."),
        Token.VIOLET: _("Your colour is violet."),
        Token.GREEN: _("Your colour is green."),
        Token.YELLOW: _("Your colour is yellow."),
    }[colour]


def way_icon(way: Way) -> Icon:
    return Icon.CW if way is Way.CW else Icon.CCW


def turn_text(turn: Turn) -> str:
    return {
        (Tier.TOP, Way.CW): _("Top tier, clockwise"),
        (Tier.TOP, Way.CCW): _("Top tier, anticlockwise"),
        (Tier.MIDDLE, Way.CW): _("Middle tier, clockwise"),
        (Tier.MIDDLE, Way.CCW): _("Middle tier, anticlockwise"),
    }[turn.tier, turn.way]


def turn_button(turn: Turn) -> str:
    return f"turn-{turn.tier}-{turn.way}"


def rule_steps() -> list[tuple[Icon, str]]:
    return [
        (Icon.EYE, _("Each player gets a colour, and keeps it secret.")),
        (Icon.PLACE, _("Draw a token and put it on any empty cell. It may be someone else’s colour!")),
        (Icon.CW, _("If you draw a black Wild, first give the top or the middle tier a quarter turn.")),
        (Icon.BURST, _("A Wild counts for every colour. A line may hold up to three of them.")),
        (
            Icon.BOARD,
            _("Four of your colour in a line wins: across, down or diagonally, even over the steps."),
        ),
    ]


def rulings() -> list[str]:
    return [
        _("The oldest starts. 2 to 4 can play. For young players, only the top tier turns."),
        _("The rulebook gives no size for the board. We inferred 8 by 8 cells, with 4 by 4 on top."),
        _("The middle tier turns without the top one, unless you choose otherwise."),
        _("If someone else completes your line, you win."),
        _("A line of a colour that nobody holds wins nothing. You can choose to make it a draw."),
        _("If several get a line at once, the one who moved wins, or else the next of them clockwise."),
        _("If turning a tier makes a line, the game ends before the Wild is placed."),
        _("Four Wilds are not a line. Five or more in a line still win."),
        _("A full board is a draw, unless its last token wins."),
        _("Only the player whose turn it is may look at their colour or ask for a hint."),
        _("Undo never draws another token."),
    ]


def styles() -> dict[str, str]:
    return {
        "zigzag": _("A scatterbrain, who drops tokens all over the board."),
        "pip": _("A builder, who forgets to look at your lines."),
        "boulon": _("A blocker, who gets in the way of every line."),
        "radar": _("A detective, who works out your colour."),
        "domino": _("A bluffer, who hides its colour and plans ahead."),
        "nova": _("The champion, who sees through your bluffs."),
    }
