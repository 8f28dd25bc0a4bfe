"""A second way to see a game: from straight above, with nothing in front of anything else."""

from collections.abc import Hashable

from game.ui.widgets.ghost_hand import Gesture
from game.ui.widgets.layout import Widget


class FlatView:
    """One screen's. The choice is kept by game, so that it outlasts the screen."""

    def __init__(self, chosen: set[str], game: str) -> None:
        self._chosen, self._game = chosen, game

    @property
    def chosen(self) -> bool:
        return self._game in self._chosen

    @property
    def shown(self) -> bool:
        """It may stand aside for a moment, for something that only the usual view can show."""
        return self.chosen

    def toggle(self) -> None:
        self._chosen ^= {self._game}

    def follow(self) -> None:
        """Called each frame, before the screen is laid out."""

    def status(self) -> Hashable:
        """As `Screen.status`."""
        return self.shown

    def picture(self) -> Widget | None:
        """What is drawn over the table's part of the window while it is shown."""
        return None

    def draw(self) -> None:
        """Called after the screen has drawn its scene."""

    def gesture(self) -> Gesture | None:
        """In place of the presenter's, if that would point at what is not on show."""
        return None

    def facts(self) -> dict[str, object]:
        """They take the place of the screen's own, where pieces are elsewhere."""
        return {"flat": self.shown}
