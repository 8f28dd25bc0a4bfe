"""Arrays of whole numbers as short text, for the log."""

import base64
import zlib

import numpy as np
from numpy.typing import NDArray

from physics.geometry import Floats


def pack(rows: Floats) -> str:
    """Round, then store each row as its difference from the last. Small differences compress to little."""
    whole = np.rint(np.nan_to_num(rows)).clip(-(2**29), 2**29).astype(np.int32).reshape(len(rows), -1)
    steps = np.diff(whole, axis=0, prepend=np.int32(0)).T.ravel()
    unsigned = ((steps << 1) ^ (steps >> 31)).astype("<u4")
    planes = unsigned.view(np.uint8).reshape(-1, 4).T
    return base64.b64encode(zlib.compress(planes.tobytes())).decode("ascii")


def unpack(text: object, width: int, most_rows: int) -> NDArray[np.int64]:
    if not isinstance(text, str):
        raise ValueError("the stored poses are not text")
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(base64.b64decode(text, validate=True), 4 * width * most_rows + 1)
    except (ValueError, zlib.error):
        raise ValueError("the stored poses are damaged") from None
    if not inflater.eof or not data or len(data) % (4 * width):
        raise ValueError("the stored poses have the wrong length")
    planes = np.frombuffer(data, np.uint8).reshape(4, -1)
    unsigned = planes.T.copy().view("<u4").astype(np.int64).reshape(width, -1)
    return np.cumsum((unsigned >> 1) ^ -(unsigned & 1), axis=1).T
