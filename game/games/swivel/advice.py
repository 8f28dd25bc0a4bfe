"""What a computer player would do in a Swivel record."""

from dataclasses import replace

from game.engine.characters import USUAL
from game.engine.setup import Level
from game.formats.errors import RecordError
from game.games.swivel.bots.api import choose
from game.games.swivel.rules import SwivelMatch


def advise(match: SwivelMatch, level: Level, seed: int) -> str:
    """The move as a record spells it. It rests on the mover's view alone, its cell included."""
    if match.ending:
        raise RecordError("the game is over")
    if not match.state.hand:
        raise RecordError("advice needs a last line with the token in hand, such as 'drawn: green'")
    move = choose(match.view(match.current), USUAL[level], seed)
    return str(replace(move, turn=move.turn or match.state.turned))
