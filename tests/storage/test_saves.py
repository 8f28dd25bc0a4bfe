"""Reading saves, from the samples and from files that are wrong."""

import json
import random
import tracemalloc

import pytest

from game.director.history import History
from game.engine.setup import HandMode, Level, Player, Setup
from game.formats.errors import RecordError
from game.formats.text import MOST_BYTES
from game.games import game_names
from game.games.swivel.record import write_swivel
from game.games.tower.table.outcome import fall_of, rest_at
from game.storage.exchange import open_game, parse_game, write_game
from game.storage.preferences import LastSetup, Preferences
from game.storage.saved_game import SavedGame
from game.storage.stored import VERSION, NewerVersion
from game.storage.summary import read_summary
from tests.shared import SAMPLES
from tools.drive.random_play import match_of, play_to_end


def changed(name, **fields):
    return json.dumps({**json.loads((SAMPLES / name).read_bytes()), **fields}).encode()


def test_the_current_version_has_its_samples():
    for kind in ("swivel-save", "tower-save", "preferences"):
        assert (SAMPLES / f"{kind}-{VERSION}.json").is_file()


def test_version_1_save_with_hunches():
    hunches = open_game(SAMPLES / "hunches-save-1.json").match.state.hunches
    assert [(each.by, each.about, each.colour, each.early) for each in hunches] == [
        (1, 2, "yellow", True),
        (2, 1, "orange", False),
        (0, 2, "green", False),
    ]


def test_version_1_swivel_save_and_record():
    saved = open_game(SAMPLES / "swivel-save-1.json")
    match = saved.match
    assert (match.state.turn, match.current, match.state.hand) == (13, 0, "yellow")
    assert match.state.secrets == ("green", "yellow", "violet")
    assert saved.aids == {"threes"} and not History(saved).can_undo
    assert write_swivel(match) == (SAMPLES / "swivel-record-1.txt").read_text(encoding="utf-8")
    assert open_game(SAMPLES / "swivel-record-1.txt").match.state.board == match.state.board
    History(saved).redo()
    assert match.state.turn == 14


def test_version_1_tower_save_holds_its_poses_and_its_fall():
    match = open_game(SAMPLES / "tower-save-1.json").match
    assert (match.ending.winner, match.state.rounds) == (1, (6,))
    top_ring = rest_at(match, len(match.log) - 3).layout.rings[-1]
    assert top_ring[:3] == pytest.approx([0.1061, 0.2563, 248.9553])
    fall = fall_of(match.log[-1].outcome)
    assert (fall.storey, fall.cause) == (2, "balance") and fall.footage.duration > 1


def test_damaged_poses_are_refused_with_their_action():
    data = (SAMPLES / "tower-save-1.json").read_bytes().replace(b'"rings":"', b'"rings":"AAAA', 1)
    with pytest.raises(RecordError, match=r"action \d+: the stored poses are damaged"):
        parse_game(data)


def test_version_1_seeds_still_give_the_same_chance():
    for game in game_names():
        match = open_game(SAMPLES / f"{game}-save-1.json").match
        due = [match.rules.chance_action(state, match.chance) for state in match.states[:-1]]
        assert any(due)
        assert all(action in (None, entry.action) for action, entry in zip(due, match.log, strict=True))


def test_version_1_preferences():
    players = (Player("Zoé", hand=HandMode.MANUAL), Player.computer(Level.EASY))
    setup = Setup("tower", players, frozenset({"three-lives"}), first=1)
    assert Preferences.decode((SAMPLES / "preferences-1.json").read_bytes()) == Preferences(
        language="fr",
        volume=0.5,
        effects_volume=0.75,
        turn_volume=0.25,
        full_screen=True,
        quality="low",
        text_size=1.25,
        high_contrast=True,
        reduced_motion=True,
        animation_speed=2.0,
        pull_sensitivity=0.5,
        bindings={"undo": ("u", "z")},
        games_tried=("swivel", "tower"),
        last_setups={"tower": LastSetup(setup, free_undo=True, aids=frozenset({"load-view"}))},
    )


def test_settings_out_of_range_are_brought_in_and_unknown_ones_skipped():
    preferences = Preferences.decode(changed("preferences-1.json", volume=7, text_size=0.1, colour="pink"))
    assert (preferences.volume, preferences.text_size) == (1.0, 1.0)


def test_a_newer_save_is_refused_by_its_version():
    with pytest.raises(NewerVersion, match="version 2 needs a newer"):
        parse_game(changed("swivel-save-1.json", version=2, log="in another shape"))


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"id": "../../x"}, "matching regex .* at `id`"),
        ({"seed": True}, "Expected `int`, got `bool` - at `seed`"),
        ({"played": 30}, "the log has 31 actions"),
        ({"first": 3}, "not at the table"),
        ({"game": "x" * 999}, "^there is no game named 'x+…x+'$"),
        ({"log": [{"action": ["place", 0]}], "played": 1, "undone": 0}, "action 1: it is not the time"),
        ({"log": [{"action": ["topple"]}], "played": 0, "undone": 1}, "action 1: 'topple' is not an action"),
    ],
)
def test_a_bad_save_gives_its_cause(fields, cause):
    with pytest.raises(RecordError, match=cause):
        parse_game(changed("swivel-save-1.json", **fields))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_save_that_an_editor_laid_out_again_still_opens(tmp_path, encoding):
    original, path = SAMPLES / "swivel-save-1.json", tmp_path / "save.json"
    text = json.dumps(json.loads(original.read_bytes()), indent=2, ensure_ascii=False)
    path.write_text(text, encoding=encoding, newline="\r\n")
    assert open_game(path).match.log == open_game(original).match.log
    assert read_summary(path).players == read_summary(original).players


def test_other_files_are_refused_with_their_cause():
    for data, cause in (
        (b"game: tower\nstorey: 0", "a tower position has no moves"),
        ((SAMPLES / "preferences-1.json").read_bytes(), "not a Tower & Swivel save"),
        (b"game: swivel\n".ljust(MOST_BYTES + 1), "over 1 MB"),
    ):
        with pytest.raises(RecordError, match=cause):
            parse_game(data)


def test_written_games_are_numbered_and_open_again(tmp_path):
    games = [SavedGame(play_to_end(match_of(game), random.Random(1))) for game in game_names() * 2]
    paths = [write_game(saved, tmp_path / "new") for saved in games]
    assert [path.name for path in paths] == [
        "tower-0001.json",
        "swivel-0001.txt",
        "tower-0002.json",
        "swivel-0002.txt",
    ]
    assert [open_game(path).match.state for path in paths] == [saved.match.state for saved in games]


def test_a_small_save_is_read_in_little_memory():
    open_game(SAMPLES / "swivel-save-1.json")
    tracemalloc.start()
    open_game(SAMPLES / "swivel-save-1.json")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 4 * MOST_BYTES
