"""The named heights and the challenges that a team plays for, in the players' language."""

from game.games.tower.challenges import CHALLENGES, JoltKind
from game.games.tower.landmarks import LANDMARKS
from game.games.tower.rules import TowerView
from game.i18n import _, aloud, ngettext
from game.ui.icons import Icon
from game.ui.play.game_ui import Option

JOLT_ICONS = {JoltKind.GUST: Icon.WIND, JoltKind.QUAKE: Icon.QUAKE}


def landmarks() -> dict[str, Option]:
    """Each sentence is said as its height is reached."""
    options = {
        "pony": Option(Icon.PONY, _("The pony"), aloud("As tall as the pony!")),
        "giraffe": Option(Icon.GIRAFFE, _("The giraffe"), aloud("As tall as the giraffe!")),
        "house": Option(Icon.HOME, _("The house"), aloud("As tall as the house!")),
        "lighthouse": Option(Icon.LIGHTHOUSE, _("The lighthouse"), aloud("As tall as the lighthouse!")),
        "eiffel": Option(Icon.EIFFEL, _("The Eiffel Tower"), aloud("As tall as the Eiffel Tower!")),
    }
    return {name: options[name] for name in LANDMARKS}


def challenges() -> dict[str, Option]:
    """Each sentence is said as its challenge begins."""
    options = {
        "slope": Option(Icon.SLOPE, _("The slope"), aloud("The tower stands on a slope.")),
        "boat": Option(Icon.BOAT, _("The boat"), aloud("After each move, the tower leans the other way.")),
        "heavy-reds": Option(Icon.HEAVY_HEART, _("Heavy hearts"), aloud("The red columns are very heavy.")),
        "heavy-blues": Option(
            Icon.HEAVY_DROP, _("Heavy drops"), aloud("The blue columns are very heavy, and the tower leans.")
        ),
        "breeze": Option(Icon.WIND, _("The breeze"), aloud("Now and then, a gust of wind pushes the tower.")),
        "storm": Option(Icon.STORM, _("The storm"), aloud("After each move, a gust comes from a new side.")),
        "quake": Option(Icon.QUAKE, _("The earthquake"), aloud("Now and then, the ground shakes.")),
        "ice": Option(Icon.SNOWFLAKE, _("Ice"), aloud("The rings are icy, and everything slips.")),
        "honey": Option(Icon.HONEY, _("Honey"), aloud("The rings are sticky, and cling to the columns.")),
        "moon": Option(Icon.MOON, _("On the moon"), aloud("On the moon, everything weighs much less.")),
        "paper": Option(
            Icon.FEATHER, _("Paper rings"), aloud("The rings are made of paper, and very light.")
        ),
        "crooked": Option(Icon.CROOKED, _("All crooked"), aloud("The columns are not all the same height.")),
        "shivers": Option(Icon.THERMOMETER, _("The shivers"), aloud("It is so cold that your paws shake.")),
    }
    return {name: options[name] for name in CHALLENGES}


def challenge_of(view: TowerView) -> Option | None:
    return next((option for name, option in challenges().items() if name in view.rules), None)


def challenge_goal(moves: int) -> str:
    return ngettext("Move {n} column, without a fall.", "Move {n} columns, without a fall.", moves)


def challenge_progress(moved: int, moves: int) -> str:
    return _("Columns moved: {moved} of {total}").format(moved=moved, total=moves)


def jolt_warning(kind: JoltKind) -> str:
    return {
        JoltKind.GUST: aloud("After this move, the wind will blow along the arrow!"),
        JoltKind.QUAKE: aloud("After this move, the ground will shake!"),
    }[kind]
