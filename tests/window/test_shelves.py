"""The records, as shelves of trophies."""

from game.modes.mode import tallied
from game.storage.results import Result
from game.storage.store import Store
from tests.shared import names_in, with_people
from tests.window.evenings import FAMILY
from tests.window.pixels import count, pixels
from tools.bench.window import with_results
from tools.drive.keys import Keys

GOLD = (255, 204, 64)


def gold_on(window, shelf):
    x, y, width, height = map(round, window.idle("records")["controls"][shelf]["rect"])
    return count(pixels(window)[y : y + height, x + width // 5 - 20 : x + width], GOLD, 20)


def test_cups_awards_and_milestones_stand_on_their_shelves_until_they_are_deleted(launch, folder):
    store = with_people(folder / "home", *FAMILY[:2])
    store.results.add(Result("one", "evening", "evening", tallied(FAMILY[:2], [1])))
    store.trophies.award("one", FAMILY[1], "", "sport", 2, False)
    store.results.add(Result("two", "evening", "evening", tallied(FAMILY[:2], [1])))
    store.trophies.award("two", FAMILY[1], "tower", "of a later release", 2, False)
    store.trophies.reach("tower", "giraffe")
    window = launch(size=(960, 720))
    window.press("records")
    assert [text for text in window.idle("records")["texts"] if text in ("Zoé", "Sam")] == ["Sam", "Zoé"]
    assert gold_on(window, "shelf-0") > 1000 and gold_on(window, "shelf-1") == 0 < gold_on(
        window, "shelf-family"
    )
    window.press("shelf-0")
    assert {"Sam", "Evenings", "2 wins", "2 played", "A good sport"} < set(window.idle("shelf")["texts"])

    for name in ("back", "tallies", "clear"):
        window.press(name)
    assert "awards" in " ".join(window.idle("confirm")["texts"])
    for name in ("confirm", "back"):
        window.press(name)
    assert gold_on(window, "shelf-0") == gold_on(window, "shelf-1") == gold_on(window, "shelf-family") == 0


def test_everyone_has_a_shelf_on_one_of_the_pages(launch, folder):
    with_results(folder, 10, 40)
    keys, seen = Keys(launch(), gamepad=False), []
    for name in ("records", "older", "older"):
        seen += [text for text in keys.press(name)["texts"] if text.startswith("Zoé")]
    assert sorted(seen) == sorted(names_in(Store(folder / "home")))
