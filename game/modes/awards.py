"""Chooses an award for each player of an evening, from what the logs show that they did."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from game.games import game_named

# For someone who did nothing that any game counts: they took part in so many games.
SPORT = "sport"

# By kind of feat, how often each player did it.
Counts = Mapping[str, Sequence[int]]


@dataclass(frozen=True)
class Award:
    # Their place in `Scoreboard.players`.
    player: int
    # Empty for SPORT.
    game: str
    kind: str
    count: int
    # Whether they did it more often than anyone else.
    best: bool


def awards_for(games: Sequence[tuple[str, Counts]], played: Sequence[int]) -> list[Award]:
    """In the players' order. `games` has each game's name and feats, and `played` is by player.

    Each gets the most prized thing that they were best at, or else one that nobody else is given.
    """
    totals: dict[tuple[str, str], list[int]] = {}
    for game, feats in games:
        for kind in game_named(game).feat_kinds:
            before = totals.get((game, kind), [0] * len(played))
            totals[game, kind] = [
                a + b for a, b in zip(before, feats.get(kind, [0] * len(played)), strict=True)
            ]
    # An evening from an earlier release has no feats for the games that it played there.
    complete = all(feats for _, feats in games)
    earned = [
        [
            Award(
                player, game, kind, counts[player], complete and sum(n >= counts[player] for n in counts) == 1
            )
            for (game, kind), counts in totals.items()
            if counts[player]
        ]
        or [Award(player, "", SPORT, played[player], False)]
        for player in range(len(played))
    ]
    given: list[Award] = []
    for options in sorted(earned, key=lambda each: (not any(award.best for award in each), len(each))):
        taken = {(award.game, award.kind) for award in given}
        given.append(
            min(options, key=lambda each: (not each.best, (each.game, each.kind) in taken, _rank(each)))
        )
    return sorted(given, key=lambda award: award.player)


def _rank(award: Award) -> float:
    """From 0 for a game's most prized feat, to nearly 1 for its humblest."""
    kinds = game_named(award.game).feat_kinds if award.game else (SPORT,)
    return kinds.index(award.kind) / len(kinds)
