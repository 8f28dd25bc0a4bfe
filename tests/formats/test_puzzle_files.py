import json

import pytest

from assets import asset
from game.cli import main
from game.director.solutions import checked, solves
from game.formats.errors import RecordError
from game.games.swivel.puzzles.position import moves_of
from game.games.tower.puzzles.solver import PuzzleSpec
from game.storage.exchange import open_game, open_puzzle
from tests.shared import CASES

SWIVEL = """game: swivel
puzzle: green
rivals: orange
rank: .....G..
rank: ........
rank: ..G.....
rank: ........
rank: ........
rank: ........
rank: ........
rank: OOO.....
tokens: green wild
green f7
wild top cw f5
"""
TOWER = """game: tower
puzzle: 1 move
storey: RR..B..G..
storey: R..Y..G...
storey: ..........
rolls: red
pull: 1 1 to 0
"""
# One for each kind of goal.
IDS = {
    "swivel-01": "dddc45e02d6f",
    "swivel-72": "0e024866d10a",
    "tower-01": "2e6ef9f483bc",
    "tower-13": "1ce3b5186f4a",
    "tower-18": "ec114bdf6eb2",
}


@pytest.fixture
def file(tmp_path):
    def write(text, encoding="utf-8"):
        (path := tmp_path / "défi.txt").write_text(text, encoding=encoding)
        return path

    return write


@pytest.fixture
def judged(file, capsys):
    def judge(text):
        main(["judge", str(path := file(text))])
        verdict = json.loads(capsys.readouterr().out)
        assert verdict.pop("file") == str(path)
        return verdict

    return judge


@pytest.mark.parametrize(
    ("text", "solved"),
    [
        (SWIVEL, True),
        (SWIVEL.replace("cw f5", "ccw f5"), False),
        (SWIVEL.replace("wild top cw f5", ""), False),
        (
            SWIVEL.replace("tokens: green", "tokens: orange green").replace(
                "green f7", "orange d1\ngreen f7"
            ),
            False,
        ),
        (
            SWIVEL.replace("tokens: green", "tokens: orange green").replace(
                "green f7", "orange h1\ngreen f7"
            ),
            True,
        ),
        (SWIVEL.replace("orange", "violet").replace("OOO.", "OOOO"), True),
        (SWIVEL.replace("rank: ........\nrank: ........", "rank: .......O\nrank: ........", 1), True),
        (TOWER, True),
        (TOWER.replace("pull: 1 1", "pull: 2 0"), False),
        (TOWER.replace("1 move", "storey 1 down to 3 columns"), True),
        (TOWER.replace("1 move", "1 more ring").replace("..........", ".WWWWWWWWW"), True),
    ],
)
def test_judge_plays_the_solution(judged, text, solved):
    verdict = judged(text)
    assert bool(verdict.pop("reason", None)) is not solved
    assert verdict == {"game": text.split()[1], "solved": solved}


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (SWIVEL.partition("green f7")[0], "the solution is missing"),
        (SWIVEL.replace("wild top cw f5", ""), "is unfinished: the goal is not met after move 1 (green f7)"),
        (SWIVEL.replace("cw f5", "cw a8"), "loses at move 2 (wild top cw a8): it is the last"),
        (
            SWIVEL.replace("ns: green", "ns: orange green").replace("green f7", "orange d1\ngreen f7"),
            "loses at move 1 (orange d1), which ends the game (rival's line)",
        ),
        (TOWER.replace("pull: 1 1", "pull: 2 0"), "loses at move 1 (pull: 2 0 to 0), which ends the game"),
    ],
    ids=lambda value: value[-20:],
)
def test_judge_says_why_a_solution_fails(judged, text, reason):
    assert reason in judged(text)["reason"]


