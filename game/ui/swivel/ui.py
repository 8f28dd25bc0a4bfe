"""Swivel, as the shared screens see it."""

from types import MappingProxyType
from typing import TYPE_CHECKING

from game.engine.match import AnyMatch
from game.engine.setup import Level, Player
from game.games.swivel import rules
from game.i18n import _
from game.ui.icons import Icon
from game.ui.play.game_ui import GameUi
from game.ui.swivel import words

if TYPE_CHECKING:
    from game.ui.play.parts import Coach, Exhibit, Kit, Parts, ReplayScene
    from game.ui.room.scenery import Scenery
    from game.ui.shell.screen import Nav


class SwivelUi(GameUi):
    name = rules.NAME
    icon = Icon.BOARD
    screens = MappingProxyType(
        {
            "eyes-shut": "game.ui.swivel.secrets:EyesShut",
            "secret": "game.ui.swivel.secrets:OwnColour",
            "hint": "game.ui.swivel.hint:HintCard",
            "review": "game.ui.swivel.review:ReviewScreen",
        }
    )
    # Against a computer, no secret deal comes before the first move.
    first_rival = Player.computer(Level.EASY)

    def title(self) -> str:
        return _("Swivel")

    def tagline(self) -> str:
        return _("Line up four of your secret colour.")

    def who_starts(self) -> str:
        return _("The flag shows who starts. The rulebook says: the oldest.")

    def house_rules(self) -> dict[str, str]:
        return {
            rules.TOP_ONLY: _("Only the top tier turns"),
            rules.MIDDLE_CARRIES_TOP: _("The middle tier carries the top"),
            rules.ANY_LINE_ENDS: _("Any line ends the game"),
        }

    def aids(self, chosen: frozenset[str]) -> dict[str, str]:
        return {
            words.THREES: _("Mark every three in a line"),
            words.OPEN_COLOURS: _("Play with colours in the open"),
        }

    def rule_steps(self) -> list[tuple[Icon, str]]:
        return words.rule_steps()

    def rulings(self) -> list[str]:
        return words.rulings()

    def preload(self, scenery: "Scenery") -> None:
        from game.ui.swivel.scene import BoardScene

        scenery.scene(BoardScene)

    def replay_scene(self, scenery: "Scenery", nav: "Nav", match: AnyMatch) -> "ReplayScene":
        from game.ui.swivel.replay import SwivelReplay

        return SwivelReplay(scenery, nav, match)

    def exhibit(self, scenery: "Scenery") -> "Exhibit":
        from game.ui.swivel.exhibit import SwivelExhibit

        return SwivelExhibit(scenery)

    def parts(self, kit: "Kit") -> "Parts":
        from game.ui.swivel.assembly import assemble

        return assemble(kit)

    def coach(self, kit: "Kit", parts: "Parts") -> "Coach":
        from game.ui.swivel.assembly import coach

        return coach(kit, parts)


UI = SwivelUi()
