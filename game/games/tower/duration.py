"""How long a game of the tower takes between people, from the figures in docs/tower-physics.md."""

from game.games.tower.challenges import CHALLENGES
from game.games.tower.party import TOWERS
from game.games.tower.rules import COOPERATIVE, FIRST_FALL, PARTY, QUICK, THREE_LIVES

# Five seconds of thought, which is a guess, and the game's own waiting.
TURN_SECONDS = 8.5
# The collapse, a look at the pieces, and the rebuilding.
FALL_SECONDS = 10.0
# The median turns on one tower, between careful players.
CLASSIC_TURNS, QUICK_TURNS, PARTY_TURNS = 36, 16, 8


def seconds_of(turns: int, falls: int) -> float:
    return turns * TURN_SECONDS + falls * FALL_SECONDS


def minutes(rules: frozenset[str], players: int) -> int:
    if challenges := rules.intersection(CHALLENGES):
        seconds = seconds_of(sum(CHALLENGES[name].moves for name in challenges), falls=0)
    else:
        turns = PARTY_TURNS if PARTY in rules else QUICK_TURNS if QUICK in rules else CLASSIC_TURNS
        seconds = _towers(rules, players) * seconds_of(turns, falls=1)
    return max(1, round(seconds / 60))


def _towers(rules: frozenset[str], players: int) -> int:
    if PARTY in rules:
        return TOWERS
    if rules & {COOPERATIVE, FIRST_FALL}:
        return 1
    # With three lives, the winner loses about one.
    return 3 * players - 2 if THREE_LIVES in rules else players - 1
