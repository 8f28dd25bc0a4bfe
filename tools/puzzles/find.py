"""Rewrites a game's puzzles in assets/puzzles/, from the easiest to the hardest."""

import argparse
from collections import Counter
from itertools import islice
from pathlib import Path

from assets import asset
from game.games import game_named
from game.modes.books import file_prefix
from game.modes.puzzle import numbered_title
from game.ui.games import ui_of
from tools.puzzles import swivel, tower

FINDERS = {"swivel": swivel, "tower": tower}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=FINDERS)
    parser.add_argument("--out", type=Path, help="another folder to write them in")
    parser.add_argument("--first", type=int, metavar="COUNT", help="stop after this many; needs --out")
    call = parser.parse_args()
    if call.first is not None and not call.out:
        parser.error("--first needs --out, or the rest of the book would be deleted")
    game = call.game
    finder, ideas = FINDERS[game], ui_of(game).ideas()
    found = islice(finder.found(), call.first)
    measured = sorted(((finder.difficulty(each), each) for each in found), key=lambda pair: pair[0])
    if len({finder.shape(puzzle) for _, puzzle in measured}) < len(measured):
        raise SystemExit("one puzzle is a copy of another")
    folder, seen = call.out or asset("puzzles"), Counter[str]()
    folder.mkdir(parents=True, exist_ok=True)
    for old in folder.glob(f"{file_prefix(game, duels=False)}[0-9]*.txt"):
        old.unlink()
    for number, (difficulty, puzzle) in enumerate(measured, start=1):
        title = numbered_title(ideas[puzzle.idea][0], seen[puzzle.idea]).replace("\u00a0", " ")
        seen[puzzle.idea] += 1
        head = [f"game: {game}", f"title: {title}", f"idea: {puzzle.idea}", f"difficulty: {difficulty:.2f}"]
        text = "\n".join([*head, *game_named(game).puzzle_lines(puzzle), ""])
        (folder / f"{game}-{number:02}.txt").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
