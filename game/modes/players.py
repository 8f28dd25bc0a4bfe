"""Who is playing: the person who plays alone; and making, changing and deleting people."""

from dataclasses import replace

from game import modes
from game.engine.people import new_guest
from game.engine.setup import GUEST, Player
from game.i18n import _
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
    is_new, before = not person.id, before or store.people.find(person) or person
    with store.database.transaction():
        person = store.people.add(person) if is_new else store.people.update(before, person)
        if takes_guests_progress:
            store.progress.move(guest(store), person)
    if is_new:
        # The next lesson or puzzle is most likely theirs.
        store.save_preferences(replace(store.preferences, soloist=person.id))
    elif person.hand is not before.hand:
        _change_hand_in_unfinished_games(store, person)
    return person


def _change_hand_in_unfinished_games(store: Store, person: Player) -> None:
    for game in (*store.in_slots(modes.slots()), *store.shelved()):
        players = store.people.current(game.players, game.id)
        seat = next((seat for seat, player in enumerate(players) if player.id == person.id), None)
        if seat is not None and (saved := store.open(game)):
            saved.reseat(seat, replace(saved.match.setup.players[seat], hand=person.hand))
            store.amend(game, match=saved.match, seat_changes=saved.seat_changes)


def delete_person(store: Store, person: Player) -> None:
    with store.database.transaction():
        store.results.forget_player(person)
        store.people.delete(person)
