"""From Pause: another hand, a stand-in, and the owner's return."""

from game.engine.setup import HandMode
from game.modes import resume
from game.modes.evening import Evening
from game.storage.store import Store
from tests.shared import with_people
from tests.window.evenings import FAMILY
from tools.drive import moves
from tools.drive.keys import Keys


def test_a_hand_is_changed_and_a_seat_is_lent_and_taken_back_in_an_evening(launch, folder):
    Evening.start(with_people(folder / "home", *FAMILY[:3]), FAMILY[:2], 2).update()
    window = launch()
    keys = Keys(window, gamepad=False)

    def press(*names):
        return [keys.press(name) for name in names][-1]

    def stored():
        return resume(Store(window.home), "evening").saved

    press("continue-evening", "pause", "seats", "hand-0-assisted", "back")
    assert stored().match.setup.players[0].hand is HandMode.ASSISTED and not stored().practice

    warning = " ".join(press("pause", "seats", "lend-0", "person-0")["texts"])
    assert "Let Mamie play for Zoé?" in warning and "practice" in warning and "The evening goes on" in warning
    assert not stored().practice
    report = press("confirm", "back")
    assert {"Mamie plays for Zoé.", "Practice: not in the records", "Game 1 of 2"} < set(report["texts"])
    for _ in range(3):
        report = moves.reckless_tower_move(window)
    assert report["turn"] == 1

    report = press("pause", "seats", "take-back-0", "back")
    assert "Zoé" in report["texts"] and not any("Mamie" in text for text in report["texts"])
    # The replay names whoever made each move.
    (save,) = window.home.glob("evening.json")
    window.process.kill()
    window = launch("replay", str(save))
    window.press("next")
    assert window.idle("replay")["texts"][0] == "Mamie"


def test_a_guest_stands_in_and_then_a_computer_plays_the_seat(launch):
    window = launch("swivel", "--players", "Zoé,cpu:easy", "--seed", "1")
    for name in ("pause", "seats", "lend-0", "guest", "done", "confirm"):
        window.idle()
        window.press(name)
    report = window.idle("seats")
    assert "Player 1 plays for Zoé." in report["texts"] and "hand-0-free" not in report["controls"]
    for name in ("take-back-0", "lend-0", "zigzag", "confirm", "back"):
        window.idle()
        window.press(name)
    assert "Zigzag plays for Zoé." in window.idle("result")["texts"]
    assert Store(window.home).results.tallies() == {}
