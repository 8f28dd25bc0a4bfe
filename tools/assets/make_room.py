"""Generates assets/room: the picture of the room behind the table, and the relief that it is laid on."""

import argparse

import numpy as np
from PIL import Image

from assets import asset
from game.ui.room.panorama import HIGHEST, LOWEST
from tools.assets.room.fitting import Fit
from tools.assets.room.furnishing import furnished
from tools.assets.room.painting import painted

# Slopes of rays, and how much the fit matters there. The table hides what is low, and few look up.
OFTEN_SEEN = (-0.42, -0.3, 0.06, 0.2), (0.1, 1.0, 1.0, 0.25)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--width", type=int, default=2048, help="of the picture, in pixels")
    parser.add_argument("--triangles", type=int, default=3800, help="of the relief")
    call = parser.parse_args()
    picture, outward = painted(furnished(), call.width)
    image = Image.fromarray(np.round(picture[::-1] * 255).astype(np.uint8))
    image.save(asset("room", "picture.jpg"), quality=95, subsampling=0)
    slopes = np.linspace(LOWEST, HIGHEST, len(picture) + 1)
    # The depths go along to be read at the points, too faint to steer the fit.
    fit = Fit(np.dstack([picture, outward / 1000]), np.interp(slopes, *OFTEN_SEEN))
    fit.grow_to(call.triangles)
    colours = fit.colours()
    np.savez_compressed(
        asset("room", "relief.npz"),
        places=(fit.points / fit.size).astype(np.float32),
        colours=colours[:, :3].astype(np.float16),
        outward=(colours[:, 3] * 1000).astype(np.float16),
        triangles=fit.triangles.astype(np.uint16),
    )


if __name__ == "__main__":
    main()
