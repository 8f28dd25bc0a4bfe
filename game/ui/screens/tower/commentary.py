"""The sounds and remarks that go with what happens to the tower."""

from collections.abc import Callable, Iterable

from game.i18n import _
from game.rules.tower import Action, Tap, Topple
from game.table.table import TowerTable
from game.ui.sound import Sounds

CREAKING = 7
CLACKS, CLACKS_A_FRAME = 4, 2


class Commentary:
    def __init__(self, sounds: Sounds, say: Callable[[str], None]) -> None:
        self._sounds, self._say = sounds, say
        self._clacks = 0

    def impacts(self, strengths: Iterable[float], falling: bool) -> None:
        for strength in sorted(strengths)[-CLACKS_A_FRAME:]:
            self._clacks += 1
            if falling:
                self._sounds.play(f"clack{1 + self._clacks % CLACKS}", 0.3 + 0.7 * strength)
            else:
                self._sounds.play("place")

    def strain(self, before: int, now: int) -> None:
        if now >= CREAKING > before:
            self._sounds.play("creak")

    def action(self, action: Action, table: TowerTable) -> None:
        if isinstance(action, Tap) and table.felt.get(action.column):
            self._sounds.play("tap_loose")
            self._say(_("It wiggles: this one is loose."))
        elif isinstance(action, Tap):
            self._sounds.play("tap_firm")
            self._say(_("It stays still: this one carries weight."))
        elif isinstance(action, Topple) and not table.match.ending:
            self._sounds.play("out")
