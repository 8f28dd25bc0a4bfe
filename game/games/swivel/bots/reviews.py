"""Looks back over a finished game: who was ahead, and how well each secret was kept."""

from collections.abc import Sequence

import numpy as np

from game.games.swivel.bots.answers import Review
from game.games.swivel.bots.knowledge import holders
from game.games.swivel.bots.mistakes import worst_mistakes
from game.games.swivel.bots.network import Valuation, trained_network
from game.games.swivel.bots.reading import knowledge_of
from game.games.swivel.bots.variant import DEALS
from game.games.swivel.rules import COLOURS, SwivelView


def review_of(view: SwivelView, coached: Sequence[int], open_colours: bool) -> Review:
    if not view.ending:
        raise ValueError("the game is not over")
    seats = range(view.turns.seats)
    secrets = [COLOURS.index(colour) for colour in view.colours if colour]
    deals = (DEALS[:, seats] == secrets).all(axis=1)
    truth = (deals / deals.sum()).astype(np.float32)[None]

    even = tuple(1 / len(seats) for _ in seats)
    chances, exposure = [even], []
    for number, move in enumerate(view.moves):
        known = knowledge_of(view, number)
        exposure.append(tuple(holders(known.belief())[0, seats, secrets].tolist()))
        if number + 1 < len(view.moves):
            moves, pick = known.find(move)
            valuations = (Valuation(trained_network(), known, moves, seat, truth) for seat in seats)
            values = [float(each.estimates[0, pick]) + 1e-6 for each in valuations]
            chances.append(tuple(value / sum(values) for value in values))
    winner = view.ending.winner
    chances.append(even if winner is None else tuple(float(seat == winner) for seat in seats))
    # The last move ends the guessing, so it gives nothing more away.
    exposure.append(exposure[-1])
    mistakes = (mistake for seat in coached for mistake in worst_mistakes(view, seat, open_colours))
    return Review(tuple(chances), tuple(exposure), tuple(mistakes))
