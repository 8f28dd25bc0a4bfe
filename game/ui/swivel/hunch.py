"""Making a hunch: when one is offered, the card that chooses it, and the list of those made."""

from collections.abc import Callable
from functools import partial

from game.engine.setup import Player
from game.games.swivel.rules import COLOURS, Guess, Hunch, SwivelView, Token
from game.i18n import _, aloud
from game.modes.evening import Evening
from game.ui.faces import faces_of
from game.ui.geometry import Point
from game.ui.icons import Icon
from game.ui.input.controller import Spectator
from game.ui.play.parts import Kit
from game.ui.play.table_layout import TableLayout
from game.ui.shell.screen import Screen, Services
from game.ui.swivel.flat import FlatBoard
from game.ui.swivel.marks import BoardMarks
from game.ui.swivel.paints import TOKEN_PAINTS, VERDICT_PAINTS
from game.ui.swivel.scene import BoardScene
from game.ui.theme import SMALL
from game.ui.timeline import Timeline
from game.ui.widgets.cards import repeat_button
from game.ui.widgets.controls import Button
from game.ui.widgets.display import Label, Picture
from game.ui.widgets.layout import Column, Grid, Panel, Row, Widget
from game.ui.widgets.tiles import Tile
from game.ui.words import player_name


class Hunches:
    """It goes by an onlooker's view, so nothing that it shows can depend on a secret."""

    def __init__(self, kit: Kit) -> None:
        self._director, self._submitter, self._nav = kit.director, kit.submitter, kit.nav
        self._players = kit.director.setup.players
        self._for_stars = kit.director.saved.mode == Evening.name

    @property
    def offered(self) -> bool:
        return bool(self._director.view().legal_guesses)

    def open(self, about: int | None = None) -> None:
        if self._submitter.ready and self.offered:
            submit = partial(self._submitter.submit, moment=self._director.moment)
            self._nav.push(HunchCard, self._players, self._director.view(), about, self._for_stars, submit)

    def button(self) -> Widget | None:
        if not self.offered:
            return None
        scores = self._for_stars and self._director.view().early_turns_left > 0
        text = _("A hunch, for a star") if scores else _("A hunch")
        return Button("hunch", text, self.open, Icon.QUESTION, size=SMALL)

    def advice(self) -> str:
        """It waits for a player's second turn, when there is something to go by."""
        view: SwivelView = self._director.view()
        if not self.offered:
            return ""
        if self._for_stars and view.early_turns_left == 1:
            return aloud("This is your last turn to win a star with a hunch.")
        if view.turn // view.turns.seats == 1:
            return aloud("To guess a rival’s colour, choose their pawn or the question mark.")
        return ""

    def listing(self, view: SwivelView) -> Widget | None:
        """Who guessed what of whom; and once `view` has ended, who was right."""
        faces = faces_of(self._players)

        def line(hunch: Hunch) -> Widget:
            starred = self._for_stars and view.earned_a_star(hunch.by)
            return Row(
                Picture(faces[hunch.by], 22),
                Picture(Icon.RIGHT, 12),
                Picture(faces[hunch.about], 22),
                Picture(TOKEN_PAINTS[hunch.colour], 22),
                Picture(VERDICT_PAINTS[bool(view.is_right(hunch))], 20) if view.ending else None,
                Picture(Icon.STAR, 18) if starred else None,
                gap=2,
            )

        if not view.hunches:
            return None
        heading = Row(Picture(Icon.QUESTION, 18), Label(_("Hunches"), SMALL, "accent"), gap=4)
        return Column(heading, Grid(map(line, view.hunches), 128, 4), gap=2)


class _ClickAPawn(Spectator):
    def __init__(self, timeline: Timeline, scene: BoardScene, on_pawn: Callable[[int], None]) -> None:
        super().__init__(timeline)
        self._scene, self._on_pawn = scene, on_pawn

    def click(self, point: Point) -> None:
        if (seat := self._scene.pawn_at(point)) is not None:
            self._on_pawn(seat)


