"""The computer players. Each picks a move in every game of a stack, from public knowledge and its colour."""

from dataclasses import dataclass, field, replace
from typing import Protocol

import numpy as np
from numpy.random import Generator

from game.engine.chance import Chance
from game.games.swivel.bots.bitboards import TOKENS, Flags, Floats, Indices, masks_of
from game.games.swivel.bots.knowledge import (
    LINE_WORTH,
    SPOILING,
    Knowledge,
    holders,
    line_scores,
    move_chances,
)
from game.games.swivel.bots.moves import Moves
from game.games.swivel.bots.network import Network, endings, trained_network
from game.games.swivel.bots.reading import exposures, knowledge_of
from game.games.swivel.bots.search import Search
from game.games.swivel.bots.variant import colour_sets
from game.games.swivel.rules import COLOURS, Move, Phase, SwivelView, Token

# Moves further than this behind the best, in winning chances, are not searched.
SEARCH_MARGIN = 0.04


class Bot(Protocol):
    @property
    def shrewd(self) -> bool:
        """Whether it needs `Knowledge.insight`."""

    def pick(self, known: Knowledge, moves: Moves, own: Indices, rng: Generator) -> Indices: ...


@dataclass(frozen=True)
class LineCounter:
    """Looks at its own move only, and never wonders who holds what."""

    worth: tuple[float, ...] = LINE_WORTH
    spoiling: float = SPOILING
    blur: float = 0.01  # how many points of score it overlooks
    shrewd = False

    def pick(self, known: Knowledge, moves: Moves, own: Indices, rng: Generator) -> Indices:
        scores = line_scores(moves, known.unheld, self.worth, self.spoiling)[own, np.arange(len(own))]
        noisy = scores + self.blur * rng.gumbel(size=scores.shape)
        return np.asarray(np.where(sensible(known, moves, own), noisy, -np.inf).argmax(axis=1))


@dataclass(frozen=True)
class Strategist:
    """Deduces the secrets, values moves with the network, and hides its colour."""

    network: Network = field(default_factory=trained_network)
    deduces: bool = True
    secrecy: float = 0.03  # the winning chances it would pay to go from known to unsuspected
    blur: float = 0.0005  # varies its play among moves that are as good as equal
    candidates: int = 4  # how many of its best moves it follows through the replies
    depth: int = 1  # and through how many turns
    shrewd: bool = False

    def pick(self, known: Knowledge, moves: Moves, own: Indices, rng: Generator) -> Indices:
        known = known if self.shrewd else known.without_insight()
        values = Search(self.network, known if self.deduces else known.without_evidence(), moves, own)
        scores = values.estimates.copy()
        scores += self.blur * rng.gumbel(size=scores.shape)
        chances = move_chances(moves, known.unheld)
        scores -= self.secrecy * exposure(known, chances, own)
        scores[~sensible(known, moves, own)] = -np.inf

        shortlist = self._shortlist(scores)
        undecided = shortlist.sum(axis=1, keepdims=True) > 1
        scores += values.corrections(shortlist & undecided, chances, self.depth)
        return np.asarray(np.where(shortlist, scores, -np.inf).argmax(axis=1))

    def _shortlist(self, scores: Floats) -> Flags:
        leaders = np.sort(scores, axis=1)[:, -self.candidates :]
        return np.asarray((scores >= leaders[:, :1]) & (scores > leaders[:, -1:] - SEARCH_MARGIN))


def bot_for(character: str) -> Bot:
    counters = {
        "zigzag": LineCounter(worth=(1, 3, 6), spoiling=0, blur=6),
        "pip": LineCounter(worth=(1, 4, 10), spoiling=0.15, blur=1.5),
        "boulon": LineCounter(blur=2.0),
    }
    if character in counters:
        return counters[character]
    return {
        "radar": Strategist(secrecy=0, blur=0.012, candidates=1),
        "domino": Strategist(),
        "nova": Strategist(secrecy=0.04, candidates=6, depth=2, shrewd=True),
    }[character]


