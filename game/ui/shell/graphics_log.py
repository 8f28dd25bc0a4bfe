"""What the graphics driver complains of. Panda3D would only print it, and carry on with an empty table."""

from typing import Any

from panda3d.core import LineStream, Notify

MOST_LINES = 200
# Panda3D's words for a shader that the driver refuses.
_SHADER_FAULTS = ("error occurred while compiling", "error occurred while linking")


class GraphicsLog:
    def __init__(self) -> None:
        self._stream = LineStream()
        self._lines: list[str] = []
        self._told = False

    def listen(self) -> None:
        Notify.ptr().set_ostream_ptr(self._stream, False)

    def close(self) -> None:
        Notify.ptr().set_ostream_ptr(None, False)

    def new_fault(self) -> bool:
        """True once, when a shader has failed. Call it often."""
        lines = self._read()
        fault = not self._told and any(words in line for line in lines for words in _SHADER_FAULTS)
        self._told |= fault
        return fault

    def text(self, window: Any = None) -> str:
        self._read()
        driver = window and window.get_gsg()
        names = [driver.driver_vendor, driver.driver_renderer, driver.driver_version] if driver else []
        return "\n".join([*names, *self._lines])

    def _read(self) -> list[str]:
        lines = []
        while self._stream.is_text_available():
            lines.append(self._stream.get_line())
        self._lines = [*self._lines, *lines][:MOST_LINES]
        return lines
