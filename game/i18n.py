"""Translations. A language is one gettext catalogue, assets/locale/CODE.po."""

import gettext
import io
import locale
import os
import re
import subprocess
import sys
from functools import cache

from assets import asset

SOURCE_LANGUAGE = "en"

_current = gettext.NullTranslations()


def _(message: str) -> str:
    return _current.gettext(message)


def aloud(message: str) -> str:
    """As `_`, for what the game also says. tools/assets/make_speech.py records whatever is marked so."""
    return _current.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    """The right form for the count, with `{n}` filled in."""
    return _current.ngettext(singular, plural, count).replace("{n}", str(count))


def in_every_language(message: str) -> list[str]:
    return [_catalogue(code).gettext(message) for code in languages()]


def languages() -> list[str]:
    return [SOURCE_LANGUAGE, *sorted(path.stem for path in asset("locale").glob("*.po"))]


def language_name(code: str) -> str:
    from babel import Locale

    return (Locale.parse(code).display_name or code).capitalize()


def current_language() -> str:
    return _current.info().get("language", SOURCE_LANGUAGE)


def use_language(code: str | None) -> None:
    """An empty or unknown code follows the system."""
    global _current
    _current = _catalogue(code if code in languages() else system_language())


def system_language() -> str:
    known = languages()
    codes = (re.split(r"[_.@-]", name)[0].lower() for name in _system_locales())
    return next((code for code in codes if code in known), SOURCE_LANGUAGE)


def _system_locales() -> list[str]:
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(variable):
            return value.split(":")
    if sys.platform == "win32":
        import ctypes

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    if sys.platform == "darwin":
        command = ["/usr/bin/defaults", "read", "-g", "AppleLanguages"]
        return re.findall(r"[\w-]+", subprocess.run(command, capture_output=True, text=True).stdout)
    return []


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    if code == SOURCE_LANGUAGE:
        return gettext.NullTranslations()
    # Compiled here, so that there is no .mo file to fall out of date.
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    compiled = io.BytesIO()
    with asset("locale", f"{code}.po").open("rb") as source:
        write_mo(compiled, read_po(source))
    compiled.seek(0)
    return gettext.GNUTranslations(compiled)
