"""Each token's paint and symbol."""

from game.games.swivel.board import Tier
from game.games.swivel.rules import Token
from game.ui.icons import Icon
from game.ui.theme import WARM, WHITE, Paint

TOKEN_PAINTS = {
    Token.ORANGE: Paint((0.98, 0.52, 0.12), Icon.CIRCLE),
    Token.VIOLET: Paint((0.40, 0.15, 0.64), Icon.DIAMOND),
    Token.GREEN: Paint((0.13, 0.62, 0.30), Icon.TRIANGLE),
    Token.YELLOW: Paint((1.0, 0.88, 0.24), Icon.STAR),
    Token.WILD: Paint((0.09, 0.09, 0.10), Icon.BURST),
}
# By whether a hunch was right, once that is known. None of them is a token's colour. Without its question
# mark, a marker would look like its guesser's pawn, turned over.
VERDICT_PAINTS = {
    None: Paint(WHITE, Icon.QUESTION),
    True: Paint(WARM.accent, Icon.CHECK),
    False: Paint(WARM.alert, Icon.CROSS),
}
TIER_COLOURS = {Tier.BASE: (0.27, 0.47, 0.70), Tier.MIDDLE: (0.55, 0.74, 0.88), Tier.TOP: (0.92, 0.90, 0.84)}
