"""The ways to play that a set-up offers, and an evening's options."""

import pytest

from game.engine.setup import HandMode
from game.games import game_named
from game.games.tower.challenges import CHALLENGES
from game.modes import resume
from game.storage.store import Store
from tests.shared import with_people
from tests.window.evenings import FAMILY
from tests.window.pixels import count, pixels

ACCENT = (13, 99, 102)


def ticked(window, name):
    """Whether a tile has the badge of one that is chosen."""
    x, y, width, _ = window.idle()["controls"][name]["rect"]
    return count(pixels(window, (x + width - 9, y + 9), (6, 6)), ACCENT) > 40


def ways(window):
    return [name for name in window.idle()["controls"] if name.startswith("way-")]


def test_the_party_is_offered_first_to_three_until_they_choose_for_themselves(launch):
    window = launch(people=FAMILY[:2], size=(960, 720))
    window.press("play-tower")
    assert ways(window)[0] == "way-usual" and ticked(window, "way-usual")
    faces = window.idle()["controls"]["pip"]["rect"]
    window.press("pip")
    assert ways(window)[:2] == ["way-party", "way-usual"] and ticked(window, "way-party")
    report = window.idle()
    assert report["controls"]["pip"]["rect"] == faces and not report["faults"]
    assert f"About {game_named('tower').minutes(frozenset({'party'}), 3)} min" in report["texts"]

    for name in ("way-usual", "nova"):
        window.press(name)
    assert ticked(window, "way-usual")
    # A house rule that lengthens the game is counted for the other ways too.
    for name in ("more", "three-lives", "back"):
        window.press(name)
    quick = game_named("tower").minutes(frozenset({"quick", "three-lives"}), 4)
    assert f"About {quick} min" in window.idle("set-up")["texts"]
    for name in ("start", "pause", "menu", "play-tower"):
        window.idle()
        window.press(name)
    assert ticked(window, "way-usual") and not ticked(window, "way-party")


def test_an_evenings_options_reach_its_games_and_are_remembered(launch):
    window = launch(people=FAMILY[:2], size=(960, 720))
    for name in ("evening", "young", "hand-1-assisted", "spoken-1", "swivel-open-colours", "back", "more"):
        window.press(name)
    assert "tower-cooperative" not in window.idle("evening-rules")["controls"]
    # With no secrets, there is nothing to guess.
    assert ticked(window, "tower-party") and not ticked(window, "swivel-hunches")
    for name in ("tower-three-lives", "back", "start"):
        window.press(name)
    window.idle("tower")
    evening = resume(Store(window.home), "evening")
    setup = evening.saved.match.setup
    assert setup.rules == {"three-lives"} and evening.scoreboard.options["swivel"] == ("open-colours",)
    assert [(each.hand, each.spoken) for each in setup.players] == [
        (HandMode.FREE, False),
        (HandMode.ASSISTED, True),
    ]
    for name in ("pause", "menu", "evening", "more"):
        window.press(name)
    assert ticked(window, "tower-three-lives") and ticked(window, "swivel-open-colours")


@pytest.mark.long
def test_a_challenge_that_is_met_offers_the_next_that_the_family_has_not_and_is_ticked(launch, folder):
    first, second, third, *_ = CHALLENGES
    with_people(folder / "home", FAMILY[0]).trophies.reach("tower", second)
    window = launch("tower", "--rule", first, "--players", "cpu:expert", "--seed", "1", size=(960, 720))
    assert window.idle("result")["focus"] == "next-challenge"
    window.press("next-challenge")
    for name in ("pause", "menu", "play-tower", "way-challenge"):
        window.press(name)
    assert resume(Store(window.home), "tower").saved.match.setup.rules == {third}
    assert ticked(window, f"challenge-{second}") and not ticked(window, f"challenge-{third}")
    for name in (f"challenge-{second}", "start"):
        window.press(name)
    window.wait(lambda report: report["screen"] == "tower")
    assert Store(window.home).preferences.last_setups["tower"].setup.rules == {second}
