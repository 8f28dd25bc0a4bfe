"""Swivel, as the shared code sees it."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from itertools import chain
from types import MappingProxyType
from typing import Any

from game.engine.characters import USUAL
from game.engine.feats import Feat
from game.engine.game import Game, Report
from game.engine.match import AnyMatch
from game.engine.position import Position as AnyPosition
from game.engine.puzzle import Puzzle
from game.engine.scenario import Words
from game.engine.setup import Level, Setup
from game.formats.errors import RecordError
from game.formats.text import Document
from game.games.swivel import feats, lesson, rules
from game.games.swivel.bots import api
from game.games.swivel.position import Position, is_position, read_position
from game.games.swivel.puzzles import text as puzzle_text
from game.games.swivel.puzzles.duel import Duel
from game.games.swivel.puzzles.missed import missed_chances
from game.games.swivel.puzzles.position import moves_of
from game.games.swivel.puzzles.question import ColourQuestion
from game.games.swivel.record import board_rows, read_swivel, write_swivel
from game.games.swivel.rules import Deal, Draw, Guess, Place, SwivelView, Token, Turn

# By the number of players. Measured by `tools.bench.swivel_length`.
MINUTES = {2: 2, 3: 3, 4: 3}


class Swivel(Game):
    name = rules.NAME
    house_rules = rules.OPTIONS
    most_players = rules.MOST_PLAYERS
    in_evenings = True
    evening_rules = frozenset({rules.HUNCHES})
    rules = rules.SwivelRules()
    # Measured by `tools.bench.swivel_strength`.
    rung_wins = (0.74, 0.69, 0.70, 0.66, 0.63)
    actions = MappingProxyType({"deal": Deal, "draw": Draw, "turn": Turn, "place": Place, "hunch": Guess})
    secret_actions = (Deal,)
    thinks_slowly = True
    turn_openers = (Draw,)
    puzzle_keys = puzzle_text.TELLTALE_KEYS
    more_books = ("duel", "colour")
    feat_kinds = feats.AWARDED

    def choose(self, sight: SwivelView, character: str, seed: int) -> Sequence[object]:
        guess = api.hunch(sight, character, seed)
        return [*([guess] if guess else []), *api.choose(sight, character, seed).choices()]

    def warm_up(self) -> None:
        api.warm_up()

    def lesson(self, learner: str) -> tuple[Setup, int]:
        return lesson.setup(learner), 0

    def minutes(self, rules: frozenset[str], players: int) -> int | None:
        return MINUTES.get(players)

    def bonus(self, view: SwivelView, seat: int) -> int:
        return int(view.earned_a_star(seat))

    def feats(self, match: AnyMatch) -> Sequence[Feat]:
        deeds = feats.deeds(match)
        return [Feat(deed.length, deed.seat, deed.kind) for deed in deeds if deed.kind in self.feat_kinds]

    def read_puzzle(self, document: Document) -> Puzzle:
        return puzzle_text.read_puzzle(document)

    def with_solution(self, puzzle: Puzzle) -> Puzzle:
        if isinstance(duel := puzzle.rival, Duel):
            first = next(chain(moves_of(puzzle), duel.search().good_moves(duel.board, 0)), None)
            if first is None:
                raise RecordError("no first move holds against every reply")
            return replace(puzzle, solution=duel.puzzle(duel.main_line(first)).solution)
        from game.games.swivel.puzzles.solver import with_solution

        return with_solution(puzzle)

    def puzzle_drafts(self, position: AnyPosition, luck: Sequence[str]) -> Sequence[Puzzle]:
        from game.games.swivel.puzzles.composing import drafts

        assert isinstance(position, Position)
        return drafts(position, list(map(Token, luck)))

    def puzzle_lines(self, puzzle: Puzzle) -> list[str]:
        return puzzle_text.puzzle_lines(puzzle)

    def flaw(self, puzzle: Puzzle) -> str | None:
        if isinstance(puzzle.question, ColourQuestion):
            return puzzle.question.flaw()
        assert isinstance(puzzle.rival, Duel)
        return puzzle.rival.flaw(moves_of(puzzle)[0])

    def missed_chances(self, match: AnyMatch, seat: int) -> Sequence[Puzzle]:
        return list(missed_chances(match, seat))

    def daily_puzzle(self, day: date) -> Puzzle:
        from game.games.swivel.puzzles.maker import daily_puzzle

        return daily_puzzle(day)

    def undo_shows_too_much(self, match: AnyMatch, length: int, furthest_turn: int) -> bool:
        """Going back more than one of a person's own turns shows the coming draws."""
        return bool(furthest_turn - match.states[length].turn > len(match.setup.players))

    def words_of(self, action: Any) -> Words:
        return ("deal", *action.colours) if isinstance(action, Deal) else super().words_of(action)

    def action_of(self, words: Words) -> Any:
        if words[:1] == ("deal",):
            return Deal(tuple(Token(str(word)) for word in words[1:]))
        return super().action_of(words)

    def position(self, match: AnyMatch) -> str:
        return "/".join(board_rows(match.state.board))

    def read_record(self, document: Document) -> AnyMatch:
        return read_swivel(document)

    def read_position(self, document: Document) -> Position | None:
        return read_position(document) if is_position(document) else None

    def write_record(self, match: AnyMatch) -> str | None:
        return None if match.setup.scenario else write_swivel(match)

    def judge(self, match: AnyMatch, seconds: float) -> Report:
        view, names = match.view(), [player.name for player in match.setup.players]
        hunches = [
            {
                "by": names[hunch.by],
                "about": names[hunch.about],
                "colour": hunch.colour,
                "early": hunch.early,
                "right": view.is_right(hunch),
            }
            for hunch in view.hunches
        ]
        return {"board": board_rows(view.board)} | (
            {"hunches": hunches} if rules.HUNCHES in view.rules else {}
        )

    def judge_position(self, document: Document, seconds: float, seed: int) -> Report | None:
        position = self.read_position(document)
        return {"over": False, "winner": None, "board": board_rows(position.board)} if position else None

    def tally(self, state: SwivelView) -> Report:
        if rules.HUNCHES not in state.rules:
            return {}
        hunches = map(state.hunch_of, range(state.turns.seats))
        return {"hunches": [state.is_right(hunch) if hunch else None for hunch in hunches]}

    def advise(self, match: AnyMatch, level: Level, seed: int) -> str:
        if match.ending:
            raise RecordError("the game is over")
        return _advice(match.view(match.current), level, seed)

    def advise_position(self, document: Document, level: Level, seed: int) -> str | None:
        position = self.read_position(document)
        return _advice(position.view(), level, seed) if position else None


def _advice(view: SwivelView, level: Level, seed: int) -> str:
    """The move as a record spells it. It rests on the mover's view alone, its cell included."""
    if not view.hand:
        raise RecordError("advice needs a last line with the token in hand, such as 'drawn: green'")
    move = api.choose(view, USUAL[level], seed)
    return str(replace(move, turn=move.turn or view.turned))


GAME = Swivel()
