"""What a new game starts from."""

import secrets
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import count

from game.engine.characters import CHARACTERS, computer
from game.engine.setup import GUEST, Player, Setup, is_reserved, name_key, tidy_name
from game.games import game_named, new_match
from game.i18n import _
from game.storage.people import made_up_names
from game.storage.saved_game import SavedGame

LONGEST_NAME = 20


def random_seed() -> int:
    return secrets.randbits(63)


def _made_up_name(number: int) -> str:
    return _("Player {number}").format(number=number)


def default_players() -> tuple[Player, ...]:
    return tuple(Player(_made_up_name(number)) for number in (1, 2))


def in_this_language(players: Sequence[Player]) -> list[Player]:
    """Names that the game made up follow its language. Typed ones stay as they are."""
    numbers = made_up_names()
    renamed = list(players)
    for seat, player in enumerate(players):
        if player.id == GUEST and player.name in numbers:
            name = _made_up_name(numbers[player.name])
            renamed[seat] = replace(
                player, name=usable_name(name, seat, renamed[:seat] + renamed[seat + 1 :])
            )
    return renamed


def usable_name(typed: str, seat: int, others: Iterable[Player]) -> str:
    """The name as typed, unless it is empty, a computer's or somebody else's."""
    name, taken = tidy_name(typed), {name_key(other.name) for other in others}
    if name and not is_reserved(name):
        candidates = (name if number == 1 else f"{name} {number}" for number in count(1))
    else:
        candidates = (_made_up_name(number) for number in count(seat + 1))
    return next(candidate for candidate in candidates if name_key(candidate) not in taken)


def rematch(saved: SavedGame, rotate: bool = True) -> SavedGame:
    """The same table, with the next player starting if `rotate`."""
    setup = saved.match.setup
    setup = replace(setup, first=(setup.first + rotate) % len(setup.players))
    return SavedGame(new_match(setup, random_seed()), saved.free_undo, aids=saved.aids, ladder=saved.ladder)


def ladder_game(game: str, person: Player, rung: int) -> SavedGame:
    setup = Setup(game, (person, computer(list(CHARACTERS)[rung])), game_named(game).short_rules)
    return SavedGame(new_match(setup, random_seed()), ladder=True)
