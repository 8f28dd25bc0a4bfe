"""Opens Ursina's window with its development habits switched off, or says what is missing."""

import contextlib
import io
import os
import sys
from types import ModuleType
from typing import Any

from assets import asset
from game import TITLE
from game.i18n import _
from game.ui.geometry import Rect
from game.ui.shell.errors import NoWindow
from game.ui.shell.native import set_windows_icon
from game.ui.shell.placement import opening_place
from game.ui.theme import BACKDROP

# Mipmaps are made here: a software driver compiles shaders for it, which stalls the launch.
_SETTINGS = f"""
notify-level fatal
notify-level-display error
default-directnotify-level error
print-pipe-types false
textures-power-2 none
model-cache-dir
audio-library-name p3openal_audio
paste-emit-keystrokes {"true" if sys.platform == "darwin" else "false"}
framebuffer-alpha false
auto-flip true
x-wm-class-name tower-swivel
x-wm-class tower-swivel
driver-generate-mipmaps false
"""


def open_window(left_at: tuple[int, int, int, int] | None) -> tuple[Any, Rect]:
    """Panda3D's ShowBase, and where its window was asked for."""
    if sys.platform not in ("win32", "darwin") and not os.environ.get("DISPLAY"):
        raise NoWindow(
            _("there is no display: DISPLAY is not set (judge, advise, match and records need none)")
        )
    from panda3d.core import ConfigVariableBool, GraphicsPipeSelection, WindowProperties, load_prc_file_data

    from game.ui.resources import filename
    from game.ui.shell.desktop import properties_at, screens_of

    load_prc_file_data("", _SETTINGS)
    # Set so, it outlasts Ursina's own setting, which clashes with ours.
    ConfigVariableBool("textures-auto-power-2").set_value(False)
    no_opengl = NoWindow(
        _("OpenGL 2.1 is missing: install or update the graphics driver")
        + (" (Debian: libgl1 libgl1-mesa-dri)" if sys.platform == "linux" else "")
    )
    pipe = GraphicsPipeSelection.get_global_ptr().make_module_pipe("pandagl")
    if pipe is None and sys.platform == "win32":
        # Every Windows has opengl32.dll, so the driver is not to blame.
        raise ImportError("libpandagl.dll, or a library that it needs, cannot be loaded")
    if pipe is None:
        raise no_opengl
    if not pipe.is_valid():
        raise NoWindow(_("the display cannot be opened, or has no OpenGL"))
    place = opening_place(left_at, screens_of(pipe), pipe.get_display_zoom())
    # Only macOS takes its icon so. X11 finds the desktop entry's by our class, and Windows gets it below.
    icon = {"icon_filename": filename("icon.png")} if sys.platform == "darwin" else {}
    WindowProperties.set_default(properties_at(place, title=TITLE, **icon))
    try:
        with contextlib.redirect_stdout(io.StringIO()):
            base = _start_ursina((round(place.width), round(place.height)))
    except Exception as error:
        # Panda3D raises a bare Exception when no window opens.
        if type(error) is Exception:
            raise no_opengl from error
        raise
    if not base.win.get_gsg().get_supports_glsl():
        raise no_opengl
    set_windows_icon(base.win, asset("icon.ico"))
    return base, place


def _start_ursina(size: tuple[int, int]) -> Any:
    from direct.showbase.ShowBase import ShowBase

    # As it is imported, Ursina notes the folder of argv[0]: it searches it, and runs any settings.py there.
    program, sys.argv[0] = sys.argv[0], str(asset("fonts", "none"))
    try:
        from ursina import Ursina, application, camera, mouse, window
    finally:
        sys.argv[0] = program
    # Panda3D picks its audio library once, so it is named above. The device is opened later, by Sounds.
    ShowBase.createBaseAudioManagers = lambda self: None  # type: ignore[method-assign]
    os.environ.setdefault("ALSOFT_LOGLEVEL", "0")
    application.print_info = application.print_warnings = False
    # Gamepads are SDL's. Ursina would have Panda3D open them too.
    sys.modules["ursina.gamepad"] = ModuleType("ursina.gamepad")
    window.make_editor_gui = lambda: None
    window.center_on_screen = lambda: None
    base = Ursina(title=TITLE, size=size, borderless=False, development_mode=False)
    mouse.enabled = False
    # An invisible sheet over the whole window, which software OpenGL would blend every frame.
    camera.overlay.enabled = False
    base.win.set_clear_color((*BACKDROP, 1))
    camera.display_region.set_active(False)
    # Panda3D's own flat layers are empty, yet one clears the whole depth buffer again.
    for layer in (base.cam2d, base.cam2dp):
        layer.node().get_display_region(0).set_active(False)
    # The game reads input and handles resizing itself.
    for event in base.get_all_accepting():
        if event != "window-event":
            base.ignore(event)
    return base
