"""Whom a review is for, and what it may say to each. A seat that changed hands has had several players."""

from dataclasses import dataclass

from game.engine.people import identity
from game.engine.setup import HandMode, Player, Setup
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
        """A child is spared the list of their mistakes."""
        return self.player.spoken or self.player.hand is HandMode.ASSISTED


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
