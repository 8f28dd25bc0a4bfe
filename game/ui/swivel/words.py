"""Swivel's pieces, rules, computer players and puzzle ideas, in the players' language."""

from collections.abc import Iterable

from game.engine.setup import Player
from game.games.swivel.board import Tier, Way
from game.games.swivel.rules import Hunch, Token, Turn
from game.i18n import _
from game.ui.icons import Icon
from game.ui.swivel.paints import TOKEN_PAINTS
from game.ui.theme import Paint
from game.ui.words import percent, player_name

# Options that change only what is shown, and not the rules.
THREES, OPEN_COLOURS = "threes", "open-colours"


def of_tokens(colour: Token) -> str:
    return {
        Token.ORANGE: _("orange tokens"),
        Token.VIOLET: _("violet tokens"),
        Token.GREEN: _("green tokens"),
        Token.YELLOW: _("yellow tokens"),
    }[colour]


def named_paints(tokens: Iterable[Token]) -> list[tuple[Token, Paint, str]]:
    names = {
        Token.ORANGE: _("Orange"),
        Token.VIOLET: _("Violet"),
        Token.GREEN: _("Green"),
        Token.YELLOW: _("Yellow"),
        Token.WILD: _("Wild"),
    }
    return [(token, TOKEN_PAINTS[token], names[token]) for token in tokens]


def your_colour(colour: Token) -> str:
    return {
        Token.ORANGE: _("Your colour is orange."),
        Token.VIOLET: _("Your colour is violet."),
        Token.GREEN: _("Your colour is green."),
        Token.YELLOW: _("Your colour is yellow."),
    }[colour]


def hunch_text(players: tuple[Player, ...], hunch: Hunch) -> str:
    return _("{name} guesses that {rival} plays the {tokens}.").format(
        name=player_name(players, hunch.by),
        rival=player_name(players, hunch.about),
        tokens=of_tokens(hunch.colour),
    )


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
        _("To look at your colour, choose your pawn."),
        _("Undo never draws another token."),
        _(
            "Hunches are our own house rule. Once in a game, on your turn, you may openly guess a rival’s "
            "colour, and then you play as usual. Naming your own colour is a fair bluff."
        ),
        _(
            "A hunch never changes who wins. In an evening’s match, a right one earns a star if you made it "
            "in one of your first three turns."
        ),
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


def ideas() -> dict[str, tuple[str, str]]:
    """The title and the first hint of each idea in the puzzles."""
    return {
        "four": (_("Four in a line"), _("Find three of your tokens side by side.")),
        "gap": (_("Mind the gap"), _("The missing token can go in the middle of a line.")),
        "slant": (_("On the slant"), _("Diagonal lines count too.")),
        "stairs": (_("Up the stairs"), _("A line may climb from the base to the top.")),
        "wilds": (_("Wilds count too"), _("A black Wild counts as your colour.")),
        "waste": (
            _("Out of the way"),
            _("Put the rival’s token where it finishes nothing and blocks nothing."),
        ),
        "two-to-go": (_("Two to go"), _("Find two of your tokens with room for two more.")),
        "decoy": (_("Room for four"), _("Your three is blocked. Look for a shorter line that has room.")),
        "top-turn": (
            _("Turn the top"),
            _("All four tokens are already on the board. The top tier brings them together."),
        ),
        "middle-turn": (
            _("Turn the middle"),
            _("All four tokens are already on the board. The middle tier brings them together."),
        ),
        "turn-and-fill": (
            _("Turn, then fill"),
            _("After the right turn, your line lacks one token. The Wild is the fourth."),
        ),
        "wrong-way": (
            _("Not that way!"),
            _("One of the turns gives a rival a line. Picture each before you choose."),
        ),
        "tie": (_("Both at once"), _("If one token finishes your line and a rival’s, you win.")),
        "waste-and-turn": (
            _("Waste, then turn"),
            _("Keep the rival’s token away from where your line will be after the turn."),
        ),
        "ambush": (_("Lie in wait"), _("Put your token where the turn will bring the others to it.")),
        "ride": (
            _("Go for a ride"),
            _("Put your token on the tier that will turn, and it rides into the line."),
        ),
        "turn-first": (
            _("Turn first"),
            _("After the right turn, two of your tokens have room for two more."),
        ),
        "no-harm": (_("Do no harm"), _("Your line is already begun. Turn the tier that leaves it alone.")),
        "order": (
            _("The right order"),
            _("A Wild counts for your rivals too. Keep one cell for your own token."),
        ),
        "keep-clear": (
            _("Keep the way clear"),
            _("Work out the last turn first, so that you know which cells you need."),
        ),
        "half-turn": (_("Half a turn"), _("Two quarter turns the same way take a token to the far side.")),
        "both-tiers": (_("Both tiers"), _("Turn one tier, and then the other.")),
        "there-and-back": (
            _("There and back"),
            _("Your line is already begun. The second turn can undo the first."),
        ),
        "long-way": (
            _("The long way round"),
            _("Each tier must turn once. Keep the rival’s token out of their way."),
        ),
    }


def likelihood(share: float) -> str:
    """Moves only make a colour likely, so rounding must not make it certain."""
    certain = share < 1e-7 or share > 1 - 1e-6
    if certain or 0.005 < share < 0.995:
        return percent(share)
    return f"<{percent(0.01)}" if share < 0.5 else f">{percent(0.99)}"
