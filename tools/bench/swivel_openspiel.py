"""Plays Swivel's hard level against OpenSpiel's ISMCTSBot, two players, refereed by the game's own rules."""

import argparse
import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pyspiel
from open_spiel.python.algorithms.ismcts import ISMCTSBot
from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator

from game.engine.setup import Player, Setup
from game.games.swivel.board import CELLS, LINES
from game.games.swivel.bots.api import choose, warm_up
from game.games.swivel.bots.bitboards import TOKENS, WILD, masks_of
from game.games.swivel.bots.variant import variant_of
from game.games.swivel.rules import COLOURS, NAME, SUPPLY, Phase, Place, SwivelView, Turn, new_match
from tools.bench.swivel_arena import interval

VARIANT = variant_of(2, frozenset())
TURNED_BITS = VARIANT.turner.bits.tolist()
LINE_MASKS = [sum(1 << cell for cell in line) for line in LINES]
LINES_THROUGH = [[line for line in LINE_MASKS if line >> cell & 1] for cell in CELLS]
EXPLORATION = 1.4

GAME_TYPE = pyspiel.GameType(
    short_name=NAME,
    long_name=NAME,
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.ZERO_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=2,
    min_num_players=2,
    provides_information_state_string=False,
    provides_information_state_tensor=False,
    provides_observation_string=True,
    provides_observation_tensor=False,
)
GAME_INFO = pyspiel.GameInfo(
    num_distinct_actions=len(CELLS) + len(VARIANT.turns),
    max_chance_outcomes=len(TOKENS),
    num_players=2,
    min_utility=-1.0,
    max_utility=1.0,
    utility_sum=0.0,
    max_game_length=len(CELLS) + SUPPLY[TOKENS[WILD]],
)


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__(GAME_TYPE, GAME_INFO, {})

    def new_initial_state(self) -> "SpielState":
        return SpielState(self)


class SpielState(pyspiel.State):  # type: ignore[misc]
    """Swivel on plain integers, far quicker than the game's rules, so that the rival gets more playouts.

    An action is a cell, or 64 plus the number of a turn.
    """

    def __init__(self, game: SpielGame) -> None:
        super().__init__(game)
        self.masks = [0] * len(TOKENS)
        self.secrets = [0, 1]
        self.mover = 0
        self.hand: int | None = None
        self.must_turn = False
        self.result: list[float] | None = None

    def current_player(self) -> Any:
        if self.result:
            return pyspiel.PlayerId.TERMINAL
        return pyspiel.PlayerId.CHANCE if self.hand is None else self.mover

    def is_terminal(self) -> bool:
        return self.result is not None

    def returns(self) -> list[float]:
        return self.result or [0.0, 0.0]

    def observation_string(self) -> str:
        return str((self.masks, self.hand, self.must_turn, self.secrets[self.mover]))

    def chance_outcomes(self) -> list[tuple[int, float]]:
        bag = [SUPPLY[token] - mask.bit_count() for token, mask in zip(TOKENS, self.masks, strict=True)]
        return [(token, count / sum(bag)) for token, count in enumerate(bag) if count]

    def _legal_actions(self, _player: int) -> list[int]:
        if self.must_turn:
            return [len(CELLS) + turn for turn in range(len(VARIANT.turns))]
        taken = sum(self.masks)
        return [cell for cell in CELLS if not taken >> cell & 1]

    def _apply_action(self, action: int) -> None:
        if self.hand is None:
            self.hand, self.must_turn = action, action == WILD
        elif self.must_turn:
            bits = TURNED_BITS[action - len(CELLS)]
            self.masks = [sum(bits[cell] for cell in CELLS if mask >> cell & 1) for mask in self.masks]
            self.must_turn = False
            self._judge(LINE_MASKS)
        else:
            self.masks[self.hand] |= 1 << action
            self._judge(LINES_THROUGH[action])
            self.hand, self.mover = None, 1 - self.mover
            if not self.result and sum(self.masks).bit_count() == len(CELLS):
                self.result = [0.0, 0.0]

    def _judge(self, lines: list[int]) -> None:
        for seat in (self.mover, 1 - self.mover):
            own = self.masks[self.secrets[seat]]
            missing = ~(own | self.masks[WILD])
            if any(not line & missing and line & own for line in lines):
                self.result = [1.0, -1.0] if seat == 0 else [-1.0, 1.0]
                return


@dataclass
class Stopwatch:
    seconds: float = 0.0
    count: int = 0

    def add(self, since: float, count: int = 1) -> None:
        self.seconds += time.process_time() - since
        self.count += count

    @property
    def each(self) -> float:
        return self.seconds / self.count if self.count else 0.01


class Rival:
    def __init__(self, seed: int) -> None:
        self.game = SpielGame()
        self.rng = np.random.RandomState(seed)
        self.playouts = Stopwatch()

    def action(self, view: SwivelView, seconds: float) -> Turn | Place:
        """A Wild's turn and its cell each get the whole time."""
        assert view.hand and view.own_colour
        masks, hand, own = (
            masks_of(view.board)[:, 0].tolist(),
            TOKENS.index(view.hand),
            COLOURS.index(view.own_colour),
        )
        others = [index for index, colour in enumerate(COLOURS) if index != own and colour not in view.unheld]

        def sample(*_: object) -> SpielState:
            state = SpielState(self.game)
            state.masks, state.hand, state.must_turn = masks.copy(), hand, view.phase is Phase.TURN
            state.mover = view.turns.current
            state.secrets = [int(self.rng.choice(others))] * 2
            state.secrets[state.mover] = own
            return state

        count = max(2, round(seconds / self.playouts.each))
        evaluator = RandomRolloutEvaluator(random_state=self.rng)
        bot = ISMCTSBot(
            self.game, evaluator, EXPLORATION, count, random_state=self.rng, use_observation_string=True
        )
        bot.set_resampler(sample)
        start = time.process_time()
        action = int(bot.step(sample()))
        self.playouts.add(start, count)
        return Place(action) if action in CELLS else VARIANT.turns[action - len(CELLS)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument(
        "--seconds", type=float, help="the rival's time a move (default: as much as hard takes)"
    )
    parser.add_argument("--seed", type=int, default=1000)
    arguments = parser.parse_args()
    warm_up()
    rival, hard, rival_moves, scores = Rival(arguments.seed), Stopwatch(), 0, []
    for game in range(arguments.games):
        match = new_match(
            Setup(NAME, (Player("hard"), Player("rival")), first=game % 2), arguments.seed + game
        )
        while not match.ending:
            view, start = match.view(match.current), time.process_time()
            actions: Sequence[Turn | Place] = []
            if not view.hand:
                match.play_chance()
            elif match.current == 0:
                actions = choose(view, "domino", game).choices()
                hard.add(start)
            else:
                actions = [rival.action(view, arguments.seconds or hard.each)]
                rival_moves += view.phase is Phase.PLACE
            for action in actions:
                if not match.ending:
                    match.play(action)
        scores.append({0: 1, None: 0.5, 1: 0}[match.ending.winner])
    seconds, playouts = rival.playouts.seconds / rival_moves, rival.playouts.count / rival_moves
    print(f"hard scores {interval(np.array(scores))} in {len(scores)} games ({scores.count(1)} won)")
    print(f"a move: hard {hard.each:.3f} s; ISMCTS {seconds:.3f} s, {playouts:.0f} playouts")


if __name__ == "__main__":
    main()
