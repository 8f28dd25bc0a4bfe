"""From a file to its text, whatever the editor that saved it."""

from functools import partial
from itertools import islice
from pathlib import Path

from game.formats.errors import RecordError

MEGABYTE = 1024 * 1024
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
# The reader skips stray control characters, such as DOS's end of file. chardet would call the file binary.
_BLANK_CONTROLS = bytes.maketrans(bytes([*range(1, 9), *range(14, 28)]), b" " * 22)


def read_bytes(path: Path, most: int) -> bytes:
    try:
        with path.open("rb") as file:
            # In chunks, because read(n) allocates all n bytes at once.
            data = b"".join(islice(iter(partial(file.read, MEGABYTE), b""), most // MEGABYTE + 1))
    except (OSError, ValueError) as error:
        raise RecordError(f"cannot read the file: {getattr(error, 'strerror', None) or error}") from None
    check_size(data, most)
    return data


def check_size(data: bytes, most: int) -> None:
    if len(data) > most:
        raise RecordError(f"the file is over {most // MEGABYTE} MB")


def decoded(data: bytes) -> str:
    import chardet  # Imported lazily, to keep the launch quick.

    sample = data[:MEGABYTE].translate(_BLANK_CONTROLS)
    encoding = chardet.detect(sample, include_encodings=_ENCODINGS, max_bytes=MEGABYTE)["encoding"]
    if encoding is None:
        raise RecordError("the file is not text")
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        raise RecordError("the file is not text, or is cut short") from None
