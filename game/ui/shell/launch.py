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
from game.storage.store import Store
from game.ui.shell.boot import open_window

if TYPE_CHECKING:
    from game.ui.shell.app import App

PROBE_VARIABLE = "TOWER_SWIVEL_PROBE"
# After this many, the menu itself is probably what fails.
MOST_CRASHES = 3


def run(saved: SavedGame | None, replay: bool, language: str | None) -> int:
    base = open_window()
    # Ursina's objects can be imported only once its window exists.
    from game.ui.shell import navigation
    from game.ui.shell.app import App

    app = App(base, Store(), language)
    if probe_file := os.environ.get(PROBE_VARIABLE):
        from game.ui.shell.probe import Probe

        app.watchers.append(Probe(app, Path(probe_file)).report)
    # Windows has no SIGHUP, and only Windows has SIGBREAK.
    for name in {"SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"}.intersection(dir(signal)):
        signal.signal(getattr(signal, name), lambda *_: app.quit())
    navigation.open_first(app, saved, replay)
    try:
        return _loop(app)
    finally:
        app.close_screens()
        app.store.flush()
        app.thinker.close()


def _loop(app: "App") -> int:
    crashes = 0
    while app.running and crashes < MOST_CRASHES:
        try:
            app.frame()
            _tell_notices(app)
        except Exception:
            crashes += 1
            _recover(app, traceback.format_exc())
    return 1 if crashes else 0


def _tell_notices(app: "App") -> None:
    from game.ui.menus.message import Message, notice_text

    if lines := [notice_text(notice) for notice in app.store.take_notices()]:
        app.push(Message(app, _("About your saved files"), lines))


def _recover(app: "App", report: str) -> None:
    from game.ui.menus.message import Message
    from game.ui.shell import navigation

    lines = []
    if app.game_in_play and (path := app.store.autosave(app.game_in_play)):
        lines.append(_("Your game is saved in {path}").format(path=path))
    log = app.store.write_crash_log(f"Tower & Swivel {__version__} on {sys.platform}\n\n{report}")
    lines.append(_("The details are in {path}").format(path=log) if log else report.splitlines()[-1])
    print(_("Something went wrong"), *lines, sep="\n", file=sys.stderr)
    app.abandon_screens()
    navigation.open_menu(app)
    app.push(Message(app, _("Something went wrong"), lines))
