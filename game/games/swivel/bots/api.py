"""Swivel's computer players, as the window and the commands see them. Importing this loads no numpy."""

from collections.abc import Collection, Sequence

from game.games.swivel.analysis import Analysis
from game.games.swivel.bots.answers import Beat, Event, Hint, Reason, Remark, Review
from game.games.swivel.bots.faults import Fault, Mistake, Sequel
from game.games.swivel.rules import Guess, Move, SwivelView, Token

__all__ = [
    "Beat",
    "Event",
    "Fault",
    "Hint",
    "Mistake",
    "Reason",
    "Remark",
    "Review",
    "Sequel",
    "analyse",
    "choose",
    "hint",
    "hunch",
    "readings",
    "review",
    "story",
    "warm_up",
]


def choose(view: SwivelView, character: str, seed: int) -> Move:
    """The move for the token in that seat's hand. A Wild whose tier is already turned gets only its cell.

    The cell is None only if the turn is sure to end the game. It may also end it by a secret that the
    mover does not know, so play `move.choices()` one by one and stop when the game ends.
    """
    from game.games.swivel.bots.players import chosen_move

    return chosen_move(view, character, seed)


def analyse(view: SwivelView, earlier: Analysis | None = None) -> Analysis:
    """First figures for the token in the viewer's hand; or the `earlier` ones, with a few more searched.

    The work comes in pieces because the thinker cannot be interrupted, and the next position must not wait.
    """
    from game.games.swivel.bots.chances import deepened, first_figures

    return deepened(view, earlier) if earlier else first_figures(view)


def readings(view: SwivelView, seat: int) -> list[dict[Token, float]]:
    """How likely the viewer should think that seat to hold each colour: at the start, and after each move."""
    from game.games.swivel.bots.reading import readings_of

    return readings_of(view, seat)


def hunch(view: SwivelView, character: str, seed: int) -> Guess | None:
    """The guess that the character makes before this move, if any."""
    from game.games.swivel.bots.hunches import guess_for

    return guess_for(view, character, seed)


def hint(view: SwivelView, seed: int) -> Hint:
    """In a game with no secrets, the view should hold every seat's colour."""
    from game.games.swivel.bots.hints import hint_for

    return hint_for(view, seed)


def review(final_view: SwivelView, seats: Sequence[int], open_colours: bool = False) -> Review:
    """A finished game's review, with the mistakes of those seats. See `worst_mistakes`."""
    from game.games.swivel.bots.review import review_of

    return review_of(final_view, seats, open_colours)


def story(
    final_view: SwivelView,
    characters: Sequence[str | None],
    spared: Collection[int] = (),
    open_colours: bool = False,
) -> tuple[Beat, ...]:
    """A finished game's deciding move, if it may be told, and then the other beats in the order of play.

    `characters` has the computer that made each move, or None. No mistake is told of the `spared` moves.
    """
    from game.games.swivel.bots.story import story_of

    return story_of(final_view, characters, spared, open_colours)


def warm_up() -> None:
    """Loads numpy and the network, so that the first move comes as fast as the others."""
    from game.games.swivel.bots.players import bot_for

    bot_for("nova")
