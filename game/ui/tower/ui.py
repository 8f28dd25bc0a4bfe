"""The tower, as the shared screens see it.

The menu imports this before its first frame, so whatever needs numpy or 3D is imported inside the methods.
"""

from collections.abc import Callable, Collection
from typing import TYPE_CHECKING

from game.engine.position import Position
from game.engine.puzzle import Puzzle
from game.games.tower import rules
from game.games.tower.game import league_of
from game.games.tower.model import Model
from game.games.tower.pieces import FRESH_TOWER, spelt
from game.i18n import _
from game.storage.saved_game import SavedGame
from game.ui.icons import Icon
from game.ui.play.game_ui import AwardWords, GameUi, Option, Way
from game.ui.tower import team_words, words

if TYPE_CHECKING:
    from PIL.ImageDraw import ImageDraw

    from game.ui.play.parts import Exhibit, Kit, LessonGuide, Parts, PuzzleGuide, ReplayScene
    from game.ui.room.scenery import Scenery
    from game.ui.shell.screen import Nav, Screen, Services


class TowerUi(GameUi):
    name = rules.NAME
    icon = Icon.TOWER

    def title(self) -> str:
        return _("The Tower")

    def tagline(self) -> str:
        return _("Pull a column, and don’t let it fall!")

    def who_starts(self) -> str:
        return _("Tap the faces in playing order. The rulebook says that the youngest starts.")

    def options(self) -> dict[str, Option]:
        return {
            rules.PARTY: Option(
                Icon.COIN,
                _("Party"),
                _("Win coins. Nobody is ever out."),
                excludes=frozenset(rules.OPTIONS) - {rules.PARTY},
            ),
            rules.QUICK: Option(Icon.SKIP, _("Quick game"), _("From a tall, thin tower.")),
            rules.COOPERATIVE: Option(Icon.PEOPLE, _("Together"), _("One team, as high as you can.")),
            rules.THREE_LIVES: Option(
                Icon.HEART, _("Three lives"), _("You are out only at your third fall.")
            ),
            rules.FIRST_FALL: Option(
                Icon.FALL, _("One fall"), _("The first fall ends the game, and the player before wins.")
            ),
            words.LOAD_VIEW: Option(
                Icon.WEIGHT, _("Weight view"), _("Rivals too may see what each column carries.")
            ),
        }

    def ways(self) -> dict[str, Way]:
        options = self.options()
        party, quick, together = (
            options[rule][1:3] for rule in (rules.PARTY, rules.QUICK, rules.COOPERATIVE)
        )
        thin = "R..G.R.Y.W/.GW.B.G..B/W.B.G..B.G/" * 3
        thinner = "R..G..Y.W./.B..W.G..R/Y.W..B..G./" * 3
        return {
            "usual": Way(
                frozenset(),
                spelt(FRESH_TOWER),
                _("Classic game"),
                _("From the full tower, as in the rulebook."),
            ),
            rules.PARTY: Way(frozenset({rules.PARTY}), f"{thinner}Y...R..B..", *party, first_from=3),
            rules.QUICK: Way(frozenset({rules.QUICK}), f"{thin}.R.Y......", *quick),
            rules.COOPERATIVE: Way(frozenset({rules.COOPERATIVE}), f"{thin}{thin[:22]}RBYGWRBYGW", *together),
        }

    @staticmethod
    def sketch(pen: "ImageDraw", position: str) -> None:
        from game.ui.tower.pictures import sketch

        sketch(pen, position)

    def awards(self) -> dict[str, AwardWords]:
        return words.awards()

    def about_stars(self, house_rules: Collection[str], players: int) -> str:
        # Between two, only the winner is ahead of anyone.
        if players < 3:
            return ""
        if rules.PARTY in house_rules:
            return _("In the tower, the others get 1 for each player who has fewer coins.")
        if rules.FIRST_FALL in house_rules:
            return _("In the tower, the others get 1, unless they made it fall.")
        return _(
            "In the tower, the others get 1 for each player they outlast, and 1 for their first right guess "
            "at who is out next."
        )

    def challenges(self) -> dict[str, Option]:
        return team_words.challenges()

    def milestones(self) -> dict[str, Option]:
        return team_words.landmarks()

    def leagues(self) -> dict[str, str]:
        titles = {
            (rules.COOPERATIVE,): _("Tallest towers built together"),
            (rules.COOPERATIVE, rules.QUICK): _("Tallest quick towers built together"),
            (): _("Tallest towers between rivals"),
            (rules.QUICK,): _("Tallest quick towers between rivals"),
        }
        return {league_of(frozenset(chosen)): title for chosen, title in titles.items()}

    def score_text(self, score: tuple[int, int]) -> str:
        return words.tower_score(*score)

    def rule_steps(self) -> list[tuple[Icon, str]]:
        return words.rule_steps()

    def rulings(self) -> list[str]:
        return words.rulings()

    def styles(self) -> dict[str, str]:
        return words.styles()

    def ideas(self) -> dict[str, tuple[str, str]]:
        return words.ideas()

    def books(self) -> dict[str, Option]:
        return {"plan": Option(Icon.DIE, _("Plans"), _("Look at every roll before your first pull."))}

    def usual_hint(self, puzzle: Puzzle) -> str:
        return _("Look at the gap that each column would leave. The wider it is, the likelier a fall.")

    def about_missed_chances(self) -> str:
        return _("When a sound tower falls, and another column was safe to take, it comes back here.")

    def preload(self, scenery: "Scenery") -> None:
        from game.ui.tower.scene import TowerScene

        scenery.scene(TowerScene)

    def replay_scene(self, scenery: "Scenery", nav: "Nav", saved: SavedGame) -> "ReplayScene":
        from game.ui.tower.replay import TowerReplay

        return TowerReplay(scenery, nav, saved)

    def editor(self, services: "Services", position: Position | None = None) -> "Screen":
        from game.ui.tower.editor import TowerEditor

        assert isinstance(position, Model | None)
        return TowerEditor(services, position or Model())

    def exhibit(self, scenery: "Scenery") -> "Exhibit":
        from game.ui.tower.exhibit import TowerExhibit

        return TowerExhibit(scenery)

    def parts(self, kit: "Kit") -> "Parts":
        from game.ui.play.parts import Parts
        from game.ui.tower.camera import Staging
        from game.ui.tower.controller import TowerController
        from game.ui.tower.flat import PlayedFlat
        from game.ui.tower.panel import TowerPanel
        from game.ui.tower.presenter import TowerPresenter
        from game.ui.tower.situation import Situation

        now, staging = Situation(kit), Staging(kit.scenery)
        controller = TowerController(kit, now, staging)
        presenter = TowerPresenter(kit, now, controller, staging)
        flat = PlayedFlat(kit, now, controller, presenter.marking)
        return Parts(presenter, controller, TowerPanel(kit, now, controller, presenter), flat)

    def lesson_guide(self, kit: "Kit", parts: "Parts") -> "LessonGuide":
        from game.ui.tower.lesson_guide import TowerLessonGuide

        return TowerLessonGuide(kit, parts)

    def puzzle_guide(
        self, kit: "Kit", parts: "Parts", puzzle: Puzzle, hint: Callable[[], None]
    ) -> "PuzzleGuide":
        from game.ui.tower.puzzle_guide import TowerPuzzleGuide

        return TowerPuzzleGuide(kit, parts, puzzle)


UI = TowerUi()
