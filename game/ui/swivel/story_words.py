"""The sentences of a game's story. `python -m tools.bench.swivel_story_truth` checks the English ones."""

from game.games.swivel.bots.api import Beat, Event, Mistake, Sequel
from game.games.swivel.rules import Token
from game.i18n import _, ngettext
from game.ui.icons import Icon
from game.ui.swivel.words import of_tokens


def heading_of(beat: Beat) -> tuple[Icon, str]:
    if beat.decisive:
        return Icon.FLAG, _("The deciding move")
    match beat.event:
        case Event.DREW_THE_WIN | Event.NEARLY_WON | Event.HAD_NO_WAY_OUT:
            return Icon.DIE, _("Luck")
        case Event.SET_UP | Event.BUILT:
            return Icon.BULB, _("A choice")
        case Event.WAS_READ:
            return Icon.EYE, _("A colour shows")
        case Event.STAYED_HIDDEN:
            return Icon.EYE_SHUT, _("A secret kept")
        case Event.BLUFFED | Event.BLUFFED_A_HUNCH:
            return Icon.MASK, _("A bluff")
    return Icon.BOARD, _("The end")


def beat_text(beat: Beat, name: str) -> str:
    """`name` is that of the beat's seat."""
    (count, bag), wild = beat.odds, beat.token is Token.WILD
    tokens = of_tokens(beat.token) if beat.token and not wild else ""
    return _sentence(beat, count, wild).format(name=name, tokens=tokens, count=count, bag=bag)


def _sentence(beat: Beat, count: int, wild: bool) -> str:
    if beat.mistake:
        return _slip(beat.mistake)
    return {
        Event.SET_UP: _("{name} played this, and from then on only needed to draw a Wild.")
        if wild
        else _("{name} played this, and from then on only needed to draw one of the {tokens}."),
        Event.BUILT: _("{name} placed this token, and it ended up in the winning line."),
        Event.DREW_THE_WIN: ngettext(
            "{count} of the {bag} tokens in the bag could win here, and {name} drew it.",
            "{count} of the {bag} tokens in the bag could win here, and {name} drew one.",
            count,
        ),
        Event.NEARLY_WON: ngettext(
            "{count} of the {bag} tokens in the bag could win here, but {name} drew another.",
            "{count} of the {bag} tokens in the bag could win here, but {name} drew another.",
            count,
        ),
        Event.HAD_NO_WAY_OUT: _("{name} drew a token with which every move gave a rival a line."),
        Event.GAVE: _("This move finished a line of {tokens}, so {name} won."),
        Event.NO_WINNER: _("This move finished a line, which ended the game with no winner."),
        Event.FILLED_THE_BOARD: _("The board was full, and nobody had won."),
        Event.WAS_READ: _(
            "For the first time, an onlooker could tell that {name} probably played the {tokens}."
        ),
        Event.STAYED_HIDDEN: _("Up to here, an onlooker was never sure that {name} played the {tokens}."),
        Event.BLUFFED: _("{name} hid its colour with this move. Another would have done more for its lines."),
        Event.BLUFFED_A_HUNCH: _("{name} guessed that a rival played the {tokens}, which were its own."),
    }[beat.event]


def _slip(mistake: Mistake) -> str:
    assert mistake.sequel
    text = {
        Sequel.NEVER_WON: _("{name} could have won here, but chose another move."),
        Sequel.ENDED_THE_GAME: _("{name} ended the game with a line of {tokens}, and could have avoided it."),
        Sequel.TOKEN_WON: _("{name} placed this token, and it ended up in a rival’s winning line."),
        Sequel.TOKEN_WON_BY_A_TURN: _(
            "{name} placed this token, and a later turn made it part of a rival’s winning line."
        ),
        Sequel.THREAT_WON: _("{name} left the {tokens} a threat, which became the winning line."),
    }[mistake.sequel]
    excuse = _("It was hard to foresee.")
    return f"{text} {excuse}" if mistake.only_in_hindsight else text
