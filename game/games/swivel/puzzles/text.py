"""Reads a Swivel puzzle's file."""

from collections.abc import Sequence
from dataclasses import replace

from game.engine.puzzle import Puzzle
from game.formats.errors import RecordError, quoted
from game.formats.puzzle_lines import PUZZLE_KEYS, SHARED_KEYS, PuzzleLines
from game.formats.text import Document, Item, in_order
from game.games.swivel.puzzles import duel
from game.games.swivel.puzzles.duel import DUEL_IDEAS, Duel
from game.games.swivel.puzzles.ideas import IDEAS
from game.games.swivel.puzzles.position import Position, moves_of, played
from game.games.swivel.puzzles.question import QUESTION_IDEA, ColourQuestion
from game.games.swivel.ranks import RANK_KEYS, rank_lines, read_ranks
from game.games.swivel.record import MOVE_KEYS, check_turned, move_of, swivel_items, tokens_of
from game.games.swivel.rules import SUPPLY, Board, Move, SwivelState, Token

_TOKENS = dict.fromkeys(("tokens", "token", "jetons", "jeton"), "tokens")
_KEYS = {
    **SHARED_KEYS,
    **_TOKENS,
    **dict.fromkeys(("rivals", "rival", "rivaux", "adversaires", "adversaire"), "rivals"),
    **dict.fromkeys(("replies", "reply", "reponses", "ripostes", "riposte"), "replies"),
    **dict.fromkeys(("goal", "but", "objectif"), "goal"),
    **dict.fromkeys(("answer", "bonne reponse"), "answer"),
    **RANK_KEYS,
    **MOVE_KEYS,
    "solution": "",
}
TELLTALE_KEYS = frozenset({*PUZZLE_KEYS, *_TOKENS})
MOST_TOKENS = 8
# Whether each goal is only to survive.
_GOALS = {"win": False, "gagner": False, "survive": True, "survivre": True}


def read_puzzle(document: Document) -> Puzzle:
    lines = PuzzleLines(swivel_items(document, _KEYS), [*IDEAS, *DUEL_IDEAS, QUESTION_IDEA])
    # Read first, so that a rank without its heading is refused at its line, and not just found missing.
    moves = {item: _move(item) for item in in_order(lines.every("")) if item.bare}
    own, *rivals = held = _colours(lines)
    if answer := lines.optional("answer"):
        return replace(_question(lines, own, answer, moves).puzzle(), title=document.title, hint=lines.hint)
    board = read_ranks(lines.every("rank"), held)
    position = Position(board, own, tuple(rivals), _tokens(lines.one("tokens"), board))
    asked = _duel(lines, position) or position
    solution = _solution(moves, asked.start(), asked.draws if isinstance(asked, Duel) else asked.tokens)
    puzzle = replace(asked.puzzle(solution, lines.idea), title=document.title, hint=lines.hint)
    v_for_vert = Token.GREEN in held and Token.GREEN not in board and Token.VIOLET in board
    doubt = "on the board, V is violet and G is green" if v_for_vert else ""
    return replace(puzzle, typed_moves=tuple(map(str, solution)), doubt=doubt)


def puzzle_lines(puzzle: Puzzle) -> list[str]:
    if isinstance(question := puzzle.question, ColourQuestion):
        return [f"puzzle: {question.own}", f"answer: {question.answer}", *map(str, question.moves)]
    position = Position.of(puzzle)
    asked = [f"tokens: {' '.join(position.tokens)}"]
    if isinstance(rival := puzzle.rival, Duel):
        asked = [f"tokens: {' '.join(rival.tokens)}", f"replies: {' '.join(rival.replies) or 'none'}"]
        asked += ["goal: survive"] * rival.survive
    return [
        f"puzzle: {position.own}",
        f"rivals: {' '.join(position.rivals)}",
        *rank_lines(position.board),
        *asked,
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
        _check_supply(tokens, board)
    return tokens


def _check_supply(tokens: tuple[Token, ...], board: Board) -> None:
    if len(tokens) > board.count(None):
        raise ValueError("the board has no room for these tokens")
    for token in tokens:
        if tokens.count(token) + board.count(token) > SUPPLY[token]:
            raise ValueError(f"there are only {SUPPLY[token]} {token} tokens")


def _duel(lines: PuzzleLines, position: Position) -> Duel | None:
    """None if no rival replies."""
    goal, item, tokens = lines.optional("goal"), lines.optional("replies"), position.tokens
    survive = _GOALS.get(" ".join(goal.words)) if goal else False
    if goal and survive is None:
        raise RecordError(f"the goal is win or survive, not {quoted(goal.value)}", goal.line)
    if item is None:
        if goal and survive:
            raise RecordError("a puzzle to survive needs a 'replies:' line", goal.line)
        return None
    with item.blamed():
        replies, needed = tuple(tokens_of(item.words)), len(tokens) - (not survive)
        if len(position.rivals) != 1:
            raise ValueError("a puzzle with replies names exactly one colour under 'rivals:'")
        if len(tokens) > duel.MOST_TOKENS:
            raise ValueError(f"a puzzle with replies has 1 to {duel.MOST_TOKENS} tokens")
        if len(replies) != needed:
            how_many = "as many replies as" if survive else "one reply fewer than"
            raise ValueError(f"this goal needs {how_many} there are tokens: {needed}, not {len(replies)}")
        _check_supply(tokens + replies, position.board)
    return Duel(position.board, position.own, position.rivals[0], tokens, replies, bool(survive))


def _question(lines: PuzzleLines, own: Token, answer: Item, moves: dict[Item, Move]) -> ColourQuestion:
    for key in ("rivals", "rank", "tokens", "replies", "goal"):
        if found := lines.every(key):
            raise RecordError(
                f"a puzzle with an 'answer:' has only moves, and no '{key}:' line", found[0].line
            )
    with answer.blamed():
        colours = tokens_of(answer.words)
        if len(colours) != 1 or colours[0] in (own, Token.WILD):
            raise ValueError(
                f"the answer is the rival's colour: one colour, and not {own}, which is the puzzle's"
            )
    question = ColourQuestion(own, colours[0], tuple(moves.values()))
    state = replace(question, moves=()).state()
    for item, move in moves.items():
        with item.blamed():
            check_turned(move)
            if (state := played(state, move)).ending:
                raise ValueError("this move ends the game, which shows every colour")
            if move.cell is None:
                raise ValueError("the move needs a cell, from a1 to h8")
    if len(moves) < 2:
        raise RecordError(
            "a puzzle with an 'answer:' needs moves: the solver's first, and then each side's in turn"
        )
    return question


def _move(item: Item) -> Move:
    with item.blamed():
        return move_of(item.words)


def _solution(moves: dict[Item, Move], state: SwivelState, tokens: tuple[Token, ...]) -> list[Move]:
    """Up to the end of the puzzle, be it won or lost. `tokens` are by turn."""
    for number, (item, move) in enumerate(moves.items()):
        with item.blamed():
            if number == len(tokens):
                raise ValueError("no token is left for this move")
            if state.ending and state.ending.winner == 0:
                raise ValueError("the puzzle is already solved before this move")
            if move.token is not tokens[number]:
                raise ValueError(f"token number {number + 1} is {tokens[number]}, not {move.token}")
            check_turned(move)
            state = played(state, move)
            if move.cell is None and not state.ending:
                raise ValueError("the move needs a cell, from a1 to h8")
    return list(state.moves)
