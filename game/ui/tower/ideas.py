"""The title and the first hint of each idea in the tower's puzzles."""

from game.i18n import _


def ideas() -> dict[str, tuple[str, str]]:
    return {
        "tripods": (_("Spare the tripods"), _("A storey with three columns needs all three.")),
        "twins": (_("Side by side"), _("When two columns stand side by side, one can often go.")),
        "crowd": (
            _("Crowds can mislead"),
            _("Don’t count the columns. Look at the gap that you would leave."),
        ),
        "behind": (_("Look behind"), _("Turn the table. The best column is at the back.")),
        "black": (
            _("Black means any"),
            _("Any colour will do, so look for a storey with a column to spare."),
        ),
        "missing": (_("No such colour"), _("When no column has the colour rolled, you may take any.")),
        "gaps-apart": (
            _("Keep the gaps apart"),
            _("Both columns come from one storey. Don’t let their gaps join up."),
        ),
        "save-it": (
            _("Save one for later"),
            _("Find the column for the last roll first, and leave its neighbours alone."),
        ),
        "black-first": (
            _("Spend black wisely"),
            _("Use the black roll on a column that the next rolls can do without."),
        ),
        "new-ring": (_("One more ring"), _("Plan all three pulls before you make the first.")),
        "fresh": (_("Fresh columns"), _("Once a new ring is on, the ten columns under it may be taken.")),
        "three-legs": (
            _("On three legs"),
            _("Choose the three that will stay. They must make a wide triangle."),
        ),
        "two-legs": (_("On two legs"), _("Two columns hold a ring only if they face each other.")),
        "five": (_("Five in a row"), _("Count what each storey can spare, and in which colours.")),
    }
