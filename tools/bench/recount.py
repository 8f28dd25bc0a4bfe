"""Counts each seat's feats from a finished game's log, by other means than the game's own, to check them."""

import math
from collections import Counter

from game.engine.match import AnyMatch
from game.games.swivel import rules as swivel
from game.games.swivel.board import LINES
from game.games.tower import rules as tower
from game.games.tower.table.outcome import footage_of

# By seat and kind.
Counts = Counter[tuple[int, str]]


def recount(match: AnyMatch) -> Counts:
    return +(_tower(match) if match.setup.game == tower.NAME else _swivel(match))


def _tower(match: tower.TowerMatch) -> Counts:
    counts = Counts()
    for entry, before, after in zip(match.log, match.states, match.states[1:], strict=False):
        seat, action = entry.seat, entry.action
        counts[seat, "topples"] += len(after.rounds) - len(before.rounds) if action == tower.Topple() else 0
        if after.moved > before.moved:
            counts[seat, "moved"] += 1
            # A plain column earns 1, or 2 on the last tower.
            counts[seat, "daring"] += sum(after.points) - sum(before.points) > 2
            counts[seat, "rings"] += len(after.storeys) > len(before.storeys)
        elif isinstance(action, tower.Tap):
            counts[seat, "taps"] += bool(entry.outcome and entry.outcome["loose"])
        elif isinstance(action, tower.Take):
            path = [shot[len(before.storeys) - 1, :2] for shot in footage_of(entry.outcome).shots]
            furthest = max(math.dist(path[0], spot) for spot in path)
            counts[seat, "steady"] += furthest < 2
            counts[seat, "close"] += furthest > 10
    return counts


def _ways(board: tuple[swivel.Token | None, ...], colour: swivel.Token) -> int:
    """The empty cells on which one more token of the colour would finish a line."""
    open_cells = ([cell for cell in line if board[cell] not in (colour, swivel.Token.WILD)] for line in LINES)
    return len({cells[0] for cells in open_cells if len(cells) == 1 and board[cells[0]] is None})


def _swivel(match: AnyMatch) -> Counts:
    counts, secrets, before = Counts(), match.state.secrets, match.states[0].board
    for length, entry in enumerate(match.log, start=1):
        seat, action, state = entry.seat, entry.action, match.states[length]
        own = secrets[seat]
        if isinstance(action, swivel.Draw):
            before = state.board
        elif isinstance(action, swivel.Turn):
            counts[seat, "turn"] += 1
        elif isinstance(action, swivel.Guess):
            earlier = match.log[:length]
            moved = any(
                each.seat == action.seat and isinstance(each.action, swivel.Place) for each in earlier
            )
            counts[seat, "hunch"] += action.colour is secrets[action.seat]
            counts[action.seat, "bluff"] += moved and action.colour not in (own, secrets[action.seat])
        elif isinstance(action, swivel.Place):
            counts[seat, "token"] += 1
            if not state.ending:
                gain = {colour: _ways(state.board, colour) - _ways(before, colour) for colour in secrets}
                counts[seat, "three"] += gain[own] > 0
                counts[seat, "fork"] += gain[own] > 0 and _ways(state.board, own) > 1
                counts[seat, "block"] += any(gain[colour] < 0 for colour in secrets if colour is not own)
    return counts
