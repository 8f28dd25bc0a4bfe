"""Plays the usual evening for a family of four: its length, its awards, and the figures of its party towers.

The first player is an assisted child, who takes any marked column and seat. The others click carefully.
"""

import argparse
from collections import Counter
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from game.director.director import Waiting
from game.engine.chance import Chance
from game.engine.setup import Player
from game.games.tower import duration
from game.games.tower.rules import NAME as TOWER
from game.modes.awards import SPORT, Award
from game.modes.evening import FINALE_MINUTES, USUAL_LENGTH, Evening
from game.storage.saved_game import SavedGame
from game.storage.store import Store
from tools.bench.measures import count
from tools.bench.party import Party, each_seed, figures, party_of
from tools.bench.recount import recount
from tools.bench.swivel_length import game_seconds
from tools.bench.tower_people import PLAYERS
from tools.drive.tower_rig import Rig

WAYS = [PLAYERS[name] for name in ("child", "judging click", "judging click", "judging click")]
# At Swivel, each plays as this character would.
MINDS = ("pip", "boulon", "radar", "boulon")


@dataclass(frozen=True)
class Played:
    minutes: float
    parties: list[Party]
    awards: list[Award]
    untrue: int
    on_the_shelf: int


def play_evening(games: int, seed: int) -> Played:
    with TemporaryDirectory() as folder:
        store = Store(Path(folder))
        players = tuple(Player(f"player {seat}", hand=way.hand) for seat, way in enumerate(WAYS))
        # The child takes each place in turn.
        first = seed % len(players)
        evening, ids, seconds = Evening.start(store, players[first:] + players[:first], games), [], 0.0
        for number in range(games):
            evening = evening.next() if number else evening
            evening.saved.match.chance = Chance(Chance(seed).number(number))
            seconds += _play_tower(evening) if evening.saved.game.name == TOWER else _play_swivel(evening)
            ids.append(evening.saved.id)
        # The awards are checked against the files, as another launch reads them.
        store = Store(Path(folder))
        stored = [saved for saved in map(store.finished, ids) if saved]
        child = -first % len(players)
        return Played(
            seconds / 60 + FINALE_MINUTES,
            [party_of(saved.match, child) for saved in stored if saved.game.name == TOWER],
            evening.awards,
            sum(not _borne_out(award, stored) for award in evening.awards),
            sum(len(store.trophies.of(person)) for person in store.people.all()),
        )


def _numbers(evening: Evening) -> list[int]:
    return [int(player.name.split()[-1]) for player in evening.saved.match.setup.players]


def _play_tower(evening: Evening) -> float:
    match = evening.saved.match
    with closing(Rig(match, make_director=evening.director)) as rig:
        rig.play_out([WAYS[number] for number in _numbers(evening)])
    return duration.seconds_of(match.state.turn, len(match.state.rounds))


def _play_swivel(evening: Evening) -> float:
    with closing(evening.director()) as director:
        while director.waiting is Waiting.PERSON:
            seat = director.current
            mind = MINDS[_numbers(evening)[seat]]
            director.submit(seat, *director.game.choose(director.view(seat), mind, director.seed_for(seat)))
    return game_seconds(director.view())


def _borne_out(award: Award, games: list[SavedGame]) -> bool:
    """With four players, everyone keeps their seat all evening."""
    if award.kind == SPORT:
        return award.count == len(games)
    counts = sum((recount(saved.match) for saved in games if saved.game.name == award.game), Counter())
    others = (counts[player, award.kind] for player in range(len(WAYS)) if player != award.player)
    return 0 < award.count == counts[award.player, award.kind] and not (
        award.best and max(others) >= award.count
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--evenings", type=count, default=100)
    parser.add_argument("--games", type=count, default=USUAL_LENGTH, help="in each")
    call = parser.parse_args()
    played = each_seed(partial(play_evening, call.games), call.evenings)
    minutes, awards = [each.minutes for each in played], [award for each in played for award in each.awards]
    print(f"minutes: median {median(minutes):.1f}, longest {max(minutes):.1f}")
    print("players with no award:", sum(len(WAYS) - each.on_the_shelf for each in played))
    print("awards that the logs do not bear out:", sum(each.untrue for each in played), "of", len(awards))
    print("awards for being the best:", sum(award.best for award in awards))
    print("kinds:", dict(Counter(str(award.kind) for award in awards).most_common()))
    print("parties, the child first:", figures([party for each in played for party in each.parties]))


if __name__ == "__main__":
    main()
