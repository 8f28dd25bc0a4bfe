"""What the puzzles' screens share: a puzzle's picture and words."""

from functools import cache

from game.engine.puzzle import Puzzle
from game.engine.setup import Player
from game.games import game_named, new_match
from game.i18n import _
from game.modes.books import MISSED, Book, MissedBook
from game.modes.puzzle import HINTS, PuzzleAttempt, numbered_title
from game.ui import words
from game.ui.games import ui_of
from game.ui.theme import SMALL
from game.ui.widgets.display import Label
from game.ui.widgets.layout import Widget


@cache
def picture_of(puzzle: Puzzle) -> str:
    return game_named(puzzle.game).position(new_match(puzzle.setup(Player("solver")), 0))


def book_title(book: Book, number: int, hidden: bool) -> str:
    """A title names the idea, which is half of the answer. Questions all have the same one."""
    if isinstance(book, MissedBook):
        return words.date_text(book.missed[number].played)
    if hidden or book[number].question:
        return _("Puzzle {number}").format(number=number + 1)
    puzzle = book[number]
    idea = ui_of(puzzle.game).ideas()[puzzle.idea][0]
    return f"{number + 1}. {numbered_title(idea, book.namesakes_before(number))}"


def title_of(attempt: PuzzleAttempt) -> str:
    if attempt.book and attempt.number is not None:
        title = book_title(attempt.book, attempt.number, hidden=attempt.unaided)
        return _("Your game of {date}").format(date=title) if attempt.book.kind == MISSED else title
    if attempt.day and attempt.day.is_late:
        return _("Puzzle of {date}").format(date=words.day_text(attempt.day.date))
    return _("Puzzle of the day") if attempt.day else attempt.puzzle.title or _("Puzzle")


def rating_line(attempt: PuzzleAttempt) -> Widget | None:
    """After a try at a rated puzzle. Points lost are not set beside a success, nor shown to a child."""
    if attempt.puzzle_rating is None:
        return None
    gained, text = attempt.points_gained, words.puzzle_rating(attempt.rating)
    if gained > 0 or (gained and not (attempt.solved or attempt.solver.is_child)):
        text += f" ({gained:+})".replace("-", "−")
    return Label(text, SMALL, "soft_ink", centred=True)


def first_hint(attempt: PuzzleAttempt) -> str:
    puzzle, ui = attempt.puzzle, ui_of(attempt.puzzle.game)
    return puzzle.hint or (ui.ideas()[puzzle.idea][1] if puzzle.idea else ui.usual_hint(puzzle))


def hint_label(attempt: PuzzleAttempt) -> str:
    return _("Show me") if attempt.hints >= HINTS - 1 else _("Hint")
