"""What each player did well in a finished game, read off its log. The awards and the review both use it."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum, auto

from game.games.swivel.lines import MOST_LINES, ColouredLine, blocked, board_after, joined, threes_by_way
from game.games.swivel.rules import Guess, Hunch, Move, SwivelMatch, SwivelState, Token

MOST_PRAISE = 3


class Kind(StrEnum):
    """From the most prized. A "way" is an empty cell on which a colour would finish a line."""

    LINE = auto()  # their own move won them the game
    BLUFF = auto()  # a rival who had seen them move guessed their colour wrong, and not on purpose
    HUNCH = auto()  # they guessed a rival's colour right
    FORK = auto()  # their move gave them more ways, and two at least
    BLOCK = auto()  # their move left a rival fewer ways
    THREE = auto()  # their move gave them more ways
    TWO = auto()  # their token made a line of two for them
    SPOIL = auto()  # their token closed a rival's line of two
    WASTE = auto()  # they put a rival's token where it lengthened none of that rival's lines
    TURN = auto()  # they turned a tier
    TOKEN = auto()  # they placed a token


# A win has its stars already, and the small merits are too faint for an award.
AWARDED = (Kind.BLUFF, Kind.HUNCH, Kind.FORK, Kind.BLOCK, Kind.THREE, Kind.TURN, Kind.TOKEN)
# Everyone does these, well or badly, so the review does not praise them.
_ROUTINE = (Kind.TURN, Kind.TOKEN)


@dataclass(frozen=True)
class Deed:
    # The log's length just after the hunch, or the whole move, that did it.
    length: int
    seat: int
    kind: Kind
    # The number of the move that it is part of, from 1.
    move: int
    # The colour that it is about, the lines that then stand, and those that it blocked.
    colour: Token | None = None
    standing: tuple[ColouredLine, ...] = ()
    gone: tuple[ColouredLine, ...] = ()
    hunch: Hunch | None = None
    # The move left a rival every way that they had.
    ignored_a_threat: bool = False


def deeds(match: SwivelMatch) -> list[Deed]:
    """In the log's order. They rest on the secrets, so there are none until the game has ended."""
    if not match.state.ending:
        return []
    found: list[Deed] = []
    start = match.states[0]
    for length, (entry, state) in enumerate(zip(match.log, match.states[1:], strict=True), start=1):
        if isinstance(entry.action, Guess):
            found += _of_a_hunch(length, state)
        elif state.turn > start.turn:
            found += _of_a_move(length, start, state)
            start = state
    return found


def praise(all_deeds: list[Deed], seat: int) -> list[Deed]:
    """The seat's best few, the best first: each of another kind, and from another moment."""
    own = (
        deed
        for deed in all_deeds
        if deed.seat == seat and deed.kind not in _ROUTINE and not deed.ignored_a_threat
    )
    chosen: list[Deed] = []
    for deed in sorted(own, key=lambda deed: (list(Kind).index(deed.kind), -deed.length)):
        if all(deed.kind is not other.kind and deed.length != other.length for other in chosen):
            chosen.append(deed)
    return chosen[:MOST_PRAISE]


def _of_a_hunch(length: int, state: SwivelState) -> Iterator[Deed]:
    hunch = state.hunches[-1]
    has_moved = hunch.turn > (hunch.about - state.first) % state.turns.seats
    if hunch.colour is state.secrets[hunch.about]:
        yield Deed(length, hunch.by, Kind.HUNCH, hunch.turn + 1, hunch.colour, hunch=hunch)
    elif has_moved and hunch.colour is not state.secrets[hunch.by]:
        yield Deed(length, hunch.about, Kind.BLUFF, hunch.turn + 1, hunch.colour, hunch=hunch)


def _of_a_move(length: int, before: SwivelState, after: SwivelState) -> Iterator[Deed]:
    seat, move = before.turns.current, after.moves[-1]
    own = after.secrets[seat]
    if move.turn:
        yield Deed(length, seat, Kind.TURN, after.turn)
    if move.cell is not None:
        yield Deed(length, seat, Kind.TOKEN, after.turn)
    if after.ending and after.ending.winner == seat:
        yield Deed(length, seat, Kind.LINE, after.turn, own)
    elif not after.ending:
        rivals = [colour for colour in after.secrets if colour is not own]
        ignored = any(
            0 < len(threes_by_way(before.board, colour)) <= len(threes_by_way(after.board, colour))
            for colour in rivals
        )
        for kind, colour, standing, gone in _merits(before, move, own, rivals):
            lines = tuple(standing[:MOST_LINES]), tuple(gone[:MOST_LINES])
            yield Deed(
                length,
                seat,
                kind,
                after.turn,
                colour,
                *lines,
                ignored_a_threat=ignored and kind is not Kind.BLOCK,
            )


def _merits(
    before: SwivelState, move: Move, own: Token, rivals: list[Token]
) -> Iterator[tuple[Kind, Token, list[ColouredLine], list[ColouredLine]]]:
    """Each kind at most once, with its colour, the lines that stand and the lines that are gone."""
    board = board_after(before, move)
    ways = {colour: threes_by_way(board, colour) for colour in (own, *rivals)}
    gain = {colour: len(lines) - len(threes_by_way(before.board, colour)) for colour, lines in ways.items()}
    if gain[own] > 0:
        yield Kind.THREE, own, ways[own], []
        if len(ways[own]) > 1:
            yield Kind.FORK, own, ways[own], []
    if stopped := next((colour for colour in rivals if gain[colour] < 0), None):
        yield Kind.BLOCK, stopped, [], blocked(before, move, stopped, 3)
    # The small merits count only while nobody is one token from a line, when there is more at stake.
    if move.token is Token.WILD or stopped or any(ways.values()):
        return
    if move.token is own and (twos := joined(before, move, own, 2)):
        yield Kind.TWO, own, twos, []
    for colour in rivals:
        if closed := [
            two for two in blocked(before, move, colour, 2) if colour in map(board.__getitem__, two[1])
        ]:
            yield Kind.SPOIL, colour, [], closed
            break
    if move.token in rivals and not joined(before, move, move.token, 2):
        yield Kind.WASTE, move.token, [], []
