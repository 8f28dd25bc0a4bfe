"""For the window tests: writes what is on screen, and where, to a file. It reads and never acts."""

import json
from pathlib import Path

from game.ui.shell.app import App
from game.ui.widgets.controls import Button
from game.ui.widgets.display import Label
from game.ui.widgets.layout import Panel


class Probe:
    def __init__(self, app: App, path: Path) -> None:
        self._app, self._path = app, path
        self._written: object = None

    def report(self, active: bool) -> None:
        app = self._app
        scenery = app.loader.built if app.loader.ready else None
        settled = bool(scenery and scenery.stage.settled)
        acts = scenery and [act.name for act in scenery.figures.acts]
        summary = (
            active,
            settled,
            id(app.page.tree),
            app.router.handled,
            app.router.pointer,
            app.router.focused,
            app.router.refocusing,
            app.router.double_click_at,
            app.sounds.voice.speaking,
            acts,
        )
        if summary == self._written:
            return
        self._written = summary
        scale, widgets = app.painter.scale, list(app.page.tree.walk())
        labels = [each.label if isinstance(each, Button) else each for each in widgets]
        report = {
            "screen": app.nav.top.name,
            "active": active,
            "settled": settled,
            "handled": app.router.handled,
            "pointer": app.router.pointer,
            "focused": app.router.focused,
            "refocusing": app.router.refocusing,
            "double_click_at": app.router.double_click_at,
            "size": app.size,
            "camera": scenery and (scenery.orbit.yaw, scenery.orbit.pitch, scenery.orbit.zoom),
            "acts": acts,
            "ghost": app.page.ghost.path,
            "speaking": app.sounds.voice.speaking,
            "unrecorded": sorted(app.sounds.voice.unrecorded),
            "focus": app.page.focus,
            "controls": {
                name: {
                    "rect": each.rect.scaled(scale),
                    "visible": each.visible.scaled(scale),
                    "on": each.enabled,
                }
                for name, each in app.page.controls.items()
            },
            "panels": [each.visible.scaled(scale) for each in widgets if isinstance(each, Panel)],
            "texts": [each.text for each in labels if isinstance(each, Label)],
            "faults": layout_faults(app),
            "nodes": sum(root.count_num_descendants() for root in (app.base.render, app.page.root)),
            **({} if active else app.nav.top.facts()),
            **(app.nav.top.flat.facts() if app.nav.top.flat and not active else {}),
        }
        draft = self._path.with_suffix(".draft")
        draft.write_text(json.dumps(report), encoding="utf-8")
        draft.replace(self._path)


def layout_faults(app: App) -> list[str]:
    """Text and controls that spill out of their parent, overlap, or break in the middle of a word."""
    faults, painter = [], app.painter
    for parent in app.page.tree.walk():
        for child in parent.children:
            outside = child.rect.right > parent.rect.right + 1 or child.rect.width < 0
            if outside or (child.rect.bottom > parent.rect.bottom + 1 and not parent.scrolls):
                faults.append(f"a {type(child).__name__} spills out of a {type(parent).__name__}")
        label = parent.label if isinstance(parent, Button) else parent
        if isinstance(label, Label) and parent.visible.height:
            room = parent.text_room if isinstance(parent, Button) else parent.rect.width
            # A file's path has to be broken somewhere.
            if " ".join(label.lines(painter, room)[0]) != label.text and "/" not in label.text:
                faults.append(f"{label.text!r} is cut")
            if parent.measure(painter, parent.rect.width)[1] > parent.rect.height + 1:
                faults.append(f"{label.text!r} is too tall")
    return faults
