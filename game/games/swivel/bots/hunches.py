"""When each character has its hunch, and what it guesses. It goes by its own view alone."""

from dataclasses import dataclass

from game.engine.chance import Draws
from game.games.swivel.bots.knowledge import holders
from game.games.swivel.bots.players import Choice
from game.games.swivel.rules import COLOURS, EARLY_TURNS, Guess, SwivelView


@dataclass(frozen=True)
class Reader:
    """Guesses from how the rivals have played."""

    # It speaks up as soon as it is this sure.
    sure_enough: float
    # Whether it otherwise guesses in its last early turn, or goes on waiting.
    wants_the_star: bool = True
    # How often it names its own colour instead, so that nobody takes that one for its own.
    bluffs_percent: int = 0
    shrewd: bool = False

    def guess(self, view: SwivelView, draws: Draws) -> Guess | None:
        choice = Choice(view, self.shrewd)
        held = holders(choice.known.using_insight().belief(view.seat, choice.own))[0]
        # Shuffled, so that a tie does not always fall on the same rival and colour.
        guesses = draws.shuffled(view.legal_guesses)
        chances = {guess: float(held[guess.seat, COLOURS.index(guess.colour)]) for guess in guesses}
        best = max(guesses, key=chances.__getitem__)
        if chances[best] < self.sure_enough and not (self.wants_the_star and view.early_turns_left <= 1):
            return None
        assert view.own_colour
        return Guess(best.seat, view.own_colour) if draws.happens(self.bluffs_percent) else best


class Blurter:
    """At its second turn, takes the player before it for the colour that they have just played."""

    def guess(self, view: SwivelView, draws: Draws) -> Guess | None:
        if view.turn < view.turns.seats:
            return None
        token = view.moves[-1].token
        return Guess(
            view.turns.clockwise()[-1], token if token in view.suspects else draws.pick(view.suspects)
        )


class Scatterbrain:
    """Guesses at any time, and anything."""

    def guess(self, view: SwivelView, draws: Draws) -> Guess | None:
        return draws.pick(view.legal_guesses) if draws.happens(100 // EARLY_TURNS) else None


TEMPERS: dict[str, Reader | Blurter | Scatterbrain] = {
    "zigzag": Scatterbrain(),
    "pip": Blurter(),
    "boulon": Reader(0.95, wants_the_star=False),
    "radar": Reader(0.85),
    "domino": Reader(0.9, bluffs_percent=50),
    "nova": Reader(0.9, bluffs_percent=30, shrewd=True),
}


def guess_for(view: SwivelView, character: str, seed: int) -> Guess | None:
    if not view.legal_guesses:
        return None
    return TEMPERS[character].guess(view, Draws(seed, "swivel hunch", view.turn))
