"""People and what they have under way, as a player meets them."""

import shutil

import pytest

from game.engine.setup import Player
from game.games.swivel.board import cell_name
from game.games.swivel.puzzles.position import moves_of
from game.modes.books import book
from game.modes.evening import Evening
from game.storage.store import Store
from tests.shared import SAMPLES, names_in, toppled
from tools.bench.window import with_results
from tools.drive import moves
from tools.drive.keys import GAMEPAD_HOST, Keys
from tools.drive.window import BRISK

pytestmark = pytest.mark.long


def test_the_first_person_is_given_the_guests_stars_and_the_second_only_if_they_ask(launch):
    def solve_as_a_guest(number):
        window.press(f"puzzle-{number + 1}")
        window.click(window.idle("puzzle")["cells"][cell_name(moves_of(book("swivel")[number])[0].cell)])
        window.idle("puzzle-result")
        window.press("back")
        window.idle("puzzles")
        window.press("who")

    def stars_of_a_newcomer(name, *choices):
        moves.make_person(window, name, *choices)
        report = window.idle("puzzles")
        assert name in report["texts"]
        window.press("who")
        return report["stars"][:2]

    window = launch("puzzle")
    window.press("game-swivel")
    solve_as_a_guest(0)
    assert stars_of_a_newcomer("Lou") == [3, 0]
    window.press("person-1")
    assert window.idle("puzzles")["stars"][0] == 0
    solve_as_a_guest(1)
    assert stars_of_a_newcomer("Max") == [0, 0] and stars_of_a_newcomer("Eve", "guest-stars") == [0, 3]


def test_two_windows_each_add_a_person_and_see_the_others(launch, folder):
    window = launch()
    window.press("people")
    Store(folder / "home").people.add(Player("Sam", face="owl", accent="pink"))
    moves.make_person(window, "Lou")
    assert {"Sam", "Lou"} < set(window.idle("people")["texts"])
    assert names_in(Store(window.home)) == ["Sam", "Lou"]


@pytest.mark.parametrize("gamepad", [False, True], ids=["keyboard", "gamepad"])
def test_an_evening_displaced_between_two_games_is_resumed_from_the_replays(launch, folder, gamepad):
    store = Store(folder / "home")
    toppled(Evening.start(store, (Player("Zoé"), Player("Sam")), 3, {"tower": {"quick"}}))
    Evening.start(store, (Player("Léa"), Player("Max")), 2).update()
    keys = Keys(window := launch(**({"program": GAMEPAD_HOST} if gamepad else {})), gamepad)
    assert "Left between two games" in keys.press("replays")["texts"]
    assert keys.press("game-1")["totals"] == [0, 3]
    keys.press("next")
    assert "Game 2 of 3" in moves.look_at_secrets(window)["texts"]
    assert [[player.name for player in game.players] for game in store.shelved()] == [["Léa", "Max"]]


def test_a_damaged_database_is_restored_with_a_notice_in_french(launch, folder):
    Store(shutil.copytree(SAMPLES / "data-folder-2", folder / "home")).database.create()
    (folder / "home" / "family.db").write_bytes(b"?" * 5000)
    # The menu reads it, for the streak.
    window = launch("--lang", "fr", prefer=None)
    damaged, restored = (text for text in window.idle("message")["texts"] if "family.db" in text)
    assert damaged.endswith(".damaged") and "copie" in restored
    for name in ("back", "records"):
        window.press(name)
    assert {"Zoé", "Sam", "Mamie"} < set(window.idle("records")["texts"])
    window.press("tallies")
    assert "1 / 1" in window.idle("tallies")["texts"]


def test_the_records_of_many_people_are_turned_through_without_the_pointer(launch, folder):
    with_results(folder, 30, 300)
    keys, seen = Keys(launch(), False), []
    keys.press("records")
    for name in ("tallies", "older", "older"):
        seen += [text for text in keys.press(name)["texts"] if text.startswith("Zoé") and "," not in text]
    assert sorted(seen) == sorted(names_in(Store(folder / "home"))) and len(seen) == 30


def test_the_guests_of_a_game_from_the_command_line_are_named_in_the_stored_language(launch):
    texts = " ".join(launch("tower", prefer=BRISK | {"language": "fr"}).idle("tower")["texts"])
    assert "Joueur 1" in texts and "Player" not in texts
