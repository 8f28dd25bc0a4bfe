"""Each person's ratings, for a game's puzzles and for playing its characters.

They are Weng and Lin's Bayesian ratings, by OpenSkill, on Elo's scale: 400 points are odds of ten to one.
Puzzles and characters have fixed ones, since one family's few results could not settle them.
"""

import math
from functools import lru_cache
from typing import NamedTuple

from game.engine.characters import rung_of
from game.engine.game import Game
from game.engine.setup import Player
from game.storage.rated import Pool, Rated
from game.storage.saved_game import SavedGame
from game.storage.store import Store

NEWCOMER, LOWEST = 800, 100
# That of the weakest character, and of a puzzle that cannot be failed.
BASE = 600
POINTS_PER_DOUBLING = 400 * math.log10(2)
# As standard deviations: of a newcomer's rating, of a fixed one, and of a person's change between results.
NEWCOMERS_DOUBT, FIXED_DOUBT, DRIFT = 250, 50, 10
# Until the doubt is less than this, a rating is only a first guess.
SETTLED = 140
# Older results have faded to nothing.
REMEMBERED = 300


class Rating(NamedTuple):
    points: int
    is_settled: bool


def rating_of(store: Store, person: Player, game: str, pool: Pool) -> Rating:
    results = store.rated.latest(person, game, pool, REMEMBERED)
    return rating_after(results) if results else Rating(NEWCOMER, False)


@lru_cache(maxsize=16)
def rating_after(results: tuple[Rated, ...]) -> Rating:
    # Imported here, so that the menu does not wait for it.
    from openskill.models import BradleyTerryFull

    model = BradleyTerryFull(NEWCOMER, NEWCOMERS_DOUBT, beta=400 / math.log(10) / math.sqrt(2), tau=DRIFT)
    person = model.rating()
    for opponent, score in results:
        (person,), _ = model.rate(
            [[person], [model.rating(opponent, FIXED_DOUBT)]], scores=[score, 1 - score]
        )
    return Rating(max(LOWEST, round(person.mu)), person.sigma < SETTLED)


def puzzle_rating(difficulty: float) -> int:
    """Each bit of difficulty halves the odds of solving it."""
    return round(BASE + POINTS_PER_DOUBLING * difficulty)


def character_rating(game: Game, character: Player) -> int:
    doublings = sum(math.log2(wins / (1 - wins)) for wins in game.rung_wins[: rung_of(character)])
    return int(round(BASE + POINTS_PER_DOUBLING * doublings, -1))


def rate_game(store: Store, saved: SavedGame) -> None:
    """Each person has a result against each character, unless a third player beat them both."""
    game, setup = saved.game, saved.match.setup
    if setup.rules & game.team_rules:
        return
    winners = game.winners(saved.match.view())
    for seat in setup.people:
        for other, rival in enumerate(setup.players):
            won, lost = seat in winners, other in winners
            if rival.level and (won or lost or not winners):
                result = Rated(character_rating(game, rival), (1 + won - lost) / 2)
                store.rated.add(
                    setup.players[seat], game.name, Pool.GAMES, f"{saved.id} {seat} {other}", result
                )
