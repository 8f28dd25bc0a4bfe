"""The tower, as the shared code sees it."""

from collections.abc import Mapping, Sequence
from datetime import date
from importlib import import_module
from types import MappingProxyType
from typing import Any

from game.engine.feats import Feat
from game.engine.game import Game, Report
from game.engine.match import AnyMatch
from game.engine.position import Position
from game.engine.puzzle import Puzzle
from game.engine.setup import MOST_PLAYERS, Setup
from game.engine.table import ReadOnlyMatch, Table
from game.formats.errors import RecordError
from game.formats.text import Document
from game.games.tower import duration, lesson, rules
from game.games.tower.challenges import CHALLENGES
from game.games.tower.hands import CAREFUL_WAVER
from game.games.tower.intents import Ease, Hold, Pull
from game.games.tower.landmarks import landmarks_between
from game.games.tower.model import Model, read_model
from game.games.tower.pieces import Colour, spelt
from game.games.tower.position import read_tower
from game.games.tower.puzzles import text as puzzle_text
from game.games.tower.puzzles.composing import drafts
from game.games.tower.puzzles.missed import missed_chances
from game.games.tower.rules import (
    GiveUp,
    Grip,
    Phase,
    Place,
    Roll,
    SetAside,
    Stack,
    Straighten,
    Take,
    Tap,
    Topple,
    TowerState,
)


def league_of(chosen: frozenset[str]) -> str:
    """Teams' towers and rivals', classic and quick."""
    return " ".join([*([] if rules.COOPERATIVE in chosen else ["rivals"]), *(chosen & {rules.QUICK})])


class Tower(Game):
    name = rules.NAME
    aliases = ("tour",)
    house_rules = rules.OPTIONS
    most_players = MOST_PLAYERS
    in_evenings = has_hands = True
    short_rules = frozenset({rules.QUICK})
    evening_rules = frozenset({rules.PARTY})
    team_rules = rules.TEAM_RULES
    feat_kinds = ("daring", "steady", "close", "taps", "rings", "topples", "moved")
    rules = rules.TowerRules()
    # Measured by `tools.bench.tower_ladder`.
    rung_wins = (0.71, 0.83, 0.63, 0.71, 0.76)
    actions = MappingProxyType(
        {"roll": Roll, "tap": Tap, "grip": Grip, "give-up": GiveUp, "take": Take, "place": Place}
        | {"set-aside": SetAside, "topple": Topple, "stack": Stack, "straighten": Straighten}
    )
    setting_actions = (Stack,)
    players_throw = True
    turn_openers = (Roll,)
    unrefunded = (Tap, GiveUp)
    puzzle_keys = puzzle_text.TELLTALE_KEYS
    more_books = ("plan",)

    def table(self, match: ReadOnlyMatch, pictures: bool = True) -> Table:
        from game.games.tower.table.table import TowerTable

        return TowerTable(match, with_collapse=pictures)

    def action_meant(self, intent: object) -> object:
        return Grip(intent.column) if isinstance(intent, Pull | Ease | Hold) else intent

    def intent_for(self, action: object) -> object:
        return Pull(action.column, CAREFUL_WAVER) if isinstance(action, Grip) else action

    def forced_action(self, state: TowerState) -> SetAside | None:
        return SetAside() if state.phase is Phase.PLACE and not state.free_sockets else None

    def choose(self, sight: Any, character: str, seed: int) -> Sequence[object]:
        from game.games.tower.bots import decide

        return [decide(sight, character, seed)]

    def warm_up(self) -> None:
        import_module("game.games.tower.table.post_mortem")

    def lesson(self, learner: str) -> tuple[Setup, int]:
        return lesson.setup(learner), lesson.SEED

    def read_puzzle(self, document: Document) -> Puzzle:
        return puzzle_text.read_puzzle(document)

    def puzzle_drafts(self, position: Position, luck: Sequence[str]) -> Sequence[Puzzle]:
        assert isinstance(position, Model)
        return drafts(position, list(map(Colour, luck)))

    def puzzle_lines(self, puzzle: Puzzle) -> list[str]:
        return puzzle_text.puzzle_lines(puzzle)

    def missed_chances(self, match: AnyMatch, seat: int) -> Sequence[Puzzle]:
        return list(missed_chances(match, seat))

    def daily_puzzle(self, day: date) -> Puzzle:
        from game.games.tower.puzzles.maker import daily_puzzle

        return daily_puzzle(day)

    def undo_shows_too_much(self, match: AnyMatch, length: int, furthest_turn: int) -> bool:
        """A fall, or a person's half-made pull."""
        pulling = isinstance(match.log[-1].action, Grip) and match.current in match.setup.people
        return pulling or any(isinstance(entry.action, Topple) for entry in match.log[length:])

    def check_outcome(self, outcome: dict[str, Any]) -> None:
        from game.games.tower.table.outcome import check_outcome

        check_outcome(outcome)

    def score(self, state: TowerState) -> tuple[int, int] | None:
        return state.score if rules.COOPERATIVE in state.rules else None

    def minutes(self, rules: frozenset[str], players: int) -> int:
        return duration.minutes(rules, players)

    def points(self, view: TowerState) -> Sequence[int] | None:
        return view.points or None

    def feats(self, match: AnyMatch) -> Sequence[Feat]:
        from game.games.tower.feats import feats_in

        return list(feats_in(match))

    def falls(self, match: AnyMatch) -> Mapping[int, int]:
        from game.games.tower.feats import falls_in

        return falls_in(match)

    def milestones(self, match: AnyMatch) -> frozenset[str]:
        state: TowerState = match.state
        if state.challenge:
            met = state.ending is not None and state.ending.reason == rules.COMPLETE
            return state.rules.intersection(CHALLENGES) if met else frozenset()
        if rules.COOPERATIVE not in state.rules:
            return frozenset()
        first = next((each for each in match.states if each.phase is not Phase.STACK), state)
        return landmarks_between(len(first.storeys), len(state.storeys))

    def league(self, setup: Setup) -> str:
        return league_of(setup.rules)

    def best_score(self, match: AnyMatch) -> tuple[int, int] | None:
        """A party's towers and a challenge's are not comparable with any others."""
        return None if match.setup.rules.intersection(rules.ALONE) else rules.tallest(match.states).score

    def position(self, match: AnyMatch) -> str:
        return spelt((rules.tallest(match.states) if match.ending else match.state).storeys)

    def read_record(self, document: Document) -> AnyMatch:
        raise RecordError("a tower position has no moves; 'tower-swivel judge' simulates it")

    def read_position(self, document: Document) -> Model:
        return read_model(document)

    def judge(self, match: AnyMatch, seconds: float) -> Report:
        from game.games.tower.judge import judge_stored_tower

        return judge_stored_tower(match, seconds)

    def why(self, match: AnyMatch) -> Report:
        from game.games.tower.table.post_mortem import last_fall, report_on

        turn = last_fall(match)
        return {"why": turn and report_on(turn)}

    def judge_position(self, document: Document, seconds: float, seed: int) -> Report:
        from game.games.tower.judge import judge_tower

        return judge_tower(read_tower(document), seconds, seed)

    def tally(self, state: TowerState) -> Report:
        return {"rounds": list(state.rounds)} | ({"points": list(state.points)} if state.points else {})


GAME = Tower()
