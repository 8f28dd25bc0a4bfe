"""The family: each person is made once, and is then the same in every game and in the records."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from game.engine.setup import GUEST, Player, Setup, is_reserved, name_key
from game.i18n import in_every_language
from game.storage.saved_game import SavedGame
from game.storage.store import Store

ANIMALS = ("cat", "rabbit", "bear", "fish", "owl", "frog", "mouse", "butterfly")
ACCENTS = ("pink", "turquoise", "brown", "peach", "slate", "khaki")


def made_up_names() -> dict[str, int]:
    """The names that the game gives to guests, in any language, with their numbers."""
    patterns = in_every_language("Player {number}")
    return {pattern.format(number=n): n for pattern in patterns for n in range(1, 2 * len(ANIMALS) + 1)}


def with_free_looks(person: Player, others: Sequence[Player]) -> Player:
    """With the animal and the accent that the others have least."""
    face = min(ANIMALS, key=[other.face for other in others].count)
    return replace(person, face=face, accent=min(ACCENTS, key=[other.accent for other in others].count))


class People:
    def __init__(self, store: Store) -> None:
        self._store = store

    @property
    def all(self) -> tuple[Player, ...]:
        return self._store.preferences.people

    def adopt_known_names(self) -> None:
        """Makes people of the names in the records and the last set-ups, as an older release left them."""
        store = self._store
        if not self.all and not (records := store.records()).played and records.names:
            counted = (
                game for game in store.finished(0, store.finished_count()) if game.over and not game.practice
            )
            games = [
                (game.game, game.players) for game in counted if not any(each.id for each in game.players)
            ]
            store.edit_records(lambda records: records.count_played(games))
        records, made_up = store.records(), made_up_names()
        seated = [
            player for last in self._store.preferences.last_setups.values() for player in last.setup.players
        ]
        # A set-up of a game with no choice of hand has the usual one, so any other comes first.
        seated.sort(key=lambda player: player.hand == Player("").hand)
        for player in [*seated, *map(Player, records.names)]:
            has_won = any(records.tally(game, player.name)[0] for game in records.wins)
            stranger = not (player.id or is_reserved(player.name) or self.named(player.name))
            if stranger and (has_won or player.name not in made_up):
                self.save(with_free_looks(player, self.all))

    def named(self, name: str) -> Player | None:
        return next((person for person in self.all if name_key(person.name) == name_key(name)), None)

    def find(self, player: Player) -> Player | None:
        """A game stored without ids finds a renamed person too, since an id is made from their first name."""
        wanted = player.id or name_key(player.name)
        by_id = next((person for person in self.all if person.id == wanted), None)
        return by_id if player.id else self.named(player.name) or by_id

    def save(self, person: Player) -> Player:
        """Adds a person who has no id, or else changes the one who has it."""
        before, people = self.find(person) if person.id else None, self.all
        if before is None:
            ids = (name_key(person.name) + "+" * n for n in count())
            person = replace(
                person, id=next(each for each in ids if each not in {GUEST, *(p.id for p in people)})
            )
        elif before.name != person.name:
            self._store.edit_records(lambda records: records.rename(before.name, person.name))
        changed = (
            tuple(person if each is before else each for each in people) if before else (*people, person)
        )
        self._store.save_preferences(replace(self._store.preferences, people=changed))
        return person

    def delete(self, person: Player) -> None:
        """With their records. In the games that are stored, they become a guest."""
        chosen = self._store.preferences

        def marked(setup: Setup) -> Setup:
            """Or their name there would make a person of them again."""
            players = (replace(p, id=person.id) if self.find(p) == person else p for p in setup.players)
            return replace(setup, players=tuple(players))

        lasts = {game: replace(last, setup=marked(last.setup)) for game, last in chosen.last_setups.items()}
        self._store.edit_records(lambda records: records.rename(person.name, None))
        self._store.edit_records(lambda records: records.forget_progress(person))
        people = tuple(each for each in self.all if each.id != person.id)
        self._store.save_preferences(replace(chosen, people=people, last_setups=lasts))

    def as_they_are(self, players: Sequence[Player], with_hands: bool = True) -> tuple[Player, ...]:
        """With each person's present name and looks. A new name that someone else here has must wait."""
        current = list(players)
        for seat, player in enumerate(players):
            if (person := self.find(player)) is None:
                current[seat] = replace(player, id=GUEST) if player.id else player
                continue
            taken = any(
                name_key(p.name) == name_key(person.name) for p in current[:seat] + current[seat + 1 :]
            )
            current[seat] = replace(
                person,
                name=player.name if taken else person.name,
                hand=(person if with_hands else player).hand,
            )
        return tuple(current)

    def bring_up_to_date(self, saved: SavedGame) -> None:
        """A game that has begun keeps its hands."""
        setup = saved.match.setup
        if setup.scenario is None:
            saved.match.setup = replace(setup, players=self.as_they_are(setup.players, not saved.match.log))
        if saved.evening:
            saved.evening = replace(saved.evening, players=self.as_they_are(saved.evening.players))
