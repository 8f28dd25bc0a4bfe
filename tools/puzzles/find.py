"""Rewrites a book of puzzles in assets/puzzles/, from the easiest to the hardest."""

import argparse
from collections import Counter
from itertools import islice
from pathlib import Path

from assets import asset
from game.games import game_named
from game.modes.books import files_of
from game.modes.puzzle import numbered_title
from game.ui.games import ui_of
from tools.puzzles import colours, duels, plans, swivel, tower

# By how their files' names start.
FINDERS = {
    "swivel": swivel,
    "swivel-duel": duels,
    "swivel-colour": colours,
    "tower": tower,
    "tower-plan": plans,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("book", choices=FINDERS)
    parser.add_argument("--out", type=Path, help="another folder to write them in")
    parser.add_argument("--first", type=int, metavar="COUNT", help="stop after this many; needs --out")
    call = parser.parse_args()
    if call.first is not None and not call.out:
        parser.error("--first needs --out, or the rest of the book would be deleted")
    finder, (game, _, kind) = FINDERS[call.book], call.book.partition("-")
    found = islice(finder.found(), call.first)
    measured = sorted(((finder.difficulty(each), each) for each in found), key=lambda pair: pair[0])
    if len({finder.shape(puzzle) for _, puzzle in measured}) < len(measured):
        raise SystemExit("one puzzle is a copy of another")
    folder, seen, digits = call.out or asset("puzzles"), Counter[str](), max(2, len(str(len(measured))))
    folder.mkdir(parents=True, exist_ok=True)
    for old in files_of(folder, call.book):
        old.unlink()
    for number, (difficulty, puzzle) in enumerate(measured, start=1):
        title = numbered_title(ui_of(game).ideas()[puzzle.idea][0], seen[puzzle.idea]).replace("\u00a0", " ")
        seen[puzzle.idea] += not kind
        head = [f"game: {game}", f"title: {title}", f"idea: {puzzle.idea}", f"difficulty: {difficulty:.2f}"]
        text = "\n".join([*head, *game_named(game).puzzle_lines(puzzle), ""])
        (folder / f"{call.book}-{number:0{digits}}.txt").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
