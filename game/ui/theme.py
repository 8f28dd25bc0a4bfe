"""The palette and the type sizes of every screen, and each piece's paint and symbol."""

from dataclasses import dataclass

from game.games.swivel.rules import Token
from game.games.tower.rules import Colour
from game.ui.icons import Icon

Rgb = tuple[float, float, float]

SMALL, BODY, HEADING, TITLE = 16, 19, 26, 46
GAP, CORNER = 10, 14

GOLD: Rgb = (1.0, 0.80, 0.25)
WHITE: Rgb = (1.0, 1.0, 1.0)
BLACK: Rgb = (0.0, 0.0, 0.0)
DARK: Rgb = (0.2, 0.12, 0.05)
BACKDROP: Rgb = (0.13, 0.09, 0.08)


@dataclass(frozen=True)
class Theme:
    paper: Rgb = (0.99, 0.96, 0.90)
    ink: Rgb = (0.20, 0.14, 0.11)
    soft_ink: Rgb = (0.39, 0.30, 0.24)
    button: Rgb = (0.95, 0.87, 0.73)
    edge: Rgb = (0.76, 0.64, 0.47)
    accent: Rgb = (0.05, 0.39, 0.40)
    alert: Rgb = (0.62, 0.16, 0.10)
    border: float = 0


WARM = Theme()
HIGH_CONTRAST = Theme(
    WHITE, BLACK, BLACK, WHITE, (0.58, 0.58, 0.58), (0.0, 0.16, 0.25), (0.5, 0.0, 0.0), border=2
)


@dataclass(frozen=True)
class Paint:
    colour: Rgb
    icon: Icon

    @property
    def ink(self) -> Rgb:
        """As piece.frag chooses it."""
        red, green, blue = self.colour
        return mix(self.colour, BLACK, 0.78) if 0.3 * red + 0.59 * green + 0.11 * blue > 0.55 else WHITE


COLUMN_PAINTS = {
    Colour.RED: Paint((0.80, 0.17, 0.13), Icon.HEART),
    Colour.BLUE: Paint((0.10, 0.30, 0.76), Icon.DROP),
    Colour.YELLOW: Paint((1.0, 0.79, 0.15), Icon.STAR),
    Colour.GREEN: Paint((0.14, 0.62, 0.46), Icon.TRIANGLE),
    Colour.WHITE: Paint((0.97, 0.96, 0.94), Icon.CIRCLE),
    Colour.BLACK: Paint((0.10, 0.10, 0.11), Icon.BURST),
}
TOKEN_PAINTS = {
    Token.ORANGE: Paint((0.98, 0.52, 0.12), Icon.CIRCLE),
    Token.VIOLET: Paint((0.40, 0.15, 0.64), Icon.DIAMOND),
    Token.GREEN: Paint((0.13, 0.62, 0.30), Icon.TRIANGLE),
    Token.YELLOW: Paint((1.0, 0.88, 0.24), Icon.STAR),
    Token.WILD: Paint((0.09, 0.09, 0.10), Icon.BURST),
}
EMBLEMS = (Icon.CAT, Icon.RABBIT, Icon.BEAR, Icon.FISH, Icon.OWL, Icon.FROG, Icon.MOUSE, Icon.BUTTERFLY)


def mix(first: Rgb, second: Rgb, share: float) -> Rgb:
    red, green, blue = (a + (b - a) * share for a, b in zip(first, second, strict=True))
    return red, green, blue
