"""What anyone at the table can know of a stack of games, and what that says about the secrets.

The deduction supposes that players tend to lengthen the lines of their own colour and spoil the others.
"""

from dataclasses import dataclass, replace

import numpy as np

from game.games.swivel.bots.bitboards import TOKENS, WILD, Counts, Flags, Floats, Indices, Masks
from game.games.swivel.bots.moves import Moves
from game.games.swivel.bots.variant import DEALS, MEMBERS, Variant
from game.games.swivel.rules import Move

# The worth of an open line with one, two and three tokens.
LINE_WORTH = (1.0, 5.0, 40.0)
# How much the other colours matter, next to one's own.
SPOILING = 0.7
# Kinds of player, from methodical to careless: how many points of score they overlook, and how often
# they play just anywhere. Telling them apart keeps a child's or a bluffer's moves from proving too much.
STYLES = ((0.4, 0.03), (2.0, 0.1), (8.0, 0.3))

# [deal, seat, colour]
HOLDS: Floats = np.eye(WILD, dtype=np.float32)[DEALS]

_FINISHED = 1000.0


def _finish_scores() -> Floats:
    """[own colour, finish]. A line made by the turn comes first, and the mover wins ties."""
    own, others = MEMBERS.T, MEMBERS.sum(axis=1) > MEMBERS.T
    by_set = np.where(own, _FINISHED, -_FINISHED * others)
    scores = np.where(by_set[:, :, None] != 0, by_set[:, :, None], by_set[:, None, :])
    return scores.reshape(len(own), -1).astype(np.float32)


_FINISH_SCORES = _finish_scores()


def line_scores(
    moves: Moves, unheld: Counts, worth: tuple[float, ...] = LINE_WORTH, spoiling: float = SPOILING
) -> Floats:
    """[the mover's colour, game, move]. Colours known to be nobody's count for nothing."""
    lines = moves.scan.lines
    by_colour = np.array(worth, np.float32) @ lines.reshape(*lines.shape[:2], -1).astype(np.float32)
    by_colour = by_colour.reshape(-1, *moves.cells.shape) * ~MEMBERS[unheld].T[..., None]
    scores: Floats = (1 + spoiling) * by_colour - spoiling * by_colour.sum(axis=0)
    scores += _FINISH_SCORES.take(moves.finish & ~(unheld * 17)[:, None], axis=1)
    return scores


def move_chances(moves: Moves, unheld: Counts) -> Floats:
    """[style, the mover's colour, game, move]: how likely such a player is to make each move."""
    scores = line_scores(moves, unheld)
    scores -= scores.max(axis=-1, keepdims=True)
    chances = np.empty((len(STYLES), *scores.shape), np.float32)
    for style, (blur, slips) in zip(chances, STYLES, strict=True):
        # The floor keeps clear of subnormal numbers, which are very slow.
        np.exp(np.maximum(scores / blur, -30), out=style)
        style *= (1 - slips) / style.sum(axis=-1, keepdims=True)
        style += slips / scores.shape[-1]
    return chances


