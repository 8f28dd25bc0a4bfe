"""Pieces as they stand on a real table, with no history. Each game has its own kind."""

from typing import ClassVar, Protocol


class Position(Protocol):
    game: ClassVar[str]

    @property
    def picture(self) -> str:
        """As `Game.position`."""

    def lines(self) -> list[str]:
        """Its text file, below the `game:` line."""
