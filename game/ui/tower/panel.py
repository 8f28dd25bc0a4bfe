"""What the tower's cards say, at each moment of a turn."""

from dataclasses import replace
from functools import partial

from game.engine.setup import HandMode
from game.games.tower import party, rules
from game.games.tower.pieces import Colour
from game.games.tower.rules import Phase
from game.i18n import _, aloud, ngettext
from game.ui.icons import Icon
from game.ui.play.parts import Kit, Prompt, SidePanel, Verdict
from game.ui.shell import routes
from game.ui.theme import GOLD, SMALL, Paint
from game.ui.tower import landmarks, team_words
from game.ui.tower.controller import TowerController
from game.ui.tower.pictures import COLUMN_PAINTS
from game.ui.tower.presenter import DANGER_STEPS, TowerPresenter
from game.ui.tower.situation import Situation
from game.ui.tower.twists import coming_jolt
from game.ui.tower.verdicts import verdict_of
from game.ui.tower.why import WhyItFell
from game.ui.tower.words import LOAD_VIEW, a_column, coins, tower_score
from game.ui.widgets.controls import Button
from game.ui.widgets.display import Label, Meter, Picture
from game.ui.widgets.layout import Aligned, Column, Row, Widget
from game.ui.words import listed, player_name

COIN = Paint(GOLD, Icon.COIN)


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
        if reached := presenter.rewards.reached:
            prompt = Prompt(reached.icon, reached.sentence)
        elif now.table.fall:
            prompt = self._fallen()
        elif self._controller.throwing.introducing:
            prompt = self._introduction()
        elif now.view.phase is Phase.ROLL and now.player.is_person:
            roll = Button("roll", _("Roll"), self._controller.throwing.ask, Icon.DIE, primary=True)
            prompt = Prompt(Icon.DIE, aloud("Roll the die."), [roll], "roll", advice=self._team_goal())
        elif now.view.phase is Phase.ROLL or presenter.scene.die.share < 1:
            prompt = Prompt(Icon.DIE, _("Rolling…"))
        else:
            prompt = self._pulling() if now.view.phase is Phase.PULL else self._placing()
            meter = Meter(presenter.danger_bars, DANGER_STEPS).growing()
            prompt = replace(
                prompt, extras=[*prompt.extras, Row(Label(_("Danger"), SMALL, "soft_ink"), meter)]
            )
        prompt = self._with_warning(prompt)
        return replace(prompt, focus=prompt.focus or "skip") if self._only_computers_left else prompt

    def verdict(self) -> Verdict:
        reached = self._saved.game.milestones(self._saved.match)
        verdict = verdict_of(self._now.view, self._players, reached, self._now.record_beaten)
        return replace(verdict, look_back=self._why_button())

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
        if view.points:
            return Row(Picture(COIN, 18), Label(str(view.points[seat]), SMALL), gap=1)
        if rules.THREE_LIVES not in view.rules:
            return None
        lives = view.lives[seat]
        return Row(Picture(Icon.HEART, 18, "alert" if lives else "soft_ink"), Label(str(lives), SMALL), gap=1)

    def standings(self) -> Widget | None:
        view = self._presenter.view
        if view.points and self._now.view.ending and not self._now.table.falling:
            return None
        if view.points:
            tower = _("Tower {number} of {total}").format(number=len(view.rounds) + 1, total=party.TOWERS)
            return Label(_("Last tower: double coins!") if view.rate > 1 else tower, SMALL, "accent")
        if view.challenge and (challenge := team_words.challenge_of(view)):
            done, moves = view.moved, view.challenge.moves
            goal = _captioned(challenge.icon, challenge.title, team_words.challenge_progress(done, moves))
            return Column(goal, Meter(done, moves, rising=False), gap=4)
        best = None if self._now.record_beaten else self._now.best
        to_beat = _("To beat: {score}").format(score=tower_score(*best)) if best else ""
        reached = tower_score(*self._presenter.view.score)
        if self._now.view.ending and not self._now.table.falling:
            reached = _("At its tallest: {score}").format(
                score=tower_score(*rules.tallest(self._saved.match.states).score)
            )
        score = Label(reached, SMALL, "soft_ink")
        return Column(self._next_height(), score, Label(to_beat, SMALL, "accent") if best else None, gap=4)

    def _team_goal(self) -> str:
        """At each player's first turn."""
        view = self._now.view
        if self._now.has_landmarks and view.turn < view.turns.seats and landmarks.next_landmark(view):
            return aloud("Together, build the tower up to the dotted line!")
        return ""

    def _next_height(self) -> Widget | None:
        view = self._presenter.view
        if (
            not self._now.has_landmarks
            or self._now.view.ending
            or not (name := landmarks.next_landmark(view))
        ):
            return None
        height, left = team_words.landmarks()[name], landmarks.columns_to(name, view)
        return _captioned(height.icon, height.title, ngettext("{n} column to go", "{n} columns to go", left))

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

    def _introduction(self) -> Prompt:
        view, first_is_person = self._now.view, self._now.player.is_person
        text, icon = (_("Roll"), Icon.DIE) if first_is_person else (_("Start"), Icon.PLAY)
        start = Button("roll", text, self._controller.throwing.ask, icon, primary=True)
        if view.challenge and (challenge := team_words.challenge_of(view)):
            goal = Label(team_words.challenge_goal(view.challenge.moves), SMALL, "accent")
            said = aloud("Move enough columns to fill the bar, without a fall!")
            return Prompt(challenge.icon, challenge.sentence, [goal, start], "roll", also_spoken=said)
        rule = aloud("Move columns to win coins. Daring ones show coins, and win more.")
        risk = aloud("But if you topple a tower, you lose the coins that you won on it!")
        extras = [Label(risk, SMALL, "alert"), start]
        return Prompt(COIN, aloud("Win the most coins!"), extras, "roll", advice=rule, also_spoken=risk)

    def _with_warning(self, prompt: Prompt) -> Prompt:
        """A jolt is shown for the whole of the turn before it, and said with each choice."""
        view, throwing = self._now.view, self._controller.throwing
        jolt = None if self._now.table.toppled or throwing.introducing else coming_jolt(view)
        if jolt is None:
            return prompt
        warning = team_words.jolt_warning(jolt.kind)
        icon = Aligned(Picture(team_words.JOLT_ICONS[jolt.kind], 32, "alert"))
        row = Row(icon, Label(warning, SMALL, "alert").growing())
        # Not with the roll, whose words a quick player never hears.
        said = warning if view.phase is not Phase.ROLL else ""
        return replace(prompt, extras=[row, *prompt.extras], also_spoken=said)

    def _fallen(self) -> Prompt:
        seat, is_party = self._presenter.last_mover, bool(self._now.view.points)
        lives = self._now.view.lives[seat]
        left = ngettext("The tower fell! {n} life left.", "The tower fell! {n} lives left.", lives)
        out = _("The tower fell! {name} is out.").format(name=player_name(self._players, seat))
        carry_on = partial(setattr, self._presenter, "lingering", False)
        rebuild = Button(
            "rebuild",
            _("Next tower") if is_party else _("Build it again"),
            carry_on,
            Icon.TOWER,
            primary=True,
        )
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
        if is_party:
            spoken = aloud("Oh no, the tower fell! The others keep their coins.")
            news = aloud("The last tower pays double!") if self._now.view.rate > 1 else ""
            extras.insert(0, Label(news, SMALL, "accent") if news else None)
            return Prompt(Icon.FALL, self._loss(seat), extras, "rebuild", spoken=spoken, also_spoken=news)
        spoken = aloud("Oh no, the tower fell! Let’s build it again.")
        return Prompt(Icon.FALL, left if lives else out, extras, "rebuild", spoken=spoken)

    def _loss(self, seat: int) -> str:
        lost = self._saved.match.states[-2].at_stake[seat]
        text = _("{name} loses {coins}.") if lost else _("{name} had won nothing on this tower.")
        loss = text.format(name=player_name(self._players, seat), coins=coins(lost))
        return " ".join([loss, _("The others keep their coins.")])

    def _about_ticks(self, advice: str) -> str:
        """Empty if there are none."""
        ticks = self._controller.ticks
        if not ticks.either:
            return ""
        seen = self._controller.plan or ticks.in_sight()
        return advice if seen else aloud("Look round the tower, to find a tick.")

    def _placing(self) -> Prompt:
        now = self._now
        if not now.player.is_person or now.table.busy:
            return Prompt(Icon.PLACE, _("Steady…"))
        if now.player.hand is HandMode.MANUAL:
            return Prompt(Icon.PLACE, aloud("Carry it over a free seat, and set it down gently."))
        advice = self._about_ticks(aloud("The seats with a tick are safest."))
        return Prompt(Icon.PLACE, aloud("Choose a free seat on the top ring."), advice=advice)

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
            HandMode.ASSISTED: self._about_ticks(aloud("The ones with a tick are safest.")),
            HandMode.FREE: aloud("Click when your hand is still, or drag it out gently."),
            HandMode.MANUAL: aloud("Take hold of it, and steer it out."),
        }[now.player.hand]
        if view.wanted is Colour.BLACK and view.roll is not Colour.BLACK:
            advice = aloud("None of the colour rolled can be taken.")
        elif controller.hand.aiming:
            advice = aloud("Wait for the green circle, then pull!")
        text = aloud("Pull out {column}.").format(column=a_column(view.wanted))
        return Prompt(
            paint, text, [_daring_legend(view.daring_worth) if view.daring else None, tap], advice=advice
        )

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


def _captioned(icon: Icon, title: str, detail: str) -> Widget:
    words = Column(Label(title, SMALL, "accent"), Label(detail, SMALL, "soft_ink"), gap=0)
    return Row(Aligned(Picture(icon, 36)), words.growing(), gap=6)


def _daring_legend(worth: int) -> Widget:
    row = Row(*(Picture(COIN, 20) for _coin in range(worth)), gap=-4 * worth / party.DARING_POINTS)
    text = _("A daring one: {coins}").format(coins=coins(worth))
    return Row(Aligned(row), Label(text, SMALL, "accent").growing(), gap=6)
