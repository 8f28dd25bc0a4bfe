"""What the tests have in common. Code that the tools use too is in tools/drive/."""

from pathlib import Path

from game.games.swivel.board import CELL_BY_NAME
from game.games.swivel.rules import Deal, Draw, Place, Token
from game.storage.exchange import parse_file
from game.ui.menus.new_game import ladder_game

ROOT = Path(__file__).parents[1]
CASES = ROOT / "tests" / "cases"
# Files that players own. Add one for each new version, and never change an old one.
SAMPLES = ROOT / "tests" / "samples"


def document(text):
    return parse_file(text.encode() if isinstance(text, str) else text)


def nearly_won(person, rung, colours=(Token.GREEN, Token.ORANGE)):
    """On Swivel's ladder. The person holds a green token that makes a line on d1, as they did a turn ago."""
    saved = ladder_game("swivel", person, rung)
    saved.match.play(Deal(colours))
    for move in (
        "green a1",
        "violet h8",
        "green b1",
        "yellow h6",
        "green c1",
        "violet f8",
        "green h1",
        "yellow a8",
    ):
        token, cell = move.split()
        saved.match.play(Draw(Token(token)))
        saved.match.play(Place(CELL_BY_NAME[cell]))
    saved.match.play(Draw(Token.GREEN))
    return saved
