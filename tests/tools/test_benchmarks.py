"""Every measure of every benchmark, at a tiny size. How long anything took is never judged here."""

import ast
import json
import re

import pytest

from tools.bench import listen, tower_cheats, tower_skill, tower_trust, window


def numbers(text):
    return [float(number.replace(",", "")) for number in re.findall(r"\d[\d,]*\.?\d*", text)]


def line_of(output, start):
    """The numbers in the one line that starts so, after that start."""
    (line,) = (line for line in output.splitlines() if line.startswith(start))
    return numbers(line.removeprefix(start))


def by_measure(output):
    return dict(line.split(" ", 1) for line in output.splitlines())


def is_ratio(ours, baseline, ratio):
    return ratio > 0 and ratio == pytest.approx(ours / baseline, rel=0.1, abs=0.01)


# The window


def check_orbit(output):
    for quality in ("low", "medium", "high"):
        assert is_ratio(*line_of(output, f"tall tower, {quality}:"))
    assert is_ratio(*line_of(output, "eight figures:"))


def check_pulls(output):
    frames, *times = line_of(output, "pull (")
    (collapse,) = line_of(output, "collapses")
    assert frames > 5 and is_ratio(*times) and collapse > 0


def check_slowest(output):
    for kind in ("pull", "collapse", "thinking"):
        frames, median, _, centile, ratio, longest = line_of(output, f"{kind} (")
        assert frames > 1 and median <= centile <= longest + 1 and is_ratio(centile, median, ratio)


def check_launch(output):
    menu, empty, _ = launch = line_of(output, "launch:")
    assert is_ratio(*launch) and is_ratio(*(memory := line_of(output, "menu memory:")))
    assert memory[0] > memory[1] > 50 and line_of(output, "table fully shown:")[0] >= menu
    french, crowded = line_of(output, "launch in French:"), line_of(output, "launch with 5,000 games:")
    assert is_ratio(french[0], empty, french[-1]) and is_ratio(crowded[0], menu, crowded[-1])


def check_records(output):
    full, _empty = line_of(output, "records, full database:")
    assert is_ratio(*line_of(output, "menu, full database:")) and full > 0


def check_puzzles(output):
    assert len(line_of(output, "swivel, veteran:")) == 3 and min(line_of(output, "tower, newcomer:")) > 0


def check_waiting(output):
    for game in ("tower", "swivel"):
        _, megabytes, _ = line_of(output, f"{game}, waiting:")
        assert megabytes > 100


@pytest.mark.long
@pytest.mark.parametrize("measure", window.MEASURES)
def test_the_windows_figures_are_measured_beside_their_baselines(tool, measure):
    globals()[f"check_{measure}"](tool(f"tools.bench.window {measure}=1 --size 400x300 --quick"))


@pytest.mark.long
def test_one_pointer_path_ends_alike_at_every_frame_rate_and_a_stall_is_no_yank(tool):
    output = tool("tools.bench.frame_rates 10 60 careful", "wild 5")
    runs = {(run["path"], run["rate"], run["way"]): run for run in map(json.loads, output.splitlines())}
    assert len(runs) == 12
    for (path, rate, _), run in runs.items():
        assert (run["backwards_mm"], run["fell"]) == (0, path != "careful"), run
        assert run["fell"] or run["taken"]
        assert run["fastest_mm_s"] <= 1.2 * runs[path, rate, "even"]["fastest_mm_s"], run


@pytest.mark.long
@pytest.mark.parametrize("game", listen.GAMES)
def test_the_sounds_of_a_games_first_moves_are_found(tool, game):
    output = tool(f"tools.bench.listen {game}=2")
    actions, peak, clipped = line_of(output, f"{game}:")
    heard = [tuple(map(int, pair)) for pair in re.findall(r"heard (\d+) of (\d+)", output)]
    assert 0.1 < peak < 1 and clipped == 0 and len(heard) >= 2
    assert [sum(column) for column in zip(*heard, strict=True)] == [actions, actions]


@pytest.mark.long
def test_whisper_makes_out_a_batch_of_each_languages_recordings(tool, speech_python):
    # The target is for a larger model, so this one may miss it.
    call = "tools.bench.speech --model openai/whisper-tiny --batches 1"
    output = tool(call, python=speech_python, status=(0, 1))
    for language in ("en", "fr"):
        share, words, clips = line_of(output, f"{language}:")
        assert share > 60 and words > 30 and clips > 4


# The tower


def test_a_fall_is_explained_truly_and_its_wait_is_timed(tool, tmp_path):
    output = tool("tools.bench.tower_why truth --falls 2 --games", tmp_path / "games")
    assert line_of(output, "sentences:")[0] >= 6 and line_of(output, "untrue:") == [0]
    assert line_of(output, "with an alternative") != [0] == line_of(output, "of those, with none shown:")
    output = tool("tools.bench.tower_why wait --falls 1 --games", tmp_path / "games")
    assert (
        0 < line_of(output, "the screen:")[0] < line_of(output, "the first")[0] < line_of(output, "all:")[0]
    )


