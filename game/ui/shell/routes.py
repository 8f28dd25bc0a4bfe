"""The main screens, for `nav.push(routes.SetUp, game)`. A screen's own dialogs are simply imported.

These open one another, so plain imports would go in circles, and the menu would wait for them all.
Each is imported as it is first opened. mypy sees the real classes, and checks every call's arguments.
"""

from importlib import import_module
from typing import TYPE_CHECKING

MODULES = {
    "EveningSetUp": "game.ui.menus.evening_set_up",
    "Library": "game.ui.menus.library",
    "Menu": "game.ui.menus.menu",
    "Message": "game.ui.menus.message",
    "Options": "game.ui.menus.options",
    "PeopleList": "game.ui.menus.people_list",
    "Shelves": "game.ui.menus.shelves",
    "RulesPage": "game.ui.menus.rules_page",
    "SetUp": "game.ui.menus.set_up",
    "ClipMaker": "game.ui.play.clip",
    "Finale": "game.ui.play.finale",
    "LessonScreen": "game.ui.play.lesson",
    "Replay": "game.ui.play.replay",
    "Scores": "game.ui.play.scores",
    "PlayScreen": "game.ui.play.screen",
    "TryOutScreen": "game.ui.play.screen",
    "resumed": "game.ui.play.screen",
    "LadderScreen": "game.ui.solo.ladder",
    "puzzle_screen": "game.ui.solo.puzzle",
    "PuzzleList": "game.ui.solo.puzzle_list",
    "MyPuzzles": "game.ui.study.my_puzzles",
}

if TYPE_CHECKING:
    from game.ui.menus.evening_set_up import EveningSetUp as EveningSetUp
    from game.ui.menus.library import Library as Library
    from game.ui.menus.menu import Menu as Menu
    from game.ui.menus.message import Message as Message
    from game.ui.menus.options import Options as Options
    from game.ui.menus.people_list import PeopleList as PeopleList
    from game.ui.menus.rules_page import RulesPage as RulesPage
    from game.ui.menus.set_up import SetUp as SetUp
    from game.ui.menus.shelves import Shelves as Shelves
    from game.ui.play.clip import ClipMaker as ClipMaker
    from game.ui.play.finale import Finale as Finale
    from game.ui.play.lesson import LessonScreen as LessonScreen
    from game.ui.play.replay import Replay as Replay
    from game.ui.play.scores import Scores as Scores
    from game.ui.play.screen import PlayScreen as PlayScreen
    from game.ui.play.screen import TryOutScreen as TryOutScreen
    from game.ui.play.screen import resumed as resumed
    from game.ui.solo.ladder import LadderScreen as LadderScreen
    from game.ui.solo.puzzle import puzzle_screen as puzzle_screen
    from game.ui.solo.puzzle_list import PuzzleList as PuzzleList
    from game.ui.study.my_puzzles import MyPuzzles as MyPuzzles
else:

    def __getattr__(name: str) -> object:
        if name not in MODULES:
            raise AttributeError(name)
        return lambda *args, **kwargs: getattr(import_module(MODULES[name]), name)(*args, **kwargs)
