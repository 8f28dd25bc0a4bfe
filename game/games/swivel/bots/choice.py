"""Turns a seat's view into a stack of one game, and a bot's pick back into a move."""

from dataclasses import replace

import numpy as np

from game.engine.chance import Chance
from game.games.swivel.bots.bitboards import TOKENS, Flags, Indices, masks_of
from game.games.swivel.bots.knowledge import holders
from game.games.swivel.bots.moves import Moves
from game.games.swivel.bots.players import Bot, bot_for
from game.games.swivel.bots.reading import knowledge_of
from game.games.swivel.bots.variant import colour_sets
from game.games.swivel.rules import COLOURS, Move, Phase, SwivelView, Token


class Choice:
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
            self.known = self.known.told([COLOURS.index(colour) for colour in view.colours if colour])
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
