"""A data folder that the first release left after games in its window, and what that release read in it."""

import json
import shutil

import pytest

from game.games.swivel.record import board_rows
from game.games.tower.table.outcome import frame_at
from game.storage.exchange import open_game
from game.storage.store import Store
from tests.shared import SAMPLES

FOLDER = SAMPLES / "data-folder-1"
EXPECTED = json.loads(FOLDER.with_suffix(".expected.json").read_bytes())


@pytest.mark.parametrize("name", EXPECTED)
def test_every_game_reads_as_the_release_read_it(name):
    match = open_game(FOLDER / name).match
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
    assert read == EXPECTED[name]


def test_the_folder_opens_with_every_game_win_and_setting(tmp_path):
    store = Store(shutil.copytree(FOLDER, tmp_path / "home"))
    assert [game.over for game in store.finished()] == [False, True, True, True, True]
    assert store.records().wins == {"tower": {"Sam": 1}, "swivel": {"cpu:easy": 1, "Zoé": 1}}
    assert [(tower.rings, tower.moved) for tower in store.records().towers] == [(8, 17)]
    assert (
        json.loads(store.preferences.encode()).items()
        >= json.loads((FOLDER / "preferences.json").read_bytes()).items()
    )
    for game in ("tower", "swivel"):
        saved = store.unfinished(game)
        assert len(saved.match.log) == EXPECTED[f"{game}.json"]["actions"]
        assert store.autosave(saved) == store.slot_path(game)
    assert store.finished_count() == 5 and store.take_notices() == []
