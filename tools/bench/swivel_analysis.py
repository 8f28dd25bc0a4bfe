"""Measures the analysis board: whether its figures come true, and how soon they are on screen."""

import json
import subprocess
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import cycle, islice, pairwise, product
from os import environ

import numpy as np
from numpy.random import Generator

from game.engine.characters import CHARACTERS
from game.games.swivel.bots.bitboards import Flags, Floats, Indices
from game.games.swivel.bots.chances import chances_of, lead_left, rivals_colours
from game.games.swivel.bots.network import Valuation, trained_network
from game.games.swivel.bots.players import Bot, bot_for
from game.games.swivel.bots.variant import DEALS, DRAWN, variant_of
from tools.assets.swivel_train import sparring_partner
from tools.bench.measures import print_measures
from tools.bench.swivel_arena import Luck, Step, play
from tools.bench.swivel_strength import STRANGERS
from tools.drive.display import virtual_display

TABLES = (2, 3, 4)
GAMES_AT_ONCE = 100
# The share of positions that `calibration` takes: about one a game, since those of a game share its result.
SAMPLED = 1 / 25
BANDS = (0, 0.8, 0.97, 2)

# The figures for the chosen games of a step: [figure, game].
Reading = Callable[[Step, Flags], Sequence[Floats]]


def calibration(bots: Mapping[str, Bot], positions: int = 5000) -> str:
    """Each table has copies of one bot, so its players are equal."""
    rng = np.random.default_rng(1)

    def batches() -> Iterator[list[float]]:
        for (index, bot), players in cycle(product(enumerate(bots.values()), TABLES)):
            rows = _sample(bot, players, SAMPLED, _shown, rng).T.tolist()
            yield from ([*row, 1 / players, index] for row in rows)

    first, shown, result, even, kind = np.array(list(islice(batches(), positions))).T
    tenths, lines = np.minimum(shown * 10, 9).astype(int), [f"over {positions} positions"]
    for tenth in np.unique(tenths):
        said, came = shown[tenths == tenth], result[tenths == tenth]
        lines.append(
            f"{10 * tenth} to {10 * tenth + 10}%: {len(said)} positions, shown {said.mean():.1%},"
            f" came {came.mean():.1%} ± {196 * came.std() / len(came) ** 0.5:.1f},"
            f" off by {100 * abs(said.mean() - came.mean()):.1f}"
        )
    for index, name in enumerate(bots):
        if (among := kind == index).any():
            lines.append(f"{name}: shown {shown[among].mean():.1%}, came {result[among].mean():.1%}")
    scores = [((each - result) ** 2).mean() for each in (shown, first, even)]
    return "\n".join(
        [*lines, "Brier score: {:.4f}, first figures {:.4f}, even chances {:.4f}".format(*scores)]
    )


def colours(games: int = 100) -> str:
    """A rival's likeliest colour, as Nova is shown it before each move against copies of a character."""
    lines = []
    for character in CHARACTERS:
        shown, right = np.hstack([_readings(bot_for(character), seats, games) for seats in TABLES])
        bands = [among for low, high in pairwise(BANDS) if (among := (low < shown) & (shown <= high)).any()]
        figures = (
            f"{shown[each].mean():.0%} came {right[each].mean():.0%} of {each.sum()}" for each in bands
        )
        lines.append(f"{character}: {', '.join(figures)}")
    return "\n".join([f"over {games} games of each size", *lines])


def _readings(rival: Bot, players: int, games: int) -> Floats:
    """[figure, position]: how likely the likeliest colour is shown to be, and whether it is held."""
    rng, figures = np.random.default_rng(1), []

    def watch(step: Step) -> None:
        if step.known.mover == 1:
            held = rivals_colours(step.known, DEALS[step.deals, 1])[:, 0]
            figures.append([held.max(axis=1), held.argmax(axis=1) == DEALS[step.deals, 0]])

    bots = [rival, bot_for("nova"), *[rival] * (players - 2)]
    play(bots, variant_of(players, frozenset()), Luck.drawn(games, rng), rng, watch)
    return np.concatenate(figures, axis=1)


def lead(tables: int = 24) -> dict[int, float]:
    """For `chances.LEAD`. It is fitted on the kinds of player that training met, and on no stranger."""
    rng, found = np.random.default_rng(0), {}
    tried = np.arange(0, 1.5, 0.01)[:, None]
    for players in TABLES:
        bots = (sparring_partner(trained_network(), rng) for _ in range(tables))
        samples = [_sample(bot, players, 0.5, _unlowered, rng) for bot in bots]
        later, left, goes_on, result = np.concatenate(samples, axis=1)
        lowered = later / (later + (1 - later) * np.exp(tried * left))
        errors = ((lowered - result)[:, goes_on > 0.999] ** 2).sum(axis=1)
        found[players] = round(float(tried[errors.argmin(), 0]), 2)
    return found


def speed(positions: int = 60) -> str:
    with virtual_display() as display:
        command = [sys.executable, "-m", "tools.bench.analysis_scene", str(positions)]
        output = subprocess.check_output(command, env={**environ, "DISPLAY": display}, text=True)
    timings = json.loads(output.splitlines()[-1])
    return "in ms\n" + "\n".join(
        f"{name}: median {1000 * np.median(each):.0f}, longest {1000 * max(each):.0f}, of {len(each)}"
        for name, each in timings.items()
    )


def _sample(bot: Bot, players: int, share: float, read: Reading, rng: Generator) -> Floats:
    """[figure, position], with the mover's result as a last figure."""
    figures: list[Floats] = []
    games: list[Indices] = []
    movers: list[Indices] = []

    def watch(step: Step) -> None:
        if (chosen := rng.random(len(step.games)) < share).any():
            figures.append(np.array(read(step, chosen)))
            games.append(step.games[chosen])
            movers.append(np.full(chosen.sum(), step.known.mover))

    variant = variant_of(players, frozenset())
    winners = play([bot] * players, variant, Luck.drawn(GAMES_AT_ONCE, rng), rng, watch)[
        np.concatenate(games)
    ]
    results = (winners == np.concatenate(movers)) + (winners == DRAWN) * variant.draw_value
    return np.vstack([np.concatenate(figures, axis=1), results])


def _shown(step: Step, chosen: Flags) -> list[Floats]:
    """What the board shows on the cell that was played: at first, and in the end."""
    own, played = DEALS[step.deals, step.known.mover], np.zeros_like(step.moves.legal)
    played[chosen, step.picks[chosen]] = True
    return [chances_of(step.known, step.moves, own, searched)[played] for searched in (None, played)]


def _unlowered(step: Step, chosen: Flags) -> list[Floats]:
    known, played = step.known, (chosen, step.picks[chosen])
    belief = known.belief(known.mover, DEALS[step.deals, known.mover])
    values = Valuation(trained_network(), known, step.moves, known.mover, belief)
    left = np.full(chosen.sum(), lead_left(step.moves.empty_cells), np.float32)
    return [values.later[played], left, values.goes_on[played]]


if __name__ == "__main__":
    characters = {name: bot_for(name) for name in ("pip", "boulon", "radar")}
    against = {"strangers": partial(calibration, STRANGERS), "characters": partial(calibration, characters)}
    print_measures(__doc__, {**against, "colours": colours, "lead": lead, "speed": speed})
