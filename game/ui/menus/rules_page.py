"""Each game's rules, and our rulings where its rulebook is silent."""

from game.games.tower import rules as tower
from game.i18n import _
from game.ui import words
from game.ui.icons import Icon
from game.ui.shell.app import App
from game.ui.shell.screen import Screen
from game.ui.theme import HEADING, SMALL
from game.ui.widgets.display import Label, Picture
from game.ui.widgets.layout import Row, Widget


class RulesPage(Screen):
    name = "rules"

    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        self._game = game

    def usual_focus(self) -> str:
        return "scroll"

    def build(self) -> Widget:
        is_tower = self._game == tower.NAME
        steps, rulings = (
            (_tower_steps(), _tower_rulings()) if is_tower else (_swivel_steps(), _swivel_rulings())
        )
        body: list[Widget | None] = [
            *(Row(Picture(icon, 44), Label(text).growing(), gap=14) for icon, text in steps),
            Label(_("Where the rulebook is silent"), HEADING, "accent"),
            Label(
                _("These are our own rulings, so they may differ from the way you play with the box."),
                SMALL,
                "soft_ink",
            ),
            *(Row(Picture(Icon.DIAMOND, 12), Label(text, SMALL).growing()) for text in rulings),
        ]
        return self.sheet(Icon.BOOK, words.game_name(self._game), body, self.back_button(), 820)


def _tower_steps() -> list[tuple[Icon, str]]:
    return [
        (Icon.DIE, _("Roll the die. It shows the colour to take; black lets you choose any colour.")),
        (Icon.PULL, _("Pull out a column of that colour from any storey, but never from the top ring.")),
        (Icon.PLACE, _("Stand it on the top ring. Once that ring has ten columns, a new ring goes on.")),
        (Icon.FALL, _("If the tower falls on your turn, you are out, and it is rebuilt for the others.")),
        (Icon.TROPHY, _("The last player left wins. Or build together, and see how high you can go.")),
    ]


def _tower_rulings() -> list[str]:
    return [
        _("The youngest starts. 2 to 8 can compete, and 1 to 8 can build together."),
        _("We chose the five colours and gave each a symbol."),
        _("If no column of the rolled colour can be taken, the roll counts as black."),
        _("You choose any free seat on the top ring."),
        _("You may tap three columns a turn, to feel if they are loose. Pushing one back costs a tap."),
        _("A column left half way goes back before another is pulled. Once it is out, it is your move."),
        _("Your turn ends when the tower is at rest, or has only rocked in place for three seconds."),
        _("A fall is a ring that tips, drops or slides off. A dropped column just returns to your hand."),
        _("After a fall, the next player starts on the new tower."),
        _("When the twelfth ring is full, a team has won. In competition, further columns are set aside."),
        _("A team’s score is its rings, then its columns moved, just before the fall."),
        _("With three lives, each fall costs one. If the first fall ends the game, the player before wins."),
        _("Undo never rolls the die again."),
    ]


def _swivel_steps() -> list[tuple[Icon, str]]:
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


def _swivel_rulings() -> list[str]:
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
