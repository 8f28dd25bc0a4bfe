"""What the tower's card tells the player to do, at each moment of a turn."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from game.engine.setup import HandMode
from game.games.tower.rules import Colour, Phase
from game.i18n import _, ngettext
from game.ui import words
from game.ui.icons import Icon
from game.ui.play.screen import Prompt
from game.ui.theme import COLUMN_PAINTS, SMALL
from game.ui.widgets.controls import Button
from game.ui.widgets.display import Label, Meter
from game.ui.widgets.layout import Row, Widget

if TYPE_CHECKING:
    from game.ui.tower.presenter import TowerPlay

TENSION_STEPS = 10


def for_play(play: "TowerPlay") -> Prompt:
    table, state = play.table, play.match.state
    if table.falling or state.ending:
        return Prompt(Icon.FALL, _("It’s falling!")) if table.falling else Prompt(Icon.WAIT, _("Well done!"))
    if table.fall:
        prompt = _fallen(play)
    elif state.phase is Phase.ROLL or play.scene.die.share < 1:
        roll = Button("roll", _("Roll"), play.roll, Icon.DIE, primary=True)
        mine = state.phase is Phase.ROLL and play.player.is_person
        prompt = (
            Prompt(Icon.DIE, _("Roll the die."), [roll], "roll") if mine else Prompt(Icon.DIE, _("Rolling…"))
        )
    else:
        prompt = _pulling(play) if state.phase is Phase.PULL else _placing(play)
        tension = Row(Label(_("Strain"), SMALL, "soft_ink"), Meter(play.tension, TENSION_STEPS).growing())
        prompt = replace(prompt, extras=[*prompt.extras, tension])
    if play.skipping:
        return Prompt(Icon.SKIP, _("Skipping to the end…"))
    return replace(prompt, focus=prompt.focus or "skip") if play.only_computers_left else prompt


def _fallen(play: "TowerPlay") -> Prompt:
    lives = play.match.state.lives[play.seat_on_show]
    left = ngettext("The tower fell! {n} life left.", "The tower fell! {n} lives left.", lives)
    out = _("The tower fell! {name} is out.").format(name=words.player_name(play.players, play.seat_on_show))
    rebuild = Button("rebuild", _("Build it again"), play.rebuild, Icon.TOWER, primary=True)
    return Prompt(Icon.FALL, left if lives else out, [rebuild, play.why_button()], "rebuild")


def _placing(play: "TowerPlay") -> Prompt:
    if not play.player.is_person or play.table.busy:
        return Prompt(Icon.PLACE, _("Steady…"))
    if play.player.hand is HandMode.MANUAL:
        return Prompt(Icon.PLACE, _("Carry it over a free seat, and set it down gently."))
    return Prompt(Icon.PLACE, _("Choose a free seat on the top ring."))


def _pulling(play: "TowerPlay") -> Prompt:
    table, state = play.table, play.match.state
    assert state.wanted
    paint = COLUMN_PAINTS[state.wanted]
    if not play.player.is_person:
        return Prompt(paint, _("Taking {column}…").format(column=words.a_column(state.wanted)))
    if table.held is not None:
        return Prompt(Icon.PULL, _("Follow the arrow, slowly and smoothly."))
    if state.gripped is not None:
        return Prompt(Icon.PULL, _("Steady…")) if table.busy else _half_way(play, state.gripped)
    tap = Button(
        "tap",
        ngettext("Tap ({n} left)", "Tap ({n} left)", state.tests_left),
        play.toggle_tapping,
        Icon.TAP,
        primary=play.tapping,
        enabled=state.tests_left > 0 and not table.busy,
        size=SMALL,
    )
    if play.tapping:
        return Prompt(Icon.TAP, _("Choose a column to tap. A loose one wiggles."), [tap])
    advice = {
        HandMode.ASSISTED: _("The ones with gold bands are safest."),
        HandMode.FREE: _("Drag it out, or click it."),
        HandMode.MANUAL: _("Take hold of it, and steer it out."),
    }[play.player.hand]
    if state.wanted is Colour.BLACK and state.roll is not Colour.BLACK:
        advice = _("None of the colour rolled can be taken.")
    text = _("Pull out {column}.").format(column=words.a_column(state.wanted))
    return Prompt(paint, text, [Label(advice, SMALL, "soft_ink"), tap])


def _half_way(play: "TowerPlay", column: int) -> Prompt:
    tests = play.match.state.tests_left
    extras: list[Widget | None] = [
        Button(
            "push-back",
            _("Push it back (costs a tap)"),
            play.table.push_back,
            Icon.UNDO,
            enabled=tests > 0,
            size=SMALL,
        ),
        Button("pull-out", _("Pull it out"), partial(play.take, column), Icon.PULL, size=SMALL),
    ]
    text = (
        _("Pull this column out, or push it back.")
        if tests
        else _("No taps left: this column must come out.")
    )
    return Prompt(Icon.PULL, text, extras)
