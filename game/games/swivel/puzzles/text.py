"""Reads a Swivel puzzle's file."""

from collections.abc import Sequence
from dataclasses import replace

from game.engine.puzzle import Puzzle
from game.formats.puzzle_lines import PUZZLE_KEYS, SHARED_KEYS, PuzzleLines
from game.formats.text import Document, Item, in_order
from game.games.swivel.puzzles.ideas import IDEAS
from game.games.swivel.puzzles.position import Position, moves_of, played
from game.games.swivel.ranks import RANK_KEYS, rank_lines, read_ranks
from game.games.swivel.record import MOVE_KEYS, check_turned, move_of, swivel_items, tokens_of
from game.games.swivel.rules import SUPPLY, Board, Move, Token

_TOKENS = dict.fromkeys(("tokens", "token", "jetons", "jeton"), "tokens")
_KEYS = {
    **SHARED_KEYS,
    **_TOKENS,
    **dict.fromkeys(("rivals", "rival", "rivaux", "adversaires", "adversaire"), "rivals"),
    **RANK_KEYS,
    **MOVE_KEYS,
    "solution": "",
}
TELLTALE_KEYS = frozenset({*PUZZLE_KEYS, *_TOKENS})
MOST_TOKENS = 8


def read_puzzle(document: Document) -> Puzzle:
    lines = PuzzleLines(swivel_items(document, _KEYS), IDEAS)
    # Read first, so that a rank without its heading is refused at its line, and not just found missing.
    moves = {item: _move(item) for item in in_order(lines.every("")) if item.bare}
    own, *rivals = held = _colours(lines)
    board = read_ranks(lines.every("rank"), held)
    position = Position(board, own, tuple(rivals), _tokens(lines.one("tokens"), board))
    solution = _solution(moves, position)
    puzzle = replace(position.puzzle(solution, lines.idea), title=document.title, hint=lines.hint)
    v_for_vert = Token.GREEN in held and Token.GREEN not in board and Token.VIOLET in board
    doubt = "on the board, V is violet and G is green" if v_for_vert else ""
    return replace(puzzle, typed_moves=tuple(map(str, solution)), doubt=doubt)


def puzzle_lines(puzzle: Puzzle) -> list[str]:
    position = Position.of(puzzle)
    return [
        f"puzzle: {position.own}",
        f"rivals: {' '.join(position.rivals)}",
        *rank_lines(position.board),
        f"tokens: {' '.join(position.tokens)}",
        *map(str, moves_of(puzzle)),
    ]


def can_be_searched(tokens: Sequence[Token]) -> bool:
    """Whether the solver can try every way of playing them in a moment."""
    return len(tokens) <= 3 and tokens.count(Token.WILD) <= 2


def _colours(lines: PuzzleLines) -> list[Token]:
    """The solver's, then the rivals'."""
    with (item := lines.one("puzzle")).blamed():
        colours = tokens_of(item.words)
        if len(colours) != 1 or Token.WILD in colours:
            raise ValueError("the puzzle's colour is one of orange, violet, green and yellow")
    if others := lines.optional("rivals"):
        with others.blamed():
            rivals = tokens_of(others.words)
            if {colours[0], Token.WILD}.intersection(rivals):
                raise ValueError(f"a rival's colour is neither {colours[0]}, which is the puzzle's, nor wild")
            colours += dict.fromkeys(rivals)
    return colours


def _tokens(item: Item, board: Board) -> tuple[Token, ...]:
    with item.blamed():
        tokens = tuple(tokens_of(item.words))
        if not 1 <= len(tokens) <= MOST_TOKENS:
            raise ValueError(f"a puzzle has 1 to {MOST_TOKENS} tokens")
        if len(tokens) > board.count(None):
            raise ValueError("the board has no room for these tokens")
        for token in tokens:
            if tokens.count(token) + board.count(token) > SUPPLY[token]:
                raise ValueError(f"there are only {SUPPLY[token]} {token} tokens")
    return tokens


def _move(item: Item) -> Move:
    with item.blamed():
        return move_of(item.words)


def _solution(moves: dict[Item, Move], position: Position) -> list[Move]:
    """Up to the end of the puzzle, be it won or lost."""
    state = position.start()
    for number, (item, move) in enumerate(moves.items()):
        with item.blamed():
            if number == len(position.tokens):
                raise ValueError("no token is left for this move")
            if state.ending and state.ending.winner is not None:
                raise ValueError("the puzzle is already solved before this move")
            if move.token is not position.tokens[number]:
                raise ValueError(f"token number {number + 1} is {position.tokens[number]}, not {move.token}")
            check_turned(move)
            state = played(state, move)
            if move.cell is None and not state.ending:
                raise ValueError("the move needs a cell, from a1 to h8")
    return list(state.moves)