class HunchCard(Screen):
    """Everyone may watch it: it offers all four colours alike, the guesser's own among them."""

    name = "hunch"

    def __init__(
        self,
        services: Services,
        players: tuple[Player, ...],
        view: SwivelView,
        about: int | None,
        for_stars: bool,
        submit: Callable[[Guess], object],
    ) -> None:
        super().__init__(services)
        scenery = services.scenery
        self._scene, self._voice = scenery.scene(BoardScene), services.sounds.voice
        self.controller = _ClickAPawn(scenery.timeline, self._scene, self._choose_rival)
        self._layout, self.flat = TableLayout(services.area, scenery.orbit), FlatBoard(scenery)
        self._players, self._view, self._for_stars, self._submit = players, view, for_stars, submit
        self._rivals = sorted(view.turns.clockwise()[1:])
        self._about = self._rivals[0] if len(self._rivals) == 1 else about
        self._colour: Token | None = None

    def enter(self) -> None:
        self._say(self._question, *filter(None, [self._stakes]))

    def usual_focus(self) -> str:
        if self._about is None:
            return f"rival-{self._rivals[0]}"
        return "guess" if self._colour else f"colour-{COLOURS[0]}"

    def draw_scene(self) -> None:
        self._scene.draw(BoardMarks(pawn=self._about, guess=self._guess))

    def facts(self) -> dict[str, object]:
        return {"about": self._about, "colour": self._colour, **self._scene.facts()}

    def build(self) -> Widget:
        faces, view = faces_of(self._players), self._view
        rivals = (
            Tile(
                f"rival-{seat}",
                Column(
                    Picture(faces[seat], 44),
                    Label(player_name(self._players, seat), 13, centred=True, one_line=True),
                    gap=0,
                ),
                partial(self._choose_rival, seat),
                seat == self._about,
            )
            for seat in self._rivals
        )
        colours = (
            Tile(
                f"colour-{colour}",
                Picture(TOKEN_PAINTS[colour], 36),
                partial(self._choose_colour, colour),
                colour is self._colour,
                enabled=self._about is not None,
            )
            for colour in COLOURS
        )
        star = Picture(Icon.STAR, 30) if view.early_turns_left else Picture(Icon.CLOCK, 30, "soft_ink")
        guess = Button(
            "guess", _("That’s my hunch"), self._make, Icon.CHECK, primary=True, enabled=bool(self._guess)
        )
        card = Panel(
            Row(Picture(faces[view.turns.current], 40), Label(self._question).growing()),
            Grid(rivals, 52, 5),
            Grid(colours, 40, 5),
            guess,
            Row(star, Label(self._stakes, SMALL, "accent").growing()) if self._stakes else None,
            Label(_("You have one hunch in a game, and everyone sees it. You may bluff."), SMALL, "soft_ink"),
            repeat_button(self._voice) if self._players[view.turns.current].spoken else None,
        )
        return self._layout.around([card], [self.back_button()], flat=self.flat)

    @property
    def _guess(self) -> Guess | None:
        return None if self._about is None or self._colour is None else Guess(self._about, self._colour)

    @property
    def _question(self) -> str:
        if self._about is None:
            return aloud("Whose colour will you guess?")
        return (
            aloud("Sure? Then choose the button with the tick.")
            if self._colour
            else aloud("Which colour is under their pawn?")
        )

    @property
    def _stakes(self) -> str:
        if not self._for_stars:
            return ""
        if self._view.early_turns_left:
            return aloud("In your first three turns, a right hunch wins a star.")
        return aloud("It’s too late for a star, but you can guess for fun.")

    def _choose_rival(self, seat: int) -> None:
        if seat in self._rivals:
            self._about = seat
            self._say(self._question)

    def _choose_colour(self, colour: Token) -> None:
        self._colour = colour
        self._say(self._question)

    def _say(self, *sentences: str) -> None:
        if self._players[self._view.turns.current].spoken:
            self._voice.say(*sentences)

    def _make(self) -> None:
        assert self._guess
        self.back()
        self._submit(self._guess)
