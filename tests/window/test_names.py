"""Names in the world's scripts, pasted into the real window and read from its pixels."""

import subprocess
from contextlib import ExitStack

import numpy as np
import pytest

from game.engine.setup import Player, Setup
from game.storage.preferences import LastSetup
from game.storage.store import Store
from tests.shared import names_in
from tests.window.pixels import pixels
from tools.drive.window import BRISK

# Two names of one length in each script. As boxes, they would look the same.
PAIRS = {
    "Greek": ("Ελένη", "Νίκος"),
    "Cyrillic": ("Әсел", "Ғали"),
    "Arabic": ("محمد", "ليلى"),
    "Hebrew": ("שרה", "דוד"),
    "Chinese": ("子涵", "陳喆"),
    "Japanese": ("美咲さ", "𠮷田ミ"),
    "Korean": ("민준", "서연"),
    "Devanagari": ("प्रिया", "अर्जुन"),
    "Bengali": ("সৌরভ", "রাহি"),
    "Tamil": ("கௌரி", "மாலா"),
    "Thai": ("สมชาย", "น้ำฝน"),
    "emoji": ("🦊", "🐼"),
}
REFUSAL = "The game cannot draw a character that you typed, so it was left out."


@pytest.fixture
def window(launch):
    window = launch(size=(920, 690))
    window.press("people")
    window.press("new-person")
    window.idle("name")
    window.move((2, 2))
    return window


def paste(window, text, shown):
    with ExitStack() as stack:
        command = ["xclip", "-display", window.display, "-selection", "clipboard", "-quiet"]
        owner = stack.enter_context(subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.PIPE))
        stack.callback(owner.kill)
        owner.stdin.write(text.encode())
        owner.stdin.close()
        owner.stderr.readline()
        window.send("key", "ctrl+v")
        return window.wait(lambda report: shown in report["texts"])


def ink_of(window, text):
    """The dark pixels of the field with that text in it, caret and all. It is left empty."""
    controls = paste(window, text, text)["controls"]
    left, (right, top, _, height) = round(controls["letter-a"]["rect"][0]), controls["erase"]["rect"]
    field = pixels(window)[round(top) + 7 : round(top + height) - 7, left + 8 : round(right) - 30]
    window.xdotool("key", *["BackSpace"] * len(text))
    window.wait(lambda report: "" in report["texts"])
    return field.sum(axis=2) < 500


def blots(ink):
    """From the left, the spans of columns that have ink."""
    edges = np.flatnonzero(np.diff(ink.any(axis=0), prepend=False, append=False))
    return edges.reshape(-1, 2)


def widths(ink):
    return [int(end - start) for start, end in blots(ink)]


@pytest.mark.long
def test_names_in_the_main_scripts_are_drawn_as_themselves(window):
    for script, (one, other) in PAIRS.items():
        assert np.sum(ink_of(window, one) != ink_of(window, other)) > 100, script


def test_letters_are_joined_and_run_in_their_direction_with_the_caret_at_their_end(window):
    caret, _word = widths(ink_of(window, "محمد"))
    assert caret == 2
    # A wide letter and then a narrow one: the first is on the right, in a word and among words.
    for text in ("שו", "ש ו"):
        caret, narrow, wide = widths(ink_of(window, text))
        assert caret == 2 < narrow < wide / 2
    latin, narrow, wide, digit, caret = widths(ink_of(window, "H שו 0"))
    assert caret == 2 < narrow < min(latin, wide, digit)
    # Three characters make one conjunct, narrower than its two letters side by side.
    assert blots(ink_of(window, "क्ष"))[-1, 1] < 0.8 * blots(ink_of(window, "कष"))[-1, 1]


def test_what_cannot_be_drawn_is_refused_in_words_and_the_rest_is_kept(window):
    assert REFUSAL in paste(window, "\u202aZo𓀀é\u202c", "Zoé")["texts"]
    assert not window.idle()["faults"]
    window.key("BackSpace")
    assert REFUSAL not in window.wait(lambda report: "Zo" in report["texts"])["texts"]
    # Persian spells with a non-joiner.
    name = "Zo-علی\u200cرضا"
    assert REFUSAL not in paste(window, name[2:], name)["texts"]
    window.press("done")
    window.idle("person")
    window.press("done")
    window.idle("people")
    assert names_in(Store(window.home)) == [name]


def test_a_stored_name_that_cannot_be_drawn_still_opens(launch):
    names = ("𓀀𓀁", "\u202e\u0301a\u2067", "محمد", "\u200f")
    last = LastSetup(Setup("tower", tuple(map(Player, names))))
    window = launch(prefer=BRISK | {"last_setups": {"tower": last}}, size=(920, 690))
    window.press("people")
    assert set(names) <= set(window.idle("people")["texts"])
