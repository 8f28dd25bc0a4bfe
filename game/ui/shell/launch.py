"""Opens the window, runs it, and catches what nobody expected."""

import os
import signal
import sys
import traceback
from pathlib import Path
from typing import TYPE_CHECKING

from game import __version__
from game.i18n import _
from game.storage.saved_game import SavedGame
from game.storage.store import Notice, Store, Trouble
from game.ui.shell.boot import open_window

if TYPE_CHECKING:
    from game.ui.shell.app import App

PROBE_VARIABLE = "TOWER_SWIVEL_PROBE"
# After this many, the menu itself is probably what fails.
MOST_CRASHES = 3


def run(saved: SavedGame | None, replay: bool, language: str | None) -> int:
    base = open_window()
    # Ursina's objects can be imported only once its window exists.
    from game.ui.shell.app import App

    app = App(base, Store(), language)
    if probe_file := os.environ.get(PROBE_VARIABLE):
        from game.ui.shell.probe import Probe

        app.watchers.append(Probe(app, Path(probe_file)).report)
    # Windows has no SIGHUP, and only Windows has SIGBREAK.
    for name in {"SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"}.intersection(dir(signal)):
        signal.signal(getattr(signal, name), lambda *_: app.nav.quit())
    if saved and not replay:
        app.nav.go("play", saved=saved)
    else:
        app.nav.go("menu")
    if saved and replay:
        app.nav.push("replay", saved=saved)
    try:
        return _loop(app)
    finally:
        app.nav.close_all()
        app.store.flush()
        app.thinker.close()


def _loop(app: "App") -> int:
    crashes = 0
    while app.nav.running and crashes < MOST_CRASHES:
        try:
            app.frame()
            _tell_notices(app)
        except Exception:
            crashes += 1
            _recover(app, traceback.format_exc())
    return 1 if crashes else 0


def _tell_notices(app: "App") -> None:
    if lines := [_notice_text(notice) for notice in app.store.take_notices()]:
        app.nav.push("message", title=_("About your saved files"), lines=lines)


def _notice_text(notice: Notice) -> str:
    return {
        Trouble.DAMAGED: _("A file was damaged. It is kept as {path}"),
        Trouble.RESTORED: _("The last good copy was used for {path}"),
        Trouble.NEWER: _("This file comes from a newer version of the game, and was left alone: {path}"),
    }[notice.kind].format(path=notice.path)


def _recover(app: "App", report: str) -> None:
    # Closing a game saves it.
    app.abandon_screens()
    lines = []
    if app.store.last_saved and not app.store.failing:
        lines.append(_("Your game is saved in {path}").format(path=app.store.last_saved))
    log = app.store.write_crash_log(f"Tower & Swivel {__version__} on {sys.platform}\n\n{report}")
    lines.append(_("The details are in {path}").format(path=log) if log else report.splitlines()[-1])
    print(_("Something went wrong"), *lines, sep="\n", file=sys.stderr)
    app.nav.go("menu")
    app.nav.push("message", title=_("Something went wrong"), lines=lines)
