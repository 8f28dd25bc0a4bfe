import json

import pytest

from game.cli import main
from game.formats.errors import RecordError
from game.games.swivel.position import read_position
from tests.shared import CASES, document

EXAMPLE = (CASES / "swivel-position.txt").read_text()


def text_of(*ranks, players=2, colour="green", more=""):
    """The ranks that are given are the lowest."""
    rows = "".join(f"rank: {rank}\n" for rank in [*["........"] * (8 - len(ranks)), *ranks])
    return f"game: swivel\nplayers: {players}\ncolour: {colour}\n{rows}{more}"


@pytest.fixture
def answer(tmp_path, capsys):
    def run(command, text, *options):
        (file := tmp_path / "position.txt").write_text(text, encoding="utf-8")
        status = main([command, str(file), *options])
        line = json.loads(capsys.readouterr().out)
        assert status == ("error" in line)
        return line

    return run


@pytest.mark.parametrize("level", ["easy", "medium", "hard", "expert"])
def test_every_level_takes_a_win_for_the_colour_that_is_named(answer, level):
    def move(colour, drawn):
        text = text_of("OOO.....", "........", ".....GGG", colour=colour, more=f"drawn: {drawn}")
        return answer("advise", text, "--level", level)["move"]

    assert move("green", "green") == "green e1"
    assert move("green", "wild top cw") == "wild top cw e1"
    assert move("orange", "orange") == "orange d3"


def test_a_colour_that_has_a_line_is_not_feared(answer):
    threats = (".....VVV", "........", "........", "........", "........", "OOO.....")
    assert answer("advise", text_of("OOOO....", *threats, more="drawn: yellow"))["move"] == "yellow e6"
    assert answer("advise", text_of("VVVV....", *threats, more="drawn: yellow"))["move"] == "yellow d1"


def test_judge_gives_the_board_and_advise_needs_the_token(answer):
    verdict = answer("judge", EXAMPLE)
    assert (verdict["over"], verdict["winner"], verdict["board"][2]) == (False, None, "..V.O...")
    assert "drawn: green" in answer("advise", EXAMPLE.replace("drawn: green", ""))["error"]


def test_french_and_a_title_give_the_same_position():
    french = EXAMPLE.replace("game:", "Chez Mamie\nJeu :").replace("players: 3", "Joueurs : trois joueurs")
    french = french.replace("colour: green", "Couleur : verte").replace("rank", "rangée")
    assert read_position(document(french.replace("drawn: green", "tiré : vert"))) == read_position(
        document(EXAMPLE)
    )


@pytest.mark.parametrize("more", ["", "drawn: wild", "rule: middle-carries-top\ndrawn: wild middle ccw"])
def test_a_position_is_read_back_as_it_is_written(more):
    position = read_position(document(EXAMPLE.replace("drawn: green", more)))
    assert read_position(document("\n".join(["game: swivel", *position.lines()]))) == position
    assert position.view().board == position.board


FULL = ("OOVVGGYY", "GGYYOOVV") * 3 + ("OVWWGYWW", "WWGYWWOV")
REFUSED = {
    "green already has a line": text_of("GGWG...."),
    "one of the players has already won": text_of("OOOO....", players=4),
    "any line ends a game": text_of("OOOO....", more="rule: any-line-ends"),
    "there are only 8 wild": text_of("W.W.W.W.", "W.W.W.W.", "W......."),
    "line 12: the box has too few wild": text_of("W.W.W.W.", "W.W.W.W.", more="drawn: wild"),
    "line 2: a position has 2 to 4 players": text_of(players=5),
    "line 3: the colour of the player to move": text_of(colour="wild"),
    "needs a 'players:' line": text_of().replace("players: 2", ""),
    "needs a 'colour:' line": text_of().replace("colour: green", ""),
    "needs 8 'rank:' lines, not 7": text_of().replace("rank: ........", "", 1),
    "line 13: there are two 'drawn:'": text_of(more="drawn: green\ndrawn: orange"),
    "line 12: the token in hand has no cell": text_of(more="drawn: green d4"),
    "line 12: 'green d4' is not known here": text_of(more="green d4"),
    "the middle tier does not turn": text_of(more="rule: top-only\ndrawn: wild middle cw"),
    "the board is full": text_of(*FULL),
}


@pytest.mark.parametrize(("cause", "text"), REFUSED.items(), ids=REFUSED)
def test_an_impossible_position_is_refused_in_words(cause, text):
    with pytest.raises(RecordError) as refusal:
        read_position(document(text))
    assert cause in str(refusal.value)
