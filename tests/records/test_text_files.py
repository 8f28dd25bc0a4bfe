import codecs
import json
import random
import re
import unicodedata
from pathlib import Path

import pytest

from game.records.swivel_record import board_rows, read_swivel, write_swivel
from game.records.text import MOST_BYTES, RecordError, parse_document, read_document
from game.records.tower_position import Position, read_tower
from game.rules import swivel
from tools.random_play import match_of, play_to_end

CASES = Path(__file__).parents[1] / "cases"
EXPECTED = json.loads((CASES / "expected.json").read_text())
HEAD = "game: swivel\nplayer: orange Zoé\nplayer: green Sam\n"
RECORD = """game: swivel
version: 1
rule: middle-carries-top
player: orange Zoé
player: green Sam
green d4
wild top cw e5
yellow a1
wild middle ccw b2
drawn: violet
"""
FULL = "storey: 0 1 2 3 4 5 6 7 8 9\n"


def read(text):
    document = parse_document(text.encode() if isinstance(text, str) else text)
    return read_swivel(document) if document.game == "swivel" else read_tower(document)


@pytest.mark.parametrize("name", EXPECTED)
def test_the_cases(name):
    expected, data = EXPECTED[name], (CASES / name).read_bytes()
    if "error_line" in expected:
        with pytest.raises(RecordError, match=f"^line {expected['error_line']}: "):
            read(data)
    elif name.startswith("tower"):
        position = read(data)
        lines = re.findall(r"^storey:(.*)", data.decode(), re.MULTILINE)
        assert list(position.storeys) == [tuple(sorted(map(int, line.split()))) for line in lines]
        assert len(position.pulls) == data.count(b"\npull:")
    else:
        match = read(data)
        winner = match.setup.players[match.ending.winner].name if match.ending else None
        assert {
            "over": bool(match.ending),
            "winner": winner,
            "board": board_rows(match.state.board),
        } == expected


SAVED_AS = {
    "byte-order mark": RECORD.encode("utf-8-sig"),
    "utf-16": RECORD.encode("utf-16"),
    "utf-16 big-endian": codecs.BOM_UTF16_BE + RECORD.encode("utf-16-be"),
    "utf-16 without a mark": RECORD.encode("utf-16-le"),
    "windows-1252": RECORD.replace("\n", "\r\n").encode("cp1252"),
    "old Mac line ends": RECORD.replace("\n", "\r"),
    "no last line end": RECORD.strip(),
    "capitals": RECORD.upper().replace("ZOÉ", "Zoé").replace("SAM", "Sam"),
    "tabs and indents": RECORD.replace(" ", "\t ").replace("\n", " \n  "),
    "invisible characters": RECORD.replace(" ", " \x7f\u200b ") + "\x1a",
    "a remark after a move, and a space in a cell": RECORD.replace("d4", "d 4  # bien joué"),
    "French spacing": RECORD.replace(": ", "\u00a0: "),
    "no space after a colon": RECORD.replace(": ", ":"),
    "comments and blank lines": RECORD.replace("\n", "\n\n # d4: été\n"),
    "a word processor's dashes": RECORD.replace("-", "\u2013"),
    "French": RECORD.replace("green", "Vert")
    .replace("yellow", "jaune")
    .replace("top cw", "haut horaire")
    .replace("middle ccw", "milieu antihoraire"),
    "French for ccw in two words": RECORD.replace("ccw", "anti horaire"),
}


@pytest.mark.parametrize("data", SAVED_AS.values(), ids=SAVED_AS)
def test_a_record_reads_the_same_however_it_was_typed_or_saved(data):
    assert write_swivel(read(data)) == RECORD


def test_a_name_is_kept_as_typed():
    name = unicodedata.normalize("NFD", "zOÉ # a: b")
    assert read(HEAD.replace("Zoé", name)).setup.players[0].name == name


def test_a_position():
    text = f"Game : Tower\n{FULL}STOREY: 7, 0, 3\nstorey:\npull: 2 7\npull: 1 0"
    assert read(text) == Position((tuple(range(10)), (0, 3, 7), ()), ((1, 7), (0, 0)))


