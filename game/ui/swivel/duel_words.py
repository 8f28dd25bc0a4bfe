"""The puzzles that have a rival, in the players' language."""

from game.engine.match import Ending
from game.games.swivel.board import Tier
from game.i18n import _, aloud


def duel_ideas() -> dict[str, tuple[str, str]]:
    """The title and the first hint of each."""
    return {
        "which-colour": (
            _("Which colour?"),
            _("Players put their own colour together, with room to grow, and the others out of the way."),
        ),
        "block": (_("Block it"), _("Your rival is one token from a line. Find the cell.")),
        "fork": (_("The fork"), _("Get two ways to finish a line. Your rival can block only one.")),
        "any-wild": (
            _("Any turn at all"),
            _("Picture the four turns that your rival’s Wild may make. One cell saves you from them all."),
        ),
        "wild-fork": (
            _("A fork with a twist"),
            _("Turn a tier, and let your Wild give you two ways to finish."),
        ),
        "sure-fork": (
            _("Turn as you like"),
            _("Your rival will turn a tier. Find the cell that leaves you a line to finish after any turn."),
        ),
        "snare": (
            _("The snare"),
            _("Count the lines that your own Wild could finish, after each of its turns."),
        ),
        "see-it-coming": (
            _("See it coming"),
            _("Your rival has a token to play, and then a Wild. Only one cell spoils that plan."),
        ),
        "three-deep": (_("Three deep"), _("Prepare a fork for your second token that no reply can stop.")),
    }


def goal_text(survive: bool) -> str:
    if survive:
        return aloud("Take turns with these tokens, and stop your rival from lining up four.")
    return aloud("Take turns with these tokens, and line up four, whatever your rival does.")


def tier_clue(tier: Tier) -> str:
    return _("Start by turning the top tier.") if tier is Tier.TOP else _("Start by turning the middle tier.")


def setback_text(ending: Ending, solver_moved: bool) -> str:
    if ending.winner is None:
        return _("No token is left, and you have no line.")
    return _("That made a line for a rival.") if solver_moved else _("Your rival has lined up four.")
