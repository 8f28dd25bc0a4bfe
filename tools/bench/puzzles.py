"""Proves the puzzles that ship, and the daily ones to come."""

import argparse
import statistics
import time
from collections import defaultdict
from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from game.director.solutions import TRIES, solves
from game.games import game_named
from game.games.swivel.puzzles.position import moves_of
from game.modes.books import book
from tools.bench.measures import count
from tools.puzzles import colours, duels, plain_search, plans, swivel, tower

TWO_YEARS = 731


def swivel_book(call: argparse.Namespace) -> None:
    puzzles = book("swivel")[:: call.stride]
    luck = list(map(swivel.luck, puzzles))
    print(
        f"{sum(map(swivel.is_proven, puzzles))} of {len(puzzles)} are solved, and not before the last token"
    )
    print(
        f"random play solves at most {max(luck):.1%}, and {max(luck[len(luck) // 2 :]):.2%} in the last half"
    )


def duel_book(call: argparse.Namespace) -> None:
    whole = book("swivel", "duel")
    puzzles = [(duels.duel_of(each), moves_of(each)[0]) for each in whole[:: call.stride]]
    proven = sum(plain_search.good_first_moves(duel) == [first] for duel, first in puzzles)
    print(f"{proven} of {len(puzzles)} hold against every reply, with one first move")
    luck, half = [duels.luck(*each) for each in puzzles], len(puzzles) // 2
    easier, harder = statistics.mean(luck[:half]), statistics.mean(luck[half:])
    print(f"one move ahead finds it in {easier:.1%} of the first half, and {harder:.1%} of the second")
    seconds = []
    for duel, first in puzzles:
        start = time.process_time()
        duel.main_line(first)
        seconds.append(time.process_time() - start)
    print(
        f"a main line takes a median of {statistics.median(seconds):.3f} s, and at most {max(seconds):.3f} s"
    )


def tower_book(call: argparse.Namespace) -> None:
    seeds, puzzles = range(call.seed, call.seed + call.seeds), book("tower")[:: call.stride]
    solved = [sum(solves(puzzle, seed) for seed in seeds) for puzzle in puzzles]
    flukes = [sum(tower.fluke(puzzle, seed) for seed in seeds) for puzzle in puzzles]
    print(f"of {len(seeds)} seeds, the solutions succeed in {solved}\nand random columns in {flukes}")


def plan_book(call: argparse.Namespace) -> None:
    seeds, puzzles = range(call.seed, call.seed + call.seeds), book("tower", "plan")[:: call.stride]
    solved = [sum(solves(puzzle, seed) for seed in seeds) for puzzle in puzzles]
    print(f"of {len(seeds)} seeds, the solutions succeed in {solved}")
    luck, half = [plans.Plan.of(puzzle).luck() for puzzle in puzzles], len(puzzles) // 2
    easier, harder = statistics.mean(luck[:half]), statistics.mean(luck[half:])
    print(f"one move ahead solves {easier:.1%} of the first half, and {harder:.1%} of the second")


def colour_book(call: argparse.Namespace) -> None:
    questions = list(map(colours.question_of, book("swivel", "colour")[:: call.stride]))
    least = min(each.likelihoods(each.answer)[-1] for each in questions)
    print(f"the {len(questions)} answers are at least {least:.1%} likely")
    # The book keeps only readings that are right, so it cannot show whether that figure is honest.
    found = filter(
        None, (colours.readable(seed, colours.LIKELIHOOD) for seed in range(1000, 1000 + call.games))
    )
    right = [question.answer is held for question, held in found]
    print(f"in {call.games} other games, such a reading is right {sum(right)} times in {len(right)}")


def dailies(name: str, call: argparse.Namespace) -> None:
    game, seconds, tries, ids = game_named(name), [], [], set()
    difficulty, by_weekday = {"swivel": swivel, "tower": tower}[name].difficulty, defaultdict(list)
    for day in (call.first_day + timedelta(days) for days in range(call.days)):
        start = time.process_time()
        puzzle = game.daily_puzzle(day)
        seconds.append(time.process_time() - start)
        ids.add(puzzle.id)
        by_weekday[day.weekday()].append(difficulty(puzzle))
        tries.append(next((seed + 1 for seed in range(TRIES) if solves(puzzle, seed)), None))
    print(
        f"{len(ids)} different puzzles: {tries.count(1)} solved at the first try, {tries.count(None)} never"
    )
    print(f"made in a median of {statistics.median(seconds):.3f} s, and at most {max(seconds):.3f} s")
    print(
        "mean difficulty, from Monday:",
        *(f"{statistics.mean(each):.1f}" for _, each in sorted(by_weekday.items())),
    )


def main() -> None:
    measures: dict[str, Callable[[argparse.Namespace], None]] = {
        "swivel": swivel_book,
        "duels": duel_book,
        "colours": colour_book,
        "tower": tower_book,
        "plans": plan_book,
        "swivel-daily": partial(dailies, "swivel"),
        "tower-daily": partial(dailies, "tower"),
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument(
        "--seed", type=int, default=100, help="the first of the hand's; the finder began at 0"
    )
    parser.add_argument("--seeds", type=count, default=len(tower.SEEDS), help="how many to try")
    parser.add_argument("--stride", type=count, default=1, help="2 takes every second puzzle of the book")
    parser.add_argument("--first-day", type=date.fromisoformat, default=date.today())
    parser.add_argument("--days", type=count, default=TWO_YEARS)
    parser.add_argument("--games", type=count, default=400, help="for `colours`")
    call = parser.parse_args()
    measures[call.measure](call)


if __name__ == "__main__":
    main()
