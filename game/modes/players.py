"""Who is playing: making and deleting people, and matching a game's players to them."""

from dataclasses import replace

from game.engine.people import made_up_names, new_guest, with_free_looks
from game.engine.setup import GUEST, Player
from game.i18n import _
from game.storage.saved_game import SavedGame
from game.storage.store import Store


def guest(store: Store) -> Player:
    """Whoever plays alone without saying who they are."""
    return replace(new_guest(store.people.all()), name=_("Guest"))


def solo_player(store: Store) -> Player:
    """Who plays the next lesson, puzzle or game on the ladder."""
    wanted = store.preferences.soloist
    person = None if wanted == GUEST else store.people.find(Player("", id=wanted))
    return person or next(iter([] if wanted == GUEST else store.people.all()), None) or guest(store)


def guest_has_progress(store: Store) -> bool:
    progress = store.progress.of(guest(store))
    return bool(progress.stars or progress.rungs)


def save_person(
    store: Store, person: Player, takes_guests_progress: bool = False, before: Player | None = None
) -> Player:
    """Adds someone who has no id, or else changes the one who has it from what they were `before`."""
    is_new = not person.id
    with store.database.transaction():
        if is_new:
            person = store.people.add(person)
        else:
            person = store.people.update(before or store.people.find(person) or person, person)
        if takes_guests_progress:
            store.progress.move(guest(store), person)
    if is_new:
        # The next lesson or puzzle is most likely theirs.
        store.save_preferences(replace(store.preferences, soloist=person.id))
    return person


def delete_person(store: Store, person: Player) -> None:
    with store.database.transaction():
        store.results.forget_player(person)
        store.people.delete(person)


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


def identified(store: Store, player: Player) -> Player:
    """A name from the command line is the person of that name, who is made if need be."""
    if player.id or player.level or not store.database.is_readable:
        return player
    if person := store.people.named(player.name):
        return replace(player, id=person.id)
    if player.name in made_up_names():
        return replace(player, id=GUEST)
    return store.people.add(with_free_looks(player, store.people.all()))
