"""What a computer player would do in a Swivel record."""

from dataclasses import replace

from game.bots.swivel.api import choose
from game.engine.setup import Level
from game.records.errors import RecordError
from game.rules.swivel import SwivelMatch


def advise(match: SwivelMatch, level: Level, seed: int) -> str:
    """The move as a record spells it. It rests on the mover's view alone, its cell included."""
    if match.ending:
        raise RecordError("the game is over")
    if not match.state.hand:
        raise RecordError("advice needs a last line with the token in hand, such as 'drawn: green'")
    move = choose(match.view(match.current), level, seed)
    return str(replace(move, turn=move.turn or match.state.turned))
