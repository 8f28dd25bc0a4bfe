"""The search against a plain expectation, and the trainer that makes its network."""

import numpy as np
import pytest

from game.games.swivel.bots.bitboards import draw_chances
from game.games.swivel.bots.knowledge import Knowledge, move_chances
from game.games.swivel.bots.network import Valuation, trained_network
from game.games.swivel.bots.players import LineCounter, Strategist
from game.games.swivel.bots.search import value_after_replies
from game.games.swivel.bots.variant import DEALS, GOES_ON, variant_of
from tools.assets.swivel_train import Learner
from tools.bench.swivel_arena import Luck, contest, play
from tools.bench.swivel_strength import GREEDY, Onlookers


def plain_expectation(known, seat, own):
    belief, total = known.belief(seat, own), 0
    for token in np.flatnonzero(draw_chances(known.boards)):
        replies = known.moves(token)
        later = Valuation(trained_network(), known, replies, seat, belief).later[0]
        for deal in np.flatnonzero(belief):
            colour = DEALS[deal, known.mover]
            styles = known.evidence[0, known.mover, :, colour]
            likely = styles @ move_chances(replies, known.unheld)[:, colour, 0] / styles.sum()
            results = known.variant.results[known.mover, deal, replies.finish[0]]
            values = np.where(results == GOES_ON, later, results == seat)
            total += draw_chances(known.boards)[token, 0] * belief[0, deal] * (likely @ values)
    return total


def test_the_search_is_the_expectation_over_draws_secrets_and_replies():
    rng, steps = np.random.default_rng(0), []
    play([LineCounter(blur=8)] * 3, variant_of(3, frozenset()), Luck.drawn(8, rng), rng, steps.append)
    steps = [step for step in steps if step.number == 18]
    known = Knowledge.joined([step.known for step in steps])
    own = DEALS[np.concatenate([step.deals for step in steps]), 2]
    expected = [plain_expectation(known[[game]], 2, own[[game]]) for game in range(len(known))]
    assert len(expected) > 3
    assert np.allclose(value_after_replies(trained_network(), known, 2, own), expected, atol=1e-4)


@pytest.mark.long
def test_the_network_beats_a_greedy_player_and_bluffing_hides_its_colour():
    guessed = []
    for bot in (Strategist(candidates=1), Strategist(candidates=1, secrecy=0)):
        onlookers = Onlookers()
        assert contest(bot, [GREEDY], variant_of(2, frozenset()), 75, 0, onlookers.watching).mean() / 2 > 0.62
        guessed.append(np.mean(onlookers.right["by deduction after 10 moves"]))
    assert guessed[0] < guessed[1] - 0.15


def test_the_learner_fits_a_function_that_is_not_linear():
    rng = np.random.default_rng(0)
    points = rng.integers(0, 5, size=(200, 2), dtype=np.uint8)
    targets = np.where((points[:, 0] > 1) == (points[:, 1] > 1), 0.9, 0.1)
    learner = Learner(np.array([0.5, 0.25], np.float32), rng)
    for _ in range(400):
        learner.learn(np.column_stack([points, targets]).astype(np.float32), 0.02)
    fitted = learner.network().chances(points.T[:1, :, None], points.T[1:].astype(np.float32))
    assert np.abs(fitted[:, 0] - targets).mean() < 0.05