def sensible(known: Knowledge, moves: Moves, own: Indices) -> Flags:
    """[game, move]: the sure wins if there are any, or else all but the sure losses, or else all legal."""
    payoff, goes_on = possible_endings(known, moves, own)
    rank = np.where(moves.legal, (payoff + goes_on > 0).astype(np.int8) + (payoff == 1), -1)
    return np.asarray(rank == rank.max(axis=1, keepdims=True))


def possible_endings(known: Knowledge, moves: Moves, own: Indices) -> tuple[Floats, Floats]:
    """As `endings`, with every possible deal counted equally. So 1 means certain, whoever holds what."""
    possible = known.possible(known.mover, own).astype(np.float32)
    payoff, goes_on = endings(known, moves, known.mover, possible)
    deals = possible.sum(axis=1, keepdims=True)
    return payoff / deals, goes_on / deals


def exposure(known: Knowledge, chances: Floats, own: Indices) -> Floats:
    """[game, move]: an onlooker's belief in the mover's colour after each move. See `move_chances`."""
    return np.asarray(exposures(known, chances)[own, np.arange(len(own))])


class Choice:
    """Turns a seat's view into a stack of one game, and a bot's pick back into a move."""

    def __init__(self, view: SwivelView, shrewd: bool = False) -> None:
        if view.ending or not view.hand or not view.own_colour or view.seat != view.turns.current:
            raise ValueError("this seat has no token to play")
        self.view = view
        self.token = view.hand
        self.own: Indices = np.array([COLOURS.index(view.own_colour)])
        unheld = colour_sets(np.array([[colour in view.unheld] for colour in COLOURS]))
        past = knowledge_of(view, shrewd=shrewd)
        self.known = replace(past, mover=view.turns.current, boards=masks_of(view.board), unheld=unheld)
        if None not in view.colours:
            self.known = self.known.with_open_colours(
                [COLOURS.index(colour) for colour in view.colours if colour]
            )
        self.moves: Moves = self.known.moves(TOKENS.index(view.hand), turned=view.phase is Phase.PLACE)
        self.moves.legal[0] = self._legal()

    def pick(self, bot: Bot, seed: int) -> int:
        rng = np.random.default_rng(Chance(seed).number("swivel bot", self.view.turn))
        return int(bot.pick(self.known, self.moves, self.own, rng)[0])

    def suspects(self) -> list[Token]:
        """The colours that another player may hold, the likeliest first."""
        belief = self.known.belief(self.known.mover, self.own)
        held = holders(belief)[0, : self.view.turns.seats].sum(axis=0)
        return sorted(self.view.suspects, key=lambda colour: -held[COLOURS.index(colour)])

    def move(self, pick: int) -> Move:
        variant, cell = self.known.variant, int(self.moves.cells[0, pick])
        if not self.moves.turning:
            return Move(self.token, None, cell)
        after_turn = self.moves.finish[0, pick] >> 4
        may_go_on = variant.goes_on[self.known.possible(self.known.mover, self.own)[0], after_turn].any()
        return Move(self.token, variant.turns[pick // self.moves.empty_cells], cell if may_go_on else None)

    def _legal(self) -> Flags:
        """By move. A Wild's cell is judged on the board that its turn leaves."""
        view, cells = self.view, self.moves.cells.reshape(-1, self.moves.empty_cells)
        if not self.moves.turning:
            return np.isin(cells[0], view.legal_cells)
        legal = np.zeros(cells.shape, bool)
        for turn in view.legal_turns:
            row = self.known.variant.turns.index(turn)
            turned = replace(view, board=view.board_after(turn), turned=turn, phase=Phase.PLACE)
            legal[row] = np.isin(cells[row], turned.legal_cells)
        return legal.ravel()


def chosen_move(view: SwivelView, character: str, seed: int) -> Move:
    bot = bot_for(character)
    choice = Choice(view, bot.shrewd)
    return choice.move(choice.pick(bot, seed))
