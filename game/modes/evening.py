"""An evening's match: a few games in a row for stars, and then its awards."""

from collections.abc import Collection, Mapping
from dataclasses import asdict, replace
from itertools import cycle, islice
from types import MappingProxyType
from typing import Self

from game.director.history import Allowed
from game.engine.match import Entry
from game.engine.setup import MOST_PLAYERS, Player, Setup, SetupError
from game.formats.errors import RecordError
from game.games import all_games, game_named, new_match
from game.i18n import _
from game.modes.awards import Award, awards_for
from game.modes.matching import identified
from game.modes.mode import SavedMode, Sequel, random_match, tallied
from game.modes.scoreboard import Scoreboard
from game.storage import stored
from game.storage.results import Result, Tally
from game.storage.saved_game import SavedGame
from game.storage.store import Store

LENGTHS, USUAL_LENGTH = (2, 3, 5), 3
# The scores between the games, and the show at the end.
FINALE_MINUTES = 1

# By game: its house rules and aids. A game that is missing has its `evening_rules`.
Options = Mapping[str, Collection[str]]
USUAL_OPTIONS: Options = MappingProxyType({})


def programme(length: int) -> tuple[str, ...]:
    """The games of an evening of that length."""
    return tuple(islice(cycle(game.name for game in all_games() if game.in_evenings), length))


def minutes(players: int, length: int, options: Options = USUAL_OPTIONS) -> int:
    """About how long an evening takes."""
    total = FINALE_MINUTES
    for game in map(game_named, programme(length)):
        rules = frozenset(options.get(game.name, game.evening_rules)).intersection(game.house_rules)
        total += game.minutes(rules, min(players, game.most_players)) or 0
    return total


class Evening(SavedMode):
    name = "evening"
    is_series = True
    # Its stars count, so there is no way out of losing.
    allowed = Allowed(practice=False, stand_ins=True)
    may_restart = False

    def __init__(self, store: Store, saved: SavedGame) -> None:
        super().__init__(store, saved)
        board = _read(saved)
        # As it stood when this game began.
        self._before = replace(board, players=store.people.current(board.players, saved.id))
        saved.series = asdict(self._before)
        # A cache of the board after this game, with the entry that ended it. A fall's is amended later.
        self._after: tuple[Entry[object], Scoreboard] | None = None

    @classmethod
    def start(
        cls, store: Store, players: tuple[Player, ...], length: int, options: Options = USUAL_OPTIONS
    ) -> Self:
        games = programme(length)
        chosen = {name: tuple(sorted(options.get(name, game_named(name).evening_rules))) for name in games}
        board = Scoreboard(tuple(identified(store, each) for each in players), games, options=chosen)
        _check_games(board)
        return cls(store, _next_game(board))

    @classmethod
    def label(cls) -> str:
        return _("Evening")

    @classmethod
    def check(cls, saved: SavedGame) -> None:
        board = _read(saved)
        everyone, seats = range(len(board.players)), len(saved.match.setup.players)
        seated = len(board.seats) == len(set(board.seats).intersection(everyone)) == seats
        rows = (*board.points, *(row for feats in board.feats for row in feats.values()))
        rows_fit = all(len(row) == len(everyone) for row in rows) and len(board.feats) == len(board.points)
        if not (seated and rows_fit and len(board.points) < len(board.games)):
            raise RecordError("the evening's players, games and points do not agree")
        try:
            _check_games(board)
        except ValueError as error:
            raise RecordError(str(error)) from None

    @property
    def scoreboard(self) -> Scoreboard:
        """With this game's stars, once it has ended."""
        match = self.saved.match
        if not match.ending:
            return self._before
        if self._after is None or self._after[0] is not match.log[-1]:
            self._after = match.log[-1], self._before.scored(self.saved)
        return self._after[1]

    @property
    def company(self) -> list[Player]:
        """With those who sit this game out, and their stand-ins."""
        board = self._before
        waiting = (stand_in for player, stand_in in board.stand_ins if player not in board.seats)
        return [*super().company, *board.players, *waiting]

    @property
    def awards(self) -> list[Award]:
        """One for each player, from the games that are over."""
        board = self.scoreboard
        played = [len(board.points) - board.sat_out.count(player) for player in range(len(board.players))]
        return awards_for(list(zip(board.games, board.feats, strict=False)), played)

    def best_fall(self) -> tuple[SavedGame, int] | None:
        """Its game, and the log's length just after it. None if nothing fell, or the replay is gone."""
        if (fall := self.scoreboard.best_fall) is None:
            return None
        saved = self.saved if fall.game_id == self.saved.id else self.store.finished(fall.game_id)
        return (saved, fall.length) if saved and fall.length in saved.game.falls(saved.match) else None

    @property
    def goes_on(self) -> bool:
        return not self.scoreboard.over

    @property
    def caption(self) -> str:
        board = self._before
        return _("Game {number} of {total}").format(number=len(board.points) + 1, total=len(board.games))

    @property
    def sequel(self) -> Sequel:
        return Sequel.SCORES

    def reward(self) -> None:
        super().reward()
        if not (board := self.scoreboard).over:
            return
        # An evening is not counted for someone who was played for.
        seats = [
            (player, Tally() if place in board.lent else tally)
            for place, (player, tally) in enumerate(tallied(board.players, board.podium[0]))
        ]
        result = Result(f"{self.saved.id} {self.name}", self.name, self.name, seats)
        self.store.results.add(result)
        for award in self.awards:
            player = board.players[award.player]
            self.store.trophies.award(result.id, player, award.game, award.kind, award.count, award.best)

    def next(self) -> Self:
        return type(self)(self.store, self.saved.followed_by(_next_game(self.scoreboard)))

    def rematch(self) -> Self:
        """Another evening like this one, with everyone in their own seat. The next player starts."""
        board = self.scoreboard
        first, *others = board.players
        return self.start(self.store, (*others, first), len(board.games), board.options)


def _read(saved: SavedGame) -> Scoreboard:
    board = stored.shaped(saved.series, Scoreboard)
    stored.tidy_players(tuple(stand_in for _place, stand_in in board.stand_ins))
    # Earlier releases kept no feats.
    unknown = (dict[str, tuple[int, ...]](),) * (len(board.points) - len(board.feats))
    return replace(board, players=stored.tidy_players(board.players), feats=(*unknown, *board.feats))


def _check_games(board: Scoreboard) -> None:
    """Raises ValueError unless each game can be played, between rivals."""
    for name in board.games:
        game, (rules, _aids) = game_named(name), _rules_and_aids(board, name)
        Setup(name, board.players).check(2, MOST_PLAYERS, ())
        for rule in sorted(rules & game.team_rules):
            raise SetupError(f"an evening cannot be played with {rule}")
        new_match(Setup(name, board.players[: game.most_players], rules), seed=0)


def _rules_and_aids(board: Scoreboard, name: str) -> tuple[frozenset[str], frozenset[str]]:
    game, chosen = game_named(name), board.options_of(name)
    return chosen.intersection(game.house_rules), chosen.difference(game.house_rules)


def _next_game(board: Scoreboard) -> SavedGame:
    """Each player starts in turn, and a stand-in stays until the seat is taken back."""
    board = board.seated()
    players, (rules, aids) = (
        tuple(board.players[each] for each in board.seats),
        _rules_and_aids(board, board.next_game),
    )
    match = random_match(Setup(board.next_game, players, rules, len(board.points) % len(players)))
    saved = SavedGame(match, aids=aids, series=asdict(board))
    for player, stand_in in board.stand_ins:
        if player in board.seats:
            saved.reseat(board.seats.index(player), stand_in)
    return saved
