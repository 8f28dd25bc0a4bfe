"""The benchmarks of Swivel's hunches and length, at a tiny size."""

from game.engine.characters import CHARACTERS
from tests.tools.test_benchmarks import line_of


def test_each_characters_hunches_are_counted(tool):
    output = tool("tools.bench.swivel_hunches --games 3")
    for character in CHARACTERS:
        hunches, games, bluffs, right, meant, _, stars = line_of(output, f"{character}:")
        assert stars <= right <= meant == hunches - bluffs <= games == 3
    assert line_of(output, "radar:")[0] == 3


def test_a_game_lasts_longer_than_its_turns(tool):
    output = tool("tools.bench.swivel_length --games 1")
    for seats in (2, 3, 4):
        turns, minutes, animation = line_of(output, f"{seats} players:")
        assert 1 < animation < 2 and 60 * minutes > turns * (5 + animation) >= 24


def test_the_analysis_boards_chances_are_set_against_results_and_timed(tool):
    output = tool("tools.bench.swivel_analysis strangers=150 colours=2 lead=1 speed=3")
    tenths = [line_of(line, line[:1])[2] for line in output.splitlines() if "off by" in line]
    assert sum(tenths) == 150
    shown, first, even = line_of(output, "Brier score:")
    assert shown != first and max(shown, first) < even
    shown, came, _count = line_of(output, "boulon:")[-3:]
    assert min(shown, came) > 90
    assert all(0 < lead < 1.5 for lead in line_of(output, "lead")[1::2])
    assert 0 < line_of(output, "first figures:")[0] <= line_of(output, "last figures:")[0]


def test_planted_mistakes_that_lost_the_game_are_named(tool):
    output = tool("tools.bench.swivel_story --games 3 --seed 1")
    games, told, listed = line_of(output, "in all:")
    assert games == 3 and min(told, listed) >= 2
    assert line_of(output, "a token that a later turn made fatal:")[0] == 1


def test_the_stories_of_a_few_games_are_true(tool):
    untrue, sentences = line_of(tool("tools.bench.swivel_story_truth --games 3"), "untrue:")
    assert untrue == 0 and sentences > 9
