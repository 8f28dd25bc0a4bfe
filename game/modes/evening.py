"""An evening's match: a few games in a row, for points."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from itertools import cycle, islice
from typing import Self

from game.director.history import Allowed
from game.engine.bets import Bet, bets_won
from game.engine.chance import Chance
from game.engine.match import AnyMatch, Ending
from game.engine.setup import MOST_PLAYERS, Player, Setup
from game.engine.turns import Turns
from game.formats.errors import RecordError
from game.games import all_games, game_named
from game.i18n import _
from game.modes.mode import SavedMode, Sequel, random_match, tallied
from game.modes.players import identified
from game.storage import stored
from game.storage.results import Result
from game.storage.saved_game import SavedGame
from game.storage.store import Store

LENGTHS, USUAL_LENGTH = (2, 3, 5), 3
WIN_POINTS, DRAW_POINTS = 3, 1


def points_of(seat: int, turns: Turns, ending: Ending | None, bets: Sequence[Bet]) -> int:
    """What a seat has earned so far in one game.

    Each player outlasted is worth one. So is guessing right, but only once: a second guess could lift
    someone above a player who lasted longer.
    """
    if ending and ending.winner is None:
        return DRAW_POINTS
    if seat in turns.out:
        return turns.out.index(seat) + bool(bets_won(seat, turns, bets))
    return max(WIN_POINTS, len(turns.out)) if ending and ending.winner == seat else len(turns.out)


@dataclass(frozen=True)
class Scoreboard:
    players: tuple[Player, ...]
    games: tuple[str, ...]
    # For each game that is over, every player's points.
    points: tuple[tuple[int, ...], ...] = ()
    # For each seat of the game in progress, its place in `players`.
    seats: tuple[int, ...] = ()
    # A player's place in `players`, once for each game that they have sat out.
    sat_out: tuple[int, ...] = ()
    # The seed of the lots that settle ties for the next game's seats.
    lots: int = 0

    @property
    def over(self) -> bool:
        return len(self.points) == len(self.games)

    @property
    def totals(self) -> list[int]:
        return [sum(row[player] for row in self.points) for player in range(len(self.players))]

    @property
    def ranks(self) -> list[int]:
        """From 0. Equal totals share a rank."""
        return [sum(other > total for other in self.totals) for total in self.totals]

    @property
    def podium(self) -> dict[int, list[int]]:
        """By rank, the players on each of the first three steps. Those who tie share one."""
        ranks = self.ranks
        steps = sorted({rank for rank in ranks if rank < 3})
        return {step: [player for player, rank in enumerate(ranks) if rank == step] for step in steps}

    @property
    def next_game(self) -> str:
        return self.games[len(self.points)]

    def seated(self) -> "Scoreboard":
        """For the next game. If it has too few seats, everyone sits out in turn, the leaders first."""
        drawn, totals = Chance(self.lots).shuffled(range(len(self.players))), self.totals
        # The sort is stable, so tied players keep the order that they drew.
        drawn.sort(key=lambda player: (-self.sat_out.count(player), totals[player]))
        return replace(self, seats=tuple(sorted(drawn[: game_named(self.next_game).most_players])))

    def scored(self, match: AnyMatch, bets: Sequence[Bet]) -> "Scoreboard":
        """With the points of the game in progress, which has ended."""
        assert match.ending
        row = [0] * len(self.players)
        for seat, player in enumerate(self.seats):
            row[player] = points_of(seat, match.state.turns, match.ending, bets)
        resting = (player for player in range(len(self.players)) if player not in self.seats)
        return replace(
            self,
            points=(*self.points, tuple(row)),
            seats=(),
            sat_out=(*self.sat_out, *resting),
            lots=match.chance.number("lots"),
        )


def programme(length: int) -> tuple[str, ...]:
    """The games of an evening of that length."""
    return tuple(islice(cycle(game.name for game in all_games() if game.in_evenings), length))


class Evening(SavedMode):
    name = "evening"
    is_series = True
    # Its points count, so there is no way out of losing.
    allowed = Allowed(practice=False)
    may_restart = False

    def __init__(self, store: Store, saved: SavedGame) -> None:
        super().__init__(store, saved)
        board = _read(saved)
        # As it stood when this game began.
        self._before = replace(board, players=store.people.current(board.players, saved.id))
        saved.series = asdict(self._before)

    @classmethod
    def start(cls, store: Store, players: tuple[Player, ...], length: int) -> Self:
        board = Scoreboard(tuple(identified(store, each) for each in players), programme(length)).seated()
        return cls(store, SavedGame(_match(board), series=asdict(board)))

    @classmethod
    def label(cls) -> str:
        return _("Evening")

    @classmethod
    def check(cls, saved: SavedGame) -> None:
        board = _read(saved)
        everyone, seats = range(len(board.players)), len(saved.match.setup.players)
        seated = len(board.seats) == len(set(board.seats).intersection(everyone)) == seats
        rows_fit = all(len(row) == len(everyone) for row in board.points)
        if not (seated and rows_fit and len(board.points) < len(board.games)):
            raise RecordError("the evening's players, games and points do not agree")
        try:
            for name in board.games:
                Setup(game_named(name).name, board.players).check(2, MOST_PLAYERS, ())
        except ValueError as error:
            raise RecordError(str(error)) from None

    @property
    def scoreboard(self) -> Scoreboard:
        """With this game's points, once it has ended."""
        match = self.saved.match
        return self._before.scored(match, self.saved.bets) if match.ending else self._before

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
        if (board := self.scoreboard).over:
            seats = tallied(board.players, board.podium[0])
            self.store.results.add(Result(f"{self.saved.id} {self.name}", self.name, self.name, seats))

    def next(self) -> Self:
        board = self.scoreboard.seated()
        return type(self)(self.store, self.saved.followed_by(_match(board), asdict(board)))


def _read(saved: SavedGame) -> Scoreboard:
    board = stored.shaped(saved.series, Scoreboard)
    return replace(board, players=stored.tidy_players(board.players))


def _match(board: Scoreboard) -> AnyMatch:
    """Each player starts in turn."""
    game, players = game_named(board.next_game), tuple(board.players[player] for player in board.seats)
    return random_match(Setup(game.name, players, game.short_rules, len(board.points) % len(players)))
