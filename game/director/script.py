"""What a scenario fixes in the turn being played."""

from itertools import groupby, takewhile
from typing import Any

from game.engine.game import Game
from game.engine.match import AnyMatch
from game.engine.scenario import THEN, Scenario, Words


class Script:
    def __init__(self, game: Game, match: AnyMatch) -> None:
        self._game, self._match = game, match
        self._scenario = match.setup.scenario or Scenario()

    def chance_action(self) -> Any | None:
        """The deal, draw or roll that is due, if one is."""
        match, luck = self._match, self._scenario.luck
        action = match.rules.chance_action(match.state, match.chance)
        if isinstance(action, self._game.turn_openers) and match.state.turn < len(luck):
            return self._game.action_of(luck[match.state.turn])
        return action

    @property
    def expected(self) -> Words:
        """How the next action must begin. Empty once the turn's scripted action has been played."""
        match, turn = self._match, self._match.state.turn
        if turn >= len(self._scenario.script):
            return ()
        this_turn = takewhile(lambda index: match.states[index].turn == turn, reversed(range(len(match.log))))
        played = [match.log[index].action for index in this_turn]
        parts = (
            tuple(words)
            for joint, words in groupby(self._scenario.script[turn], lambda word: word == THEN)
            if not joint
        )
        return next((part for part in parts if not any(self._begins(action, part) for action in played)), ())

    def allows(self, intent: object) -> bool:
        return not self.expected or self._begins(self._game.action_meant(intent), self.expected)

    def _begins(self, action: object, words: Words) -> bool:
        is_action = type(action) in self._game.actions.values()
        return is_action and self._game.words_of(action)[: len(words)] == words