@dataclass(frozen=True)
class Knowledge:
    """Games in step with one another: the same mover, and equally many tokens on each board."""

    variant: Variant
    mover: int
    boards: Masks  # [token, game]
    unheld: Counts  # [game]: the set of colours whose line won nothing
    evidence: Floats  # [game, seat, style, colour]: how well such a player explains that seat's moves
    # The same with one more style, the shrewd player of `reading.py`. It is slow, so few keep it.
    insight: Floats | None = None

    @staticmethod
    def at_start(variant: Variant, first: int, games: int = 1, shrewd: bool = False) -> "Knowledge":
        evidence = np.full((games, variant.players, len(STYLES), WILD), 1 / len(STYLES) / WILD, np.float32)
        boards = np.zeros((len(TOKENS), games), np.uint64)
        insight = np.concatenate([evidence, evidence[:, :, :1]], axis=2) if shrewd else None
        return Knowledge(variant, first, boards, np.zeros(games, np.uint8), evidence, insight)

    @staticmethod
    def joined(parts: list["Knowledge"]) -> "Knowledge":
        insights = [part.insight for part in parts if part.insight is not None]
        return replace(
            parts[0],
            insight=np.concatenate(insights) if insights else None,
            boards=np.concatenate([part.boards for part in parts], axis=1),
            unheld=np.concatenate([part.unheld for part in parts]),
            evidence=np.concatenate([part.evidence for part in parts]),
        )

    def __len__(self) -> int:
        return len(self.unheld)

    def __getitem__(self, games: Indices | Flags | slice) -> "Knowledge":
        insight = None if self.insight is None else self.insight[games]
        return Knowledge(
            self.variant, self.mover, self.boards[:, games], self.unheld[games], self.evidence[games], insight
        )

    def moves(self, token: int | Indices, turned: bool = False) -> Moves:
        return Moves(self.variant, self.boards, token, turned)

    def find(self, move: Move) -> tuple[Moves, int]:
        """In a stack of one game: the moves that a played move was chosen from, and its index."""
        moves = self.moves(TOKENS.index(move.token), turned=move.turn is None)
        return moves, index_of(moves, move)

    def after(self, moves: Moves, games: Indices, picks: Indices, chances: Floats) -> "Knowledge":
        """Makes one move in each of those games, supposing that play goes on. See `move_chances`.

        The insight learns from it only if `chances` has the shrewd style too.
        """
        likelihoods = chances[:, :, games, picks].transpose(2, 0, 1)
        evidence = _weighed(self.evidence[games], self.mover, likelihoods[:, : len(STYLES)])
        insight = None if self.insight is None else self.insight[games]
        if insight is not None and len(chances) > len(STYLES):
            insight = _weighed(insight, self.mover, likelihoods)
        unheld = self.unheld[games] | moves.finish[games, picks] & np.uint8(15)
        mover = (self.mover + 1) % self.variant.players
        return Knowledge(self.variant, mover, moves.boards[:, games, picks], unheld, evidence, insight)

    def using_insight(self) -> "Knowledge":
        """Takes its evidence from `insight`, if that is kept."""
        return self if self.insight is None else replace(self, evidence=self.insight)

    def without_insight(self) -> "Knowledge":
        return replace(self, insight=None)

    def without_evidence(self) -> "Knowledge":
        return replace(self, evidence=np.ones_like(self.evidence))

    def with_open_colours(self, colours: list[int]) -> "Knowledge":
        """For a game with no secrets. `colours` has each seat's."""
        unheld = np.uint8(15 - sum(1 << colour for colour in colours))
        # Not quite zero, since a seat's styles are weighed for every colour.
        certainty = np.maximum(np.eye(WILD, dtype=np.float32)[colours, None], 1e-9)
        insight = None if self.insight is None else self.insight * certainty
        return replace(self, unheld=self.unheld | unheld, evidence=self.evidence * certainty, insight=insight)

    def possible(self, seat: int | None = None, own: Indices | None = None) -> Flags:
        """[game, deal]: what logic alone allows, for an onlooker or for a seat that knows its colour."""
        held = (1 << DEALS[:, : self.variant.players]).sum(axis=1)
        possible: Flags = self.unheld[:, None] & held == 0
        if own is not None:
            possible &= DEALS[:, seat] == own[:, None]
        return possible

    def belief(self, seat: int | None = None, own: Indices | None = None) -> Floats:
        """[game, deal]: how likely each deal is."""
        seats = np.arange(self.variant.players)
        weights = self.evidence.sum(axis=2)[:, seats, DEALS[:, seats]].prod(axis=2) * self.possible(seat, own)
        return np.asarray(weights / weights.sum(axis=1, keepdims=True))

    def mover_profile(self, belief: Floats) -> Floats:
        """[style, colour, game]: what kind of player is to move, and with which colour."""
        evidence = self.evidence[:, self.mover]
        styles = evidence / evidence.sum(axis=1, keepdims=True)
        return np.asarray((styles * holders(belief)[:, self.mover, None]).transpose(1, 2, 0))


def _weighed(evidence: Floats, mover: int, likelihoods: Floats) -> Floats:
    of_mover = evidence[:, mover]
    of_mover *= likelihoods
    # The floor lets the belief recover if a player changes style.
    of_mover[:] = np.maximum(of_mover / of_mover.sum(axis=(1, 2), keepdims=True), 1e-5)
    return evidence


def holders(belief: Floats) -> Floats:
    """[game, seat, colour]: the chance that the seat holds the colour."""
    return (belief @ HOLDS.reshape(len(DEALS), -1)).reshape(-1, WILD, WILD)


def index_of(moves: Moves, move: Move) -> int:
    """Where the move is among those of the first game. Any cell stands in for a missing one."""
    start = moves.variant.turns.index(move.turn) * moves.empty_cells if move.turn else 0
    return start if move.cell is None else start + moves.cells[0, start:].tolist().index(move.cell)
