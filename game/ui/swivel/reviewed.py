"""Whom a review is for, and what it may say to each. A seat that changed hands has had several players."""

from dataclasses import dataclass

from game.engine.characters import character_of
from game.engine.people import identity
from game.engine.setup import Player, Setup
from game.games.swivel import feats
from game.storage.saved_game import SavedGame


@dataclass(frozen=True)
class Reviewed:
    seat: int
    # Who sat where when this person last had the seat.
    setup: Setup
    praise: list[feats.Deed]
    # The moves that they made themselves, as indexes into the game's.
    moves: frozenset[int]

    @property
    def player(self) -> Player:
        return self.setup.players[self.seat]

    @property
    def is_child(self) -> bool:
        return self.player.is_child


def people_of(saved: SavedGame) -> list[Reviewed]:
    """In the order of the seats."""
    match, deeds = saved.match, feats.deeds(saved.match)
    # By seat and person, the log's lengths at which they had that seat.
    sittings: dict[tuple[int, object], list[int]] = {}
    for length in range(1, len(match.log) + 1):
        for seat in (setup := saved.setup_at(length)).people:
            sittings.setdefault((seat, identity(setup.players[seat])), []).append(length)
    people = []
    for (seat, _), lengths in sittings.items():
        ends = (n for n in lengths if match.states[n].turn > match.states[n - 1].turn)
        moves = frozenset(match.states[n - 1].turn for n in ends if match.log[n - 1].seat == seat)
        praise = feats.praise([deed for deed in deeds if deed.length in lengths], seat)
        if moves:
            people.append(Reviewed(seat, saved.setup_at(lengths[-1]), praise, moves))
    return sorted(people, key=lambda person: person.seat)


def move_ends(saved: SavedGame) -> list[int]:
    """By move, the log's length just after it."""
    states = saved.match.states
    return [length for length in range(1, len(states)) if states[length].turn > states[length - 1].turn]


def spared_moves(saved: SavedGame) -> frozenset[int]:
    """Those that a child made."""
    return frozenset(move for person in people_of(saved) if person.is_child for move in person.moves)


def characters_of(saved: SavedGame) -> list[str | None]:
    """By move, the computer that made all of it, hunch included. None if a person had any part in it."""
    characters, start = [], 0
    for end in move_ends(saved):
        entries = enumerate(saved.match.log[start:end], start + 1)
        players = {
            saved.setup_at(length).players[entry.seat] for length, entry in entries if entry.seat is not None
        }
        player, start = players.pop(), end
        characters.append(None if players or player.is_person else character_of(player))
    return characters
