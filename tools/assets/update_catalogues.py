"""Brings each catalogue in assets/locale up to date with the source. Name a language's code to add it."""

import io
import sys
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.pofile import read_po, write_po

import game
from assets import asset
from game.i18n import SOURCE_LANGUAGE, languages

UNUSED_HEADERS = (b'"Report-Msgid', b'"Last-Translator', b'"Language-Team', b'"PO-Revision', b'"POT-Creation')


def source_messages(marks: tuple[str, ...] = ("_", "aloud", "ngettext")) -> Catalog:
    keywords = {mark: DEFAULT_KEYWORDS.get(mark) for mark in marks}
    template = Catalog()
    for _, _, message, _, _ in sorted(
        extract_from_dir(Path(game.__file__).parent, keywords=keywords), key=lambda found: found[:2]
    ):
        template.add(message).flags.discard("python-format")
    return template


def catalogue(code: str) -> Catalog:
    path = asset("locale", f"{code}.po")
    if not path.exists():
        header = "# Tower & Swivel"
        return Catalog(code, header_comment=header, project="tower-swivel", version="1", fuzzy=False)
    with path.open("rb") as file:
        return read_po(file)


def save(translations: Catalog) -> None:
    text = io.BytesIO()
    write_po(text, translations, width=110, ignore_obsolete=True)
    lines = (
        line for line in text.getvalue().splitlines(keepends=True) if not line.startswith(UNUSED_HEADERS)
    )
    asset("locale", f"{translations.locale}.po").write_bytes(b"".join(lines))


def main() -> None:
    for code in sorted({*languages(), *sys.argv[1:]} - {SOURCE_LANGUAGE}):
        translations = catalogue(code)
        translations.update(source_messages(), no_fuzzy_matching=True, update_creation_date=False)
        save(translations)
        for message in translations:
            if message.id and not (message.string and all(message.string)):
                print(f"{code}: {message.id}")


if __name__ == "__main__":
    main()
