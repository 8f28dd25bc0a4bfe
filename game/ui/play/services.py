"""The services that every screen with a game in progress needs, as one."""

from dataclasses import dataclass

from game.director.thinker import Thinker
from game.storage.people import People
from game.storage.store import Store
from game.ui.input.state import InputState
from game.ui.room.scenery import Scenery
from game.ui.shell.screen import Nav
from game.ui.shell.settings import Area, Settings


@dataclass(frozen=True)
class TableServices:
    nav: Nav
    store: Store
    people: People
    thinker: Thinker
    scenery: Scenery
    inputs: InputState
    settings: Settings
    area: Area
