import re
import sys
from unittest import mock

import pytest

from assets import asset
from game.storage.store import Store
from game.ui.geometry import Rect
from game.ui.input.events import Key, Typed
from game.ui.input.text_entry import DeadKeys
from game.ui.render.batch import PIECES_A_CALL
from game.ui.resources import shader_source
from game.ui.shell import desktop
from game.ui.shell.placement import brought_to, first_place, opening_place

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


def test_a_window_maximised_on_another_screen_will_restore_onto_that_one():
    place = Rect(100, 20, 1400, 600)
    assert brought_to(LAPTOP, place) == place
    assert brought_to(BESIDE, place) == (1920, 212, 1280, 600)


def test_full_screen_on_a_mac_covers_its_own_display_and_hides_the_menu_bar_and_dock(monkeypatch, tmp_path):
    """Against a stand-in for AppKit, which has Apple's values for the options."""
    options = {"Default": 0, "AutoHideDock": 1, "AutoHideMenuBar": 4}
    kit = mock.Mock(**{f"NSApplicationPresentation{name}": value for name, value in options.items()})
    window, place = mock.Mock(), Rect(2000, 50, 800, 600)
    shell = desktop.Desktop(window, Store(tmp_path), place)
    monkeypatch.setattr(desktop, "screens_of", lambda pipe: [LAPTOP, BESIDE])
    monkeypatch.setitem(sys.modules, "AppKit", kit)
    for wanted, covered, presentation in ((True, BESIDE, 5), (False, place, 0)):
        with mock.patch.object(sys, "platform", "darwin"):
            shell.set_full_screen(wanted)
        (asked,) = window.request_properties.call_args.args
        assert (*asked.origin, *asked.size) == covered
        assert asked.undecorated == wanted and not asked.has_fullscreen()
        kit.NSApplication.sharedApplication().setPresentationOptions_.assert_called_with(presentation)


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
    uniforms = re.findall(r"uniform (\w+) (\w+)(?:\[(\d+)])?;", shader_source(path.name, ()))
    assert sum((16 if kind == "mat4" else 4) * int(count or 1) for kind, _, count in uniforms) <= 512
    assert all(int(count) == 4 * PIECES_A_CALL for _, name, count in uniforms if name == "pieces")
