"""An evening's standings: its stars, who sits out, and what is remembered for its finale."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from game.engine.bets import Bet, bets_won
from game.engine.chance import Chance
from game.engine.game import Game
from game.engine.setup import Player
from game.games import game_named
from game.storage.saved_game import SavedGame

WIN_STARS, DRAW_STARS = 3, 1


def stars_of(game: Game, seat: int, view: Any, bets: Sequence[Bet]) -> int:
    """What a seat has earned so far in one game, from an onlooker's view.

    Each player outlasted or outscored is worth one. So is guessing who is out next, but only once: a second
    guess could lift someone above a player who lasted longer.
    """
    turns, winners = view.turns, game.winners(view)
    if view.ending and (points := game.points(view)):
        beaten = sum(other < points[seat] for other in points)
    elif seat in turns.out:
        beaten = turns.out.index(seat) + bool(bets_won(seat, turns, bets))
    else:
        beaten = len(turns.out)
    stars = (
        max(WIN_STARS, beaten) if seat in winners else DRAW_STARS if view.ending and not winners else beaten
    )
    return int(stars) + game.bonus(view, seat)


@dataclass(frozen=True)
class Fall:
    game_id: str
    # As in `Game.falls`.
    length: int
    size: int


@dataclass(frozen=True)
class Scoreboard:
    players: tuple[Player, ...]
    games: tuple[str, ...]
    # For each game that is over, every player's stars.
    points: tuple[tuple[int, ...], ...] = ()
    # For each seat of the game in progress, its place in `players`.
    seats: tuple[int, ...] = ()
    # A player's place in `players`, once for each game that they have sat out.
    sat_out: tuple[int, ...] = ()
    # The seed of the lots that settle ties for the next game's seats.
    lots: int = 0
    # By game, its house rules and aids. One that is missing has its `short_rules`, as in earlier releases.
    options: dict[str, tuple[str, ...]] = field(default_factory=dict)
    # For each game that is over: by kind of feat, how often every player did it.
    feats: tuple[dict[str, tuple[int, ...]], ...] = ()
    best_fall: Fall | None = None
    # By place in `players`: who now plays for them. Then everyone who has ever been played for.
    stand_ins: tuple[tuple[int, Player], ...] = ()
    lent: tuple[int, ...] = ()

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

    def options_of(self, game: str) -> frozenset[str]:
        return frozenset(self.options.get(game, game_named(game).short_rules))

    def seated(self) -> "Scoreboard":
        """For the next game. If it has too few seats, everyone sits out in turn, the leaders first."""
        drawn, totals = Chance(self.lots).shuffled(range(len(self.players))), self.totals
        # The sort is stable, so tied players keep the order that they drew.
        drawn.sort(key=lambda player: (-self.sat_out.count(player), totals[player]))
        return replace(self, seats=tuple(sorted(drawn[: game_named(self.next_game).most_players])))

    def scored(self, saved: SavedGame) -> "Scoreboard":
        """With what came of the game in progress, which has ended."""
        game, view = saved.game, saved.match.view()
        stars = {player: stars_of(game, seat, view, saved.bets) for seat, player in enumerate(self.seats)}
        everyone = range(len(self.players))
        falls = [Fall(saved.id, length, size) for length, size in game.falls(saved.match).items()]
        return replace(
            self._with_seat_changes(saved),
            points=(*self.points, tuple(stars.get(player, 0) for player in everyone)),
            seats=(),
            sat_out=(*self.sat_out, *(player for player in everyone if player not in self.seats)),
            lots=saved.match.chance.number("lots"),
            feats=(*self.feats, self._feats(saved)),
            best_fall=max(filter(None, [self.best_fall, *falls]), key=lambda fall: fall.size, default=None),
        )

    def _feats(self, saved: SavedGame) -> dict[str, tuple[int, ...]]:
        """What a stand-in did is nobody's."""
        counts = {kind: [0] * len(self.players) for kind in saved.game.feat_kinds}
        for feat in saved.game.feats(saved.match):
            counts[feat.kind][self.seats[feat.seat]] += not saved.is_lent(feat.seat, feat.length)
        return {kind: tuple(row) for kind, row in counts.items()}

    def _with_seat_changes(self, saved: SavedGame) -> "Scoreboard":
        players, stand_ins, lent = list(self.players), dict(self.stand_ins), set(self.lent)
        for seat, player in enumerate(self.seats):
            players[player] = replace(players[player], hand=saved.owner(seat).hand)
            stand_ins.pop(player, None)
            if saved.is_lent(seat):
                stand_ins[player] = saved.match.setup.players[seat]
            if any(saved.is_lent(seat, length + 1) for length in range(len(saved.match.log))):
                lent.add(player)
        return replace(
            self, players=tuple(players), stand_ins=tuple(stand_ins.items()), lent=tuple(sorted(lent))
        )
