"""The quiet tune behind everything."""

from panda3d.core import AudioManager, AudioSound

from game.ui.resources import filename

# The file's greatest sample, as a share of full scale.
PEAK = 0.2


class Music:
    def __init__(self) -> None:
        self._tune: AudioSound | None = None
        self.volume = 0.0

    def set_volume(self, device: AudioManager, volume: float) -> None:
        """At 0 it stops, and later goes on from there."""
        if volume == self.volume:
            return
        if self._tune is None:
            self._tune = device.get_sound(filename("music", "evening.ogg"))
            self._tune.set_loop(True)
        self._tune.set_volume(volume)
        if not volume:
            reached = self._tune.get_time()
            self._tune.stop()
            self._tune.set_time(reached)
        elif not self.volume:
            self._tune.play()
        self.volume = volume
