"""The entry point. Each command imports only what it needs, so that the headless ones never load Ursina."""

import gc
import multiprocessing
import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.arguments import PROGRAM, make_parser
from game.engine.setup import Level, Player, Setup, SetupError
from game.formats.errors import RecordError
from game.games import game_names, new_match
from game.i18n import use_language
from game.streams import drop_unwritable_output, prepare_streams
from game.ui.shell.errors import NoWindow, report_crash, show_in_a_box

if TYPE_CHECKING:
    from game.storage.store import Store
    from game.ui.shell.launch import Opening
    from game.ui.shell.screen import Nav

FAILED, INTERRUPTED = 1, 130


def main(arguments: Sequence[str] | None = None, *, double_clicked: bool = False) -> int:
    """A program that was double-clicked has no terminal, so it also says in a box why it cannot run."""
    multiprocessing.freeze_support()
    prepare_streams()
    # The matrices here are small: more threads only fight the window for the processor.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    use_language(None)
    parser = make_parser()
    call = parser.parse_args(arguments)
    try:
        return _run(call, double_clicked)
    except SetupError as error:
        parser.error(str(error))
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        return FAILED
    except (NoWindow, RecordError, OSError) as error:
        print(f"{PROGRAM}: {error}", file=sys.stderr)
        if double_clicked:
            show_in_a_box(str(error))
        return FAILED
    finally:
        gc.enable()
        drop_unwritable_output()


def _run(call: Namespace, double_clicked: bool) -> int:
    if call.command in ("judge", "advise"):
        from game.commands import files

        if call.command == "judge":
            return files.judge(call.files, call.seconds, call.seed, call.why)
        return files.advise(call.files, Level(call.level), call.seed)
    if call.command == "match":
        from game.commands.match import play_games

        play_games(Setup(call.game, call.players, frozenset(call.rule)), call.games, call.seed, call.records)
        return 0
    if call.command == "records":
        from game.commands.records import print_records

        print_records(call.towers)
        return 0
    try:
        return _open_window(call)
    except (SetupError, NoWindow, RecordError):
        raise
    except Exception:
        report_crash(in_a_box=double_clicked)
        return FAILED


def _open_window(call: Namespace) -> int:
    # Nearly all that the launch makes is kept, so looking for garbage would only slow it. `run` resumes that.
    gc.disable()
    from game.ui.shell.launch import run

    use_language(call.lang)
    try:
        opening = _first_screens(call)
    except RecordError as error:
        raise RecordError(f"{call.file}: {error}") from None
    return run(opening, language=call.lang)


def _first_screens(call: Namespace) -> "Opening":
    """Reads any file now, so that a bad one is refused before a window opens."""
    from game import modes
    from game.director.solutions import checked
    from game.engine.people import made_up_name
    from game.modes.mode import FreePlay, random_match
    from game.storage.exchange import open_puzzle, open_to_view
    from game.storage.saved_game import SavedGame
    from game.ui.games import ui_of
    from game.ui.shell import routes

    if call.command in game_names():

        def new_game() -> SavedGame:
            players = call.players or (Player(made_up_name(1)), Player(made_up_name(2)))
            setup = Setup(call.command, players, frozenset(call.rule))
            return SavedGame(random_match(setup) if call.seed is None else new_match(setup, call.seed))

        # This one only checks the set-up: guests are named in the stored language, which is not read yet.
        new_game()
        return lambda nav, store: nav.go(routes.PlayScreen, FreePlay(store, new_game()))
    viewed = open_to_view(call.file) if call.command == "replay" else None
    if isinstance(viewed, SavedGame):
        modes.check(viewed)
    puzzle = checked(open_puzzle(call.file)) if call.command == "puzzle" and call.file else None

    def from_the_menu(nav: "Nav", store: "Store") -> None:
        nav.go(routes.Menu)
        if isinstance(viewed, SavedGame):
            nav.push(routes.Replay, viewed)
        elif viewed:
            nav.push(ui_of(viewed.game).position_screen, viewed)
        elif call.command == "puzzle":
            nav.push(routes.PuzzleList, puzzle)

    return from_the_menu
