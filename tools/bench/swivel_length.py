"""How long a game of Swivel takes between people: its median turns, with time to think and the animations."""

import argparse
import math
from statistics import median

from game.engine.characters import computer
from game.engine.setup import Setup
from game.games.swivel.rules import FEWEST_PLAYERS, MOST_PLAYERS, NAME, SwivelView, new_match
from game.ui.swivel import pace
from tools.drive.random_play import played_by_computers

# They stand in for a family: one only builds, one blocks, and one works out the colours.
PLAYERS = ("pip", "boulon", "radar")
# Supposed, not measured: a turn's thought, and a person's look at their colour as the game begins.
THOUGHT_SECONDS, LOOK_SECONDS = 5.0, 6.0


def animation_seconds(view: SwivelView) -> float:
    """Of all the turns of a finished game."""
    tiers = sum(move.turn is not None for move in view.moves)
    return view.turn * (pace.DRAW + pace.DROP + pace.PAW_BACK) + tiers * pace.swing(math.pi / 2)


def game_seconds(view: SwivelView) -> float:
    seats = view.turns.seats
    reveal = pace.LINE + pace.PAWN * (seats - 1) + pace.LAST_PAWN
    return seats * LOOK_SECONDS + view.turn * THOUGHT_SECONDS + animation_seconds(view) + reveal


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="for each number of players")
    parser.add_argument("--seed", type=int, default=1000)
    call = parser.parse_args()
    for seats in range(FEWEST_PLAYERS, MOST_PLAYERS + 1):
        views = []
        for game in range(call.games):
            players = tuple(computer(PLAYERS[(game + seat) % len(PLAYERS)]) for seat in range(seats))
            views.append(played_by_computers(new_match(Setup(NAME, players), call.seed + game)).view())
        animation = sum(map(animation_seconds, views)) / sum(view.turn for view in views)
        print(
            f"{seats} players: a median of {median(view.turn for view in views):g} turns and "
            f"{median(map(game_seconds, views)) / 60:.1f} minutes, "
            f"with {animation:.2f} s of animation a turn",
            flush=True,
        )


if __name__ == "__main__":
    main()
