"""Reads a tower puzzle's file."""

import re
from dataclasses import replace

from game.engine.puzzle import Puzzle
from game.formats.errors import RecordError, quoted
from game.formats.puzzle_lines import PUZZLE_KEYS, SHARED_KEYS, PuzzleLines
from game.formats.text import Document, Item, in_order
from game.games.tower import position
from game.games.tower.pieces import DOUBTFUL_GAP, Colour, gap_between
from game.games.tower.puzzles.ideas import IDEAS, PLAN_IDEAS
from game.games.tower.puzzles.solver import PuzzleSpec, Step, moved
from game.games.tower.rules import HEIGHT, MOVED, gaps_in
from physics.dimensions import RINGS, SOCKETS

_ROLLS = dict.fromkeys(("rolls", "roll", "lancers", "lancer", "des", "de"), "rolls")
_KEYS = {**SHARED_KEYS, **position.KEYS, **_ROLLS, "": "pull", "solution": "pull"}
TELLTALE_KEYS = frozenset({*PUZZLE_KEYS, *_ROLLS})
MOST_ROLLS = 12
_FRENCH = ("rouge", "bleu", "jaune", "vert", "blanc", "noir")
_COLOURS = {colour.value: colour for colour in Colour} | dict(zip(_FRENCH, Colour, strict=True))
_GOAL_WORDS = position.synonyms(
    position.STOREY
    | position.ARTICLES
    | {"1": "one un une", "2": "two deux", "3": "three trois", "4": "four quatre", "5": "five cinq"}
    | {"move": "moves coup coups", "ring": "rings anneau anneaux", "column": "columns colonne colonnes"}
    | {"play": "make survive jouer faire tenir", "add": "ajouter", "more": "plus new nouvel supplementaire"}
    | {"reduce": "reduire reduit", "down": "jusqu", "to": "a", "on": "in en sur dans", "from": "of de du"}
    | {"leave": "keep laisser garder", "remove": "pull take retirer enlever tirer", "fewer": "less moins"}
)
_STOREY = r"storey (?P<storey>\d+)"
_GOALS = (
    r"(play |on )?(?P<moves>\d+) move",
    r"(add )?1 (more )?ring( (from )?more)?",
    rf"(reduce )?{_STOREY} (reduce )?(down to|to|leave) (?P<left>\d+)( column)?",
    rf"(leave |down to )(?P<left>\d+) column (on|to) {_STOREY}",
    rf"{_STOREY} remove (?P<removed>\d+) column",
    rf"{_STOREY} (?P<removed>\d+) (fewer column|column (from |on )?fewer)",
    rf"remove (?P<removed>\d+) column (from|on|to) {_STOREY}",
)


def read_puzzle(document: Document) -> Puzzle:
    lines = PuzzleLines(document.known_items(_KEYS, _looks_like_a_move), [*IDEAS, *PLAN_IDEAS])
    storeys, rolls = _storeys(lines.every("storey")), _rolls(lines.one("rolls"))
    with (goal := lines.one("puzzle")).blamed():
        spec = PuzzleSpec("/".join(storeys), rolls, *_goal(goal, storeys, len(rolls)))
    solution, moves = _solution(in_order([item for item in lines.every("pull") if item.bare]), spec)
    puzzle = spec.puzzle(solution, lines.idea)
    return replace(puzzle, title=document.title, hint=lines.hint, typed_moves=tuple(moves))


def puzzle_lines(puzzle: Puzzle) -> list[str]:
    spec = PuzzleSpec.of(puzzle)
    if spec.thinned is not None:
        goal = f"storey {spec.thinned + 1} down to {SOCKETS - spec.target} columns"
    else:
        goal = "1 more ring" if spec.measure == HEIGHT else f"{spec.target} move{'s' * (spec.target > 1)}"
    state, pulls = spec.start(), []
    for (_, column), (_, socket) in puzzle.solution:
        place = state.place_of(int(column))
        pulls.append(f"pull: {place[0] + 1} {place[1]} to {socket}")
        state = moved(spec.rolled(state), (int(column), int(socket)))
    storeys = (f"storey: {storey}" for storey in spec.position.split("/"))
    return [f"puzzle: {goal}", *storeys, f"rolls: {' '.join(spec.rolls)}", *pulls]


