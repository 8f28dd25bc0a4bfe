"""An award in the players' language, for the finale and for the shelves."""

from typing import NamedTuple

from game.games import game_names
from game.i18n import aloud, ngettext
from game.modes.awards import SPORT, Award
from game.storage.trophies import Trophy
from game.ui.games import ui_of
from game.ui.icons import Icon
from game.ui.play.game_ui import AwardWords


class AwardText(NamedTuple):
    icon: Icon
    title: str
    sentence: str


def award_text(award: Award | Trophy) -> AwardText:
    words = _kinds(award.game)[award.kind]
    return AwardText(words.icon, words.best_title if award.best else words.title, words.sentence(award.count))


def is_known(trophy: Trophy) -> bool:
    """Another release may have stored a kind that this one has no words for."""
    return trophy.kind in _kinds(trophy.game)


def _kinds(game: str) -> dict[str, AwardWords]:
    if game in game_names():
        return ui_of(game).awards()
    title = aloud("A good sport")
    return {SPORT: AwardWords(Icon.HEART, title, title, _took_part)}


def _took_part(games: int) -> str:
    return ngettext("Took part in {n} game.", "Took part in {n} games.", games)
