"""The preferences."""

from collections.abc import Mapping
from functools import partial

from game.i18n import _, aloud, language_name, languages
from game.storage.preferences import RANGES
from game.ui import words
from game.ui.icons import Icon
from game.ui.menus.credits import Credits
from game.ui.menus.key_options import KeyOptions
from game.ui.shell.screen import Screen, Services
from game.ui.theme import SMALL
from game.ui.widgets.cards import saving_warning
from game.ui.widgets.controls import Button, Slider, Toggle
from game.ui.widgets.display import Label
from game.ui.widgets.layout import Column, Grid, Padded, Row, Widget


class Options(Screen):
    name = "options"

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._settings, self._sounds, self._store = services.settings, services.sounds, services.store

    def build(self) -> Widget:
        spoken = {"": _("Automatic")} | {code: language_name(code) for code in languages()}
        qualities = {"auto": _("Automatic"), "low": _("Low"), "medium": _("Medium"), "high": _("High")}
        sliders = [
            self._slider("volume", _("Volume"), 0.1),
            self._slider("effects_volume", _("Sounds of the pieces"), 0.1),
            self._slider("turn_volume", _("Turn tunes"), 0.1),
            self._slider("speech_volume", _("Speech"), 0.1),
            self._slider("music_volume", _("Music"), 0.1),
            self._slider("animation_speed", _("Animation speed"), 0.25),
            self._slider("pull_sensitivity", _("Pull sensitivity"), 0.25),
        ]
        toggles = [
            self._toggle("full_screen", _("Full screen")),
            self._toggle("high_contrast", _("High contrast")),
            self._toggle("reduced_motion", _("Reduced motion")),
            self._toggle("auto_roll", _("The die rolls by itself")),
            self._toggle("lessons_speak", _("Lessons speak")),
            self._toggle("rumble", _("Gamepad rumble")),
        ]
        body: list[Widget | None] = [
            self._choice("language", _("Language"), spoken),
            self._choice(
                "text_size", _("Text size"), {size: words.percent(size) for size in (1.0, 1.25, 1.5)}
            ),
            self._choice("quality", _("Picture quality"), qualities),
            Grid(toggles, 240),
            Padded(Grid(sliders, 230, 24, row_gap=4), 6),
        ]
        keys = Button("keys", _("Keys and gamepad"), self.nav.link(KeyOptions), Icon.HAND)
        about = Button("credits", _("Credits"), self.nav.link(Credits), Icon.HEART)
        footer = Column(saving_warning(self._store.failing), Row(self.back_button(), keys.growing(), about))
        return self.sheet(Icon.GEAR, _("Options"), body, footer, 820)

    def _set(self, setting: str, value: object) -> None:
        self._settings.change(**{setting: value})
        if setting == "turn_volume":
            self._sounds.announce(0)
        elif setting == "speech_volume":
            self._sounds.voice.say(aloud("Well done!"))
        elif setting in ("volume", "effects_volume"):
            self._sounds.play("drop")

    def _choice(self, setting: str, title: str, choices: Mapping[str, str] | Mapping[float, str]) -> Widget:
        chosen = getattr(self._settings.chosen, setting)
        buttons = [
            Button(
                f"{setting}-{value}",
                text,
                partial(self._set, setting, value),
                primary=value == chosen,
                size=SMALL,
            )
            for value, text in choices.items()
        ]
        return Row(Label(title).wide(150), Grid(buttons, 125, 6).growing())

    def _toggle(self, setting: str, title: str) -> Widget:
        return Toggle(setting, title, getattr(self._settings.chosen, setting), partial(self._set, setting))

    def _slider(self, setting: str, title: str, step: float) -> Widget:
        value = getattr(self._settings.chosen, setting)
        caption = Row(Label(title, SMALL).growing(), Label(words.percent(value), SMALL, "soft_ink"))
        return Column(
            caption, Slider(setting, value, RANGES[setting], step, partial(self._set, setting)), gap=0
        )
