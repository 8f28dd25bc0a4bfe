"""The sentence on an evening's stars names only what that evening can earn."""

import pytest

from game.games import game_named
from game.ui.star_words import about_stars

USUAL = {name: game_named(name).evening_rules for name in ("tower", "swivel")}
TOPICS = ("at least", "coins", "outlast", "out next", "made it fall", "hunch")


@pytest.mark.parametrize(
    ("rules", "players", "topics"),
    [
        (USUAL, 4, ["coins", "hunch"]),
        (USUAL, 2, ["hunch"]),
        (USUAL, 5, ["at least", "coins", "hunch"]),
        ({"tower": {"quick"}, "swivel": set()}, 3, ["outlast", "out next"]),
        ({"tower": {"quick"}, "swivel": set()}, 2, []),
        ({"tower": {"first-fall"}, "swivel": {"top-only"}}, 4, ["made it fall"]),
    ],
)
def test_only_the_evenings_own_ways_to_earn_stars_are_told(rules, players, topics):
    told = about_stars(rules, players)
    assert "3 stars, and a draw 1." in told
    assert [topic for topic in TOPICS if topic in told] == topics
