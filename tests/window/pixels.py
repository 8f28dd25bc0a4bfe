"""Reading the screen."""

import numpy as np


def pixels(window, around=None, reach=(8, 22)):
    window.idle()
    picture = np.asarray(window.picture().convert("RGB"), int)
    if around is None:
        return picture
    x, y = map(round, around)
    return picture[y - reach[1] : y + reach[1], x - reach[0] : x + reach[0]]


def count(picture, colour, within=45):
    return int(np.sum(np.abs(picture - colour).sum(axis=2) < within))


def changed(one, other):
    return int(np.sum(np.abs(one - other).sum(axis=2) > 40))


def table_part(window):
    return pixels(window)[:, 230:560]
