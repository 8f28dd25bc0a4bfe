"""Swivel, as the shared screens see it. The menu loads this, so whatever needs numpy is imported late."""

from collections.abc import Callable, Collection
from functools import partial
from typing import TYPE_CHECKING

from game.engine.match import AnyMatch
from game.engine.position import Position
from game.engine.puzzle import Puzzle
from game.engine.setup import Level, Player
from game.games.swivel import rules
from game.games.swivel.position import Position as SwivelPosition
from game.i18n import _
from game.storage.saved_game import SavedGame
from game.ui.icons import Icon
from game.ui.play.game_ui import AwardWords, GameUi, Option, Way
from game.ui.swivel import deed_words, duel_words, words

if TYPE_CHECKING:
    from PIL.ImageDraw import ImageDraw

    from game.modes.puzzle import QuestionAttempt
    from game.ui.play.game_ui import Analyser
    from game.ui.play.parts import Exhibit, Kit, LessonGuide, Parts, PuzzleGuide, ReplayScene
    from game.ui.room.scenery import Scenery
    from game.ui.shell.screen import Nav, Screen, Services
    from game.ui.solo.origin import Origin


class SwivelUi(GameUi):
    name = rules.NAME
    icon = Icon.BOARD
    # Against a computer, no secret deal comes before the first move.
    first_rival = Player.computer(Level.EASY)

    def title(self) -> str:
        return _("Swivel")

    def tagline(self) -> str:
        return _("Line up four of your secret colour.")

    def who_starts(self) -> str:
        return _("Tap the faces in playing order. The rulebook says that the oldest starts.")

    def options(self) -> dict[str, Option]:
        return {
            rules.HUNCHES: Option(
                Icon.QUESTION,
                _("Hunches"),
                _("Once in a game, you may guess a rival’s colour."),
                excludes=frozenset({words.OPEN_COLOURS}),
            ),
            rules.TOP_ONLY: Option(
                Icon.TOP_TIER, _("Top tier only"), _("A Wild never turns the middle tier."), for_children=True
            ),
            rules.MIDDLE_CARRIES_TOP: Option(
                Icon.MIDDLE_TIER, _("Linked tiers"), _("The middle tier takes the top one round with it.")
            ),
            rules.ANY_LINE_ENDS: Option(
                Icon.FLAG, _("Any line ends it"), _("A line in nobody’s colour is a draw.")
            ),
            words.THREES: Option(
                Icon.BOARD, _("Marked threes"), _("Every three in a line is pointed out."), for_children=True
            ),
            words.OPEN_COLOURS: Option(
                Icon.EYE,
                _("No secrets"),
                _("Everyone sees everyone’s colour."),
                excludes=frozenset({rules.HUNCHES}),
                for_children=True,
            ),
        }

    def ways(self) -> dict[str, Way]:
        busy = "......../..V...O./...GY.../.O.WG.../..YVOG../....V.../.G....Y./........"
        simple = "......../......../..G...../...G..../....G.../.....G../......../........"
        gentle = frozenset({rules.TOP_ONLY, words.THREES, words.OPEN_COLOURS})
        return {
            "usual": Way(frozenset(), busy, _("Classic game"), _("Secret colours, and two tiers that turn.")),
            "gentle": Way(
                gentle, simple, _("For little ones"), _("No secrets, one tier, and threes pointed out.")
            ),
        }

    @staticmethod
    def sketch(pen: "ImageDraw", position: str) -> None:
        from game.ui.swivel.sketch import sketch

        sketch(pen, position)

    def rule_steps(self) -> list[tuple[Icon, str]]:
        return words.rule_steps()

    def rulings(self) -> list[str]:
        return words.rulings()

    def styles(self) -> dict[str, str]:
        return words.styles()

    def ideas(self) -> dict[str, tuple[str, str]]:
        return words.ideas() | duel_words.duel_ideas()

    def books(self) -> dict[str, Option]:
        return {
            "duel": Option(Icon.ROBOT, _("Duels"), _("Puzzles in which a rival replies.")),
            "colour": Option(Icon.MASK, _("Which colour?"), _("Read a rival’s secret in their moves.")),
        }

    def usual_hint(self, puzzle: Puzzle) -> str:
        from game.ui.swivel.puzzle_guide import usual_hint

        return usual_hint(puzzle)

    def about_missed_chances(self) -> str:
        return _("When you miss a win, or a block that would have saved your game, it comes back here.")

    def question_screen(self, services: "Services", attempt: "QuestionAttempt", origin: "Origin") -> "Screen":
        from game.ui.swivel.question import QuestionScreen

        return QuestionScreen(services, attempt, origin)

    def awards(self) -> dict[str, AwardWords]:
        return deed_words.awards()

    def about_stars(self, house_rules: Collection[str], players: int) -> str:
        if rules.HUNCHES not in house_rules:
            return ""
        return _("In Swivel, a right hunch in your first three turns adds 1.")

    def preload(self, scenery: "Scenery") -> None:
        from game.ui.swivel.scene import BoardScene

        scenery.scene(BoardScene)

    def replay_scene(self, scenery: "Scenery", nav: "Nav", saved: SavedGame) -> "ReplayScene":
        from game.ui.swivel.replay import SwivelReplay

        return SwivelReplay(scenery, nav, saved)

    def exhibit(self, scenery: "Scenery") -> "Exhibit":
        from game.ui.swivel.exhibit import SwivelExhibit

        return SwivelExhibit(scenery)

    def editor(self, services: "Services", position: Position | None = None) -> "Screen":
        from game.ui.swivel.editor import SwivelEditor

        assert isinstance(position, SwivelPosition | None)
        return SwivelEditor(services, position or SwivelPosition(), self.options())

    def position_screen(self, services: "Services", position: Position) -> "Screen":
        from game.ui.swivel.analysis import position_analysis

        assert isinstance(position, SwivelPosition)
        return position_analysis(services, position)

    def analysis(self, match: AnyMatch, aids: frozenset[str]) -> "Analyser | None":
        """It is given an onlooker's view, which has the colours only once the game is over."""
        from game.ui.swivel.analysis import game_analysis

        has_rivals = len(match.setup.players) >= rules.FEWEST_PLAYERS
        return partial(game_analysis, match.view(), words.OPEN_COLOURS in aids) if has_rivals else None

    def parts(self, kit: "Kit") -> "Parts":
        from game.ui.play.parts import Parts
        from game.ui.swivel.controller import SwivelController
        from game.ui.swivel.flat import FlatBoard
        from game.ui.swivel.hunch import Hunches
        from game.ui.swivel.panel import SwivelPanel
        from game.ui.swivel.presenter import SwivelPresenter
        from game.ui.swivel.privacy import Privacy
        from game.ui.swivel.scene import BoardScene

        scene, privacy = kit.scenery.scene(BoardScene), Privacy(kit.director, kit.submitter, kit.nav)
        hunches = Hunches(kit)
        controller = SwivelController(kit, scene, privacy, hunches)
        presenter = SwivelPresenter(kit, scene, controller, privacy)
        panel = SwivelPanel(kit, scene, controller, privacy, hunches)
        return Parts(presenter, controller, panel, FlatBoard(kit.scenery, leaves_at_the_end=True))

    def lesson_guide(self, kit: "Kit", parts: "Parts") -> "LessonGuide":
        from game.ui.swivel.lesson_guide import SwivelLessonGuide

        return SwivelLessonGuide(kit.director, kit.submitter, parts)

    def puzzle_guide(
        self, kit: "Kit", parts: "Parts", puzzle: Puzzle, hint: Callable[[], None]
    ) -> "PuzzleGuide":
        from game.ui.swivel.puzzle_guide import SwivelPuzzleGuide

        return SwivelPuzzleGuide(kit.director, parts, puzzle, hint)


UI = SwivelUi()
