"""An evening that is one move from its end."""

from dataclasses import asdict, replace

from game.engine.people import ACCENTS, ANIMALS
from game.engine.setup import Player
from game.modes.scoreboard import Fall, Scoreboard
from game.storage.saved_game import SavedGame
from tests.shared import nearly_won, toppled_by_a_seat

NAMES = ("Zoé", "Sam", "Mamie", "Léo", "Anne-Sophie", "Max", "Inès", "Papi")
FAMILY = tuple(
    Player(name, face=face, accent=ACCENTS[number % len(ACCENTS)], id=f"id{number}")
    for number, (name, face) in enumerate(zip(NAMES, ANIMALS, strict=True))
)


def store_last_move(store, players, earlier, feats=None, with_a_fall=False):
    """`earlier` is their stars from a first game, the tower. The first player adds 3 by playing d1."""
    board = Scoreboard(
        players, ("tower", "swivel"), (earlier,), (0, 1), feats=(feats or {"moved": (0,) * len(players)},)
    )
    if with_a_fall:
        fallen = SavedGame(toppled_by_a_seat())
        fallen.match.setup = replace(fallen.match.setup, players=players[1::-1])
        store.autosave(fallen)
        board = replace(board, best_fall=Fall(fallen.id, len(fallen.match.log), 1))
    saved = nearly_won(players[0], 0)
    saved.match.setup = replace(saved.match.setup, players=players[:2])
    store.autosave(replace(saved, mode="evening", series=asdict(board)))


def open_the_show(window):
    window.press("continue-evening")
    window.click(window.idle("swivel")["cells"]["d1"])
    window.idle("result")
    window.press("again")
    return window.idle("podium")
