"""Standard output and error, which may be closed, full, or unable to show French punctuation."""

import codecs
import io
import os
import sys

_LOOKALIKES = str.maketrans({"’": "'", "…": "...", "œ": "oe", "–": "-", "\u00a0": " ", "«": '"', "»": '"'})


def prepare_streams() -> None:
    codecs.register_error("lookalike", _lookalike)
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, "w"))  # noqa: PTH123, SIM115
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            stream.reconfigure(errors="lookalike")


def drop_unwritable_output() -> None:
    """Otherwise Python complains again as it closes standard output."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _lookalike(error: UnicodeError) -> tuple[bytes, int]:
    assert isinstance(error, UnicodeEncodeError)
    text = error.object[error.start : error.end].translate(_LOOKALIKES)
    return text.encode("ascii", "replace"), error.end
