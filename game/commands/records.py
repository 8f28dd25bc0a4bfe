"""`records`: one line of JSON for each person in the data folder, or for each of the tallest towers."""

import json
import sys
from collections.abc import Iterator

from game.arguments import PROGRAM
from game.engine.game import Report
from game.games import game_names
from game.modes.evening import Evening
from game.storage.results import Tally, player_key
from game.storage.store import Store


def print_records(towers: bool) -> None:
    store = Store()
    if not store.folder.exists():
        return
    if not store.folder.is_dir():
        raise NotADirectoryError(f"{store.folder} is not a folder")
    store.database.open()
    for notice in store.take_notices():
        print(f"{PROGRAM}: {notice.text}", file=sys.stderr)
    for line in _towers(store) if towers else _people(store):
        print(json.dumps(line))


def _people(store: Store) -> Iterator[Report]:
    tallies, columns = store.results.tallies(), [*game_names(), Evening.name]
    for person in store.people.all():
        counts, progress = (
            dict.fromkeys(columns, Tally()) | tallies.get(person, {}),
            store.progress.of(person),
        )
        yield {
            "name": person.name,
            "wins": {game: tally.won for game, tally in counts.items()},
            "played": {game: tally.played for game, tally in counts.items()},
            "stars": sum(progress.stars.values()),
            "rungs": {game: sum(each == game for each, _ in progress.rungs) for game in game_names()},
            "id": person.id,
            "hand": person.hand,
        }


def _towers(store: Store) -> Iterator[Report]:
    for game, league in store.results.leagues():
        for best in store.results.best(game, league):
            yield {
                "rings": best.score[0],
                "moved": best.score[1],
                "names": [player_key(p) if p.level else p.name for p in best.players],
                "when": best.ended.isoformat(),
                "league": league,
            }
