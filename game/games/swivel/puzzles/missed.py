"""Makes puzzles of the wins that a player did not see, and of the block that would have saved their game."""

from collections.abc import Iterator

from game.engine.puzzle import Puzzle
from game.games.swivel.lines import lines_for
from game.games.swivel.puzzles.duel import Duel
from game.games.swivel.puzzles.position import Position, played
from game.games.swivel.rules import BOARD_RULES, Move, Phase, SwivelMatch, SwivelState, Token

# If more of the moves than this would have held, the player made the danger, and there is nothing to find.
MOST_THAT_HOLD = 0.25


def missed_chances(match: SwivelMatch, seat: int) -> Iterator[Puzzle]:
    """A puzzle has the standard rules, so a game with any others makes none."""
    final = match.state
    if final.rules.intersection(BOARD_RULES):
        return
    winner, seen = final.ending.winner if final.ending else None, set[Move]()
    starts = {state.turn: state for state in match.states if state.phase is Phase.DRAW}
    for turn, move in enumerate(final.moves):
        state = starts[turn]
        if state.turns.current != seat or (winner == seat and turn + 1 == final.turn):
            continue
        if win := _winning_move(state, move.token):
            # The same cell, overlooked again, is the same puzzle.
            if win not in seen:
                seen.add(win)
                own, *rivals = (state.secrets[each] for each in state.turns.clockwise())
                yield Position(state.board, own, tuple(rivals), (move.token,)).puzzle([win])
        elif turn + 2 == final.turn and winner == state.turns.passed().current:
            colours, reply = (state.secrets[seat], state.secrets[winner]), final.moves[-1].token
            yield from _block(Duel(state.board, *colours, (move.token,), (reply,), survive=True), move)


def _winning_move(state: SwivelState, token: Token) -> Move | None:
    mover = state.turns.current
    if token not in (state.secrets[mover], Token.WILD):
        return None
    for turn in state.legal_turns if token is Token.WILD else [None]:
        board = state.board_after(turn) if turn else state.board
        gaps = [
            cell for _, line in lines_for(board, state.secrets[mover], 3) for cell in line if not board[cell]
        ]
        for cell in [None] * bool(turn) + gaps:
            after = played(state, Move(token, turn, cell))
            if after.ending and after.ending.winner == mover:
                return after.moves[-1]
    return None


def _block(duel: Duel, made: Move) -> Iterator[Puzzle]:
    """With the token that the winner went on to draw."""
    search = duel.search()
    good, options = (
        list(search.good_moves(duel.board, 0)),
        list(search.options(search.masks_of(duel.board), 0)),
    )
    if made not in good and 0 < len(good) <= MOST_THAT_HOLD * len(options):
        yield duel.puzzle(duel.main_line(good[0]))