@pytest.mark.parametrize(
    ("text", "old", "new", "error"),
    [
        (SWIVEL, "puzzle: green\n", "", "a puzzle needs a 'puzzle:' line"),
        (SWIVEL, "puzzle: green", "puzzle: wild", "line 2: the puzzle's colour is"),
        (SWIVEL, "rivals: orange", "rivals: green", "line 3: a rival's colour is neither green"),
        (SWIVEL, "rivals:", "rivls:", "line 3: 'rivls' is not known here; is it 'rivals'?"),
        (SWIVEL, "rivals: orange", "rule: top-only", "line 3: only the record of a game has house rules"),
        (SWIVEL, ".....G..", ".....G.", "line 4: the row has 7 places, not 8"),
        (SWIVEL, ".....G..", ".....X..", "line 4: 'X' is not O, V, G, Y, W or a dot"),
        (SWIVEL, "rank: OOO.....\n", "", "a puzzle needs 8 'rank:' lines, not 7"),
        (SWIVEL, "OOO.", "OOOO", "orange already has a line, from a1 to d1"),
        (SWIVEL, "........", "WW.WW.WW", "line 7: there are only 8 wild tokens"),
        (SWIVEL, "tokens: green wild", "tokens:", "line 12: a puzzle has 1 to 8 tokens"),
        (SWIVEL, "green f7", "green f8", "line 13: f8 is taken"),
        (SWIVEL, "green f7", "yellow f7", "line 13: token number 1 is green, not yellow"),
        (SWIVEL, "cw f5", "cw", "line 14: the move needs a cell"),
        (SWIVEL, "f5\n", "f5\ngreen a8\n", "line 15: no token is left"),
        (TOWER, "1 move", "win", "line 2: 'win' is not a word of a goal"),
        (TOWER, "1 move", "storey 1 down 3", "line 2: the goal is like"),
        (TOWER, "1 move", "remove 5 columns from storey 1", "line 2: storey 1 has only 4 columns"),
        (TOWER, "rolls:", "idea: twin\nrolls:", "line 6: 'twin' is not one of the game's ideas; is it"),
        (TOWER, "rolls:", "..........\nrolls:", "line 6: '..........' is not a seat"),
        (SWIVEL, "rivals:", "author: Zoé\nrivals:", "line 3: 'author' is not known here: use puzzle:"),
        (SWIVEL, "rivals: orange", "rivals: aucun orange", "line 3: 'aucun' is not a token"),
        (SWIVEL, "game: swivel", "rivals: violet\ngame: swivel", "line 4: there are two 'rivals:' lines"),
        (TOWER, "1 move", "2 moves", "line 2: the goal takes 2 moves"),
        (TOWER, "1 move", "storey 2 down to 3", "line 2: the goal is met before"),
        (TOWER, "R..Y..G...", "RY.G......", "line 4: this storey cannot stand"),
        (TOWER, "..........", "WWWWWWWWWW", "line 5: the top ring needs a free seat"),
        (TOWER, "rolls: red", "rolls: pink", "line 6: 'pink' is not a face of the die"),
        (TOWER, "1 1 to", "1 2 to", "line 7: seat 2 of storey 1 is empty"),
        (TOWER, "1 1 to", "1 4 to", "line 7: that column is not of the colour rolled"),
        (TOWER, "to 0", "to 10", "line 7: that seat is not free"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_bad_puzzle_gets_its_cause(judged, text, old, new, error):
    assert judged(text.replace(old, new))["error"].startswith(error)


@pytest.mark.parametrize(
    ("text", "changes"),
    [
        (
            SWIVEL,
            {
                "puzzle: green": "Défi : Vert",
                "rivals": "adversaire",
                "tokens: green wild": "jetons : vert, puis joker",
            },
        ),
        (
            SWIVEL,
            {
                ".....G..": "… . . g . .  # mine",
                "rank: ..G": "Rank 6: --G",
                "green f7": "Solution:\n1. green: f7",
            },
        ),
        (SWIVEL, {"rivals:": "note: by Zoé\ndifficulty: 3\nrivals:", "game:": "Puzzle: a hard one\ngame:"}),
        (
            TOWER,
            {
                "1 move": "un coup",
                "storey": "étage",
                "rolls: red": "lancers : Rouge",
                "pull: 1 1 to": "tirer : 1, 1 vers",
            },
        ),
    ],
)
def test_a_puzzle_as_people_type_it_reads_like_a_clean_one(file, text, changes):
    clean = open_puzzle(file(text))
    for old, new in changes.items():
        text = text.replace(old, new)
    assert open_puzzle(file(text, "cp1252")) == clean


@pytest.mark.parametrize(
    ("goal", "rewordings"),
    [
        ("3 moves", ["3 coups", "trois coups"]),
        ("1 more ring", ["un anneau de plus"]),
        ("storey 2 down to 2 columns", ["laisser 2 colonnes à l'étage 2", "étage 2 : une colonne de moins"]),
        ("storey 1 down to 1", ["remove 3 columns from storey 1", "retirer 3 colonnes de l'étage 1"]),
    ],
)
def test_a_goal_in_other_words(file, goal, rewordings):
    text = TOWER.replace("rolls: red", "rolls: red red red").replace("..........", ".WWWWWWWWW")
    clean, *others = (open_puzzle(file(text.replace("1 move", each))) for each in (goal, *rewordings))
    assert set(others) == {clean}


def test_a_title_and_a_hint_are_kept_as_typed(file):
    puzzle = open_puzzle(file(f"title: Été <b>{{0}}\n{SWIVEL}hint: Look Up"))
    assert (puzzle.title, puzzle.hint) == ("Été <b>{0}", "Look Up")
    long = "Regarde bien # tout, " * 40 + "et voilà"
    puzzle = open_puzzle(file(f"title: {long}\n{SWIVEL}hint: {long}"))
    assert puzzle.title == puzzle.hint == long


def test_the_shipped_puzzles_keep_the_ids_under_which_stars_are_stored():
    ids = [open_puzzle(asset("puzzles", f"{name}.txt")).id for name in IDS]
    assert ids == list(IDS.values())


def test_the_wrong_command_names_the_right_one(file):
    with pytest.raises(RecordError, match="'tower-swivel puzzle' opens it"):
        open_game(file(SWIVEL))


def test_a_record_may_still_have_puzzle_in_its_title(judged):
    assert judged("Puzzle: who wins?\ngame: swivel\nplayer: green A\nplayer: orange B")["over"] is False


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (SWIVEL.replace("cw f5", "cw a8"), "it is the last, and the goal is not met"),
        (SWIVEL.replace("f7", "f8"), "line 13: f8 is taken"),
        (SWIVEL.partition(" wild")[0], "makes a green line first"),
    ],
)
def test_opening_a_bad_puzzle_gives_one_line_and_no_window(file, capsys, text, cause):
    assert main(["puzzle", str(file(text))]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert line.endswith(cause)


def test_a_solution_that_was_left_out_is_found_for_the_hints(file):
    assert solves(checked(open_puzzle(file(SWIVEL.partition("green f7")[0]))), 0)


def test_a_swapped_or_relative_goal_and_a_long_list_of_rolls_are_read_whole():
    def spec(name):
        return PuzzleSpec.of(open_puzzle(CASES / "typed" / f"{name}.txt"))

    swapped, relative = spec("goal-swapped"), spec("goal-remove")
    # The target counts empty seats. Storey 1 starts with three.
    assert (swapped.thinned, swapped.target) == (1, 10 - 3)
    assert (relative.thinned, relative.target) == (0, 3 + 2)
    assert spec("twelve-rolls").rolls == ("red", "yellow", "white") * 4


@pytest.mark.parametrize(
    ("name", "field", "answer"),
    [
        ("seat-first", "fallen", "False"),
        ("range-dash", "error", "line 2: '0 - 9' may be a range"),
        ("range-dots", "error", "line 2: '0, 1, 2, ..., 9' may be a range"),
        ("rivals-unknown-key", "error", "line 3: 'contre' is not known"),
        ("solution-unknown-key", "error", "line 12: 'reponse' is not known"),
        ("v-for-vert", "reason", "V is violet and G is green"),
    ],
)
def test_what_was_once_misread_in_silence(judged, name, field, answer):
    assert answer in str(judged((CASES / "typed" / f"{name}.txt").read_text(encoding="utf-8"))[field])


def test_a_move_after_the_winning_one_is_refused(tmp_path):
    text = SWIVEL.replace("rank: OOO.....", "rank: GGG.....").split("tokens:")[0]
    (path := tmp_path / "mine.txt").write_text(f"{text}tokens: green green\ngreen d1\ngreen a1\n")
    with pytest.raises(RecordError, match="line 14: the puzzle is already solved"):
        open_puzzle(path)


DUEL = """game: swivel
puzzle: green
rivals: orange
rank: ........
rank: ........
rank: ........
rank: ........
rank: ........
rank: ........
rank: ........
rank: V.GG....
tokens: green green
replies: orange
green e1
"""
SURVIVAL = DUEL.replace("V.GG....", "VOOO....").replace("green green", "green") + "goal: survive\n"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (DUEL, None),
        (DUEL + "orange b1\ngreen f1\n", None),
        # Only the first move is judged.
        (DUEL + "orange b1\ngreen h8\n", None),
        (DUEL.replace("green e1", "green b1"), "loses at move 1 (green b1): the rival answers orange e1"),
        (DUEL.replace("green e1", ""), "the solution is missing"),
        (SURVIVAL, None),
        (
            SURVIVAL.replace("replies: orange", "Réponses : orange").replace(
                "goal: survive", "but : survivre"
            ),
            None,
        ),
        (SURVIVAL.replace("green e1", "green f1"), "loses at move 1 (green f1): the rival answers orange e1"),
        (
            SURVIVAL.replace("tokens: green", "tokens: orange").replace("green e1", "orange e1"),
            "the rival's line",
        ),
    ],
)
def test_a_duel_is_solved_exactly_when_its_first_move_holds(judged, text, reason):
    verdict = judged(text)
    assert verdict["solved"] is (reason is None) and (reason or "") in verdict.get("reason", "")


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        ("replies: orange", "replies: orange orange", "line 13: .* one reply fewer .*: 1, not 2"),
        ("green e1", "goal: survive", "line 13: .* as many replies .*: 2, not 1"),
        ("green e1", "goal: draw", "line 14: the goal is win or survive"),
        ("replies: orange", "goal: survive", "line 13: .* needs a 'replies:' line"),
        ("rivals: orange", "rivals: orange yellow", "line 13: .* exactly one colour"),
        ("green green", "green green green green", "line 13: .* 1 to 3 tokens"),
        ("green e1", "green e1\ngreen f1", "line 15: token number 2 is orange, not green"),
        ("V.GG....", "V.GG.V..", "the rival answers orange b1"),
    ],
)
def test_a_duel_that_cannot_be_played_is_refused_with_its_cause(file, old, new, error):
    with pytest.raises(RecordError, match=error):
        checked(open_puzzle(file(DUEL.replace(old, new))))


@pytest.mark.parametrize("moves", ["", "green e1", "green e1\norange b1\ngreen h8"])
def test_a_duels_main_line_is_found_for_its_hints(file, moves):
    first, _reply, last = moves_of(checked(open_puzzle(file(DUEL.replace("green e1", moves)))))
    assert str(first) == "green e1" and str(last) in ("green b1", "green f1")
