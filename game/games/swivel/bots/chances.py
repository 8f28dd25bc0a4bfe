"""Every move's winning chances between equal players, for the analysis board."""

from dataclasses import replace

import numpy as np

from game.games.swivel.analysis import Analysis
from game.games.swivel.board import CELLS
from game.games.swivel.bots.bitboards import Flags, Floats, Indices
from game.games.swivel.bots.knowledge import Knowledge, holders, move_chances
from game.games.swivel.bots.moves import Moves
from game.games.swivel.bots.network import Network, trained_network
from game.games.swivel.bots.players import Choice, possible_endings
from game.games.swivel.bots.search import Search
from game.games.swivel.rules import COLOURS, Move, SwivelView

# The network learnt against weaker players, so it expects to outplay its rivals. By the number of players,
# this is that lead on an empty board, in log-odds. `tools.bench.swivel_analysis lead` measures it.
LEAD = {2: 1.0, 3: 0.7, 4: 0.56}
SEARCHED_AT_ONCE = 32


def lead_left(empty_cells: int) -> float:
    """The share of the lead that remains. The fewer moves there are to come, the less skill can do."""
    return (empty_cells / len(CELLS)) ** 2


def chances_of(known: Knowledge, moves: Moves, own: Indices, searched: Flags | None = None) -> Floats:
    """[game, move]. A move's figure does not depend on which others are searched."""
    network = _lowered(trained_network(), LEAD[known.variant.players] * lead_left(moves.empty_cells))
    values = Search(network, known, moves, own)
    if searched is None:
        return values.estimates
    return values.estimates + values.corrections(searched, move_chances(moves, known.unheld))


def rivals_colours(known: Knowledge, own: Indices) -> Floats:
    """[game, seat, colour]. Without the insight, a rival who bluffs would be misread, and confidently."""
    return holders(known.using_insight().belief(known.mover, own))


def first_figures(view: SwivelView) -> Analysis:
    choice = Choice(view)
    known, moves = choice.known, _moves(choice)
    chances = chances_of(known, choice.moves, choice.own)[0].tolist()
    payoff, goes_on = (each[0] for each in possible_endings(known, choice.moves, choice.own))
    held = rivals_colours(Choice(view, shrewd=True).known, choice.own)[0].tolist()
    return Analysis(
        {move: chances[pick] for move, pick in moves.items()},
        frozenset(move for move, pick in moves.items() if not goes_on[pick] and payoff[pick] in (0, 1)),
        {seat: dict(zip(COLOURS, held[seat], strict=True)) for seat in view.turns.clockwise()[1:]},
        tuple(move for move, pick in moves.items() if goes_on[pick]),
    )


def deepened(view: SwivelView, earlier: Analysis) -> Analysis:
    choice = Choice(view)
    moves, batch = _moves(choice), earlier.unsearched[:SEARCHED_AT_ONCE]
    searched = np.isin(np.arange(choice.moves.cells.size), [moves[move] for move in batch])[None]
    chances = chances_of(choice.known, choice.moves, choice.own, searched)[0].tolist()
    better = {move: chances[moves[move]] for move in batch}
    return replace(
        earlier, chances={**earlier.chances, **better}, unsearched=earlier.unsearched[len(batch) :]
    )


def _moves(choice: Choice) -> dict[Move, int]:
    """The legal ones, each with its index."""
    moves, turns = choice.moves, choice.known.variant.turns
    return {
        Move(choice.token, turns[pick // moves.empty_cells] if moves.turning else None, cell): pick
        for pick, cell in enumerate(moves.cells[0].tolist())
        if moves.legal[0, pick]
    }


def _lowered(network: Network, log_odds: float) -> Network:
    *hidden, last = network.layers
    last = last.copy()
    last[:, -1] -= log_odds
    return replace(network, layers=(*hidden, last))
