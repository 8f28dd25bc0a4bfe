"""The ladder: one person against each character in turn, from the weakest up."""

from typing import NamedTuple, Self

from game.director.history import Allowed
from game.engine.characters import CHARACTERS, character_of, computer
from game.engine.match import IllegalMove
from game.engine.setup import Player, Setup
from game.formats.errors import RecordError
from game.games import game_named
from game.i18n import _
from game.modes.mode import SavedMode, Sequel, random_match
from game.storage.progress import Progress
from game.storage.saved_game import SavedGame
from game.storage.store import Store
from game.storage.summary import Summary


class Rung(NamedTuple):
    rival: Player
    beaten: bool
    is_open: bool
    # The person's latest unfinished game on this rung.
    under_way: Summary | None


def rungs(store: Store, game: str, person: Player) -> list[Rung]:
    """Every rung is open, up to the one above the highest that they have beaten."""
    won = store.progress.of(person).rungs
    beaten = [(game, name) in won for name in CHARACTERS]
    top = max((number + 1 for number, done in enumerate(beaten) if done), default=0)
    under_way = {}
    for each in reversed([*store.in_slots([game]), *store.shelved()]):
        if (each.mode, each.game) == (Ladder.name, game):
            players = store.people.current(each.players, each.id)
            under_way[players[0].id, players[-1].face] = each
    return [
        Rung(computer(name), beaten[number], number <= top, under_way.get((person.id, name)))
        for number, name in enumerate(CHARACTERS)
    ]


class Ladder(SavedMode):
    name = "ladder"
    allowed = Allowed(undo=False, practice=False, hints=False)

    @classmethod
    def start(cls, store: Store, game: str, person: Player, rung: Rung) -> Self:
        if not rung.is_open:
            raise IllegalMove("that rung is not open yet")
        setup = Setup(game, (person, rung.rival), game_named(game).short_rules)
        return cls(store, SavedGame(random_match(setup)))

    @classmethod
    def label(cls) -> str:
        return _("Ladder")

    @classmethod
    def check(cls, saved: SavedGame) -> None:
        if [player.is_person for player in saved.match.setup.players] != [True, False]:
            raise RecordError("a game on the ladder is one person's, against one computer")

    @property
    def climber(self) -> Player:
        return self.saved.match.setup.players[0]

    @property
    def won(self) -> bool:
        ending = self.saved.match.ending
        return ending is not None and ending.winner == 0

    @property
    def caption(self) -> str:
        return _("Ladder: no undo, no hints")

    @property
    def sequel(self) -> Sequel:
        return Sequel.LADDER if self.won else Sequel.NEXT_GAME

    def reward(self) -> None:
        super().reward()
        if self.won and not self.saved.practice:
            rung = (self.saved.game.name, character_of(self.saved.match.setup.players[1]))
            self.store.progress.add(self.climber, Progress(rungs=frozenset({rung})))
