"""Matches a game's players to the people who are stored."""

from dataclasses import replace

from game.engine.people import made_up_names, with_free_looks
from game.engine.setup import GUEST, Player
from game.storage.saved_game import SavedGame
from game.storage.store import Store


def seat_people(store: Store, saved: SavedGame) -> None:
    """Gives a game's players their present names and looks, and their hands too if it has not begun."""
    match = saved.match
    if match.setup.scenario:
        return
    players = store.people.current(match.setup.players, saved.id)
    if not saved.practice:
        players = store.people.current([identified(store, player) for player in players])
    if not match.log:
        players = tuple(store.people.find(player) or player for player in players)
    match.setup = replace(match.setup, players=players)
    saved.seat_changes = tuple(
        replace(change, before=store.people.current([change.before], saved.id)[0])
        for change in saved.seat_changes
    )


def identified(store: Store, player: Player) -> Player:
    """A name from the command line is the person of that name, who is made if need be."""
    if player.id or player.level or not store.database.is_readable:
        return player
    if person := store.people.named(player.name):
        return replace(player, id=person.id)
    if player.name in made_up_names():
        return replace(player, id=GUEST)
    return store.people.add(with_free_looks(player, store.people.all()))
