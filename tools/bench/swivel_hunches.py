"""How often each character's hunch is right, against what a blind guess would get."""

import argparse
from collections import Counter

from game.engine.characters import CHARACTERS, computer
from game.engine.setup import Setup
from game.games.swivel.rules import HUNCHES, NAME, new_match
from tools.drive.random_play import played_by_computers

# They build their lines openly, as most people do, and are quick to run.
RIVALS = ("pip", "boulon")


def tally(character: str, games: int, first_seed: int) -> Counter[str]:
    """Two, three and four players take turns, and so do the rivals and the first player."""
    counts = Counter[str]()
    for game in range(games):
        seats = 2 + game % 3
        rivals = (computer(RIVALS[(game // 3 + seat) % len(RIVALS)]) for seat in range(1, seats))
        setup = Setup(NAME, (computer(character), *rivals), frozenset({HUNCHES}), game // 6 % seats)
        view = played_by_computers(new_match(setup, first_seed + game)).view()
        if hunch := view.hunch_of(0):
            counts.update(
                hunches=1,
                bluffs=hunch.colour is view.colours[0],
                right=bool(view.is_right(hunch)),
                stars=view.earned_a_star(0),
            )
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=150, help="for each character")
    parser.add_argument("--seed", type=int, default=1000)
    call = parser.parse_args()
    print("A blind guess at another colour than one's own is right 33% of the time.")
    for character in CHARACTERS:
        counts = tally(character, call.games, call.seed)
        meant = counts["hunches"] - counts["bluffs"]
        print(
            f"{character}: {counts['hunches']} hunches in {call.games} games, "
            f"{counts['bluffs']} of its own colour, "
            f"{counts['right']} of the other {meant} right ({counts['right'] / max(1, meant):.0%}), "
            f"{counts['stars']} stars",
            flush=True,
        )


if __name__ == "__main__":
    main()