SIXTEEN_ORANGE = "".join(f"orange {file}{rank}\n" for file in "abcdefgh" for rank in "15")
ERRORS = [
    ("", None, "empty"),
    ("green d4", None, "no line says"),
    (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", None, "not text"),
    (RECORD.encode("utf-16")[:-1], None, "cut short"),
    ("game: chess", 1, "tower or swivel"),
    ("game: tower\ngame: tower", 2, "twice"),
    ("game: swivel\nversion: 2", 2, "version 2 needs a newer"),
    ("game: swivel\nversion: one", 2, "not a version"),
    ("game: swivel\nplayer: orange Zoé", None, "2 to 4 players"),
    (HEAD + "player: orange Léa", 4, "two players hold orange"),
    (HEAD + "player: violet ZOÉ", 4, "two players are named"),
    (HEAD + "player: wild Léa", 4, "colour"),
    (HEAD + "player: violet", 4, "name is empty"),
    (HEAD + "rule: cooperative", 4, "not a rule"),
    (HEAD + "storey: 1", 4, "no 'storey' line"),
    (HEAD + "pink d4", 4, "not a token"),
    (HEAD + "green i9", 4, "not a cell"),
    (HEAD + "green d4 e5", 4, "'d4 e5' is not a cell"),
    (HEAD + "green", 4, "needs a cell"),
    (HEAD + "green top cw d4", 4, "only a Wild"),
    (HEAD + "wild top left d4", 4, "not a way"),
    (HEAD + "rule: top-only\nwild middle cw d4", 5, "only the top"),
    (HEAD + "drawn: green\ngreen d4", 5, "nothing may follow"),
    (HEAD + "\r\n# note\r\ngreen d4\r\nyellow D4", 7, "d4 is taken"),
    (HEAD + "green a1\ngreen a2\ngreen a3\ngreen a4\nyellow h8", 8, "over"),
    (HEAD + "green c6\ngreen d6\ngreen f7\ngreen f8\nwild top cw a1", 8, "leave out its cell"),
    (HEAD.replace("orange", "violet") + SIXTEEN_ORANGE, 19, "all 15 orange"),
    ("game: tower", None, "at least one"),
    ("game: tower\nstorey: 1 1", 2, "named twice"),
    ("game: tower\nstorey: -1", 2, "not a seat"),
    ("game: tower\n" + "storey: 0\n" * 13, 14, "only 12 rings"),
    ("game: tower\n" + FULL * 6 + "storey: 0", 8, "only 60 columns"),
    ("game: tower\nstorey:\nstorey: 0", 2, "only the top ring"),
    ("game: tower\nstorey: 0\nstorey: 0\npull: 1 1", 4, "is empty"),
    ("game: tower\nstorey: 0\nstorey: 0\npull: 1 0\npull: 1 0", 5, "is empty"),
    ("game: tower\nstorey: 0\nstorey: 0\npull: 2 0", 4, "top ring"),
    ("game: tower\nstorey: 0\nstorey: 0\npull: 0 0", 4, "from 1 to 2"),
    ("game: tower\nstorey: 0\npull: 1", 3, "a storey and a seat"),
]


@pytest.mark.parametrize(("text", "line", "cause"), ERRORS, ids=[cause for *_, cause in ERRORS])
def test_an_error_gives_its_line_and_cause(text, line, cause):
    with pytest.raises(RecordError, match=cause) as caught:
        read(text)
    assert caught.value.line == line


def test_a_file_may_be_a_megabyte_and_no_more(tmp_path):
    path = tmp_path / "big.txt"
    path.write_bytes(RECORD.encode().ljust(MOST_BYTES, b"#"))
    assert read_document(path).game == "swivel"
    path.write_bytes(RECORD.encode().ljust(MOST_BYTES + 1, b"#"))
    with pytest.raises(RecordError, match="over 1 MB"):
        read_document(path)


def test_a_missing_file_and_a_folder_are_errors(tmp_path):
    for path in (tmp_path / "missing", tmp_path):
        with pytest.raises(RecordError, match="cannot read"):
            read_document(path)


@pytest.mark.parametrize("seed", range(12))
def test_a_written_record_reads_back_whoever_started(seed):
    rules = swivel.OPTIONS[seed % 4 :]
    match = match_of("swivel", "cpu:hard,Zoé,cpu:hard", *rules, seed=seed, first=seed % 3)
    play_to_end(match, random.Random(seed))
    again = read(write_swivel(match))
    assert (again.state.board, again.state.moves) == (match.state.board, match.state.moves)
    assert again.ending.reason == match.ending.reason
    if match.ending.winner is not None:
        assert again.state.secrets[again.ending.winner] is match.state.secrets[match.ending.winner]
