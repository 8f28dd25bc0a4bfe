"""Opens the window, runs it, and catches what nobody expected."""

import gc
import os
import signal
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from game.i18n import _, use_language
from game.storage.store import Store
from game.ui.shell import routes
from game.ui.shell.boot import open_window
from game.ui.shell.errors import NoWindow, log_text

if TYPE_CHECKING:
    from game.ui.shell.app import App
    from game.ui.shell.graphics_log import GraphicsLog
    from game.ui.shell.screen import Nav

PROBE_VARIABLE = "TOWER_SWIVEL_PROBE"
# After this many, the menu itself is probably what fails.
MOST_CRASHES = 3

# Opens the first screens.
Opening = Callable[["Nav", Store], None]


def run(opening: Opening, language: str | None) -> int:
    from game.ui.shell.graphics_log import GraphicsLog

    store, graphics = Store(), GraphicsLog()
    use_language(language or store.preferences.language)
    store.database.create()
    graphics.listen()
    try:
        base, place = open_window(store.preferences.window)
        # Ursina's objects can be imported only once its window exists.
        from game.ui.shell.app import App

        return _play(App(base, place, store, language), graphics, opening)
    except NoWindow as error:
        log = _log(store, f"{error}\n{graphics.text()}")
        raise NoWindow(f"{error}. {log}") from error
    finally:
        graphics.close()


def _play(app: "App", graphics: "GraphicsLog", opening: Opening) -> int:
    app.watchers.append(lambda active: _tell_graphics_fault(app, graphics))
    if probe_file := os.environ.get(PROBE_VARIABLE):
        from game.ui.shell.probe import Probe

        app.watchers.append(Probe(app, Path(probe_file)).report)
    # Windows has no SIGHUP, and only Windows has SIGBREAK.
    for name in {"SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"}.intersection(dir(signal)):
        signal.signal(getattr(signal, name), lambda *_: app.nav.quit())
    opening(app.nav, app.store)
    gc.freeze()
    gc.enable()
    try:
        return _loop(app)
    finally:
        app.nav.close_all()
        app.desktop.remember()
        app.store.flush()
        app.thinker.close()


def _loop(app: "App") -> int:
    crashes = 0
    while app.nav.running:
        try:
            app.frame()
            _tell_notices(app)
        except NoWindow:
            raise
        except Exception:
            crashes += 1
            if crashes == MOST_CRASHES:
                app.abandon_screens()
                raise
            _recover(app, traceback.format_exc())
    return 1 if crashes else 0


def _tell_notices(app: "App") -> None:
    if lines := [notice.text for notice in app.store.take_notices()]:
        app.nav.push(routes.Message, title=_("About your saved files"), lines=lines)


def _tell_graphics_fault(app: "App", graphics: "GraphicsLog") -> None:
    if graphics.new_fault():
        lines = [
            _("This computer’s graphics driver cannot draw part of the game. Updating it usually helps."),
            _log(app.store, graphics.text(app.base.win)),
        ]
        print(*lines, sep="\n", file=sys.stderr)
        app.nav.push(routes.Message, title=_("A graphics problem"), lines=lines)


def _log(store: Store, report: str) -> str:
    """Says where the report now is, or its gist if it could not be written."""
    log = store.write_crash_log(log_text(report))
    return _("The details are in {path}").format(path=log) if log else report.splitlines()[-1]


def _recover(app: "App", report: str) -> None:
    # Closing a game saves it.
    app.abandon_screens()
    lines = []
    if app.store.last_saved and not app.store.failing:
        lines.append(_("Your game is saved in {path}").format(path=app.store.last_saved))
    lines.append(_log(app.store, report))
    print(_("Something went wrong"), *lines, sep="\n", file=sys.stderr)
    app.nav.go(routes.Menu)
    app.nav.push(routes.Message, title=_("Something went wrong"), lines=lines)
