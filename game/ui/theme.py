"""The palette and the type sizes of every screen, and what a piece's paint is."""

from dataclasses import dataclass

from game.ui.icons import Icon

Rgb = tuple[float, float, float]

SMALL, BODY, HEADING, TITLE = 16, 19, 26, 46
GAP, CORNER = 10, 14

GOLD: Rgb = (1.0, 0.80, 0.25)
MEDALS: tuple[Rgb, ...] = (GOLD, (0.80, 0.82, 0.86), (0.85, 0.60, 0.38))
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
    # A piece is drawn as a disc, and a face as a square with round corners.
    is_face: bool = False

    @property
    def ink(self) -> Rgb:
        """As piece.frag chooses it."""
        red, green, blue = self.colour
        return mix(self.colour, BLACK, 0.78) if 0.3 * red + 0.59 * green + 0.11 * blue > 0.55 else WHITE


def mix(first: Rgb, second: Rgb, share: float) -> Rgb:
    red, green, blue = (a + (b - a) * share for a, b in zip(first, second, strict=True))
    return red, green, blue
