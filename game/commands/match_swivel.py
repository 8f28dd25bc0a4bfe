"""A game of Swivel between computer players."""

from game.games.swivel.bots.api import choose
from game.games.swivel.rules import SwivelMatch


def play_swivel(match: SwivelMatch) -> None:
    """Plays the match to its end."""
    while not match.ending:
        if not match.state.hand:
            match.play_chance()
            continue
        player = match.setup.players[match.current]
        if player.level is None:
            raise ValueError(f"{player.name} is not a computer player")
        # A hash of the match's seed, from which a bot could not work out the bag.
        seed = match.chance.number("bot", match.current)
        for action in choose(match.view(match.current), player.level, seed).choices():
            if not match.ending:
                match.play(action)
