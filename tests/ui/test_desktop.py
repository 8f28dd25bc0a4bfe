import re

import pytest

from assets import asset
from game.ui.geometry import Rect
from game.ui.input.events import Key, Typed
from game.ui.input.text_entry import DeadKeys
from game.ui.render.batch import PIECES_A_CALL
from game.ui.resources import _source
from game.ui.shell.placement import first_place, opening_place

LAPTOP, BESIDE = Rect(0, 0, 1920, 1080), Rect(1920, 0, 1280, 1024)


@pytest.mark.parametrize(
    ("screen", "zoom", "size"),
    [
        ((1366, 768), 1, (1280, 678)),
        ((1920, 1080), 1, (1280, 720)),
        ((1920, 1080), 1.25, (1600, 900)),
        ((2560, 1440), 2, (2520, 1260)),
        ((3840, 2160), 1, (2560, 1440)),
    ],
)
def test_the_first_window_follows_the_systems_scaling(screen, zoom, size):
    assert first_place(Rect(0, 0, *screen), zoom)[2:] == size


def test_a_remembered_place_is_kept_only_where_it_can_be_seen():
    assert opening_place((2000, 50, 800, 600), [LAPTOP, BESIDE], 1) == (2000, 50, 800, 600)
    assert opening_place((2000, -50, 800, 600), [LAPTOP], 1) == (1120, 0, 800, 600)
    for size in ((0, 0), (-800, 600), (3000, 2000)):
        assert opening_place((0, 0, *size), [LAPTOP], 1) == first_place(LAPTOP, 1)


def test_a_macs_dead_keys_give_their_accents():
    def dead(name, *modifiers):
        return [Key(name, True, modifiers=frozenset(modifiers)), Key(name, False)]

    def letter(name):
        return [Typed(name), *dead(name)]

    keys = DeadKeys()
    frames = [
        dead("^"),
        letter("o"),
        dead("^", "shift"),
        dead("shift"),
        letter("E"),
        dead("e", "alt") + letter("e"),
    ]
    frames += [letter("^"), letter("a"), dead("^"), letter("x")]
    typed = [
        event.character for frame in frames for event in keys.composed(frame) if isinstance(event, Typed)
    ]
    assert "".join(typed) == "ôËé^ax"


@pytest.mark.parametrize("path", sorted(asset("shaders").glob("*.vert")), ids=lambda path: path.name)
def test_vertex_shaders_fit_the_uniforms_that_opengl_2_1_promises(path):
    uniforms = re.findall(r"uniform (\w+) (\w+)(?:\[(\d+)])?;", _source(path.name, ()))
    assert sum((16 if kind == "mat4" else 4) * int(count or 1) for kind, _, count in uniforms) <= 512
    assert all(int(count) == 4 * PIECES_A_CALL for _, name, count in uniforms if name == "pieces")
