"""A puzzle in which the rival replies, and what a hard puzzle keeps back."""

import pytest

from game.engine.setup import Player
from game.games.swivel.board import CELL_BY_NAME, cell_name
from game.games.swivel.puzzles.position import moves_of
from game.modes.books import book
from game.storage.store import Store
from game.ui.swivel.words import turn_button
from tests.formats.test_puzzle_files import DUEL
from tools.drive import moves
from tools.drive.keys import GAMEPAD_HOST, Keys

ZOE = Player("Zoé", face="owl", accent="pink", id="zoé")
DUELS = book("swivel", "duel")


def put(window, cell):
    window.click(window.idle()["cells"][cell])
    return window.idle()


def test_a_wrong_try_is_answered_on_the_board_and_the_solution_can_be_shown(launch, tmp_path):
    (path := tmp_path / "duel.txt").write_text(DUEL)
    window = launch("puzzle", str(path))
    assert window.idle("puzzle")["colours"] == ["green", "orange"]
    assert put(window, "b1")["board"][CELL_BY_NAME["e1"]] == "orange"
    assert "No token is left, and you have no line." in put(window, "h8")["texts"]
    window.press("retry")
    board = put(window, "e1")["board"]
    (open_end,) = (cell for cell in ("b1", "f1") if not board[CELL_BY_NAME[cell]])
    assert put(window, open_end)["stars"] == 3
    for name in ("retry", "hint", "hint", "hint"):
        window.press(name)
    assert moves.follow_the_ghost_until(window, lambda report: report["screen"] != "puzzle")["stars"] == 1


@pytest.mark.parametrize("gamepad", [False, pytest.param(True, marks=pytest.mark.long)])
def test_the_first_duel_is_reached_and_survived_without_the_pointer(launch, folder, gamepad):
    window = launch(people=[ZOE], **({"program": GAMEPAD_HOST} if gamepad else {}))
    keys = Keys(window, gamepad)
    for name in ("puzzles", "who", "person-0", "game-swivel", "book-duel", "puzzle-1"):
        keys.press(name)
    assert keys.swivel_move(cell_name(moves_of(DUELS[0])[0].cell))["stars"] == 3
    assert Store(folder / "home").progress.of(ZOE).stars == {DUELS[0].id: 3}


def test_a_hard_puzzle_shows_its_title_and_a_turns_lines_only_after_a_hint(launch):
    number, puzzle = next(
        (number, each)
        for number, each in enumerate(book("swivel")[36:48], start=37)
        if moves_of(each)[0].turn
    )
    window = launch("puzzle")
    for name in ("game-swivel", "later", "later", "later"):
        window.press(name)
    assert f"Puzzle {number}" in window.idle()["texts"]
    window.press(f"puzzle-{number}")

    def seen():
        x, y, width, height = window.idle()["controls"][turn_button(moves_of(puzzle)[0].turn)]["rect"]
        window.move((x + width / 2, y + height / 2))
        report = window.idle()
        return any(text.startswith(f"{number}. ") for text in report["texts"]), report["lines"] > 0

    assert seen() == (False, False)
    window.press("hint")
    assert seen() == (True, True)