def test_the_simulation_passes_a_sample_of_each_trial(tool):
    sizes = "first_clicks=1,30 shaky_first_clicks=1,30 holding=1,30 resting=1 statics=4 placings=2"
    output = tool(f"tools.bench.tower_trust {sizes} untouched=1 rocking=1 pushing_back=1")
    found = {name: ast.literal_eval(figures) for name, figures in by_measure(output).items()}
    assert set(found) == {measure.__name__ for measure in tower_trust.MEASURES}
    still, shaky = found["first_clicks"], found["shaky_first_clicks"]
    assert (still["clicks"], still["falls"]) == (2, 0) and still["worst slide, mm"] < shaky["worst slide, mm"]
    assert found["holding"]["holds"] == 2 and found["holding"]["worst, mm"] < 1
    assert (found["resting"]["tipped"], found["resting"]["frozen"]) == (1, 0)
    assert found["statics"] == {"positions": 4, "agreed": 4}
    assert found["placings"]["columns"] >= 1 and found["placings"]["falls"] == 0
    assert max(found["untouched"].values()) < 0.1
    assert found["rocking"]["time from 0.5"] == pytest.approx([1, 1, 1], abs=0.15)
    assert (found["pushing_back"]["towers"], found["pushing_back"]["fell only when pushed back"]) == (1, 0)


@pytest.mark.long
def test_each_measure_of_skill_plays_a_round(tool):
    found = by_measure(tool("tools.bench.tower_skill", *(f"{name}=1" for name in tower_skill.MEASURES)))
    assert list(found) == list(tower_skill.MEASURES)
    assert ast.literal_eval(found.pop("swipes")) in ({"out": 1}, {"untouched": 1})
    for name, figures in found.items():
        if tower_skill.MEASURES[name].func is tower_skill.wins:
            assert re.fullmatch(r"[01] of 1; median \d+ moves", figures)
        else:
            figures = ast.literal_eval(figures)
            assert figures["motions"] >= 2 * figures["median"] > 0 and sum(figures["causes"].values()) == 1


def test_each_trick_is_tried_and_a_gentle_drag_works(tool):
    output = tool("tools.bench.tower_cheats --towers 1 --drags 1")
    pulls, slid, _, falls = line_of(output, "loose")
    assert pulls > 10 and slid == falls == 0 and line_of(output, "bearing")[0] > 5
    assert [name for name in tower_cheats.DRAGS if f"\n{name} {{" not in output] == []
    assert "slow and straight {'out': 1}" in output


@pytest.mark.long
def test_the_towers_best_character_beats_its_worst(tool):
    assert tool("tools.bench.tower_ladder zigzag nova --games 2") == "nova beats zigzag in 2 of 2 games\n"


def test_the_simulations_speed_is_set_against_the_plain_model_and_a_collapse_scatters(tool):
    output = tool("tools.bench.tower_speed --runs 1")
    assert is_ratio(*line_of(output, "pull:"))
    assert min(line_of(output, "collapse, furthest piece")) > 100


# Swivel


def test_the_hard_level_beats_random_play_and_its_colour_is_guessed_both_ways(tool):
    output = tool("tools.bench.swivel_strength hard random --games 20")
    won, _, games, _ = line_of(output, "hard against random, 2 players:")
    assert won > 70 and games == 20
    assert "by deduction after 10 moves" in output and "by tally after 10 moves" in output


def test_a_games_moves_and_the_search_are_timed(tool):
    moves, reviews, rules, *searches = map(numbers, tool("tools.bench.swivel_speed --games 1").splitlines())
    assert 7 <= moves[0] <= 64 and reviews[0] == 1 and len(searches) == 4
    assert all(times == pytest.approx(rate / rules[1], abs=1) for _, rate, times in searches)


# Puzzles and files


@pytest.mark.parametrize(
    ("words", "verdict"),
    [
        ("swivel --stride 25", "3 of 3 are solved"),
        ("tower --stride 25 --seeds 2", "of 2 seeds, the solutions succeed in [2, 2]"),
        ("plans --stride 30 --seeds 2", "of 2 seeds, the solutions succeed in [2, 2]"),
        ("colours --stride 10 --games 3", "the 3 answers are at least 9"),
        ("duels --stride 100", "3 of 3 hold against every reply, with one first move"),
        ("swivel-daily --days 2 --first-day 2027-01-01", "2 different puzzles: 2 solved at the first try"),
        ("tower-daily --days 2 --first-day 2027-01-01", "2 different puzzles: 2 solved at the first try"),
    ],
)
def test_a_sample_of_the_puzzles_is_proved(tool, words, verdict):
    assert tool(f"tools.bench.puzzles {words}").startswith(verdict)


def test_scripted_solvers_are_rated_in_their_order(tool):
    assert tool("tools.bench.ratings order=2").startswith("order right in 2 of 2 runs")


def test_careless_games_make_puzzles_that_can_be_solved(tool):
    puzzles, _games, solved, tries, *_ = line_of(tool("tools.bench.missed_chances swivel=12"), "swivel")
    assert puzzles > 0 and solved == tries


def test_the_awkward_files_are_some_read_and_some_refused(tool):
    head, *slowest = tool("tools.bench.reading --bytes 3000").splitlines()
    files, refused = numbers(head)
    assert 0 < refused < files and len(slowest) == 5


def test_whole_games_are_autosaved_and_stores_of_each_size_are_opened(tool):
    *saves, small, large = map(json.loads, tool("tools.bench.store --games 2 12 --repeats 1").splitlines())
    assert [each["autosave"] for each in saves if each["actions"] > 10] == ["tower", "swivel"]
    assert (small["finished_games"], large["finished_games"]) == (2, 12)


@pytest.mark.parametrize("word", ["orbits", "orbit=0", "orbit=many"])
def test_a_misspelt_measure_is_refused(tool, word):
    assert tool("tools.bench.window", word, status=(2,)) == ""
