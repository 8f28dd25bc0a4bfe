"""Seeded chance, keyed by purpose, so that undoing a move never changes what comes next."""

import hashlib
import itertools
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

Item = TypeVar("Item")


@dataclass(frozen=True)
class Chance:
    seed: int = field(repr=False)

    def number(self, *key: str | int) -> int:
        """63 random bits. A hash, since `random` does not promise the same numbers in every Python."""
        text = "/".join(str(part) for part in (self.seed, *key))
        return int.from_bytes(hashlib.blake2b(text.encode(), digest_size=8).digest()) >> 1

    def pick(self, items: Sequence[Item], *key: str | int) -> Item:
        return items[self.number(*key) % len(items)]

    def shuffled(self, items: Iterable[Item], *key: str | int) -> list[Item]:
        ranked = sorted(enumerate(items), key=lambda pair: self.number(*key, pair[0]))
        return [item for _, item in ranked]


class Draws:
    """One draw after another, the same on every computer."""

    def __init__(self, *key: str | int) -> None:
        self._chance, self._count = Chance(Chance(0).number(*key)), itertools.count()

    def pick(self, items: Sequence[Item]) -> Item:
        return self._chance.pick(items, next(self._count))

    def shuffled(self, items: Iterable[Item]) -> list[Item]:
        return self._chance.shuffled(items, next(self._count))

    def happens(self, percent: int) -> bool:
        return self.pick(range(100)) < percent
