"""How a bad file is reported: in one short line."""

_LONGEST_CAUSE = 160


class RecordError(ValueError):
    def __init__(self, cause: str, line: int | None = None) -> None:
        # A cause may repeat a value from the file, of any length.
        if len(cause) > _LONGEST_CAUSE:
            cause = f"{cause[: _LONGEST_CAUSE // 2]}…{cause[-_LONGEST_CAUSE // 2 :]}"
        super().__init__(f"line {line}: {cause}" if line else cause)
        self.line = line


def quoted(text: str) -> str:
    """Short enough for a one-line error."""
    return repr(text if len(text) <= 40 else text[:40] + "…")
