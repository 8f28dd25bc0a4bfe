"""The show that ends an evening."""

import time
from dataclasses import replace
from functools import partial

import numpy as np
import pytest

from game.storage.store import Store
from game.ui.sound.voice import clip_of
from tests.shared import with_people
from tests.window.evenings import FAMILY, open_the_show, store_last_move
from tests.window.pixels import count, pixels
from tools.drive import moves
from tools.drive.clock_host import CLOCK_HOST, Clock
from tools.drive.keys import GAMEPAD_HOST, Keys
from tools.drive.recording import Recording
from tools.drive.window import BRISK

BLUE_COLUMN = (25, 70, 180)
MOST_MOVES = 400


def step_under(picture, foot):
    """How many rows lie between that pixel and the felt, straight below it."""
    x, y = map(round, foot)
    # From under the feet, which may be green too.
    red, green, _ = picture[y + 10 :, x].T
    return int(np.argmax(green > 1.4 * red + 5))


@pytest.mark.parametrize(
    "earlier", [(0, 2, 2, 1), (0, 3, 3, 3, 3, 3, 3, 3)], ids=["second shared", "all tied"]
)
def test_those_who_tie_are_drawn_on_one_step_and_those_past_third_beside_it(launch, folder, earlier):
    players = FAMILY[: len(earlier)]
    store_last_move(with_people(folder / "home", *players), players, earlier)
    window = launch(size=(960, 540))
    open_the_show(window)
    window.key("Escape")
    report = window.wait(lambda report: report.get("part") == "end")
    picture = pixels(window)
    heights = [step_under(picture, foot) for foot in window.idle()["feet"]]
    assert not report["faults"]
    for player, total in enumerate(report["totals"]):
        for other, others in enumerate(report["totals"]):
            gap = heights[player] - heights[other]
            assert abs(gap) < 8 if total == others else gap * np.sign(total - others) > 12, heights
    on_the_table = [sum(other > total for other in report["totals"]) > 2 for total in report["totals"]]
    assert [height < 25 for height in heights] == on_the_table, heights
    assert [act == "CHEER" for act in window.report["acts"]] == [
        t == max(report["totals"]) for t in report["totals"]
    ]


def test_the_show_climbs_from_last_place_and_is_hurried_by_the_key_that_then_starts_a_rematch(launch, folder):
    players = FAMILY[:3]
    store = with_people(folder / "home", *players)
    store_last_move(store, players, (1, 0, 2), with_a_fall=True)
    window = launch(program=CLOCK_HOST, size=(960, 540))
    window.press("continue-evening")
    window.click(window.idle("swivel")["cells"]["d1"])
    window.idle("result")
    (clock := Clock(window)).stop()
    window.key("Return")
    seen = []
    for _ in range(8):
        report = window.idle("podium")
        seen.append((report["part"], *report["about"]))
        assert report["focus"] == "rematch" and not report["faults"]
        assert ("Mamie · Took part in 1 game." in report["texts"]) == (seen[-1] == ("award", 2))
        window.key("Return")
        clock.step_until(lambda report: not report["active"])
    climbs, awards = [("climb", 1), ("climb", 2), ("climb", 0)], [("award", 1), ("award", 2), ("award", 0)]
    assert seen == [("opening",), *climbs, ("crown", 0), *awards]

    # That was the fall. It can be seen again: the tower stands, and then lies on the table.
    window.press("fall")
    assert "Sam brought it down." in clock.step()["texts"]
    standing = count(np.asarray(window.picture(settled=False).convert("RGB"), int)[100:300], BLUE_COLUMN, 70)
    clock.step_until(lambda report: "SULK" in report["acts"] and not report["active"])
    assert standing > 150 > count(pixels(window)[100:250], BLUE_COLUMN, 70)

    report = clock.step_until(lambda report: report.get("part") == "end" and not report["hurrying"])
    assert {"A good sport", "Zoé wins the evening!"} < set(report["texts"])
    window.key("Return")
    assert "Game 1 of 2" in clock.step_until(lambda report: report["screen"] == "tower")["texts"]


def test_a_listener_hears_the_winner_and_then_each_award(launch, folder, tmp_path):
    players, recording = (
        (FAMILY[0], replace(FAMILY[1], spoken=True), FAMILY[2]),
        Recording(tmp_path / "sound"),
    )
    store_last_move(with_people(folder / "home", *players), players, (1, 2, 0))
    window = launch(environment=recording.environment)
    open_the_show(window)
    since = time.monotonic()
    for sentence in (
        "Well done, Cat, you win!",
        "Bear, here is your award!",
        "A good sport",
        "Rabbit, here is your award!",
    ):
        # The names come through at about 0.9. Under a cheer at full volume, it would be 0.6.
        heard = partial(recording.find, clip_of(sentence, "en"), since, least=0.7, seconds=0.7)
        window.wait(lambda _, heard=heard: heard(time.monotonic()))
        since = heard(time.monotonic()).time
    assert window.wait(lambda report: report.get("part") == "end")["unrecorded"] == []


@pytest.mark.long
@pytest.mark.parametrize("gamepad", [False, True], ids=["mouse", "gamepad"])
def test_a_family_of_four_plays_an_evening_in_french_to_its_rematch(launch, gamepad):
    host = {"program": GAMEPAD_HOST} if gamepad else {}
    window = launch(people=FAMILY[:4], prefer=BRISK | {"language": "fr"}, **host)
    pad = Keys(window, gamepad=True)
    press = pad.press if gamepad else window.press

    def play(move):
        for _ in range(MOST_MOVES):
            if (report := window.idle())["screen"] == "result":
                return report
            assert not report["faults"]
            move()
        raise AssertionError("the game never ended")

    def swivel_move():
        if moves.look_at_secrets(window)["screen"] == "swivel":
            moves.swivel_move(window)

    for name in ("evening", "games-2", "start"):
        press(name)
    play(pad.reckless_tower_move if gamepad else partial(moves.reckless_tower_move, window))
    press("again")
    assert "Après la partie 1 sur 2" in window.idle("scores")["texts"]
    press("next")
    play(pad.swivel_move if gamepad else swivel_move)
    press("again")

    report = window.wait(lambda report: report.get("part") == "end" and not report["hurrying"])
    assert report["focus"] == "rematch" and "Revanche" in report["texts"] and not report["faults"]
    assert {"fall", *(f"award-{player}" for player in range(4))} < set(report["controls"])
    store, totals = Store(window.home), report["totals"]
    tallies = {person.id: counts["evening"] for person, counts in store.results.tallies().items()}
    assert [tallies[person.id] for person in FAMILY[:4]] == [(total == max(totals), 1) for total in totals]
    assert [len(store.trophies.of(person)) for person in FAMILY[:4]] == [1] * 4
    pad.give("confirm") if gamepad else window.press("rematch")
    assert {"Partie 1 sur 2", "Zoé", "Sam", "Mamie", "Léo"} < set(window.idle("tower")["texts"])
