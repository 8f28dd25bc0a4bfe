"""What is shown of the players over the table: whose turn it is, and what a computer makes of things."""

from collections.abc import Hashable, Mapping

from game.engine.characters import character_of
from game.engine.setup import Player
from game.i18n import _
from game.ui import words
from game.ui.cast.acting import Act
from game.ui.faces import faces_of
from game.ui.reactions import Mood, reaction
from game.ui.room.scenery import Scenery
from game.ui.theme import HEADING
from game.ui.timeline import overshoot
from game.ui.widgets.banners import Banner, Bubble
from game.ui.widgets.layout import Aligned, Row, Widget, space

DROP_SECONDS = 0.3
# A reaction stays up for this many changes of turn.
REACTION_TURNS = 2
# Winning and losing last longer than a reaction, so each game's scene cues those itself.
ACTS = {Mood.GREETING: Act.WAVE, Mood.PLEASED: Act.SMILE, Mood.WORRIED: Act.WORRY}


class FloatingBanner(Banner):
    """It goes where the table is empty, so no room is kept for it."""


class Commentary:
    def __init__(self, players: tuple[Player, ...], scenery: Scenery) -> None:
        self._players, self._timeline, self.faces = players, scenery.timeline, faces_of(players)
        self._figures = scenery.figures
        self._dropped = 1.0
        self._reaction: tuple[int, Mood] | None = None
        self._turns = self._reacted_at = 0

    @property
    def status(self) -> Hashable:
        return self._dropped, self._reaction

    def turn_began(self) -> None:
        self._turns, self._dropped = self._turns + 1, float(self._timeline.reduced_motion)
        if self._turns > self._reacted_at + REACTION_TURNS:
            self._reaction = None

    def react(self, moods: Mapping[int, Mood]) -> None:
        """Figures show their moods. Computers take turns to speak, but a winner or loser comes first."""
        self._figures.react({seat: ACTS[mood] for seat, mood in moods.items() if mood in ACTS})
        speakers = [(seat, mood) for seat, mood in moods.items() if self._players[seat].level]
        speakers = (
            [each for each in speakers if each[1] is Mood.WON]
            or [each for each in speakers if each[1] is Mood.LOST]
            or speakers
        )
        if speakers:
            self._reaction, self._reacted_at = speakers[self._turns % len(speakers)], self._turns

    def forget(self) -> None:
        self._reaction = None

    def update(self, seconds: float) -> None:
        self._dropped = min(1.0, self._dropped + seconds * self._timeline.speed / DROP_SECONDS)

    def banner(self, seat: int, size: float) -> Widget:
        name = words.player_name(self._players, seat)
        text = _("Your turn, {name}!") if self._players[seat].is_person else _("{name} is playing")
        # A narrow window has room for the name alone.
        return Banner(
            self.faces[seat],
            text.format(name=name) if size > HEADING else name,
            size,
            overshoot(self._dropped),
        )

    def corner_banner(self, seat: int) -> Widget:
        """For a game that is tall and narrow, and needs the window's whole height."""
        name = words.player_name(self._players, seat)
        banner = FloatingBanner(self.faces[seat], name, HEADING, overshoot(self._dropped))
        return Row(Aligned(banner, across=0).growing(), space(), space(), gap=0)

    def headline(self, seat: int, text: str, size: float) -> Widget:
        return Aligned(FloatingBanner(self.faces[seat], text, size))

    def bubble(self) -> Widget | None:
        if self._reaction is None:
            return None
        seat, mood = self._reaction
        return Bubble(self.faces[seat], reaction(character_of(self._players[seat]), mood))
