"""Finds a player's worst moves, judged on what they could know at the time."""

from collections.abc import Iterator

import numpy as np

from game.engine.turns import Turns
from game.games.swivel.bots.answers import MOST_LINES, Fault, Mistake
from game.games.swivel.bots.bitboards import Floats, Indices
from game.games.swivel.bots.choice import Choice
from game.games.swivel.bots.faults import fault_of
from game.games.swivel.bots.habits import move_chances
from game.games.swivel.bots.knowledge import holders, index_of
from game.games.swivel.bots.network import chances_if_play_goes_on, endings, trained_network
from game.games.swivel.bots.players import SEARCH_TRUST
from game.games.swivel.bots.search import value_after_replies
from game.games.swivel.rules import COLOURS, Deal, Draw, Move, SwivelRules, SwivelState, SwivelView

MOST_MISTAKES = 3
# In winning chances, with two players. With more, everyone's are smaller, and so is this.
LEAST_COST = 0.06
CANDIDATES = 4
# A move is about as good as the better one if it is no mistake, and gives up at most this share of the cost.
NEARLY = 0.3
# What a player can plainly see comes first, even in a game that was all but won or lost.
_GRAVITY = {Fault.MISSED_A_WIN: 2, Fault.FINISHED_A_LINE: 2, Fault.LEFT_A_THREE: 1, Fault.MADE_A_THREE: 1}


def worst_mistakes(final: SwivelView, seat: int) -> list[Mistake]:
    found = (_mistake(view, move) for view, move in turns_of(final, seat))
    ranked = sorted(filter(None, found), key=lambda mistake: (-_GRAVITY.get(mistake.fault, 0), -mistake.cost))
    return ranked[:MOST_MISTAKES]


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


def _mistake(view: SwivelView, move: Move) -> Mistake | None:
    choice = Choice(view)
    known, moves, played = choice.known, choice.moves, index_of(choice.moves, move)
    possible = known.possible(known.mover, choice.own).astype(np.float32)
    sure, may_go_on = (each[0] / possible.sum() for each in endings(known, moves, known.mover, possible))
    # A gamble on somebody's secret is nothing to teach.
    fit = sure == 1 if (sure == 1).any() else may_go_on == 1
    if sure[played] == 1 or not fit.any():
        return None

    belief = known.belief(known.mover, choice.own)
    payoff, goes_on = (each[0] for each in endings(known, moves, known.mover, belief))
    later = chances_if_play_goes_on(trained_network(), known, moves, known.mover, belief)[0]
    values = payoff + goes_on * later
    leaders = [pick for pick in np.argsort(-values, kind="stable") if fit[pick]][:CANDIDATES]
    picks = np.array([*leaders, played])
    searched = values[picks] + SEARCH_TRUST * goes_on[picks] * (
        _after_replies(choice, picks, later, goes_on) - later[picks]
    )
    best = int(picks[searched[:-1].argmax()])
    cost = float(searched[:-1].max() - searched[-1])
    if cost <= 0 or (
        fit[played] and min(cost, values[best] - values[played]) < LEAST_COST * 2 / view.turns.seats
    ):
        return None

    held = holders(belief)[0, : view.turns.seats].sum(axis=0)
    rivals = [COLOURS[colour] for colour in np.argsort(-held) if held[colour] and colour != choice.own[0]]
    better = choice.move(best)
    if (found := fault_of(view, move, better, rivals)) is None:
        return None
    enough = values[best] - min(LEAST_COST, NEARLY * max(0.0, values[best] - values[played]))
    good = frozenset(map(choice.move, np.flatnonzero(fit & (values >= enough)).tolist())) - {move}
    fault, colour, *lines = found
    played_lines, better_lines = (tuple(each[:MOST_LINES]) for each in lines)
    return Mistake(
        view.turn, view.turns.current, better, good, cost, fault, colour, played_lines, better_lines
    )


def _after_replies(choice: Choice, picks: Indices, later: Floats, goes_on: Floats) -> Floats:
    """The chances if play goes on after each of those moves. `later` is the first estimate."""
    known, moves, deeper = choice.known, choice.moves, later[picks]
    open_ = goes_on[picks] > 0
    if open_.any() and moves.empty_cells > 1:
        games = np.zeros(open_.sum(), np.intp)
        after = known.after(moves, games, picks[open_], move_chances(moves, known.unheld))
        deeper[open_] = value_after_replies(trained_network(), after, known.mover, choice.own[games])
    return deeper
