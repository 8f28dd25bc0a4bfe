"""Passes the intents of whoever is at the screen to the director, and tells them when one is refused."""

from collections.abc import Callable

from game.director.director import Director, OffScript, Waiting
from game.ui.sound.mixer import Sounds
from game.ui.timeline import Timeline


class Submitter:
    def __init__(self, director: Director, timeline: Timeline, sounds: Sounds) -> None:
        self._director, self._timeline, self._sounds = director, timeline, sounds
        self._remark, self._remarked_at = "", 0
        self.refused = False
        # How many remarks there have been: the same one may be made twice.
        self.remarks, self.spoken = 0, ""
        # Words the refusal of an intent that a script does not allow.
        self.off_script: Callable[[object], str] = lambda intent: ""

    @property
    def ready(self) -> bool:
        """The game waits for a person, and nothing is still being shown."""
        return self._director.waiting is Waiting.PERSON and not self._timeline.busy

    def submit(self, *intents: object, moment: int | None = None) -> bool:
        """True if it was taken."""
        if not self.ready:
            return False
        try:
            self._director.submit(self._director.current, *intents, moment=moment)
        except OffScript:
            self.refuse(self.off_script(intents[0]))
            return False
        return True

    @property
    def remark(self) -> str:
        """It stands under the prompt until the game moves on."""
        return self._remark if self._remarked_at == self._director.moment else ""

    def say(self, text: str, spoken: bool = True) -> None:
        self.spoken = text if spoken else ""
        self._remark, self._remarked_at, self.refused = text, self._director.moment, False
        self.remarks += 1

    def refuse(self, text: str) -> None:
        self.say(text)
        self.refused = True
        self._sounds.play("refuse")
