"""The command line's grammar."""

import argparse
import math
from pathlib import Path
from typing import NoReturn

from game import __version__
from game.engine.setup import Level, Player, SetupError
from game.games import all_games, game_names
from game.i18n import _, languages

PROGRAM = "tower-swivel"
MOST_SECONDS = 86_400


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{PROGRAM}: {' '.join(message.splitlines())}\n")


def make_parser() -> Parser:
    parser = Parser(
        prog=PROGRAM,
        description=_("Two family board games in 3D. With no command, opens the menu."),
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"{PROGRAM} {__version__}")
    parser.add_argument("--lang", choices=languages(), help=_("the window's language"))
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)

    plays = {game: command(game.name, _("play this game")) for game in all_games()}
    judge = command("judge", _("referee Swivel records, simulate tower positions and check puzzles"))
    advise = command("advise", _("say what a computer player would do in Swivel records"))
    match = command("match", _("play computer players against each other"))
    replay = command("replay", _("open a record, a saved game or a position"))
    puzzle = command("puzzle", _("open that puzzle, or the list of them"))
    records = command("records", _("print each person’s wins, games, stars and rungs"))

    for game, each in plays.items():
        _add_table(each, game.house_rules, required=False)
        each.add_argument("--seed", type=int, metavar="N", help=_("decides all chance (default: random)"))
    for each in (*plays.values(), replay, puzzle):
        each.add_argument(
            "--lang", choices=languages(), default=argparse.SUPPRESS, help=_("the window's language")
        )
    for each in (judge, advise):
        each.add_argument("files", nargs="+", metavar="FILE")
    for each in (judge, advise, match):
        each.add_argument(
            "--seed", type=int, default=0, metavar="N", help=_("decides all chance (default: 0)")
        )
    judge.add_argument(
        "--seconds",
        type=_seconds,
        default=5.0,
        metavar="S",
        help=_("how long a tower is left standing (default: 5)"),
    )
    judge.add_argument(
        "--why",
        action="store_true",
        help=_("play the turn of a saved tower’s last fall again, in other ways"),
    )
    advise.add_argument(
        "--level", choices=[level.value for level in Level], default="hard", help=_("default: hard")
    )
    match.add_argument("game", choices=game_names())
    _add_table(match, tuple(rule for game in plays for rule in game.house_rules), required=True)
    match.add_argument("--games", type=_count, default=1, metavar="N", help=_("how many games (default: 1)"))
    match.add_argument("--records", type=Path, metavar="DIR", help=_("write one file a game in this folder"))
    replay.add_argument("file", type=Path, metavar="FILE")
    puzzle.add_argument("file", type=Path, nargs="?", metavar="FILE")
    records.add_argument("--towers", action="store_true", help=_("print the tallest towers instead"))
    return parser


def _add_table(parser: argparse.ArgumentParser, rules: tuple[str, ...], required: bool) -> None:
    about_players = _("comma-separated names, cpu:easy, cpu:medium, cpu:hard or cpu:expert")
    parser.add_argument("--players", type=_players, required=required, metavar="LIST", help=about_players)
    parser.add_argument("--rule", action="append", default=[], metavar="NAME", help=", ".join(rules))


def _players(text: str) -> tuple[Player, ...]:
    try:
        return tuple(Player.named(name) for name in text.split(","))
    except SetupError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 <= seconds <= MOST_SECONDS:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of seconds from 0 to {MOST_SECONDS}")
    return seconds


def _count(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 10 and int(text)):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 to 999999999")
    return int(text)
