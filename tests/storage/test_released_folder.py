"""The data folder that each release left after games in its window, and what that release read in it."""

import json
import random
import shutil
from dataclasses import replace
from datetime import UTC, datetime

import pytest

from game import modes
from game.engine.characters import computer
from game.games.swivel.record import board_rows
from game.games.tower.table.outcome import frame_at
from game.modes.books import book
from game.modes.daily import streak
from game.modes.players import guest, solo_player
from game.modes.puzzle import PuzzleAttempt
from game.storage.exchange import open_game
from game.storage.progress import Progress
from game.storage.store import Store
from tests.shared import SAMPLES, played_out, toppled, wins

FOLDER, SECOND_FOLDER = SAMPLES / "data-folder-1", SAMPLES / "data-folder-2"
EXPECTED = {
    folder / name: read
    for folder in (FOLDER, SECOND_FOLDER)
    for name, read in json.loads(folder.with_suffix(".expected.json").read_bytes()).items()
}


@pytest.mark.parametrize("path", EXPECTED, ids=lambda path: str(path.relative_to(SAMPLES)))
def test_every_game_reads_as_the_release_read_it(path):
    match = open_game(path).match
    read = {
        "players": [player.name for player in match.setup.players],
        "rules": sorted(match.setup.rules),
        "actions": len(match.log),
        "undone": len(match.undone),
        "turn": match.state.turn,
        "over": bool(match.ending),
        "winner": match.ending and match.ending.winner,
    }
    if match.setup.game == "swivel":
        read["board"] = "/".join(board_rows(match.state.board))
    else:
        read["rounds"] = list(match.state.rounds)
        read["seventh_ring"] = frame_at(match, len(match.log)).rings[6, :3].round(2).tolist()
    assert read == EXPECTED[path]


def test_the_folder_opens_with_every_game_win_and_setting(tmp_path):
    store = Store(shutil.copytree(FOLDER, tmp_path / "home"))
    assert [game.over for game in store.archived()] == [False, True, True, True, True]
    assert (wins(store, "tower"), wins(store, "swivel")) == ({"Sam": 1}, {"pip": 1, "Zoé": 1})
    assert store.results.tallies()[computer("pip")] == {"tower": (0, 1), "swivel": (1, 1)}
    assert len({person.face for person in store.people.all()}) == 4
    assert store.people.find(store.preferences.last_setups["tower"].setup.players[0]).name == "Zo"
    assert (
        json.loads(store.preferences.encode()).items()
        >= json.loads((FOLDER / "preferences.json").read_bytes()).items()
    )
    for game in ("tower", "swivel"):
        saved = store.unfinished(game)
        assert len(saved.match.log) == EXPECTED[FOLDER / f"{game}.json"]["actions"]
        assert store.autosave(saved) == store.slot_path(game)
    assert store.archive_size() == 5 and store.take_notices() == []


def test_the_second_folder_opens_with_every_person_star_streak_rung_and_its_evening(tmp_path):
    store = Store(shutil.copytree(SECOND_FOLDER, tmp_path / "home"))
    zoe, sam, _ = people = store.people.all()
    assert [(each.name, each.hand, each.face, each.spoken) for each in people] == [
        ("Zoé", "assisted", "cat", True),
        ("Sam", "free", "owl", False),
        ("Mamie", "free", "rabbit", False),
    ]
    puzzles = [book("swivel")[0], book("swivel")[1], book("tower")[0]]
    stars = [
        [store.progress.of(person).stars.get(puzzle.id) for puzzle in puzzles]
        for person in (zoe, sam, guest(store))
    ]
    assert stars == [[None, 1, 1], [3, 2, None], [1, None, None]]
    assert streak(store.progress.of(zoe), "swivel", datetime(2026, 12, 30, tzinfo=UTC)) == 1
    assert store.progress.of(sam).rungs == {("swivel", "zigzag")} and solo_player(store) == sam
    assert [PuzzleAttempt(store, puzzle, sam).worth for puzzle in puzzles] == [3, 2, 3]
    mode = modes.resume(store, "evening")
    assert (mode.scoreboard.totals, mode.scoreboard.players) == ([1, 1, 3], tuple(people))
    toppled(played_out(mode, random.Random(0)).next())
    assert [store.results.tallies()[person]["evening"].played for person in people] == [1, 1, 1]
    assert store.archive_size() == 4 and store.take_notices() == []


def test_an_old_game_that_was_counted_as_it_was_cut_off_is_not_counted_again(tmp_path):
    store = Store(shutil.copytree(FOLDER, tmp_path / "home"))
    path = store.folder / "records.json"
    path.write_bytes(path.read_bytes().replace(b"55ca604b3c6686e9", store.unfinished("tower").id.encode()))
    before = store.results.tallies()
    toppled(modes.resume(store, "tower"))
    assert store.results.tallies() == before
    played_out(modes.resume(store, "swivel"), random.Random(0))
    assert store.results.tallies()[store.people.named("Zoé")]["swivel"].played == 2


def test_the_limits_of_hints_and_the_days_of_a_journey_carry_over(tmp_path):
    store = Store(shutil.copytree(SECOND_FOLDER, tmp_path / "home"))
    old = json.loads((SAMPLES / "records-1-progress.json").read_bytes())
    old["progress"]["zoé"] |= {
        "limits": {"abc": 1},
        "zones": {"tower": -480},
        "skipped": ["tower 2026-12-26"],
    }
    (store.folder / "records.json").write_text(json.dumps(old))
    assert store.progress.of(store.people.named("Zoé")) == Progress(
        {"tower 2026-12-25": 2},
        {"tower 2026-12-25": 2, "abc": 1},
        frozenset({"tower 2026-12-26"}),
        {"tower": -480},
        frozenset({("swivel", "zigzag"), ("swivel", "pip")}),
    )


def test_saving_the_preferences_keeps_the_old_list_of_people(tmp_path):
    store = Store(shutil.copytree(SECOND_FOLDER, tmp_path / "home"))
    store.save_preferences(replace(store.preferences, volume=0.1))
    before, after = (
        json.loads((each / "preferences.json").read_bytes()) for each in (SECOND_FOLDER, store.folder)
    )
    assert after["people"] == before["people"] and after["volume"] == 0.1
