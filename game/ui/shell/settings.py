"""The preferences in force, and the size of the window."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from game.i18n import use_language
from game.storage.preferences import Preferences
from game.storage.store import Store
from game.ui.geometry import Rect
from game.ui.input.bindings import Bindings


@dataclass
class Area:
    """What screens are laid out in, in units. A unit is `scale` pixels."""

    room: Rect
    scale: float = 1.0

    @property
    def is_tall(self) -> bool:
        """Whether a second card, or a large picture, fits beside the table."""
        return self.room.height > 600


class Settings:
    def __init__(self, store: Store, language: str | None, on_change: Callable[[], None]) -> None:
        """`language` comes from the command line, and holds until another is chosen."""
        self._store, self._language, self._on_change = store, language, on_change
        self._adopt()

    @property
    def chosen(self) -> Preferences:
        return self._store.preferences

    def change(self, **changes: Any) -> None:
        if "language" in changes:
            self._language = None
        self._store.save_preferences(replace(self.chosen, **changes))
        self._adopt()
        self._on_change()

    def _adopt(self) -> None:
        use_language(self._language or self.chosen.language)
        self.bindings = Bindings(self.chosen.bindings)
