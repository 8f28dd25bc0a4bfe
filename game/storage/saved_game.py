"""A game with all that is stored of it, and its bytes."""

import hashlib
from dataclasses import asdict, dataclass, field, replace
from datetime import datetime
from typing import Any

from game.engine.bets import Bet
from game.engine.game import Game
from game.engine.match import AnyMatch, Entry
from game.engine.people import identity
from game.engine.scenario import Words
from game.engine.setup import Player, SeatChange, Setup, tidy_name
from game.formats.errors import RecordError
from game.games import game_named, new_match
from game.storage import stored
from game.storage.stored import Fields
from game.storage.summary import FREE_PLAY, KIND, LOG_CLOSES, LOG_OPENS, Header, mode_of


def revision(data: bytes) -> bytes:
    """Identifies a file's exact content."""
    return hashlib.blake2b(data, digest_size=12).digest()


@dataclass
class SavedGame:
    match: AnyMatch
    free_undo: bool = False
    practice: bool = False
    aids: frozenset[str] = frozenset()
    id: str = field(default_factory=stored.new_id)
    started: datetime = field(default_factory=stored.now)
    # The log length that the last undo went back to. Several people may go no further.
    undo_floor: int = 0
    # The most turns that had been played when any undo was made.
    furthest_turn: int = 0
    title: str = ""
    bets: tuple[Bet, ...] = ()
    mode: str = FREE_PLAY
    # If it is one of a series of games: how that stood when this one began. Only its mode reads it.
    series: Fields | None = None
    # The oldest first. The match's set-up has whoever sits there now.
    seat_changes: tuple[SeatChange, ...] = ()
    # These two are not stored. Whether the series has more games after this one's end, and the id of the
    # game before it, whose file this one replaces.
    series_goes_on: bool = field(default=False, compare=False)
    follows: str = field(default="", compare=False)
    # Every file that this game was read from or written to, which a later save may replace.
    revisions: set[bytes] = field(default_factory=set, repr=False, compare=False)
    # By the entry's id(), so that each save encodes only what is new.
    _encoded: dict[int, tuple[Entry[Any], bytes]] = field(
        default_factory=dict, init=False, repr=False, compare=False
    )

    @property
    def game(self) -> Game:
        return game_named(self.match.setup.game)

    @property
    def timeline(self) -> list[Entry[Any]]:
        """The log, then what redo would play."""
        return [*self.match.log, *reversed(self.match.undone)]

    @property
    def score(self) -> tuple[int, int] | None:
        return self.game.score(self.match.state)

    @property
    def slot(self) -> str:
        """Which "Continue" resumes it."""
        return self.match.setup.game if self.series is None else self.mode

    @property
    def resumable(self) -> bool:
        return not self.match.ending or self.series_goes_on

    def setup_at(self, length: int) -> Setup:
        """With the players, and the hands, that made the last of that many entries."""
        setup = self.match.setup
        for change in reversed(self.seat_changes):
            if change.length >= length:
                setup = setup.with_player(change.seat, change.before)
        return setup

    def owner(self, seat: int) -> Player:
        """Who began the game in that seat, with the hand that they last had."""
        sitters = [change.before for change in self.seat_changes if change.seat == seat]
        sitters.append(self.match.setup.players[seat])
        return next(each for each in reversed(sitters) if identity(each) == identity(sitters[0]))

    def is_lent(self, seat: int, length: int | None = None) -> bool:
        """Whether someone stands in for its owner: now, or for the last of that many entries."""
        setup = self.match.setup if length is None else self.setup_at(length)
        return identity(setup.players[seat]) != identity(self.owner(seat))

    def reseat(self, seat: int, player: Player) -> None:
        """Another hand changes nothing else, but another player makes the game practice."""
        match = self.match
        if (before := match.setup.players[seat]) != player:
            self.seat_changes += (SeatChange(len(match.log), seat, before),)
            self.practice |= identity(player) != identity(before)
            match.setup = match.setup.with_player(seat, player)

    def rewind(self, length: int) -> None:
        """Undoes the log to that length. Whatever is played from there is the present players'."""
        self.match.seek(length)
        self.seat_changes = tuple(
            replace(each, length=min(each.length, length)) for each in self.seat_changes
        )

    def fork(self, length: int) -> AnyMatch:
        """As `Match.fork`, with the players of that moment."""
        forked = self.match.fork(length)
        forked.setup = self.setup_at(length)
        return forked

    def followed_by(self, following: "SavedGame") -> "SavedGame":
        """Makes a game the next of this one's series."""
        return replace(following, mode=self.mode, follows=self.id, revisions=self.revisions)

    def taken_up(self, length: int) -> "SavedGame":
        """A practice game that goes on from that log length, with the same secrets."""
        match = new_match(self.setup_at(length + 1), self.match.chance.seed)
        for index, entry in enumerate(self.timeline):
            if index < length or isinstance(entry.action, self.game.secret_actions):
                match.play(entry.action, entry.outcome)
        return SavedGame(match, self.free_undo, practice=True, aids=self.aids)

    def encode(self, when: datetime | None = None) -> bytes:
        """One JSON document: everything but the log on the first line, then an entry a line."""
        known, game = self._encoded, self.game
        self._encoded = {id(e): known.get(id(e)) or (e, _encode_entry(game, e)) for e in self.timeline}
        fields = stored.setup_fields(self.match.setup) | asdict(self._header(when or stored.now()))
        if self.mode != FREE_PLAY:
            fields[self.mode] = True if self.series is None else self.series
        log = b",\n".join(line for _, line in self._encoded.values())
        return b"".join((stored.compact(stored.labelled(KIND, fields))[:-1], LOG_OPENS, log, LOG_CLOSES))

    @staticmethod
    def decode(data: bytes | str) -> "SavedGame":
        fields = stored.decode(KIND, data)
        setup, header = stored.setup_of(fields), stored.shaped(fields, Header)
        entries, played, undone = stored.shaped(fields, _Log).log, header.played, header.undone
        if played + undone != len(entries):
            raise RecordError(f"the log has {len(entries)} actions, not {played} played and {undone} undone")
        match = new_match(setup, header.seed)
        _replay(game_named(setup.game), match, entries)
        furthest_turn = max(header.furthest_turn, match.state.turn)
        match.seek(played)
        return SavedGame(
            match,
            header.free_undo,
            header.practice,
            frozenset(header.aids),
            header.id,
            stored.time_of(header.started),
            header.undo_floor,
            furthest_turn,
            tidy_name(header.title),
            _checked_bets(header.bets, len(setup.players)),
            *mode_of(fields, header),
            _checked_changes(header.seat_changes, len(setup.players)),
            revisions={revision(data)} if isinstance(data, bytes) else set(),
        )

    def _header(self, when: datetime) -> Header:
        match = self.match
        return Header(
            id=self.id,
            started=self.started.isoformat(),
            saved=when.isoformat(),
            seed=match.chance.seed,
            free_undo=self.free_undo,
            practice=self.practice,
            aids=sorted(self.aids),
            undo_floor=self.undo_floor,
            furthest_turn=self.furthest_turn,
            over=match.ending is not None,
            winner=match.ending.winner if match.ending else None,
            winners=tuple(self.game.winners(match.view())),
            score=self.score,
            title=self.title,
            position=self.game.position(match),
            bets=self.bets,
            seat_changes=self.seat_changes,
            mode=self.mode,
            played=len(match.log),
            undone=len(match.undone),
        )


