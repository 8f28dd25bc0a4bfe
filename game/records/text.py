"""Reads the text files that people type, whatever their editor did to them."""

import codecs
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from game.rules import GAMES

MOST_BYTES = 1024 * 1024
VERSION = 1
_LONGEST_CAUSE = 160
# Zero-width marks, and the control characters that are not spaces.
_INVISIBLE = re.compile(r"[\ufeff\u200b\u2060\x01-\x08\x0e-\x1b\x7f-\x84\x86-\x9f]")


class RecordError(ValueError):
    def __init__(self, cause: str, line: int | None = None) -> None:
        # A cause may repeat a value from the file, of any length.
        if len(cause) > _LONGEST_CAUSE:
            cause = f"{cause[: _LONGEST_CAUSE // 2]}…{cause[-_LONGEST_CAUSE // 2 :]}"
        super().__init__(f"line {line}: {cause}" if line else cause)
        self.line = line


@dataclass(frozen=True)
class Item:
    """A line that says something: `key: value`, or a bare value with an empty key."""

    line: int
    key: str
    value: str

    @property
    def words(self) -> list[str]:
        """Without any remark after a `#`. A name, which may hold one, is read from `value`."""
        return plain(self.value).partition("#")[0].split()

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Reports any ValueError as this line's fault."""
        try:
            yield
        except ValueError as error:
            raise RecordError(str(error), self.line) from None


@dataclass(frozen=True)
class Document:
    game: str
    items: list[Item]


def plain(text: str) -> str:
    """Lower case, without accents or typographic hyphens."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(
        "-" if unicodedata.category(c) == "Pd" else c for c in letters if not unicodedata.combining(c)
    )


def quoted(text: str) -> str:
    """Short enough for a one-line error."""
    return repr(text if len(text) <= 40 else text[:40] + "…")


def read_bytes(path: Path, most: int = MOST_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(most + 1)
    except (OSError, ValueError) as error:
        raise RecordError(f"cannot read the file: {getattr(error, 'strerror', None) or error}") from None
    _check_size(data, most)
    return data


def read_document(path: Path) -> Document:
    return parse_document(read_bytes(path))


def parse_document(data: bytes) -> Document:
    _check_size(data, MOST_BYTES)
    game = None
    items = []
    for item in _items(_decoded(data)):
        with item.blamed():
            if item.key == "version":
                _check_version(item.value)
            elif item.key != "game":
                items.append(item)
            elif game:
                raise ValueError("the game is named twice")
            elif (game := plain(item.value)) not in GAMES:
                raise ValueError(f"the game is tower or swivel, not {quoted(item.value)}")
    if not game:
        raise RecordError("no line says 'game: tower' or 'game: swivel'" if items else "the file is empty")
    return Document(game, items)


def _check_size(data: bytes, most: int) -> None:
    if len(data) > most:
        raise RecordError(f"the file is over {most // MOST_BYTES} MB")


def _check_version(value: str) -> None:
    if not re.fullmatch(r"[0-9]{1,6}", value) or int(value) < 1:
        raise ValueError(f"{quoted(value)} is not a version")
    if int(value) > VERSION:
        raise ValueError(f"version {value} needs a newer Tower & Swivel; this one reads version {VERSION}")


def _items(text: str) -> Iterator[Item]:
    for number, raw in enumerate(re.split(r"\r*\n|\r", text), start=1):
        line = " ".join(_INVISIBLE.sub("", raw).split())
        if line and not line.startswith("#"):
            key, colon, value = line.partition(":")
            yield Item(number, plain(key).strip(), value.strip()) if colon else Item(number, "", line)


def _decoded(data: bytes) -> str:
    try:
        text = data.decode(_encoding(data))
    except UnicodeDecodeError:
        raise RecordError("the file is not text, or is cut short") from None
    if "\0" in text:
        raise RecordError("the file is not text")
    return text


def _encoding(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if data.count(0) > len(data) // 4:
        return "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return "utf-8" if data.startswith(codecs.BOM_UTF8) else "cp1252"
    return "utf-8"
