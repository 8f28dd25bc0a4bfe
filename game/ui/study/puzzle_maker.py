"""Turns an editor's position into a puzzle: its draws or rolls are chosen, and the solver checks it."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass

from game.director.composing import composed
from game.engine.position import Position
from game.i18n import _
from game.ui.games import ui_of
from game.ui.icons import Icon
from game.ui.shell.screen import Screen, Services
from game.ui.study.desk import captioned, palette
from game.ui.study.saving import save_as
from game.ui.theme import SMALL, Paint
from game.ui.widgets.controls import Button
from game.ui.widgets.display import Label, Picture
from game.ui.widgets.layout import Aligned, Column, Row, Widget, space
from game.ui.widgets.sketch import Sketch


@dataclass(frozen=True)
class Recipe:
    """What a game asks of a puzzle's author."""

    goal: str
    caption: str
    # What can be drawn or rolled, each with its picture and name.
    faces: Sequence[tuple[str, Paint, str]]
    # Whether a puzzle may have those, in that order.
    allows: Callable[[Sequence[str]], bool]
    unsolved: str
    # Why this position makes no puzzle at all, if it does not.
    refusal: str = ""


class PuzzleMaker(Screen):
    name = "puzzle-maker"

    def __init__(
        self, services: Services, position: Position, recipe: Recipe, saved: Callable[[], None]
    ) -> None:
        super().__init__(services)
        self._thinker, self._position, self._recipe, self._saved = services.thinker, position, recipe, saved
        self._luck: list[str] = []
        # The puzzle's file: None until the solver has answered, and empty if it found no solution.
        self._lines: list[str] | None = None

    def enter(self) -> None:
        if self._checking:
            self._thinker.ask(composed, self._position, self._luck)

    def cover(self) -> None:
        self._thinker.abort()

    def update(self, seconds: float) -> bool:
        if self._checking:
            self._lines = self._thinker.poll_patiently()
        return self._checking

    def status(self) -> Hashable:
        return self._checking

    def build(self) -> Widget:
        recipe, luck = self._recipe, self._luck
        paints = {face: paint for face, paint, _name in recipe.faces}
        erase = Button("erase", _("Erase"), lambda: self._choose(luck[:-1]), Icon.ERASE, enabled=bool(luck))
        choices = Column(
            captioned(
                recipe.caption,
                palette(
                    "add",
                    recipe.faces,
                    None,
                    lambda face: self._choose([*luck, face]),
                    lambda face: not recipe.refusal and recipe.allows([*luck, face]),
                ),
            ),
            Row(*(Picture(paints[face], 40) for face in luck), space(), erase.icon_only()),
        )
        picture = Sketch(ui_of(self._position.game).sketch, self._position.picture, 130)
        unsolved = self._lines == []
        body: list[Widget | None] = [
            Label(recipe.refusal or recipe.goal, SMALL, "alert" if recipe.refusal else "ink"),
            Row(picture, Aligned(choices).growing(), gap=14),
            Label(self._verdict(), SMALL, "alert" if unsolved else "accent"),
        ]
        save = Button("save", _("Save"), self._save, Icon.FOLDER, primary=True, enabled=bool(self._lines))
        return self.sheet(Icon.PUZZLE, _("Make a puzzle"), body, Row(self.back_button(), save.growing()), 640)

    @property
    def _checking(self) -> bool:
        return bool(self._luck) and self._lines is None

    def _verdict(self) -> str:
        if self._lines is None:
            return _("Thinking…") if self._luck else " "
        return _("It can be solved.") if self._lines else self._recipe.unsolved

    def _choose(self, luck: list[str]) -> None:
        self._luck, self._lines = luck, None
        self.enter()

    def _save(self) -> None:
        assert self._lines
        save_as(self.services, _("A name for this puzzle"), self._position.game, self._lines, self._done)

    def _done(self) -> None:
        self._saved()
        self.back()
