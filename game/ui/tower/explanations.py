"""The sentences that give a hint's reason, and those of "Why it fell".

Each sentence about a fall is a count from the log, or the result of simulating the turn again.
"""

from game.games.tower.bots import Reason
from game.games.tower.challenges import JoltKind
from game.games.tower.hands import STILL_WAVER
from game.games.tower.pieces import DOUBTFUL_GAP, gap_without
from game.games.tower.rules import Place
from game.games.tower.table.outcome import FallReport, jolt_in
from game.games.tower.table.post_mortem import FatalTurn, Findings
from game.i18n import _, ngettext

# A storey that starts with this many columns or fewer is mentioned as thin.
THIN = 5


def hint_text(reason: Reason) -> str:
    return {
        Reason.TRY_A_TAP: _("This column’s storey can spare it. Tap it, to feel if it is loose."),
        Reason.LOOSE: _("This column is loose, and its storey can spare it. Pull it."),
        Reason.MARKED: _("This column has a tick, and its storey can spare it. Pull it."),
        Reason.SPARE: _("This column may carry weight, but its storey can spare it. Pull it gently."),
        Reason.LEAST_BAD: _("This one looks the best, but it is risky. Go gently!"),
        Reason.BALANCES: _("This seat looks the best for the tower’s balance."),
    }[reason]


def storey_text(turn: FatalTurn, fall: FallReport) -> str:
    text = _("Storey {number} gave way.").format(number=fall.storey + 1)
    # The top ring is short of columns only because it is being filled.
    if fall.storey >= len(turn.view.storeys) - 1:
        return text
    left, taken = turn.thinning(fall.storey)
    if taken:
        thinned = ngettext(
            "Earlier moves had thinned it to {n} column.",
            "Earlier moves had thinned it to {n} columns.",
            left,
        )
        return f"{text} {thinned}"
    thin = ngettext("It had only {n} column from the start.", "It had only {n} columns from the start.", left)
    return f"{text} {thin}" if left <= THIN else text


def jolt_text(turn: FatalTurn) -> str:
    """Only of one that had begun when the tower fell."""
    jolt = jolt_in(turn.match.log[turn.length - 1].outcome)
    if jolt is None:
        return ""
    return {
        JoltKind.GUST: _("It fell once the gust had begun. Each seat is tried with the same gust."),
        JoltKind.QUAKE: _(
            "It fell once the ground had begun to shake. Each seat is tried with the same shake."
        ),
    }[jolt[0]]


def hand_text(found: Findings) -> str:
    """Empty until its trials have been simulated, as are `seats_text` and `columns_text`."""
    turn = found.turn
    if found.hand is None or turn.column is None:
        return ""
    if found.hand:
        stands = _("With a still hand, the same column comes out safely.")
        return with_timing_advice(stands, turn)
    falls = _("Even with a still hand, that column brings it down.")
    too_wide = gap_without(turn.view.storeys, turn.column) > DOUBTFUL_GAP
    return " ".join([falls, _("It leaves too wide a gap.")]) if too_wide else falls


def with_timing_advice(text: str, turn: FatalTurn) -> str:
    """Only if the pull was clicked while the circle was not green."""
    return " ".join([text, _("Wait for the green circle.")]) if (turn.waver or 0) > STILL_WAVER else text


def seats_text(found: Findings, chosen: int | None) -> str:
    if not found.turn.at_the_placing or any(isinstance(move, Place) for move in found.untried):
        return ""
    if not found.seats:
        return _("Wherever it is set down, the tower falls.")
    if chosen in found.seats:
        return _("Set down gently, it stands on the same seat.")
    count = len(found.seats)
    return ngettext("On {n} other seat, the tower stands.", "On {n} other seats, the tower stands.", count)


def columns_text(found: Findings) -> str:
    turn, standing = found.turn, len(found.columns)
    others = len(set(turn.match.states[turn.began].takeable) - {turn.column})
    if found.untried or turn.column is None:
        return ""
    if not others:
        return _("The roll allowed no other column.")
    allowed = ngettext("The roll allowed {n} other column.", "The roll allowed {n} other columns.", others)
    safe = ngettext(
        "With a still hand, {n} comes out safely.", "With a still hand, {n} come out safely.", standing
    )
    if not standing:
        return " ".join([allowed, _("Even with a still hand, the tower falls every time.")])
    return " ".join([allowed, safe, *[_("Only the pull is tried.")] * bool(jolt_text(turn))])
