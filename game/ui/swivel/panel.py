"""What Swivel's cards say, at each moment of a turn."""

from functools import partial

from game.games.swivel import rules
from game.games.swivel.board import Tier, Way
from game.games.swivel.rules import Phase, Turn
from game.i18n import _, aloud, ngettext
from game.ui.icons import Icon
from game.ui.play.parts import Kit, Prompt, SidePanel, Verdict
from game.ui.swivel.controller import SwivelController
from game.ui.swivel.hunch import Hunches
from game.ui.swivel.paints import TOKEN_PAINTS
from game.ui.swivel.privacy import Privacy
from game.ui.swivel.review import ReviewScreen
from game.ui.swivel.scene import BoardScene
from game.ui.swivel.words import hunch_text, of_tokens, turn_button, turn_text, way_icon, your_colour
from game.ui.theme import SMALL
from game.ui.widgets.controls import Button
from game.ui.widgets.display import Label, Picture
from game.ui.widgets.layout import Column, Row, Widget
from game.ui.words import listed, player_name, spoken_about, spoken_winner, winner_text


class SwivelPanel(SidePanel):
    def __init__(
        self, kit: Kit, scene: BoardScene, controller: SwivelController, privacy: Privacy, hunches: Hunches
    ) -> None:
        self._nav, self._submit, self._saved = kit.nav, kit.submitter.submit, kit.director.saved
        self._hints_allowed, self._hunches = kit.director.allowed.hints, hunches
        # The game may have been resumed, or a seat lent, since anyone looked at their colour.
        self._opened_at: int = kit.director.view().turn
        self._players, self._scene, self._hint, self._privacy = (
            kit.director.setup.players,
            scene,
            controller.hint,
            privacy,
        )

    def prompt(self) -> Prompt:
        view = self._scene.view
        if view.hand is None and self._scene.in_flight:
            return Prompt(TOKEN_PAINTS[view.moves[-1].token], "…")
        if view.hand is None or view.ending:
            return Prompt(
                Icon.WAIT,
                _("Four in a line!") if view.final_lines else "…" if view.ending else _("Drawing a token…"),
            )
        paint = TOKEN_PAINTS[view.hand]
        if not self._players[view.turns.current].is_person:
            if view.hunches and (hunch := view.hunches[-1]).turn == view.turn:
                return Prompt(Icon.QUESTION, hunch_text(self._players, hunch))
            return Prompt(paint, _("Thinking…"))
        own = None
        if not self._privacy.in_a_puzzle and (colour := view.colours[view.turns.current]):
            own = Row(Picture(TOKEN_PAINTS[colour], 30), Label(your_colour(colour), ink="accent").growing())
        extras, advice = [own, self._hunches.button()], self._hunches.advice() or self._reminder()
        if view.phase is Phase.TURN:
            buttons = Column(*map(self._tier_buttons, view.turnable), gap=6)
            text = aloud("A Wild! Drag a tier round, a quarter turn.")
            return Prompt(paint, text, [buttons, *extras], "turn-top-cw", advice)
        text = aloud("You drew this token. Put it on an empty cell.")
        # A Wild that has turned its tier has had the advice already.
        return Prompt(paint, text, extras, advice="" if view.turned else advice)

    def verdict(self) -> Verdict:
        view = self._scene.view
        assert view.ending
        winner, mover = view.ending.winner, view.turns.current
        gift = _("{name} finished the line.").format(name=player_name(self._players, mover))
        detail = {
            rules.LINE: _("Four in a line!") if winner == mover else gift,
            rules.NOBODYS_LINE: _("Nobody holds the colour of this line."),
            rules.FULL_BOARD: _("The board is full."),
        }[view.ending.reason]
        look_back = self._nav.link(ReviewScreen, self._saved)
        review = Button("review", _("Review"), look_back, Icon.CHART)
        players, right = self._players, [hunch.by for hunch in view.hunches if view.is_right(hunch)]
        title = winner_text(players, winner)
        if right:
            names = listed(player_name(players, seat) for seat in right)
            detail += " " + ngettext("{names} guessed right.", "{names} guessed right.", len(right)).format(
                names=names
            )
        elif view.hunches:
            detail += " " + _("Nobody guessed right.")
        praise = aloud("{animal}, your hunch was right!")
        spoken = (
            title if winner is None else spoken_winner(players, winner),
            *(spoken_about(players, seat, praise) for seat in right if players[seat].is_person),
        )
        return Verdict(title, detail, winner is not None, review, spoken)

    def tools(self) -> list[Button | None]:
        view = self._scene.view
        mine = self._players[view.turns.current].is_person and view.hand is not None and not view.ending
        show = partial(self._privacy.show_colour, view.turns.current)
        return [
            Button("hint", _("Hint"), self._hint, Icon.BULB, enabled=mine) if self._hints_allowed else None,
            Button("look", _("My colour"), show, Icon.EYE, enabled=mine)
            if self._privacy.keeps_secrets
            else None,
        ]

    def badge(self, seat: int) -> Widget | None:
        colour = self._scene.view.colours[seat]
        return Picture(TOKEN_PAINTS[colour], 28) if colour else None

    def standings(self) -> Widget | None:
        lines = [
            Row(
                Picture(TOKEN_PAINTS[colour], 24),
                Label(_("Nobody holds the {tokens}.").format(tokens=of_tokens(colour)), SMALL).growing(),
            )
            for colour in rules.COLOURS
            if colour in self._scene.view.unheld
        ]
        hunches = self._hunches.listing(self._scene.view)
        return Column(*lines, hunches, gap=4) if lines or hunches else None

    def _reminder(self) -> str:
        """At each person's first turn."""
        view = self._scene.view
        if self._privacy.keeps_secrets and view.turn < self._opened_at + view.turns.seats:
            return aloud("To check your colour, choose your pawn or the eye.")
        return ""

    def _tier_buttons(self, tier: Tier) -> Widget:
        buttons = (
            Button(turn_button(turn), turn_text(turn), partial(self._submit, turn), way_icon(turn.way))
            for turn in (Turn(tier, Way.CCW), Turn(tier, Way.CW))
        )
        icon, name = (Icon.TOP_TIER, _("Top")) if tier is Tier.TOP else (Icon.MIDDLE_TIER, _("Middle"))
        picture = Column(Picture(icon, 34), Label(name, SMALL, centred=True), gap=0).wide(60)
        return Row(picture, *(button.icon_only().growing() for button in buttons), gap=8)