def _looks_like_a_move(item: Item) -> bool:
    return bool(re.fullmatch(r"\d\d? \d (to|vers) \d", " ".join(item.words)))


def _storeys(items: list[Item]) -> list[str]:
    if len(items) < 2:
        raise RecordError("a puzzle needs at least two 'storey:' lines")
    storeys: list[str] = []
    for item in items:
        with item.blamed():
            position.check_place(item, len(storeys))
            storeys.append(row := position.coloured_row(item, storeys))
            if item is items[-1] and "." not in row:
                raise ValueError("the top ring needs a free seat")
            gap = gap_between(socket for socket, letter in enumerate(row) if letter != ".")
            if item is not items[-1] and gap > DOUBTFUL_GAP:
                raise ValueError("this storey cannot stand: one side of it has no column")
    in_order(items)
    return storeys


def _rolls(item: Item) -> tuple[Colour, ...]:
    with item.blamed():
        words = [word for word in item.words if word not in ("and", "then", "et", "puis")]
        for word in words:
            if word not in _COLOURS:
                raise ValueError(f"{quoted(word)} is not a face of the die ({', '.join(Colour)})")
        if not 1 <= len(words) <= MOST_ROLLS:
            raise ValueError(f"a puzzle has 1 to {MOST_ROLLS} rolls")
    return tuple(_COLOURS[word] for word in words)


def _goal(item: Item, storeys: list[str], rolls: int) -> tuple[str, int]:
    """Its measure and target."""
    examples = "like '3 moves', '1 more ring' or 'storey 2 down to 3 columns'"
    phrase = position.phrase_of(item, _GOAL_WORDS, f"a word of a goal, which is {examples}")
    if not (found := next(filter(None, (re.fullmatch(goal, phrase) for goal in _GOALS)), None)):
        raise ValueError(f"the goal is {examples}")
    said = {name: int(number) for name, number in found.groupdict().items()}
    if "storey" in said:
        if not 0 <= (level := said["storey"] - 1) < len(storeys) - 1:
            raise ValueError(f"the storeys below the top ring go from 1 to {len(storeys) - 1}")
        empty = storeys[level].count(".")
        moves = said["removed"] if "removed" in said else SOCKETS - empty - said["left"]
        if empty + moves > SOCKETS:
            raise ValueError(f"storey {level + 1} has only {SOCKETS - empty} columns")
        goal = gaps_in(level), empty + moves
    elif "moves" in said:
        goal, moves = (MOVED, said["moves"]), said["moves"]
    elif len(storeys) == RINGS:
        raise ValueError(f"there are only {RINGS} rings")
    else:
        goal, moves = (HEIGHT, len(storeys) + 1), storeys[-1].count(".")
    if moves < 1:
        raise ValueError("the goal is met before the first move")
    if moves > rolls:
        raise ValueError(f"the goal takes {moves} moves, and the rolls are too few")
    return goal


def _solution(items: list[Item], spec: PuzzleSpec) -> tuple[list[Step], list[str]]:
    """Its steps, and how a clean file spells each."""
    state, steps, spelt = spec.start(), [], []
    for item in items:
        with item.blamed():
            if state.ending or state.turn == len(spec.rolls):
                raise ValueError("no roll is left for this pull")
            storey, seat, top = position.numbers_pulled(item, state.turn + 1, placed=True)
            taken = [[at for at, column in enumerate(each) if column is not None] for each in state.storeys]
            level, socket = position.pull_of(storey, seat, taken, [])
            column = state.storeys[level][socket]
            assert column is not None
            steps.append((column, top))
            spelt.append(f"pull: {storey} {seat} to {top}")
            state = moved(spec.rolled(state), steps[-1])
    return steps, spelt
