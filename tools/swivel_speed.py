"""Times Swivel's hard level, and its search against the game's own rules, in CPU time."""

import time
from collections.abc import Iterator

import numpy as np

from game.bots.swivel.api import choose, review, warm_up
from game.bots.swivel.bitboards import TOKENS
from game.bots.swivel.choice import Choice
from game.bots.swivel.knowledge import Knowledge
from game.bots.swivel.network import move_values, trained_network
from game.engine.setup import Level, Player, Setup
from game.rules.swivel import NAME, Phase, SwivelRules, SwivelState, new_match

GAMES = 30
STACKS = (1, 4, 120)


def timed_games(moves: list[float], reviews: list[float]) -> Iterator[SwivelState]:
    """Plays hard against itself, noting the times, and yields the states with a token in hand."""
    for game in range(GAMES):
        match = new_match(Setup(NAME, (Player.computer(Level.HARD),) * (2 + game % 3)), game)
        while not match.ending:
            match.play_chance()
            if match.state.hand:
                yield match.state
                start = time.process_time()
                move = choose(match.view(match.current), Level.HARD, game)
                moves.append(time.process_time() - start)
                for action in move.choices():
                    if not match.ending:
                        match.play(action)
        start = time.process_time()
        review(match.view())
        reviews.append(time.process_time() - start)


def rules_rate(state: SwivelState) -> tuple[int, float]:
    rules, start = SwivelRules(), time.process_time()
    turned = (
        [rules.apply(state, turn) for turn in rules.choices(state)] if state.phase is Phase.TURN else [state]
    )
    positions = [rules.apply(each, place) for each in turned for place in rules.choices(each)]
    return len(positions), time.process_time() - start


def search_rate(state: SwivelState, stack: int) -> tuple[int, float]:
    """Making each position, finding its lines and valuing it with the network."""
    choice = Choice(SwivelRules().view(state, state.turns.current))
    known = Knowledge.joined([choice.known] * stack)
    belief, start = known.belief(known.mover, choice.own.repeat(stack)), time.process_time()
    values = move_values(
        trained_network(), known, known.moves(TOKENS.index(choice.token)), known.mover, belief
    )
    return values.size, time.process_time() - start


def main() -> None:
    warm_up()
    moves: list[float] = []
    reviews: list[float] = []
    states = list(timed_games(moves, reviews))[::5]
    print(f"{len(moves)} moves: median {np.median(moves):.3f} s, longest {max(moves):.3f} s")
    print(f"{len(reviews)} reviews: longest {max(reviews):.3f} s")
    samples = [[rules_rate(state), *(search_rate(state, stack) for stack in STACKS)] for state in states]
    rules, *rates = (positions / seconds for positions, seconds in np.sum(samples, axis=0))
    print(f"the rules, from {len(states)} positions: {rules:,.0f} positions a second")
    for stack, rate in zip(STACKS, rates, strict=True):
        print(f"the search, {stack} boards at once: {rate:,.0f} a second, {rate / rules:.0f} times the rules")


if __name__ == "__main__":
    main()
