"""Rewrites a game's puzzles in assets/puzzles/, from the easiest to the hardest."""

import argparse
from collections import Counter

from assets import asset
from game.storage.puzzle_book import numbered_title
from game.ui.games import ui_of
from tools.puzzles import swivel, tower

FINDERS = {"swivel": swivel, "tower": tower}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=FINDERS)
    game = parser.parse_args().game
    finder, ideas = FINDERS[game], ui_of(game).ideas()
    measured = sorted(((finder.difficulty(each), each) for each in finder.found()), key=lambda pair: pair[0])
    if len({finder.shape(puzzle) for _, puzzle in measured}) < len(measured):
        raise SystemExit("one puzzle is a copy of another")
    folder, seen = asset("puzzles"), Counter[str]()
    folder.mkdir(exist_ok=True)
    for old in folder.glob(f"{game}-*.txt"):
        old.unlink()
    for number, (difficulty, puzzle) in enumerate(measured, start=1):
        title = numbered_title(ideas[puzzle.idea][0], seen[puzzle.idea]).replace("\u00a0", " ")
        seen[puzzle.idea] += 1
        head = [f"game: {game}", f"title: {title}", f"idea: {puzzle.idea}", f"difficulty: {difficulty:.2f}"]
        text = "\n".join([*head, *finder.lines(puzzle), ""])
        (folder / f"{game}-{number:02}.txt").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
