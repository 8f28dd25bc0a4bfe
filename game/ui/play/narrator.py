"""Decides what is read aloud at the table, and when."""

from game.director.director import Director
from game.i18n import aloud
from game.ui import words
from game.ui.play.parts import Prompt
from game.ui.play.submitter import Submitter
from game.ui.shell.settings import Settings
from game.ui.sound.voice import Voice, can_speak


class Narrator:
    """Everyone's turn is called if anyone here is spoken to. Prompts are read to those people only."""

    def __init__(
        self, voice: Voice, director: Director, submitter: Submitter, settings: Settings, lesson: bool
    ) -> None:
        self._voice, self._director, self._submitter = voice, director, submitter
        self._players, self._settings, self._lesson = director.setup.players, settings, lesson
        self._prompted: object = None
        self._remarks = submitter.remarks
        # A call or a remark may be finished before the prompt that follows it.
        self._leading_in = False

    @property
    def has_listeners(self) -> bool:
        return any(map(self._listens, range(len(self._players))))

    def turn_began(self, seat: int) -> None:
        if not self._lesson and len(self._players) > 1:
            self.lead_in(self._call(seat))

    def lead_in(self, sentence: str) -> None:
        if self.has_listeners:
            self._voice.say(sentence)
            self._leading_in = True

    def follow(self, prompt: Prompt | None, for_everyone: bool) -> None:
        """Call whenever the screen changes, with the prompt if it waits for a person."""
        submitter, listening = self._submitter, self._listens(self._director.current)
        if submitter.remarks != self._remarks:
            self._remarks = submitter.remarks
            if listening and submitter.spoken:
                self._voice.say(submitter.spoken)
                self._leading_in = True
        if prompt and (asked := (self._director.view().turn, prompt.text)) != self._prompted:
            self._prompted = asked
            if listening or (for_everyone and self.has_listeners):
                self._voice.say(*_sentences(prompt), after_the_rest=self._leading_in)
            self._leading_in = False

    def repeat(self, prompt: Prompt | None) -> None:
        call = [] if self._lesson or len(self._players) == 1 else [self._call(self._director.current)]
        self._voice.say(*call, *(_sentences(prompt) if prompt else ()))

    def _listens(self, seat: int) -> bool:
        player = self._players[seat]
        wanted = self._settings.chosen.lessons_speak and player.is_person if self._lesson else player.spoken
        return wanted and can_speak()

    def _call(self, seat: int) -> str:
        return words.spoken_about(
            self._players, seat, aloud("{animal}, it’s your turn!"), aloud("Now it’s {character}’s turn.")
        )


def _sentences(prompt: Prompt) -> list[str]:
    return [text for text in (prompt.spoken or prompt.text, prompt.advice, prompt.also_spoken) if text]
