"""Measures Swivel's levels: how often they win, and how often their colour is guessed."""

import argparse
from collections import defaultdict
from dataclasses import replace

import numpy as np

from game.engine.characters import CHARACTERS, USUAL
from game.games.swivel.bots.bitboards import WILD
from game.games.swivel.bots.knowledge import holders
from game.games.swivel.bots.players import Bot, LineCounter, Strategist, bot_for
from game.games.swivel.bots.variant import DEALS, GOES_ON, variant_of
from game.games.swivel.rules import BOARD_RULES
from tools.bench.swivel_arena import STACK, Step, Watcher, contest, interval, summary

GREEDY = LineCounter(worth=(1, 10, 100), spoiling=1)
# Kinds of line counter that lie outside all that `swivel_train.sparring_partner` draws.
STRANGERS: dict[str, Bot] = {
    "steady": LineCounter(worth=(1, 1.8, 3), spoiling=0.8),
    "wary": LineCounter(worth=(1, 4, 30), spoiling=2.0),
    "pouncing": LineCounter(worth=(1, 25, 625), spoiling=0.6),
}
GUESS_AFTER = (10, 20)


class Onlookers:
    """Two ways to guess a seat's colour: the bots' own deduction, and a tally that no bot knows about."""

    def __init__(self) -> None:
        self.right: dict[str, list[bool]] = defaultdict(list)

    def watching(self, seat: int) -> Watcher:
        # For each colour, how much longer the seat's moves left its lines than an average move would.
        favours = np.zeros((STACK, WILD))

        def watch(step: Step) -> None:
            if step.known.mover == seat:
                lengths = np.einsum("clgm,l->gmc", step.moves.scan.lines, [1.0, 3.0, 9.0])
                favours[step.games] += lengths[np.arange(len(lengths)), step.picks] - lengths.mean(axis=1)
            if step.number + 1 in GUESS_AFTER:
                on = step.results == GOES_ON
                deduced = holders(step.after[on].belief())[:, seat]
                for name, scores in (("deduction", deduced), ("tally", favours[step.games[on]])):
                    right = scores.argmax(axis=1) == DEALS[step.deals[on], seat]
                    self.right[f"by {name} after {step.number + 1} moves"] += right.tolist()

        return watch


def contestants() -> dict[str, Bot]:
    hard = Strategist()
    return {
        **{character: bot_for(character) for character in CHARACTERS},
        **{level.value: bot_for(character) for level, character in USUAL.items()},
        **STRANGERS,
        "greedy": GREEDY,
        "random": LineCounter(blur=1e6),
        "no-deduction": replace(hard, deduces=False),
        "no-bluff": replace(hard, secrecy=0),
        "no-search": replace(hard, candidates=1),
    }


def main() -> None:
    bots = contestants()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bot", choices=bots)
    parser.add_argument("rivals", nargs="+", choices=bots, help="they take the other seats in turn")
    parser.add_argument("--players", type=int, choices=(2, 3, 4), default=2)
    parser.add_argument("--rule", action="append", choices=BOARD_RULES, default=[])
    parser.add_argument("--games", type=int, default=1200)
    parser.add_argument("--seed", type=int, default=1000)
    arguments = parser.parse_args()
    variant, onlookers = variant_of(arguments.players, frozenset(arguments.rule)), Onlookers()
    bot, rivals, deals = (
        bots[arguments.bot],
        [bots[name] for name in arguments.rivals],
        arguments.games // variant.players,
    )
    points = contest(bot, rivals, variant, deals, arguments.seed, onlookers.watching)
    against = ", ".join(arguments.rivals)
    print(f"{arguments.bot} against {against}, {variant.players} players: {summary(points)}")
    for name, right in onlookers.right.items():
        print(f"  its colour is guessed {name}: {interval(np.array(right))} ({len(right)} games)")


if __name__ == "__main__":
    main()
