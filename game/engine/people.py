"""People's names and looks: which are on offer, and how to keep them apart."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import count

from game.engine.characters import character_of
from game.engine.setup import GUEST, Player, is_reserved, name_key, tidy_name
from game.i18n import _, in_every_language

ANIMALS = ("cat", "rabbit", "bear", "fish", "owl", "frog", "mouse", "butterfly")
ACCENTS = ("pink", "turquoise", "brown", "peach", "slate", "khaki")


def made_up_name(number: int) -> str:
    return _("Player {number}").format(number=number)


def made_up_names() -> dict[str, int]:
    """The names that the game gives to guests, in any language, with their numbers."""
    patterns = in_every_language("Player {number}")
    return {pattern.format(number=n): n for pattern in patterns for n in range(1, 2 * len(ANIMALS) + 1)}


def identity(player: Player) -> object:
    """Equal for one person, guest or character, whatever their hand and looks."""
    if player.level:
        return character_of(player)
    return player.id, name_key(player.name) if player.id in ("", GUEST) else None


def usable_name(typed: str, others: Iterable[Player]) -> str:
    """The name as typed, unless it is empty, a computer's or somebody else's."""
    name, taken = tidy_name(typed), {name_key(other.name) for other in others}
    if name and not is_reserved(name):
        candidates = (name if number == 1 else f"{name} {number}" for number in count(1))
    else:
        candidates = (made_up_name(number) for number in count(1))
    return next(candidate for candidate in candidates if name_key(candidate) not in taken)


def with_free_looks(person: Player, others: Sequence[Player]) -> Player:
    """With the animal and the accent that the fewest others have."""
    face = min(ANIMALS, key=[other.face for other in others].count)
    return replace(person, face=face, accent=min(ACCENTS, key=[other.accent for other in others].count))


def new_guest(others: Sequence[Player], name: str = "") -> Player:
    return with_free_looks(Player(usable_name(name, others), id=GUEST), others)
