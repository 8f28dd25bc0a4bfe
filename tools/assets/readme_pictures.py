"""Makes docs/pictures: both games from the real window, and a collapse from the real simulation."""

import tempfile
from pathlib import Path

from PIL import Image

from game.storage.preferences import Preferences
from game.storage.store import Store
from tools.drive import moves
from tools.drive.display import virtual_display
from tools.drive.window import SOURCE, Window

PICTURES = SOURCE / "docs" / "pictures"
COLLAPSE_FRAMES = 34
SWIVEL_CELLS = "d4 e5 c5 f4 b6 e3 g5 d6 c2 h4 e7 a3 f6 b3 g7"


def swivel(window: Window) -> None:
    moves.look_at_secrets(window)
    for cell in SWIVEL_CELLS.split():
        if window.idle()["phase"] == "TURN":
            moves.swivel_move(window)
        window.click(window.idle()["cells"][cell])
    window.move(window.idle()["cells"]["f2"])
    window.idle()
    window.picture().save(PICTURES / "swivel.jpg", quality=88)


def tower(window: Window) -> None:
    while window.idle()["phase"] != "FALLEN":
        report = moves.reckless_tower_move(window)
        if (report["turn"], report["phase"]) == (0, "PULL"):
            window.move(report["columns"][str(moves.front_column(report, report["loose"]))])
            window.idle()
            window.picture().save(PICTURES / "tower.jpg", quality=88)
    window.press("why")
    window.press("scrub")
    x, y, width, height = window.idle("why")["controls"]["scrub"]["rect"]
    frames = []
    for index in range(COLLAPSE_FRAMES):
        window.click((x + width * (0.17 + 0.36 * index / COLLAPSE_FRAMES), y + height / 2))
        window.idle()
        frames.append(window.picture().crop((340, 0, 1150, 720)).resize((360, 320), Image.Resampling.LANCZOS))
    durations = [600, *[80] * (len(frames) - 2), 1200]
    frames[0].save(
        PICTURES / "collapse.webp", save_all=True, append_images=frames[1:], duration=durations, loop=0
    )


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch, virtual_display() as display:
        Store(Path(scratch, "home")).save_preferences(Preferences(reduced_motion=True, animation_speed=2))
        for game, seed, photograph in (("swivel", 7, swivel), ("tower", 3, tower)):
            with Window(
                display,
                Path(scratch),
                game,
                "--players",
                "Zoé,Sam,Léo,Ana" if game == "tower" else "Zoé,Sam,Léo",
                "--seed",
                str(seed),
            ) as window:
                photograph(window)


if __name__ == "__main__":
    main()