def _checked_bets(bets: tuple[Bet, ...], seats: int) -> tuple[Bet, ...]:
    if not all(0 <= number < seats for bet in bets for number in (bet.seat, bet.stage, bet.on or 0)):
        raise RecordError("a bet names someone who is not at the table")
    return bets


def _checked_changes(changes: tuple[SeatChange, ...], seats: int) -> tuple[SeatChange, ...]:
    if not all(0 <= change.seat < seats and change.length >= 0 for change in changes):
        raise RecordError("a seat that changed hands is not at the table")
    players = stored.tidy_players(tuple(change.before for change in changes))
    return tuple(replace(change, before=player) for change, player in zip(changes, players, strict=True))


@dataclass
class _Log:
    log: list[Any]


@dataclass
class _StoredEntry:
    action: Words
    outcome: dict[str, Any] | None = None


def _encode_entry(game: Game, entry: Entry[Any]) -> bytes:
    outcome = {} if entry.outcome is None else {"outcome": entry.outcome}
    return stored.compact({"action": game.words_of(entry.action), **outcome})


def _replay(game: Game, match: AnyMatch, entries: list[Any]) -> None:
    """Plays the stored entries, so that the rules check every one."""
    for number, fields in enumerate(entries, start=1):
        try:
            entry = stored.shaped(fields, _StoredEntry)
            if entry.outcome is not None:
                game.check_outcome(entry.outcome)
            match.play(game.action_of(entry.action), entry.outcome)
        except ValueError as error:
            raise RecordError(f"action {number}: {error}") from None
