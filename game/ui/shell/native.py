"""What Panda3D leaves to each system: maximising, the icon, the file manager, alerts, memory."""

import ctypes
import os
import subprocess
import sys
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from game.ui.sdl import message_box

# Windows' constants, by its own names.
SW_MAXIMIZE, SW_RESTORE, WM_SETICON, IMAGE_ICON, LR_LOADFROMFILE = 3, 9, 0x80, 1, 0x10
SM_CXICON, SM_CXSMICON, ICON_SMALL, ICON_BIG, MB_ICONERROR, MB_SETFOREGROUND = 11, 49, 0, 1, 0x10, 0x10000
# Xlib's.
CLIENT_MESSAGE, XA_ATOM, SUBSTRUCTURE_MASKS = 33, 4, 0b11 << 19


def release_free_memory() -> None:
    """Linux's C library keeps what a program has freed, such as all that compiling the shaders took."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


def origin_of(window: Any) -> tuple[int, int]:
    """On the desktop. After a resize under X11, Panda3D gives the origin within the window's frame."""
    if sys.platform in ("win32", "darwin"):
        x, y = window.get_properties().get_origin()
        return x, y
    return _x11().origin_of(_handle(window))


def is_maximised(window: Any) -> bool:
    """Never on macOS, where a zoomed window is only a large one."""
    if sys.platform == "win32":
        return bool(ctypes.windll.user32.IsZoomed(_handle(window)))
    return sys.platform != "darwin" and _x11().is_maximised(_handle(window))


def set_maximised(window: Any, wanted: bool) -> None:
    if sys.platform == "win32":
        ctypes.windll.user32.ShowWindow(_handle(window), SW_MAXIMIZE if wanted else SW_RESTORE)
    elif sys.platform != "darwin":
        _x11().set_maximised(_handle(window), wanted)


def set_windows_icon(window: Any, icon: Path) -> None:
    """Panda3D's own way fails on a path with an accent, and not every disk keeps short names."""
    if sys.platform == "win32":
        user32 = ctypes.WinDLL("user32")
        user32.LoadImageW.restype = ctypes.c_void_p
        for kind, metric in ((ICON_SMALL, SM_CXSMICON), (ICON_BIG, SM_CXICON)):
            side = user32.GetSystemMetrics(metric)
            image = user32.LoadImageW(None, str(icon), IMAGE_ICON, side, side, LR_LOADFROMFILE)
            user32.SendMessageW(_handle(window), WM_SETICON, ctypes.c_size_t(kind), ctypes.c_void_p(image))


def hide_menu_bar_and_dock(hidden: bool) -> None:
    """On macOS they lie over every window. Hidden, they still come when the pointer reaches their edge."""
    if sys.platform == "darwin":
        kit = import_module("AppKit")
        away = kit.NSApplicationPresentationAutoHideDock | kit.NSApplicationPresentationAutoHideMenuBar
        options = away if hidden else kit.NSApplicationPresentationDefault
        kit.NSApplication.sharedApplication().setPresentationOptions_(options)


def open_path(path: Path) -> "subprocess.Popen[bytes] | None":
    """As a double click would. Raises OSError, or gives the process whose status will tell of a failure."""
    if sys.platform == "win32":
        os.startfile(path)
        return None
    quiet = subprocess.DEVNULL
    command = ["open" if sys.platform == "darwin" else "xdg-open", str(path)]
    # In a session of its own, so that the file manager outlives the game's terminal.
    return subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True)


def alert(title: str, text: str) -> None:
    """It needs no OpenGL, and waits until it is closed."""
    if sys.platform == "win32":
        # Not through SDL, which may be the very file that is missing.
        ctypes.windll.user32.MessageBoxW(None, text, title, MB_ICONERROR | MB_SETFOREGROUND)
    else:
        message_box(title, text)


def _handle(window: Any) -> ctypes.c_void_p:
    return ctypes.c_void_p(window.get_window_handle().get_int_handle())


class _ClientMessage(ctypes.Structure):
    _fields_ = (
        ("type", ctypes.c_int),
        ("serial", ctypes.c_ulong),
        ("send_event", ctypes.c_int),
        ("display", ctypes.c_void_p),
        ("window", ctypes.c_void_p),
        ("message_type", ctypes.c_ulong),
        ("format", ctypes.c_int),
        # Five are used. The rest pads it to the size of any XEvent.
        ("data", ctypes.c_long * 17),
    )


class _X11:
    """Over a connection of our own, since Panda3D does not share the one it has."""

    def __init__(self) -> None:
        self._xlib = xlib = ctypes.CDLL("libX11.so.6")
        xlib.XOpenDisplay.restype = xlib.XDefaultRootWindow.restype = ctypes.c_void_p
        self._display = ctypes.c_void_p(xlib.XOpenDisplay(None))
        self._root = ctypes.c_void_p(xlib.XDefaultRootWindow(self._display))
        self._state, *self._maximised = (
            xlib.XInternAtom(self._display, b"_NET_WM_STATE" + part, False)
            for part in (b"", b"_MAXIMIZED_VERT", b"_MAXIMIZED_HORZ")
        )

    def origin_of(self, window: ctypes.c_void_p) -> tuple[int, int]:
        x, y, child = ctypes.c_int(), ctypes.c_int(), ctypes.c_ulong()
        answer = map(ctypes.byref, (x, y, child))
        self._xlib.XTranslateCoordinates(self._display, window, self._root, 0, 0, *answer)
        return x.value, y.value

    def is_maximised(self, window: ctypes.c_void_p) -> bool:
        kind, bits, count, left = ctypes.c_ulong(), ctypes.c_int(), ctypes.c_ulong(), ctypes.c_ulong()
        atoms = ctypes.POINTER(ctypes.c_ulong)()
        # The property, its first 64 items, without deleting it.
        question = map(ctypes.c_long, (self._state, 0, 64, False, XA_ATOM))
        answer = map(ctypes.byref, (kind, bits, count, left, atoms))
        self._xlib.XGetWindowProperty(self._display, window, *question, *answer)
        if not atoms:
            return False
        states = set(atoms[: count.value])
        self._xlib.XFree(atoms)
        return states.issuperset(self._maximised)

    def set_maximised(self, window: ctypes.c_void_p, wanted: bool) -> None:
        message = _ClientMessage(CLIENT_MESSAGE, window=window, message_type=self._state, format=32)
        # The last says that an application asks.
        message.data[:4] = [wanted, *self._maximised, 1]
        mask = ctypes.c_long(SUBSTRUCTURE_MASKS)
        self._xlib.XSendEvent(self._display, self._root, False, mask, ctypes.byref(message))
        self._xlib.XFlush(self._display)


_x11 = cache(_X11)
