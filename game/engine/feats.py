"""What a game's log shows that a player did, from which an evening's awards are chosen."""

from typing import NamedTuple


class Feat(NamedTuple):
    # The log's length just after the action that did it.
    length: int
    seat: int
    # One of `Game.feat_kinds`.
    kind: str
