"""A game's team challenges: the list to choose from, and which one comes next."""

from collections.abc import Callable
from functools import partial

from game.i18n import _
from game.modes.mode import FreePlay, Mode
from game.ui.games import ui_of
from game.ui.icons import Icon
from game.ui.shell.screen import Screen, Services
from game.ui.theme import SMALL
from game.ui.widgets.display import Label, Picture
from game.ui.widgets.layout import Grid, Widget
from game.ui.widgets.tiles import Tile, explained


def next_challenge(mode: Mode) -> str | None:
    """After one that was just met: the next that the family has not, or else simply the next."""
    saved, names = mode.saved, list(ui_of(mode.saved.game.name).challenges())
    met = saved.game.milestones(saved.match).intersection(names)
    if not (met and isinstance(mode, FreePlay)):
        return None
    index = names.index(min(met))
    return min(names[index + 1 :] + names[:index], key=mode.milestones.__contains__, default=None)


class ChallengeList(Screen):
    name = "challenges"

    def __init__(
        self, services: Services, game: str, chosen: str | None, choose: Callable[[str], None]
    ) -> None:
        super().__init__(services)
        self._ui, self._choose = ui_of(game), choose
        names = list(self._ui.challenges())
        self._met = services.store.trophies.milestones(game).keys() & names
        self._first = chosen or next((name for name in names if name not in self._met), names[0])

    def usual_focus(self) -> str:
        return f"challenge-{self._first}"

    def build(self) -> Widget:
        challenges = self._ui.challenges()
        tiles = (
            Tile(
                f"challenge-{name}",
                explained(Picture(challenge.icon, 48), challenge.title, challenge.sentence),
                partial(self._pick, name),
                chosen=name in self._met,
            )
            for name, challenge in challenges.items()
        )
        ticks = _("Your family has met those with a tick: {met} of {total}.")
        body: list[Widget | None] = [
            Label(ticks.format(met=len(self._met), total=len(challenges)), SMALL, "soft_ink"),
            Grid(tiles, 270, row_gap=10),
        ]
        return self.sheet(Icon.FLAG, _("Team challenges"), body, self.back_button(), 1160)

    def _pick(self, name: str) -> None:
        self._choose(name)
        self.back()
