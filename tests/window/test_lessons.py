"""A child who cannot read: she listens, and does what the ghost hand does."""

import time
from functools import partial
from itertools import pairwise

import pytest

from game.engine.setup import Player
from game.storage.store import Store
from game.ui.faces import ACCENT_COLOURS
from game.ui.sound.voice import clip_of
from tests.window.pixels import count, pixels
from tools.assets.spoken_lines import spoken_lines
from tools.drive import moves
from tools.drive.recording import RATE, Recording, decoded
from tools.drive.window import BRISK

SPOKEN = set(spoken_lines("fr"))
# She is quick, and moves on once she has heard the beginning.
HEARD_SECONDS = 1.0


@pytest.mark.parametrize(("game", "least"), [("tower", 8), ("swivel", 7)])
def test_a_lesson_is_finished_in_french_by_the_ghost_hand_and_each_step_is_spoken(
    launch, tmp_path, game, least
):
    recording, steps = Recording(tmp_path / "sound"), []
    window = launch(prefer=BRISK | {"language": "fr"}, environment=recording.environment)
    began = time.monotonic()
    window.press(f"learn-{game}")
    while (report := window.idle())["screen"] != "lesson-done":
        prompt = report["texts"][1]
        assert prompt in SPOKEN and "repeat" in report["controls"]
        if not steps:
            x, y = window.wait(lambda report: report["ghost"])["ghost"][0]
            assert count(pixels(window, (x + 5, y + 28), (10, 8)), (235, 240, 240), 90) > 150
        if prompt not in steps:
            steps.append(prompt)
            heard = partial(recording.find, clip_of(prompt, "fr"), began, seconds=HEARD_SECONDS)
            window.wait(lambda _, heard=heard: heard(time.monotonic()))
        began, before = time.monotonic(), report
        moves.follow_the_ghost(window)
    assert len(steps) >= least and report["unrecorded"] == []
    if game == "tower":
        assert (before["roll"], before["current"], report["rounds"]) == ("white", 1, [5])
        assert any("Le noir" in step for step in steps)
        assert report["winner"] == 0 and {"Tu as gagné\xa0!", "Zigzag a perdu."} < set(report["texts"])
    else:
        assert report["winner"] == 0 and report["board"].count("wild") == 1
    assert not Store(window.home).has_unfinished(game)


@pytest.mark.long
def test_a_lesson_is_the_newest_persons_and_a_fall_of_her_own_wins_nothing(launch):
    window = launch(people=[Player("Sam", face="cat", accent="pink", id="sam")])
    window.press("people")
    moves.make_person(window, "Lou", "face-frog", "accent-turquoise")
    for name in ("back", "learn-tower"):
        window.idle()
        window.press(name)
    assert window.idle("tower")["texts"][0] == "Lou"
    assert count(pixels(window), [255 * part for part in ACCENT_COLOURS["turquoise"]], 12) > 5000
    report = moves.follow_the_ghost_until(window, lambda report: report["roll"] == "black")
    window.click(moves.bring_into_view(window, report["storeys"][1][7]))
    texts = window.idle("lesson-done")["texts"]
    assert {"The tower fell!", "Lou is out.", "Try again"} < set(texts) and "You win!" not in texts
    window.press("again")
    assert window.idle("tower")["turn"] == 0


@pytest.mark.long
def test_only_the_child_is_read_to_never_a_secret_and_the_ghost_comes_when_she_hesitates(launch, tmp_path):
    recording = Recording(tmp_path / "sound")
    people = (Player("Zoé", face="owl", spoken=True, id="zoé"),)
    prefer = BRISK | {"effects_volume": 0.0, "turn_volume": 0.0}
    window = launch(
        "swivel",
        "--players",
        "Sam,Zoé",
        "--seed",
        "1",
        prefer=prefer,
        people=people,
        environment=recording.environment,
    )

    def said_until_silence(action):
        start = time.monotonic()
        action()
        window.wait(lambda report: not (report["speaking"] or report["active"]))
        recording.wait_until(end := time.monotonic() + 0.2)
        heard = {
            text: recording.find(clip_of(text, "en"), start, end, 0.8, HEARD_SECONDS) for text in candidates
        }
        found = sorted((each.time, text) for text, each in heard.items() if each)
        for (first, text), (second, _) in pairwise(found):
            assert second - first > len(decoded(clip_of(text, "en"))) / RATE - 0.25
        return [text for _, text in found]

    call, prompt = "Owl, it’s your turn!", "You drew this token. Put it on an empty cell."
    secret = "This is your secret colour. Remember it, then hide it."
    candidates = (call, "Cat, it’s your turn!", prompt, secret, "That cell is taken.")
    for name in ("show", "back"):
        window.press(name)
    window.wait(lambda report: report["controls"].get("show", {}).get("on"))
    assert said_until_silence(lambda: window.press("show")) == [secret]
    assert said_until_silence(lambda: window.press("back")) == ["Cat, it’s your turn!"]
    cell = window.report["cells"]["d4"]
    assert said_until_silence(lambda: window.click(cell)) == [call, prompt]
    assert said_until_silence(lambda: window.click(cell)) == ["That cell is taken."]
    assert window.report["ghost"] == []
    assert said_until_silence(lambda: window.press("repeat")) == [call, prompt]
    assert moves.follow_the_ghost(window)["turn"] == 2 and window.report["unrecorded"] == []
