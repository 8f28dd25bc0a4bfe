"""Every sentence that the game says: those marked `aloud`, with each word that can fill their gaps."""

from itertools import product
from string import Formatter

from game import i18n
from game.engine.characters import CHARACTERS, computer
from game.engine.people import ANIMALS
from game.games.tower.pieces import Colour
from game.ui.tower.words import a_column
from game.ui.words import animal_name, name_of
from tools.assets.update_catalogues import source_messages


def spoken_lines(language: str) -> list[str]:
    """A gap for anything else, such as a name or a token's colour, raises KeyError."""
    before = i18n.current_language()
    i18n.use_language(language)
    fillers = {
        "animal": list(map(animal_name, ANIMALS)),
        "character": [name_of(computer(character)) for character in CHARACTERS],
        "column": list(map(a_column, Colour)),
    }
    patterns = [i18n._(str(message.id)) for message in source_messages(("aloud",)) if message.id]
    i18n.use_language(before)
    lines = []
    for pattern in patterns:
        gaps = [name for _, name, _, _ in Formatter().parse(pattern) if name]
        choices = product(*(fillers[gap] for gap in gaps))
        lines += [pattern.format(**dict(zip(gaps, words, strict=True))) for words in choices]
    return lines
