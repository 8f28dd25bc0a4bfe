"""The books of puzzles, their rating, and the puzzle of the day on the menu."""

import re
from datetime import date, timedelta
from functools import partial

import pytest

from game.games.swivel.board import cell_name
from game.games.swivel.puzzles.position import moves_of
from game.games.tower.pieces import gap_without
from game.games.tower.puzzles.solver import PuzzleSpec
from game.modes.books import book
from game.modes.daily import daily_key
from game.storage.progress import Progress
from game.storage.rated import Pool
from game.storage.store import Store
from game.ui.words import day_text
from tests.shared import nearly_won, with_people
from tests.window.test_alone import SAM, ZOE, put
from tools.drive import moves
from tools.drive.keys import GAMEPAD_HOST, Keys
from tools.drive.window import BRISK

SWIVEL = BRISK | {"solo_game": "swivel"}


def launched(launch, device, *arguments, **options):
    window = launch(
        *arguments, people=[SAM], **options, **({"program": GAMEPAD_HOST} if device == "gamepad" else {})
    )
    return window, window.press if device == "mouse" else Keys(window, device == "gamepad").press


def be_shown_the_way(window):
    for _ in range(3):
        window.press("hint")
    moves.follow_the_ghost_until(window, lambda report: report["screen"] != "puzzle")


@pytest.mark.parametrize("device", ["mouse", "keyboard", "gamepad"])
def test_a_question_is_stepped_through_and_answered(launch, device):
    window, press = launched(launch, device, "puzzle", prefer=SWIVEL)
    question = book("swivel", "colour")[0].question
    wrong = next(colour for colour in question.choices if colour is not question.answer)
    for name in ("book-colour", "puzzle-1", "previous"):
        press(name)
    report = window.idle("question")
    assert report["move"] == len(question.moves) - 1 and "%" not in "".join(report["texts"])
    press(f"answer-{wrong}")
    report = window.idle("question")
    assert (report["stars"], report["move"]) == (0, question.most_telling(wrong))
    press(f"answer-{question.answer}")
    report = window.idle("question")
    assert (
        report["stars"] == 2
        and max(int(text.strip("<>%")) for text in report["texts"] if text.endswith("%")) >= 90
    )
    for name in ("next-puzzle", "back"):
        press(name)
    report = window.idle("puzzles")
    assert report["stars"][:2] == [2, 0] and report["rating"] < 800


def test_the_next_puzzle_is_harder_after_a_win_and_the_rating_is_shown(launch):
    window, press = launched(launch, "mouse", "puzzle", prefer=SWIVEL)
    press("suited")
    texts = put(window, cell_name(moves_of(book("swivel")[0])[0].cell))["texts"]
    rating = int(next(text for text in texts if text.startswith("Puzzle rating: about")).split()[3])
    assert f"Puzzle rating: about {rating} (+{rating - 800})" in texts
    for name in ("back", "book-duel", "suited"):
        press(name)
    number = int(window.idle("puzzle")["texts"][0].partition(".")[0])
    assert book("swivel", "duel").rating(number - 1) == pytest.approx(rating - 120, abs=20)


def test_a_try_is_lost_by_leaving_after_a_move_but_not_by_changing_hands(launch):
    window = launch("puzzle", people=[ZOE])
    press = window.press

    def results():
        return [each.score for each in Store(window.home).rated.latest(ZOE, "tower", Pool.PUZZLES, 9)]

    for name in ("book-plan", "puzzle-1", "leave", "puzzle-1", "roll"):
        press(name)
    state = PuzzleSpec.of(book("tower", "plan")[0]).start()
    safest = min(window.idle()["takeable"], key=partial(gap_without, state.storeys))
    window.click(moves.bring_into_view(window, safest))
    moves.reckless_tower_move(window)
    for name in ("pause", "seats", "hand-0-free"):
        press(name)
    assert results() == []
    for name in ("back", "leave"):
        press(name)
    assert window.idle("puzzles")["rating"] < 800 and results() == [0]


def test_a_win_that_was_missed_on_the_ladder_comes_back_as_a_puzzle(launch, folder):
    Store(folder / "home").autosave(nearly_won(SAM, 0))
    window, press = launched(launch, "mouse", prefer=SWIVEL)
    for name in ("puzzles", "book-missed"):
        press(name)
    assert "There are none yet." in window.idle("puzzles")["texts"]
    for name in ("back", "continue-swivel"):
        press(name)
    put(window, "d1")
    press("again")
    assert any(
        text.startswith("Your rating against the characters: about 8")
        for text in window.idle("ladder")["texts"]
    )
    for name in ("back", "puzzles", "book-missed", "puzzle-1"):
        press(name)
    assert f"Your game of {day_text(date.today())}" in window.idle("puzzle")["texts"]
    press("hint")
    texts = window.idle()["texts"]
    assert "Look for a line that you could finish. A Wild counts as your colour." in texts
    assert "Before any of these:" in texts
    assert put(window, "d1")["stars"] == 2


@pytest.mark.parametrize("device", ["mouse", "gamepad"])
def test_the_menu_has_todays_puzzle_and_a_streak_that_a_past_day_does_not_mend(launch, folder, device):
    yesterday = date.today() - timedelta(days=1)
    earlier = Progress({daily_key("swivel", yesterday - timedelta(days=1)): 3})
    with_people(folder / "home", SAM).progress.add(SAM, earlier)
    window, press = launched(launch, device, prefer=SWIVEL, size=(1280, 720))
    assert "Sam · A new one every day" in window.idle("menu")["texts"]
    for name in ("puzzles", "past-days", f"day-{yesterday.isoweekday()}"):
        press(name)
    assert f"Puzzle of {day_text(yesterday)}" in window.idle("puzzle")["texts"]
    be_shown_the_way(window)
    for name in ("back", "back", "back", "daily"):
        press(name)
    be_shown_the_way(window)
    press("back")
    assert "Sam · 1 day so far" in window.idle("menu")["texts"]
    assert len(Store(window.home).progress.of(SAM).stars) == 3


def test_a_plan_is_played_to_its_end_and_a_child_is_shown_no_lost_points(launch):
    # With reduced motion, the paw would be gone at once in any case.
    window = launch("puzzle", people=[ZOE], prefer=BRISK | {"reduced_motion": False})
    for name in ("book-plan", "puzzle-1", "roll"):
        window.press(name)
    state = PuzzleSpec.of(book("tower", "plan")[0]).start()
    fatal = max(window.idle()["takeable"], key=partial(gap_without, state.storeys))
    window.click(moves.bring_into_view(window, fatal))
    assert [
        text
        for text in window.idle("puzzle-result")["texts"]
        if re.fullmatch(r"Puzzle rating: about [67]\d\d", text)
    ]
    for _ in range(3):
        window.press("hint")
    moves.follow_the_ghost_until(window, lambda report: report["screen"] != "puzzle")
    report = window.idle("puzzle-result")
    assert (report["stars"], report["paw"]) == (1, None)
