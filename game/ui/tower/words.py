"""The tower's things, rules and puzzle ideas, in the players' language."""

from game.engine.setup import Player
from game.games.tower import party
from game.games.tower.pieces import Colour
from game.i18n import _, aloud, ngettext
from game.ui.icons import Icon
from game.ui.play.game_ui import AwardWords
from game.ui.words import player_name

# The aid that allows the weight view in competition.
LOAD_VIEW = "load-view"


def a_column(colour: Colour) -> str:
    return {
        Colour.RED: _("a red column"),
        Colour.BLUE: _("a blue column"),
        Colour.YELLOW: _("a yellow column"),
        Colour.GREEN: _("a green column"),
        Colour.WHITE: _("a white column"),
        Colour.BLACK: _("any column"),
    }[colour]


def tower_score(rings: int, moved: int) -> str:
    counts = (
        ngettext("{n} ring", "{n} rings", rings),
        ngettext("{n} column moved", "{n} columns moved", moved),
    )
    return ", ".join(counts)


def coins(count: int) -> str:
    return ngettext("{n} coin", "{n} coins", count)


def fall_text(players: tuple[Player, ...], seat: int) -> str:
    return _("The tower fell on {name}’s turn.").format(name=player_name(players, seat))


def rule_steps() -> list[tuple[Icon, str]]:
    return [
        (Icon.DIE, _("Roll the die. It shows the colour to take; black lets you choose any colour.")),
        (Icon.PULL, _("Pull out a column of that colour from any storey, but never from the top ring.")),
        (Icon.PLACE, _("Stand it on the top ring. Once that ring has ten columns, a new ring goes on.")),
        (Icon.FALL, _("If the tower falls on your turn, you are out, and it is rebuilt for the others.")),
        (Icon.TROPHY, _("The last player left wins. Or build together, and see how high you can go.")),
    ]


def rulings() -> list[str]:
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
        _("A quick game starts each round from a new tall, thin tower. Its scores are kept apart."),
        _(
            "A party is {towers} thin towers, and nobody is out. Moving a column earns {plain}, and a daring "
            "one {daring}. A column is daring if it would leave a wide gap."
        ).format(towers=party.TOWERS, plain=coins(party.PLAIN_POINTS), daring=coins(party.DARING_POINTS)),
        _("In a party, the last tower pays double."),
        _("In a party, a paw shakes more on a daring column, unless its hand is assisted."),
        _("In a party, whoever topples a tower loses their coins from that tower. The most coins win."),
        _("In a party, a column may not be taken if that would leave more than half of its ring empty."),
        _("A challenge is met once the team has moved its number of columns, without a fall."),
        _("Hands shake more as a round goes on, and on a column that carries weight."),
        _("Undo never rolls the die again."),
    ]


def awards() -> dict[str, AwardWords]:
    return {
        "daring": AwardWords(
            Icon.COIN,
            aloud("The greatest daredevil"),
            aloud("A daredevil"),
            lambda n: ngettext("Moved {n} daring column.", "Moved {n} daring columns.", n),
        ),
        "steady": AwardWords(
            Icon.HAND,
            aloud("The steadiest paw"),
            aloud("A steady paw"),
            lambda n: ngettext("Made {n} pull without a wobble.", "Made {n} pulls without a wobble.", n),
        ),
        "close": AwardWords(
            Icon.WARNING,
            aloud("The most close shaves"),
            aloud("A close shave"),
            lambda n: ngettext(
                "The tower swung wide, and stood, in {n} pull.",
                "The tower swung wide, and stood, in {n} pulls.",
                n,
            ),
        ),
        "taps": AwardWords(
            Icon.TAP,
            aloud("The finest touch"),
            aloud("A fine touch"),
            lambda n: ngettext(
                "Found a loose column with {n} tap.", "Found a loose column with {n} taps.", n
            ),
        ),
        "rings": AwardWords(
            Icon.CIRCLE,
            aloud("The best ring maker"),
            aloud("A ring maker"),
            lambda n: ngettext("Added {n} ring to a tower.", "Added {n} rings to the towers.", n),
        ),
        "topples": AwardWords(
            Icon.FALL,
            aloud("The most crashes"),
            aloud("A mighty crash"),
            lambda n: ngettext("Brought down {n} tower.", "Brought down {n} towers.", n),
        ),
        "moved": AwardWords(
            Icon.TOWER,
            aloud("The busiest builder"),
            aloud("A keen builder"),
            lambda n: ngettext("Moved {n} column.", "Moved {n} columns.", n),
        ),
    }


def styles() -> dict[str, str]:
    return {
        "zigzag": _("A daredevil, who pulls from the very bottom."),
        "pip": _("A hasty one, who never taps first."),
        "boulon": _("A careful one, who looks and taps once."),
        "radar": _("A detective, who taps until it finds a loose column."),
        "domino": _("An engineer, who weighs every column."),
        "nova": _("The champion, who remembers every tap and eases columns out."),
    }


def ideas() -> dict[str, tuple[str, str]]:
    """The title and the first hint of each idea in the puzzles."""
    return {
        "from-the-end": (
            _("From the end"),
            _("Find a column for the last roll first. Then take nothing that its storey needs."),
        ),
        "two-colours": (
            _("Two colours"),
            _("Count the rolls of each colour, and then what each storey can spare."),
        ),
        "spend-the-black": (
            _("Spend the black"),
            _("Find columns for the coloured rolls first. Black takes what they can do without."),
        ),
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
