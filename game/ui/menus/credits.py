"""The program's version, and whose work it stands on."""

import sys
from pathlib import Path

from game import TITLE, __version__
from game.i18n import _
from game.ui.icons import Icon
from game.ui.shell.screen import Screen
from game.ui.theme import SMALL
from game.ui.widgets.display import Label
from game.ui.widgets.layout import Column, Widget


class Credits(Screen):
    name = "credits"

    def build(self) -> Widget:
        parts = {
            _("Pictures and sound"): "Ursina (MIT), Panda3D (BSD), FreeType (FTL), OpenAL Soft (LGPL)",
            _("Physics"): "Bullet, PyBullet (zlib)",
            _("Gamepads"): "SDL (zlib), PySDL2 (CC0)",
            _(
                "Speech"
            ): "Kokoro-82M (hexgrad, Apache 2.0); SIWIS (Honnet, Lazaridis, Garner, Yamagishi, CC BY 4.0)",
            _("Lettering"): "Nunito, Noto Sans, Noto Emoji (SIL Open Font License); HarfBuzz (MIT)",
            _("Ratings"): "OpenSkill (MIT)",
            _(
                "And also"
            ): "Python, NumPy, Pillow, Babel, chardet, filelock, msgspec, platformdirs, screeninfo, tqdm",
        }
        body: list[Widget | None] = [
            Label(_("{title}, version {version}").format(title=TITLE, version=__version__), ink="accent"),
            *(Column(Label(use, SMALL, "soft_ink"), Label(names), gap=0) for use, names in parts.items()),
        ]
        if getattr(sys, "frozen", False):
            folder = Path(sys.executable).with_name("licences")
            body.append(Label(_("Their licences are in {path}").format(path=folder), SMALL, "soft_ink"))
        return self.sheet(Icon.HEART, _("Credits"), body, self.back_button(), 700)
