"""Reads a tower puzzle's file."""

from dataclasses import replace

from game.engine.puzzle import Puzzle
from game.formats.errors import RecordError, quoted
from game.formats.puzzle_lines import PUZZLE_KEYS, PuzzleLines, row_of
from game.formats.text import Document, Item
from game.games.tower import position
from game.games.tower.gaps import DOUBTFUL_GAP
from game.games.tower.pieces import COLUMN_COLOURS, Colour, gap_between
from game.games.tower.puzzles.riddle import Riddle, Step, moved
from game.games.tower.rules import HEIGHT, MOVED, gaps_in
from physics.dimensions import COLUMNS, RINGS, SOCKETS

_ROLLS = dict.fromkeys(("rolls", "roll", "lancers", "lancer", "des", "de"), "rolls")
_KEYS = {**position.KEYS, **_ROLLS, "": "pull", "solution": "pull"}
TELLTALE_KEYS = frozenset({*PUZZLE_KEYS, *_ROLLS})
MOST_ROLLS = 12
_FRENCH = ("rouge", "bleu", "jaune", "vert", "blanc", "noir")
_COLOURS = {colour.value: colour for colour in Colour} | dict(zip(_FRENCH, Colour, strict=True))
_LETTERS = "".join(colour[0].upper() for colour in COLUMN_COLOURS)
_NUMBERS = {
    word: number
    for words in ("one two three four five", "un deux trois quatre cinq")
    for number, word in enumerate(words.split(), start=1)
}


def read_puzzle(document: Document) -> Puzzle:
    lines = PuzzleLines(document, _KEYS)
    storeys, rolls = _storeys(lines.every("storey")), _rolls(lines.one("rolls"))
    with (goal := lines.one("puzzle")).blamed():
        riddle = Riddle("/".join(storeys), rolls, *_goal(goal.words, storeys, len(rolls)))
    solution = _solution([item for item in lines.every("pull") if item.value], riddle)
    return replace(riddle.puzzle(solution, lines.idea), title=lines.title, hint=lines.hint)


def _storeys(items: list[Item]) -> list[str]:
    if len(items) < 2:
        raise RecordError("a puzzle needs at least two 'storey:' lines")
    storeys: list[str] = []
    for item in items:
        with item.blamed():
            position.check_place(item, len(storeys))
            storeys.append(row := row_of(item, _LETTERS, SOCKETS))
            most = COLUMNS // len(_LETTERS)
            for letter, colour in zip(_LETTERS, COLUMN_COLOURS, strict=True):
                if "".join(storeys).count(letter) > most:
                    raise ValueError(f"there are only {most} {colour} columns")
            if item is items[-1] and "." not in row:
                raise ValueError("the top ring needs a free seat")
            gap = gap_between(socket for socket, letter in enumerate(row) if letter != ".")
            if item is not items[-1] and gap > DOUBTFUL_GAP:
                raise ValueError("this storey cannot stand: one side of it has no column")
    return storeys


def _rolls(item: Item) -> tuple[Colour, ...]:
    with item.blamed():
        words = [word for word in item.words if word not in ("and", "then", "et", "puis", "-")]
        for word in words:
            if word not in _COLOURS:
                raise ValueError(f"{quoted(word)} is not a face of the die ({', '.join(Colour)})")
        if not 1 <= len(words) <= MOST_ROLLS:
            raise ValueError(f"a puzzle has 1 to {MOST_ROLLS} rolls")
    return tuple(_COLOURS[word] for word in words)


def _goal(words: list[str], storeys: list[str], rolls: int) -> tuple[str, int]:
    """Its measure and target."""
    numbers = [_NUMBERS.get(word) or int(word) for word in words if word in _NUMBERS or word.isdecimal()]
    said = {word.rstrip("sx") for word in words}
    if len(numbers) == 2 and said & {"storey", "story", "etage"}:
        level, left = numbers[0] - 1, numbers[1]
        if not 0 <= level < len(storeys) - 1:
            raise ValueError(f"the storeys below the top ring go from 1 to {len(storeys) - 1}")
        goal, moves = (gaps_in(level), SOCKETS - left), SOCKETS - left - storeys[level].count(".")
    elif numbers == [1] and said & {"ring", "anneau"}:
        if len(storeys) == RINGS:
            raise ValueError(f"there are only {RINGS} rings")
        goal, moves = (HEIGHT, len(storeys) + 1), storeys[-1].count(".")
    elif len(numbers) == 1 and said & {"move", "coup"}:
        goal, moves = (MOVED, numbers[0]), numbers[0]
    else:
        raise ValueError("the goal is like '3 moves', '1 more ring' or 'storey 2 down to 3 columns'")
    if moves < 1:
        raise ValueError("the goal is met before the first move")
    if moves > rolls:
        raise ValueError(f"the goal takes {moves} moves, and the rolls are too few")
    return goal


def _solution(items: list[Item], riddle: Riddle) -> list[Step]:
    state, steps = riddle.start(), []
    for item in items:
        with item.blamed():
            if state.ending or state.turn == len(riddle.rolls):
                raise ValueError("no roll is left for this pull")
            numbers = position.numbers_of(item, ("to", "vers", "en"))
            if len(numbers) != 3:
                raise ValueError("a pull is a storey, a seat, and a seat on top, as in 'pull: 2 7 to 4'")
            taken = [[at for at, column in enumerate(each) if column is not None] for each in state.storeys]
            level, socket = position.pull_of(numbers[:2], taken, [])
            column = state.storeys[level][socket]
            assert column is not None
            steps.append((column, numbers[2]))
            state = moved(riddle.rolled(state), steps[-1])
    return steps
