"""Seeded chance, keyed by purpose, so that undoing a move never changes what comes next."""

import hashlib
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
