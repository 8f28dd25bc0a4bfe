"""Makes the toys in assets/figures from formulas, and their portraits for the menus."""

import argparse
from itertools import cycle
from pathlib import Path

from assets import asset
from game.ui.cast.models import read
from game.ui.faces import ACCENT_COLOURS, ROBOT_COLOURS
from tools.assets.figures.animals import ANIMALS
from tools.assets.figures.pictures import sheet
from tools.assets.figures.portraits import atlas
from tools.assets.figures.robots import ROBOTS

TOYS = {design.__name__: design for design in (*ANIMALS, *ROBOTS)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="*", choices=TOYS, default=list(TOYS), help="the figures to make")
    parser.add_argument("--folder", type=Path, default=asset("figures"), help="where to write them")
    parser.add_argument("--sheet", type=Path, help="also draw the folder's figures in every mood, as a PNG")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    paths = {name: options.folder / f"{name}.npz" for name in TOYS}
    for name in options.only:
        TOYS[name]().write(paths[name])
        model = read(paths[name])
        print(f"{name}: {len(model.triangles)} fine, {len(model.coarse[1])} coarse, {len(model.paw[1])} paw")
    models = {name: read(path) for name, path in paths.items() if path.exists()}
    atlas(models).save(options.folder / "portraits.png", optimize=True)
    if options.sheet:
        accents = dict(zip(TOYS, cycle(ACCENT_COLOURS.values()))) | ROBOT_COLOURS
        sheet([(model, accents[name]) for name, model in models.items()]).save(options.sheet)


if __name__ == "__main__":
    main()
