"""What each computer character says of what happens."""

from enum import Enum, auto

from game.i18n import _


class Mood(Enum):
    GREETING = auto()
    PLEASED = auto()
    WORRIED = auto()
    WON = auto()
    LOST = auto()


def reaction(character: str, mood: Mood) -> str:
    lines = {
        "zigzag": (
            _("Which way up does this go?"),
            _("Wheee! Again, again!"),
            _("Oops, oops, oops…"),
            _("I won? How did I do that?"),
            _("Ha! That was fun!"),
        ),
        "pip": (
            _("Hello! I’m still learning."),
            _("Beep! I like this!"),
            _("I daren’t look!"),
            _("I did it! I did it!"),
            _("Oh! You’ll have to teach me."),
        ),
        "boulon": (
            _("Nothing gets past me."),
            _("Solid work."),
            _("Grr. I saw that."),
            _("Bolted and done."),
            _("I must have a screw loose."),
        ),
        "radar": (
            _("I’m watching every move."),
            _("Just as I suspected."),
            _("Hmm, most suspicious…"),
            _("Case closed!"),
            _("I missed a clue."),
        ),
        "domino": (
            _("Guess what I’m up to."),
            _("Or is it a trick?"),
            _("I’m not worried at all…"),
            _("And the mask comes off!"),
            _("Unmasked! Well played."),
        ),
        "nova": (
            _("Show me your best."),
            _("All according to plan."),
            _("Oh. You are good."),
            _("A fine game. Another?"),
            _("Magnificent. I bow to you."),
        ),
    }
    return dict(zip(Mood, lines[character], strict=True))[mood]
