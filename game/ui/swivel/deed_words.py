"""What is said of the things that a player did well: in the review, and as an evening's awards."""

from functools import partial

from game.games.swivel.feats import Kind
from game.i18n import aloud, ngettext
from game.ui.icons import Icon
from game.ui.play.game_ui import AwardWords

ICONS = {
    Kind.LINE: Icon.TROPHY,
    Kind.BLUFF: Icon.MASK,
    Kind.HUNCH: Icon.QUESTION,
    Kind.FORK: Icon.SWAP,
    Kind.BLOCK: Icon.LOCK,
    Kind.THREE: Icon.BOARD,
    Kind.TWO: Icon.PLUS,
    Kind.SPOIL: Icon.HAND,
    Kind.WASTE: Icon.BIN,
    Kind.TURN: Icon.CW,
    Kind.TOKEN: Icon.PLACE,
}


def praise_text(kind: Kind) -> str:
    """None names a colour, so that each has one recording. The colour is shown beside it."""
    return {
        Kind.LINE: aloud("You found the winning move!"),
        Kind.BLUFF: aloud("You fooled a rival, who guessed your colour wrong."),
        Kind.HUNCH: aloud("You guessed a rival’s colour!"),
        Kind.FORK: aloud("You gave yourself more than one cell to win on."),
        Kind.BLOCK: aloud("You blocked a rival’s line of three."),
        Kind.THREE: aloud("You made a line of three for your colour."),
        Kind.TWO: aloud("You made a line of two for your colour."),
        Kind.SPOIL: aloud("You got in the way of a rival’s line."),
        Kind.WASTE: aloud("You put a rival’s token out of the way."),
    }[kind]


def awards() -> dict[str, AwardWords]:
    titles = {
        Kind.BLUFF: (aloud("The best bluff"), aloud("A good bluff")),
        Kind.HUNCH: (aloud("The best detective"), aloud("A good detective")),
        Kind.FORK: (aloud("The best traps"), aloud("A clever trap")),
        Kind.BLOCK: (aloud("The best blocker"), aloud("A good blocker")),
        Kind.THREE: (aloud("The best lines"), aloud("A fine line")),
        Kind.TURN: (aloud("The whirlwind"), aloud("A twirl")),
        Kind.TOKEN: (aloud("The busiest paw"), aloud("A busy paw")),
    }
    return {kind: AwardWords(ICONS[kind], *both, partial(_tally, kind)) for kind, both in titles.items()}


def _tally(kind: Kind, count: int) -> str:
    return {
        Kind.BLUFF: ngettext("Fooled {count} hunch in Swivel.", "Fooled {count} hunches in Swivel.", count),
        Kind.HUNCH: ngettext("Guessed {count} secret colour.", "Guessed {count} secret colours.", count),
        Kind.FORK: ngettext(
            "Made {count} double threat in Swivel.", "Made {count} double threats in Swivel.", count
        ),
        Kind.BLOCK: ngettext(
            "Blocked a rival’s three once.", "Blocked a rival’s three {count} times.", count
        ),
        Kind.THREE: ngettext("Made a line of three once.", "Made a line of three {count} times.", count),
        Kind.TURN: ngettext("Turned a tier once.", "Turned a tier {count} times.", count),
        Kind.TOKEN: ngettext("Placed {count} token.", "Placed {count} tokens.", count),
    }[kind].format(count=count)
