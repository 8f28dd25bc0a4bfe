"""Shows what a move has earned or lost: a party's coins, a named height, or a record."""

from collections.abc import Sequence
from functools import partial

from game.games.tower.landmarks import LANDMARKS
from game.games.tower.pieces import EMPTY_STOREY
from game.i18n import aloud
from game.ui.play.game_ui import Option
from game.ui.play.parts import Kit
from game.ui.render.spatial import UP
from game.ui.room import confetti
from game.ui.sound.mixer import Sounds
from game.ui.timeline import Timeline
from game.ui.tower import team_words
from game.ui.tower.coins import Payment, Purse, purses_of
from game.ui.tower.scene import TowerScene
from game.ui.tower.situation import Situation

EARNING_SECONDS, LOSING_SECONDS = 0.9, 1.4


def pay(timeline: Timeline, sounds: Sounds, scene: TowerScene, before: Sequence[Purse]) -> None:
    """Animates the coins from how they were to how the scene's view has them."""
    gained = sum(scene.view.points) - sum(purse.total for purse in before)
    source = scene.rings[len(scene.view.storeys) - 1, :3] + UP * 30

    def show(share: float) -> None:
        scene.surroundings.payment = Payment(before, source, share) if share < 1 else None

    if gained > 0:
        timeline.play(EARNING_SECONDS, show, partial(sounds.play, "coin"))
    else:
        sounds.play("spill" if gained else "coin")
        timeline.play(LOSING_SECONDS, show)


class Rewards:
    def __init__(self, kit: Kit, now: Situation, scene: TowerScene) -> None:
        self._scenery, self._say, self._now, self._scene = kit.scenery, kit.submitter.say, now, scene
        self._has_listeners = any(player.spoken for player in kit.director.setup.players)
        # Coins have a timeline of their own, so that the next turn never waits for them.
        self._coins = Timeline()
        self._purses = purses_of(now.view)
        self._celebrated = now.record_beaten
        # The height that is being celebrated.
        self.reached: Option | None = None

    def update(self, seconds: float) -> bool:
        """True while coins move."""
        main = self._scenery.timeline
        self._coins.speed, self._coins.reduced_motion = main.speed, main.reduced_motion
        return self._coins.update(seconds)

    def follow_coins(self, animated: bool) -> None:
        """Call once the scene has been given its view."""
        before, self._purses = self._purses, purses_of(self._scene.view)
        if before != self._purses or not animated:
            self._coins.hurry()
        if before != self._purses and animated:
            pay(self._coins, self._scenery.sounds, self._scene, before)

    @property
    def has_news(self) -> bool:
        """Whether the placing that has just been played calls for a celebration."""
        return bool(self._new_height or self._new_record)

    def celebrate(self) -> None:
        self.reached = self._new_height
        sentences = [self.reached.sentence] if self.reached else []
        if self._new_record:
            self._celebrated = True
            sentences.append(record := aloud("A new record! How much higher can you go?"))
            self._say(record, spoken=False)
        self._cheer(sentences)

    @property
    def _new_height(self) -> Option | None:
        storeys = self._now.view.storeys
        if not self._now.has_landmarks or storeys[-1] != EMPTY_STOREY:
            return None
        return next(
            (each for name, each in team_words.landmarks().items() if LANDMARKS[name] == len(storeys)), None
        )

    @property
    def _new_record(self) -> bool:
        return self._now.record_beaten and not self._celebrated

    def _cheer(self, sentences: Sequence[str]) -> None:
        scenery, timeline = self._scenery, self._scenery.timeline
        scenery.sounds.play("win")
        self._scene.cheering = True
        if self._has_listeners:
            scenery.sounds.voice.say(*sentences)
        timeline.play(confetti.SECONDS, lambda share: scenery.confetti.draw(share, self._scene.subject))
        # The next turn's call would cut the words short, so they get their time at any speed.
        needed = confetti.SECONDS * len(sentences) * (timeline.speed if self._has_listeners else 1)
        timeline.wait(max(0.0, needed - confetti.SECONDS * (not timeline.reduced_motion)), self._calm_down)

    def _calm_down(self) -> None:
        self._scene.cheering, self.reached = False, None
