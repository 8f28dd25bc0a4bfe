"""Reads every sentence of many games' stories, and checks it against the game by the plain rules.

Like `swivel_truth`, whose games and boards it uses, it shares no code with what it checks.
"""

import argparse
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from game.games.swivel.bots import api
from game.games.swivel.rules import COLOURS, Phase, SwivelMatch, SwivelState, Token
from game.i18n import use_language
from game.ui.swivel import story_words
from tools.bench.swivel_truth import (
    ROWS_OF_FOUR,
    Play,
    Situation,
    finishing_cells,
    games,
    has_line,
    parsed,
    winning_cells,
)

# What the docs promise of "could tell" and "sure".
SURE = 0.8


@dataclass
class Claim:
    """A sentence's move, and the seat, the colour and the numbers that it names."""

    match: SwivelMatch
    exposure: Sequence[Sequence[float]]
    number: int
    seat: int
    colour: Token
    figures: list[int]

    def __post_init__(self) -> None:
        self.end = self.match.state
        self.winner = self.end.ending.winner if self.end.ending else None
        self.played = Play(Situation(self._before(self.number), True), self.end.moves[self.number])
        self.moved, self.is_last = self.played.at.seat == self.seat, self.number + 1 == self.end.turn
        self.is_own = self.colour is self.end.secrets[self.seat]
        lines = winning_cells(self.end, self.number + 1)
        self.lines_with_token = [cells for cells in lines if self.played.move.cell in cells]
        self.lost = self.moved and self.winner != self.seat

    def _before(self, number: int) -> SwivelState:
        return next(state for state in self.match.states if state.turn == number and state.hand)

    def could_win(self, number: int, token: Token) -> bool:
        """If the seat held that token on the board before that move."""
        state = self._before(number)
        phase = Phase.TURN if token is Token.WILD else Phase.PLACE
        state = replace(state, hand=token, phase=phase, turns=replace(state.turns, current=self.seat))
        if token is not Token.WILD and not finishing_cells(state.board, state.secrets[self.seat]):
            return False
        return any(play.wins for play in Situation(state, True).plays)

    def needed_only(self, token: Token) -> bool:
        later = range(self.number + 1, self.end.turn)
        return (
            self.moved
            and not self.is_last
            and not self.could_win(self.number, token)
            and all(self.could_win(n, token) for n in later)
        )

    def odds_are_right(self) -> bool:
        bag = replace(self.played.at.state, hand=None).bag
        could = sum(count for token, count in bag.items() if self.could_win(self.number, token))
        return self.moved and self.figures == [could, sum(bag.values())]

    def was_sure(self) -> list[bool]:
        """By move, up to this one. This rests on the review's chart, which is an estimate."""
        return [row[self.seat] >= SURE for row in self.exposure[1 : self.number + 2]]


def _drew_it(c: Claim) -> bool:
    return c.odds_are_right() and c.played.wins


def _left_a_threat(c: Claim) -> bool:
    lines = winning_cells(c.end, c.number + 1)
    filled = max((sum(bool(c.played.board[cell]) for cell in cells) for cells in lines), default=0)
    return c.lost and c.winner is not None and c.colour is c.end.secrets[c.winner] and filled > 1


MEANINGS: dict[str, Callable[[Claim], object]] = {
    "P could have won here, but chose another move.": lambda c: (
        c.lost and any(play.wins for play in c.played.at.plays)
    ),
    "P ended the game with a line of C, and could have avoided it.": lambda c: (
        c.lost and c.is_last and has_line(c.played.board, c.colour) and c.played.at.could(lambda play: True)
    ),
    "P placed this token, and it ended up in a rival’s winning line.": lambda c: (
        c.lost and c.lines_with_token
    ),
    "P placed this token, and a later turn made it part of a rival’s winning line.": lambda c: (
        c.lost and c.lines_with_token and not set(c.lines_with_token) & set(ROWS_OF_FOUR)
    ),
    "P left the C a threat, which became the winning line.": _left_a_threat,
    "P played this, and from then on only needed to draw a Wild.": lambda c: c.needed_only(Token.WILD),
    "P played this, and from then on only needed to draw one of the C.": lambda c: c.needed_only(c.colour),
    "P placed this token, and it ended up in the winning line.": lambda c: c.moved and c.lines_with_token,
    "N of the N tokens in the bag could win here, and P drew it.": _drew_it,
    "N of the N tokens in the bag could win here, and P drew one.": _drew_it,
    "N of the N tokens in the bag could win here, but P drew another.": lambda c: (
        c.odds_are_right() and not any(play.wins for play in c.played.at.plays)
    ),
    "P drew a token with which every move gave a rival a line.": lambda c: (
        c.lost
        and all(any(has_line(play.board, each) for each in play.at.rivals) for play in c.played.at.plays)
    ),
    "This move finished a line of C, so P won.": lambda c: c.is_last and c.is_own and c.winner == c.seat,
    "This move finished a line, which ended the game with no winner.": lambda c: (
        c.is_last and c.winner is None and any(has_line(c.played.board, colour) for colour in COLOURS)
    ),
    "The board was full, and nobody had won.": lambda c: c.winner is None and all(c.played.board),
    "For the first time, an onlooker could tell that P probably played the C.": lambda c: (
        c.is_own and c.was_sure() == [False] * c.number + [True]
    ),
    "Up to here, an onlooker was never sure that P played the C.": lambda c: (
        c.is_own and not any(c.was_sure())
    ),
    "P hid its colour with this move. Another would have done more for its lines.": lambda c: (
        c.moved and c.played.at.could(lambda other: other.tally() > c.played.tally())
    ),
    "P guessed that a rival played the C, which were its own.": lambda c: (
        c.is_own and any((h.by, h.colour, h.turn) == (c.seat, c.colour, c.number) for h in c.end.hunches)
    ),
}


def checked(match: SwivelMatch, open_colours: bool = False) -> Iterator[tuple[str, bool]]:
    """Each sentence's pattern, and whether it is true. Every player is taken for one who may bluff."""
    view = match.view()
    exposure = api.review(view, ()).exposure
    for beat in api.story(view, ["domino"] * view.turn, (), open_colours):
        sentence = story_words.beat_text(beat, "P").removesuffix(" It was hard to foresee.")
        (pattern, colour, _), figures = parsed(sentence), list(map(int, re.findall(r"\d+", sentence)))
        claim = Claim(match, exposure, beat.number, beat.seat, colour, figures)
        yield pattern, pattern in MEANINGS and bool(MEANINGS[pattern](claim))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=5000)
    call = parser.parse_args()
    use_language("en")
    sentences, untrue = Counter[str](), 0
    for match, open_colours in games(call.seed, call.games):
        for pattern, true in checked(match, open_colours):
            sentences[pattern] += 1
            if not true:
                untrue += 1
                print(f"seed {match.chance.seed}: {pattern}", flush=True)
    for pattern in MEANINGS:
        print(f"{sentences[pattern]:7}  {pattern}")
    print(f"untrue: {untrue} of {sentences.total()} sentences")


if __name__ == "__main__":
    main()
