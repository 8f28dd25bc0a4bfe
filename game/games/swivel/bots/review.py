"""The review of a finished game: who was ahead, how well each secret was kept, and the worst moves."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from game.engine.turns import Turns
from game.games.swivel.bots.answers import Review
from game.games.swivel.bots.faults import Fault, Mistake, Sequel, explained, explanations
from game.games.swivel.bots.hindsight import sequel_of, told_once, winning_colour
from game.games.swivel.bots.knowledge import holders, index_of, move_chances
from game.games.swivel.bots.network import Valuation, trained_network
from game.games.swivel.bots.players import Choice, possible_endings
from game.games.swivel.bots.reading import knowledge_of
from game.games.swivel.bots.search import Search
from game.games.swivel.bots.variant import DEALS
from game.games.swivel.rules import COLOURS, Deal, Draw, Move, SwivelRules, SwivelState, SwivelView
from game.games.swivel.spots import spot_filled_by, winning_spots

MOST_MISTAKES = 3
# In winning chances, with two players. With more, everyone's are smaller, and so is this.
LEAST_COST = 0.06
# A three that could have been stopped is so plain to see that it is shown for this share of that cost.
SHARE_FOR_A_THREE = 0.5
# And so is a mistake that lost the game, for this share.
SHARE_IF_FATAL = 1 / 3
# The network hardly sees what a turn may do to a short line. So a token that ended in a rival's winning line
# is shown even at no cost, if a safer move was within this much of it: about the network's own noise.
AS_GOOD = 0.01
# How many of the best moves are searched: more for such a token, as the very best may be no safer.
CANDIDATES, CANDIDATES_IF_FATAL = 4, 8
# Obvious mistakes are listed first, even if they cost little because the game was nearly decided.
_GLARING = 3
_PRIORITY = {
    **dict.fromkeys((Fault.MISSED_A_WIN, Fault.FINISHED_A_LINE), _GLARING),
    **dict.fromkeys((Fault.LEFT_A_THREE, Fault.MADE_A_THREE), 2),
    Fault.LEFT_WAYS: 1,
}
_GAVE_A_TOKEN = (Sequel.TOKEN_WON, Sequel.TOKEN_WON_BY_A_TURN)


def review_of(view: SwivelView, coached: Sequence[int], open_colours: bool) -> Review:
    if not view.ending:
        raise ValueError("the game is not over")
    seats = range(view.turns.seats)
    secrets = [COLOURS.index(colour) for colour in view.colours if colour]
    deals = (DEALS[:, seats] == secrets).all(axis=1)
    truth = (deals / deals.sum()).astype(np.float32)[None]

    even = tuple(1 / len(seats) for _ in seats)
    chances = [even]
    for number, move in enumerate(view.moves[:-1]):
        known = knowledge_of(view, number)
        moves, pick = known.find(move)
        valuations = (Valuation(trained_network(), known, moves, seat, truth) for seat in seats)
        values = [float(each.estimates[0, pick]) + 1e-6 for each in valuations]
        chances.append(tuple(value / sum(values) for value in values))
    winner = view.ending.winner
    chances.append(even if winner is None else tuple(float(seat == winner) for seat in seats))
    mistakes = (mistake for seat in coached for mistake in worst_mistakes(view, seat, open_colours))
    return Review(tuple(chances), exposure_of(view), tuple(mistakes))


def exposure_of(final: SwivelView) -> tuple[tuple[float, ...], ...]:
    """See `Review.exposure`."""
    seats, secrets = range(final.turns.seats), [COLOURS.index(colour) for colour in final.colours if colour]
    beliefs = (holders(knowledge_of(final, length).belief()) for length in range(final.turn))
    rows = [tuple(belief[0, seats, secrets].tolist()) for belief in beliefs]
    # The last move ends the guessing, so it gives nothing more away.
    return (*rows, rows[-1])


def worst_mistakes(final: SwivelView, seat: int, open_colours: bool) -> list[Mistake]:
    """Judged on what the player knew at the time. With `open_colours`, that is everyone's colour.

    Those that lost the game come first.
    """
    found = (
        _mistake(replace(view, colours=final.colours) if open_colours else view, move, final)
        for view, move in turns_of(final, seat)
    )
    return told_once(sorted(filter(None, found), key=gravity, reverse=True))[:MOST_MISTAKES]


def gravity(mistake: Mistake) -> tuple[bool, int, float]:
    """A key to sort by. Of the mistakes that lost the game, only the glaring ones go before the dearest."""
    priority = _PRIORITY.get(mistake.fault, 0)
    if not mistake.sequel:
        return False, priority, mistake.cost
    # A token in the winning line outweighs a threat that was too slight to be a mistake in itself.
    extra = _least_cost(mistake.view) if mistake.sequel in _GAVE_A_TOKEN else 0
    return True, priority if priority == _GLARING else 0, mistake.cost + extra


def _least_cost(view: SwivelView) -> float:
    return LEAST_COST * 2 / view.turns.seats


def turns_of(final: SwivelView, seat: int) -> Iterator[tuple[SwivelView, Move]]:
    """What the seat saw with each token in hand, and what it did."""
    rules, board = SwivelRules(), final.first_board
    state = SwivelState(
        rules=final.rules,
        turns=Turns(final.turns.seats, final.first),
        first=final.first,
        board=board,
        first_board=board,
    )
    state = rules.apply(state, Deal(tuple(filter(None, final.colours))))
    for move in final.moves:
        state = rules.apply(state, Draw(move.token))
        if state.turns.current == seat:
            yield rules.view(state, seat), move
        for action in move.choices():
            state = rules.apply(state, action)


def _mistake(view: SwivelView, move: Move, final: SwivelView) -> Mistake | None:
    choice = Choice(view)
    winners = [colour for colour in view.suspects if colour is winning_colour(final)]
    spot, least = spot_filled_by(final, view.turn), _least_cost(view)
    gave_a_token = bool(winners) and any(spot in line for line in winning_spots(final))
    found = []
    # The best move may be better for no reason that can be shown, when the next best has a plain one.
    for better, cost, margin in _other_moves(
        choice, move, CANDIDATES_IF_FATAL if gave_a_token else CANDIDATES
    ):
        slight = margin < least * SHARE_IF_FATAL
        if margin >= -AS_GOOD if gave_a_token else not slight:
            fatal = _fatal(explanations(view, move, better, cost, winners), final, slight)
            found += [fatal] if fatal else []
        if margin >= least * SHARE_FOR_A_THREE:
            mistake = explained(view, move, better, cost, choice.suspects())
            if mistake and (margin >= least or mistake.fault is Fault.LEFT_A_THREE):
                found.append(mistake)
    return max(found, key=gravity, default=None)


def _fatal(mistakes: Iterator[Mistake], final: SwivelView, slight: bool) -> Mistake | None:
    """The first that lost the game. One of slight cost counts only if it gave the winning line a token."""
    for mistake in mistakes:
        sequel = sequel_of(mistake, final)
        if sequel in _GAVE_A_TOKEN or (sequel and not slight):
            return replace(
                mistake, sequel=sequel, winning=frozenset(winning_spots(final)), only_in_hindsight=slight
            )
    return None


def _other_moves(choice: Choice, move: Move, count: int) -> Iterator[tuple[Move, float, float]]:
    """The best few, each with its gain over the move played: by the search, and at the least."""
    known, moves, played = choice.known, choice.moves, index_of(choice.moves, move)
    sure, may_go_on = (each[0] * moves.legal[0] for each in possible_endings(known, moves, choice.own))
    # Suggest only a sure win, or a move that is sure not to end the game: never a gamble on a secret.
    fit = sure == 1 if (sure == 1).any() else may_go_on == 1
    if sure[played] == 1 or not fit.any():
        return

    values = Search(trained_network(), known, moves, choice.own)
    estimates = values.estimates[0]
    leaders = [int(pick) for pick in np.argsort(-estimates, kind="stable") if fit[pick]][:count]
    searched = np.isin(np.arange(len(estimates)), [*leaders, played])[None]
    deeper = estimates + values.corrections(searched, move_chances(moves, known.unheld))[0]
    for pick in leaders:
        cost = float(deeper[pick] - deeper[played])
        if fit[played]:
            yield choice.move(pick), cost, min(cost, float(estimates[pick] - estimates[played]))
        elif cost > 0 or sure[pick] == 1:
            # A missed win or a finished line is a mistake at any cost.
            yield choice.move(pick), cost, math.inf
