"""The layout of a screen for study: a flat board on the left, and a card of tools on the right."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import TypeVar

from game.i18n import _
from game.ui.geometry import Rect
from game.ui.icons import Icon
from game.ui.shell.settings import Area
from game.ui.theme import GAP, SMALL, WHITE, Paint
from game.ui.widgets.cards import MARGIN
from game.ui.widgets.display import Label, Picture
from game.ui.widgets.layout import Aligned, Column, Grid, Padded, Panel, Row, Widget
from game.ui.widgets.scroll import Scroll, Scrolled
from game.ui.widgets.tiles import Tile

Choice = TypeVar("Choice")

CAPTION = 14
ERASER = "eraser"
# The card takes this share of a narrow window.
CARD_SHARE, WIDEST_CARD = 0.47, 400


def desk(
    area: Area,
    scrolled: Scrolled,
    board: Widget,
    below: Widget,
    tools: Sequence[Widget | None],
    footer: Widget,
) -> Widget:
    room: Rect = area.room.inset(MARGIN)
    card_width = min(WIDEST_CARD, CARD_SHARE * room.width)
    left = Panel(board.growing(), below, padding=8, gap=6)
    card = Panel(Scroll(scrolled, *tools, gap=8), footer, padding=12)
    both = Row(left.growing(), card.wide(card_width))
    # In a very wide window the two stay side by side, in the middle.
    spare = max(0, room.width - room.height - card_width - GAP) / 2
    return Padded(
        Row(Widget().wide(spare) if spare else None, both.wide(room.width - 2 * spare), gap=0), MARGIN
    )


def captioned(caption: str, *widgets: Widget | None) -> Widget:
    return Column(Label(caption, CAPTION, "soft_ink"), *widgets, gap=3)


def palette(
    prefix: str,
    paints: Iterable[tuple[Choice, Paint, str]],
    chosen: Choice | None,
    choose: Callable[[Choice], object],
    enabled: Callable[[Choice], object] = lambda choice: True,
) -> Widget:
    """A row of pieces to choose from, each with its name as a tip."""
    tiles = []
    for choice, paint, name in paints:
        pick = partial(choose, choice)
        tiles.append(
            Tile(f"{prefix}-{choice}", Picture(paint, 26), pick, choice == chosen, bool(enabled(choice)))
        )
        # A badge would hide most of so small a picture.
        tiles[-1].tip, tiles[-1].has_badge = name, False
    return Grid(tiles, 30, 3)


def remark(text: str, alarming: bool = False) -> Widget:
    """Two lines high, so that the board above it does not change size with the sentence."""
    label = Label(text, SMALL, "alert" if alarming else "ink", centred=True)
    return Row(Aligned(label).growing(), Column(Label(" ", SMALL), Label(" ", SMALL), gap=0), gap=0)


def eraser() -> tuple[str, Paint, str]:
    """For a palette of brushes."""
    return ERASER, Paint(WHITE, Icon.ERASE), _("Erase")
