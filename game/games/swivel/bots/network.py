"""A small neural network that estimates one seat's winning chances after a move.

`python -m tools.assets.swivel_train` makes its weights.
"""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from pathlib import Path

import numpy as np

from game.games.swivel.bots.bitboards import WILD, Counts, Floats, draw_chances
from game.games.swivel.bots.knowledge import Knowledge, holders
from game.games.swivel.bots.moves import Moves
from game.games.swivel.bots.variant import DEALS, MEMBERS

WEIGHTS_FILE = "network.npz"


@dataclass(frozen=True)
class Network:
    # One matrix a layer, [output, input], with the bias as a last column.
    # The first layer reads the board's features, then the context.
    layers: tuple[Floats, ...]
    # The house rules that it was trained on, each of which is an input. It does not see any other.
    house_rules: tuple[str, ...]

    def chances(self, board: Counts, context: Floats) -> Floats:
        """[game, move], from the board [feature, game, move] and the context [feature, game]."""
        first, *others = self.layers
        count, games, _ = board.shape
        signal = first[:, :count] @ board.reshape(count, -1).astype(np.float32)
        by_game = signal.reshape(len(first), games, -1)
        by_game += (first[:, count:-1] @ context + first[:, -1:])[..., None]
        for layer in others:
            signal = layer[:, :-1] @ np.maximum(signal, np.zeros_like(signal[0]), out=signal)
            signal += layer[:, -1:]
        return np.asarray(0.5 + 0.5 * np.tanh(signal / 2), np.float32).reshape(games, -1)

    def save(self, path: Path) -> None:
        np.savez(path, *self.layers, np.frombuffer(" ".join(self.house_rules).encode(), np.uint8))


@cache
def trained_network() -> Network:
    with (files(__package__) / WEIGHTS_FILE).open("rb") as file, np.load(file) as arrays:
        *layers, names = arrays.values()
        return Network(tuple(layers), tuple(names.tobytes().decode().split()))


def inputs(
    house_rules: tuple[str, ...], known: Knowledge, moves: Moves, seat: int, belief: Floats
) -> tuple[Counts, Floats]:
    """The board and context for that seat. Colours come in the order of their likeliest holders."""
    variant, games = known.variant, np.arange(len(known))
    players = variant.players
    seats = [(seat + step) % players for step in range(players)] + list(range(players, WILD))
    order = DEALS[belief.argmax(axis=1)][:, seats].T
    features = moves.features
    if known.unheld.any():
        # Training hardly meets a colour that is known to be nobody's, so the network would fear its lines.
        features = features * ~MEMBERS[known.unheld].T[:, None, :, None]
    board = features[order, :, games].transpose(0, 2, 1, 3).reshape(-1, *moves.cells.shape)

    draws = draw_chances(moves.boards[:, :, 0]) * 4
    rivals = np.zeros((WILD - 1, WILD, len(known)), np.float32)
    rivals[: players - 1] = holders(belief)[games, np.array(seats[1:players])[:, None, None], order]
    styles = known.evidence[:, seats[1:players]].sum(axis=(1, 3)).T
    table = [
        *(players == count for count in (2, 3, 4)),
        *((seat - known.mover) % players == step for step in range(WILD)),
        *(rule in variant.rules for rule in house_rules),
        moves.empty_cells / 32,
        1 / moves.empty_cells,
    ]
    context = (
        draws[order, games],
        draws[WILD:],
        rivals[:, 1:].reshape(-1, len(known)),
        styles / styles.sum(axis=0),
        np.array(table, np.float32)[:, None].repeat(len(known), axis=1),
    )
    return board, np.concatenate(context)


class Valuation:
    """[game, move]: a seat's winning chances after each move. Every use of the network goes through this."""

    def __init__(self, network: Network, known: Knowledge, moves: Moves, seat: int, belief: Floats) -> None:
        payoff, self.goes_on = endings(known, moves, seat, belief)
        # The chances if play goes on. Filling the last cell without a line is a draw.
        self.later: Floats = (
            network.chances(*inputs(network.house_rules, known, moves, seat, belief))
            if moves.empty_cells > 1
            else np.full(moves.cells.shape, known.variant.draw_value, np.float32)
        )
        # Exact as far as the move may end the game.
        self.estimates: Floats = payoff + self.goes_on * self.later


def endings(known: Knowledge, moves: Moves, seat: int, belief: Floats) -> tuple[Floats, Floats]:
    """[game, move]: what the seat expects from lines that end the game, and the chance that none does."""
    payoff = belief @ known.variant.payoffs[seat, known.mover]
    goes_on = belief @ known.variant.goes_on
    index = moves.finish + np.arange(0, payoff.size, payoff.shape[1])[:, None]
    return payoff.take(index), goes_on.take(index)
