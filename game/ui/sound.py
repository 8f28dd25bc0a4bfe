"""Plays the shipped sounds. Without a sound device, it plays nothing."""

import os
from functools import cached_property

from panda3d.core import AudioManager, AudioSound, load_prc_file_data

from game.records.preferences import Preferences
from game.ui.resources import filename


class Sounds:
    def __init__(self) -> None:
        self.preferences = Preferences()
        self._loaded: dict[str, AudioSound] = {}

    def play(self, name: str, strength: float = 1.0) -> None:
        self._play(name, strength * self.preferences.effects_volume)

    def announce(self, seat: int) -> None:
        self._play(f"turn{seat}", self.preferences.turn_volume)

    def update(self) -> None:
        if self._loaded:
            self._manager.update()

    @cached_property
    def _manager(self) -> AudioManager:
        # Opened at the first sound, so that it never delays the menu.
        os.environ.setdefault("ALSOFT_LOGLEVEL", "0")
        load_prc_file_data("", "audio-library-name p3openal_audio")
        return AudioManager.create_AudioManager()

    def _play(self, name: str, volume: float) -> None:
        volume *= self.preferences.volume
        if volume <= 0:
            return
        if name not in self._loaded:
            self._loaded[name] = self._manager.get_sound(filename("sounds", f"{name}.wav"))
        self._loaded[name].set_volume(volume)
        self._loaded[name].play()
