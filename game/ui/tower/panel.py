"""What the tower's cards say, at each moment of a turn."""

from dataclasses import replace
from functools import partial

from game.engine.setup import HandMode
from game.games.tower import rules
from game.games.tower.pieces import Colour
from game.games.tower.rules import Phase
from game.i18n import _, aloud, ngettext
from game.ui.icons import Icon
from game.ui.play.parts import Kit, Prompt, SidePanel, Verdict
from game.ui.shell import routes
from game.ui.theme import SMALL
from game.ui.tower.controller import TowerController
from game.ui.tower.pictures import COLUMN_PAINTS
from game.ui.tower.presenter import DANGER_STEPS, TowerPresenter
from game.ui.tower.situation import Situation
from game.ui.tower.why import WhyItFell
from game.ui.tower.words import LOAD_VIEW, a_column, tower_score
from game.ui.widgets.controls import Button
from game.ui.widgets.display import Label, Meter, Picture
from game.ui.widgets.layout import Column, Row, Widget
from game.ui.words import listed, player_name, winner_text


class TowerPanel(SidePanel):
    def __init__(
        self, kit: Kit, now: Situation, controller: TowerController, presenter: TowerPresenter
    ) -> None:
        self._nav, self._players, self._aids = kit.nav, kit.director.setup.players, kit.director.saved.aids
        self._saved, self._allowed = kit.director.saved, kit.director.allowed
        self._now, self._controller, self._presenter = now, controller, presenter

    def prompt(self) -> Prompt:
        now, presenter = self._now, self._presenter
        if now.table.falling:
            return Prompt(Icon.FALL, _("It’s falling!"))
        if now.view.ending:
            return Prompt(Icon.WAIT, "…")
        if presenter.skipping:
            return Prompt(Icon.SKIP, _("Skipping to the end…"))
        if now.table.fall:
            prompt = self._fallen()
        elif now.view.phase is Phase.ROLL and now.player.is_person:
            roll = Button("roll", _("Roll"), self._controller.throwing.ask, Icon.DIE, primary=True)
            prompt = Prompt(Icon.DIE, aloud("Roll the die."), [roll], "roll")
        elif now.view.phase is Phase.ROLL or presenter.scene.die.share < 1:
            prompt = Prompt(Icon.DIE, _("Rolling…"))
        else:
            prompt = self._pulling() if now.view.phase is Phase.PULL else self._placing()
            meter = Meter(presenter.danger_bars, DANGER_STEPS).growing()
            prompt = replace(
                prompt, extras=[*prompt.extras, Row(Label(_("Danger"), SMALL, "soft_ink"), meter)]
            )
        return replace(prompt, focus=prompt.focus or "skip") if self._only_computers_left else prompt

    def verdict(self) -> Verdict:
        view = self._now.view
        assert view.ending
        if rules.COOPERATIVE not in view.rules:
            title = winner_text(self._players, view.ending.winner)
            detail = _("Here is the game’s tallest tower, built again.")
            return Verdict(title, detail, True, self._why_button(), loser=self._presenter.last_mover)
        built = view.ending.reason == rules.COMPLETE
        record = self._now.record_beaten
        title = (
            aloud("You built it all!")
            if built
            else aloud("A new record!")
            if record
            else aloud("Look how high you built it!")
        )
        return Verdict(title, tower_score(*view.score), built or record, self._why_button(), (title,))

    def tools(self) -> list[Button | None]:
        presenter, marking = self._presenter, self._presenter.marking
        allowed = rules.COOPERATIVE in presenter.view.rules or LOAD_VIEW in self._aids
        weighing = marking.weighed is not None
        weights = Button("weights", _("Weight"), marking.toggle_weights, Icon.WEIGHT, primary=weighing)
        # Among the tools, where it holds still: the prompt's card changes height with each action.
        skip = Button("skip", _("Skip to the end"), partial(setattr, presenter, "skipping", True), Icon.SKIP)
        choosing = self._now.waiting_in(Phase.PULL) or self._now.waiting_in(Phase.PLACE)
        hint = Button(
            "hint",
            _("Hint"),
            presenter.give_hint,
            Icon.BULB,
            enabled=choosing and not self._now.table.in_hand,
        )
        practising = self._saved.practice and self._allowed.practice
        helped = rules.COOPERATIVE in presenter.view.rules or practising
        return [
            hint if helped and self._allowed.hints else None,
            weights if allowed else None,
            skip if self._only_computers_left else None,
        ]

    def badge(self, seat: int) -> Widget | None:
        view = self._presenter.view
        if rules.THREE_LIVES not in view.rules:
            return None
        lives = view.lives[seat]
        return Row(Picture(Icon.HEART, 18, "alert" if lives else "soft_ink"), Label(str(lives), SMALL), gap=1)

    def standings(self) -> Widget:
        best = None if self._now.record_beaten else self._now.best
        to_beat = _("To beat: {score}").format(score=tower_score(*best)) if best else ""
        reached = tower_score(*self._presenter.view.score)
        if self._now.view.ending and not self._now.table.falling:
            reached = _("At its tallest: {score}").format(
                score=tower_score(*rules.tallest(self._saved.match.states).score)
            )
        score = Label(reached, SMALL, "soft_ink")
        return Column(score, Label(to_beat, SMALL, "accent") if best else None, gap=4)

    def legend(self) -> Widget | None:
        marking = self._presenter.marking
        if marking.weighed is None:
            return None
        chooser = Row(
            Button("weigh-down", _("The storey below"), partial(marking.weigh, -1), Icon.DOWN).icon_only(),
            Label(_("Storey {number}").format(number=marking.weighed + 1), SMALL, centred=True).growing(),
            Button("weigh-up", _("The storey above"), partial(marking.weigh, 1), Icon.UP).icon_only(),
        )
        legend = _("A longer arrow is more weight. The pin must stay inside the outline.")
        return Column(chooser, Label(legend, SMALL, "accent"), gap=4)

    @property
    def _only_computers_left(self) -> bool:
        return not any(self._players[seat].is_person for seat in self._presenter.view.turns.clockwise())

    def _why_button(self) -> Button | None:
        fall = self._now.table.fall
        explain = self._nav.link(WhyItFell, saved=self._saved, length=len(self._saved.match.log))
        return Button("why", _("Why it fell"), explain, Icon.BULB) if fall else None

    def _fallen(self) -> Prompt:
        seat = self._presenter.last_mover
        lives = self._now.view.lives[seat]
        left = ngettext("The tower fell! {n} life left.", "The tower fell! {n} lives left.", lives)
        out = _("The tower fell! {name} is out.").format(name=player_name(self._players, seat))
        carry_on = partial(setattr, self._presenter, "lingering", False)
        rebuild = Button("rebuild", _("Build it again"), carry_on, Icon.TOWER, primary=True)
        saved, turns = self._saved, self._now.view.turns
        film = self._nav.link(routes.ClipMaker, saved=saved, length=len(saved.match.log))
        right = [
            self._players[bet.seat].name
            for bet in saved.bets
            if not lives and bet.on == seat and bet.won(turns)
        ]
        extras = [
            Label(_("Well guessed, {names}!").format(names=listed(right)), SMALL, "accent")
            if right
            else None,
            rebuild,
            self._why_button(),
            Button("clip", _("Save a clip"), film, Icon.CAMERA),
        ]
        spoken = aloud("Oh no, the tower fell! Let’s build it again.")
        return Prompt(Icon.FALL, left if lives else out, extras, "rebuild", spoken=spoken)

    def _placing(self) -> Prompt:
        now = self._now
        if not now.player.is_person or now.table.busy:
            return Prompt(Icon.PLACE, _("Steady…"))
        if now.player.hand is HandMode.MANUAL:
            return Prompt(Icon.PLACE, aloud("Carry it over a free seat, and set it down gently."))
        return Prompt(Icon.PLACE, aloud("Choose a free seat on the top ring."))

    def _pulling(self) -> Prompt:
        now, view, table, controller = self._now, self._now.view, self._now.table, self._controller
        assert view.wanted
        paint = COLUMN_PAINTS[view.wanted]
        if not now.player.is_person:
            return Prompt(paint, _("Taking {column}…").format(column=a_column(view.wanted)))
        if table.in_hand:
            return Prompt(Icon.PULL, aloud("Follow the arrow, slowly and smoothly."))
        if view.gripped is not None:
            return Prompt(Icon.PULL, _("Steady…")) if table.busy else self._half_way(view.gripped)
        tap = Button(
            "tap",
            ngettext("Tap ({n} left)", "Tap ({n} left)", view.tests_left)
            if view.tests_left
            else _("No taps left"),
            controller.toggle_tapping,
            Icon.TAP,
            primary=controller.tapping,
            enabled=view.tests_left > 0 and not table.busy,
            size=SMALL,
        )
        if controller.tapping:
            return Prompt(Icon.TAP, aloud("Choose a column to tap. A loose one wiggles."), [tap])
        advice = {
            HandMode.ASSISTED: aloud("The ones with a tick are safest."),
            HandMode.FREE: aloud("Click when your hand is still, or drag it out gently."),
            HandMode.MANUAL: aloud("Take hold of it, and steer it out."),
        }[now.player.hand]
        if view.wanted is Colour.BLACK and view.roll is not Colour.BLACK:
            advice = aloud("None of the colour rolled can be taken.")
        elif controller.hand.aiming:
            advice = aloud("Wait for the green circle, then pull!")
        text = aloud("Pull out {column}.").format(column=a_column(view.wanted))
        return Prompt(paint, text, [tap], advice=advice)

    def _half_way(self, column: int) -> Prompt:
        tests, controller = self._now.view.tests_left, self._controller
        back = _("Push it back (costs a tap)")
        extras = [
            Button("push-back", back, controller.push_back, Icon.UNDO, enabled=tests > 0, size=SMALL),
            Button("pull-out", _("Pull it out"), partial(controller.take, column), Icon.PULL, size=SMALL),
        ]
        text = (
            aloud("Pull this column out, or push it back.")
            if tests
            else aloud("No taps left: this column must come out.")
        )
        return Prompt(Icon.PULL, text, extras)
