"""The tower, as the shared screens see it."""

from types import MappingProxyType
from typing import TYPE_CHECKING

from game.engine.match import AnyMatch
from game.games.tower import rules
from game.i18n import _
from game.ui.icons import Icon
from game.ui.play.game_ui import GameUi
from game.ui.tower import words

if TYPE_CHECKING:
    from game.ui.play.parts import Coach, Exhibit, Kit, Parts, ReplayScene
    from game.ui.room.scenery import Scenery
    from game.ui.shell.screen import Nav


class TowerUi(GameUi):
    name = rules.NAME
    icon = Icon.TOWER
    screens = MappingProxyType({"why": "game.ui.tower.why:WhyItFell"})

    def title(self) -> str:
        return _("The Tower")

    def tagline(self) -> str:
        return _("Pull a column, and don’t let it fall!")

    def who_starts(self) -> str:
        return _("The flag shows who starts. The rulebook says: the youngest.")

    def house_rules(self) -> dict[str, str]:
        return {
            rules.COOPERATIVE: _("Build together, as high as you can"),
            rules.THREE_LIVES: _("Three lives each"),
            rules.FIRST_FALL: _("End at the first fall"),
        }

    def aids(self, chosen: frozenset[str]) -> dict[str, str]:
        return {} if rules.COOPERATIVE in chosen else {words.LOAD_VIEW: _("Allow the weight view")}

    def ways(self) -> dict[str, tuple[Icon, str, str]]:
        return {
            "": (Icon.BOOK, _("Classic game"), _("From the full tower, as in the rulebook.")),
            rules.QUICK: (Icon.SKIP, _("Quick game"), _("From a tall, thin tower. About three minutes.")),
        }

    def about_hands(self) -> str:
        return _(
            "Free: click when your hand is still, or drag. Assisted, for a child: safe columns are marked, "
            "and the hand is guided. Manual: steer the column all the way."
        )

    def leagues(self) -> dict[str, str]:
        return {"": _("Tallest towers built together"), rules.QUICK: _("Tallest towers in quick games")}

    def score_text(self, score: tuple[int, int]) -> str:
        return words.tower_score(*score)

    def rule_steps(self) -> list[tuple[Icon, str]]:
        return words.rule_steps()

    def rulings(self) -> list[str]:
        return words.rulings()

    def preload(self, scenery: "Scenery") -> None:
        from game.ui.tower.scene import TowerScene

        scenery.scene(TowerScene)

    def replay_scene(self, scenery: "Scenery", nav: "Nav", match: AnyMatch) -> "ReplayScene":
        from game.ui.tower.replay import TowerReplay

        return TowerReplay(scenery, nav, match)

    def exhibit(self, scenery: "Scenery") -> "Exhibit":
        from game.ui.tower.exhibit import TowerExhibit

        return TowerExhibit(scenery)

    def parts(self, kit: "Kit") -> "Parts":
        from game.ui.tower.assembly import assemble

        return assemble(kit)

    def coach(self, kit: "Kit", parts: "Parts") -> "Coach":
        from game.ui.tower.assembly import coach

        return coach(kit, parts)


UI = TowerUi()
