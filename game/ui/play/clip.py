"""Films a fall or a win from the game's log, and saves it as a GIF, which any phone plays."""

import io
from collections.abc import Hashable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from subprocess import Popen

from PIL import Image

from game.i18n import _
from game.storage.exchange import write_numbered
from game.storage.saved_game import SavedGame
from game.ui.games import ui_of
from game.ui.geometry import Rect
from game.ui.icons import Icon
from game.ui.play.table_layout import TableLayout
from game.ui.render.orbit import Orbit
from game.ui.shell.native import open_path
from game.ui.shell.screen import Screen, Services
from game.ui.theme import SMALL
from game.ui.widgets.cards import heading
from game.ui.widgets.controls import Button
from game.ui.widgets.display import Label, Meter
from game.ui.widgets.layout import Panel, Widget

# Each picture is drawn larger and then shrunk, for smooth edges.
SIDE, DRAWN_SIDE = 480, 720
FRAME_MILLISECONDS, LAST_FRAME_MILLISECONDS = 70, 1500
MOST_FRAMES = 100


class ClipMaker(Screen):
    name = "clip"

    def __init__(self, services: Services, saved: SavedGame, length: int) -> None:
        """The clip ends after that many entries of the game's log."""
        super().__init__(services)
        self._scenery, self._layout, self._length = (
            services.scenery,
            TableLayout(services.area, services.scenery.orbit),
            length,
        )
        self._folder, self._game = services.store.exports, saved.game.name
        self._scene = ui_of(self._game).replay_scene(services.scenery, services.nav, saved)
        self._pace = services.scenery.timeline.speed, services.scenery.timeline.reduced_motion
        self._frames: list[Image.Image] = []
        self._filming = self._film()
        self._writing: Future[Path] | None = None
        self._file_manager: Popen[bytes] | None = None
        self._no_file_manager = False

    def enter(self) -> None:
        # The animations move on only between two pictures, however slow those are.
        self._scenery.timeline.speed, self._scenery.timeline.reduced_motion = 0.0, False

    def close(self) -> None:
        self._scenery.timeline.speed, self._scenery.timeline.reduced_motion = self._pace
        self._scenery.sounds.skip()

    def status(self) -> Hashable:
        return len(self._frames) // 5, self._written, self._folder_refused

    def usual_focus(self) -> str:
        return "folder" if self._written else "back"

    def update(self, seconds: float) -> bool:
        if self._writing is None and not next(self._filming, False):
            writer = ThreadPoolExecutor(1)
            self._writing = writer.submit(
                lambda: write_numbered(self._folder, self._game, "gif", _gif(self._frames))
            )
            writer.shutdown(wait=False)
        return not self._written

    def build(self) -> Widget:
        body: list[Widget] = [Label(_("Filming…")), Meter(len(self._frames) // 5 % 11, 10, rising=False)]
        if self._writing and self._written:
            body = self._outcome(self._writing)
        return self._layout.around([Panel(heading(Icon.CAMERA, _("A clip")), *body, self.back_button())])

    @property
    def _written(self) -> bool:
        return self._writing is not None and self._writing.done()

    @property
    def _folder_refused(self) -> bool:
        return self._no_file_manager or bool(self._file_manager and self._file_manager.poll())

    def _open_folder(self, folder: Path) -> None:
        try:
            self._file_manager, self._no_file_manager = open_path(folder), False
        except OSError:
            self._no_file_manager = True

    def _outcome(self, writing: Future[Path]) -> list[Widget]:
        try:
            path = writing.result()
        except OSError:
            return [Label(_("The file could not be written"), ink="alert")]
        show = Button(
            "folder",
            _("Open its folder"),
            lambda: self._open_folder(path.parent),
            Icon.FOLDER,
            primary=True,
        )
        refusal = [Label(_("The folder could not be opened"), ink="alert")] if self._folder_refused else []
        return [Label(_("The clip is saved.")), Label(str(path), SMALL, "soft_ink"), show, *refusal]

    def _film(self) -> Iterator[bool]:
        """Takes one picture at each step."""
        scenery, scene, timeline = self._scenery, self._scene, self._scenery.timeline
        scene.enter(self._length)
        scenery.figures.stage_acts({})
        scene.show(start := scene.highlight(self._length))
        camera, seconds = Orbit(), FRAME_MILLISECONDS / 1000
        camera.reset(scenery.orbit.viewpoint)
        camera.window, camera.frame = (SIDE, SIDE), Rect(0, 0, SIDE, SIDE).inset(SIDE / 20)
        for length in range(start + 1, self._length + 1):
            scene.animate(length)
            while (timeline.busy or not self._frames) and len(self._frames) < MOST_FRAMES:
                timeline.speed = 1.0
                timeline.update(seconds)
                timeline.speed = 0.0
                scenery.sounds.skip()
                scene.draw()
                camera.subject = scenery.orbit.subject
                camera.update(seconds / 2)
                scenery.figures.draw(camera.shot, seconds, calm=not self._frames)
                picture = scenery.stage.photograph(camera.shot, DRAWN_SIDE)
                self._frames.append(picture.resize((SIDE, SIDE), Image.Resampling.BOX))
                yield True
        timeline.hurry()


def _gif(frames: list[Image.Image]) -> bytes:
    """With one palette and no dithering, nothing flickers and the file stays small."""
    ends = Image.new("RGB", (SIDE, 2 * SIDE))
    ends.paste(frames[0])
    ends.paste(frames[-1], (0, SIDE))
    # One way keeps the room's soft shades, and the other the pieces' bright colours.
    ways = ((170, Image.Quantize.MEDIANCUT), (85, Image.Quantize.MAXCOVERAGE))
    palette = Image.new("P", (1, 1))
    palette.putpalette(
        [part for count, way in ways for part in (ends.quantize(count, way).getpalette() or [])[: 3 * count]]
    )
    first, *others = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    durations = [FRAME_MILLISECONDS] * len(others) + [LAST_FRAME_MILLISECONDS]
    first.save(data := io.BytesIO(), "GIF", save_all=True, append_images=others, duration=durations, loop=0)
    return data.getvalue()
