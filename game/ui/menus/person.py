"""Making or changing a person, or a guest."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from game.engine.people import ACCENTS, ANIMALS, usable_name
from game.engine.setup import GUEST, HandMode, Player, tidy_name
from game.i18n import _, aloud
from game.modes.players import delete_person, guest_has_progress, save_person
from game.ui import words
from game.ui.faces import face_of
from game.ui.icons import Icon
from game.ui.menus.message import Confirm
from game.ui.menus.name_entry import NameEntry
from game.ui.shell.screen import Screen, Services
from game.ui.theme import SMALL
from game.ui.widgets.cards import hand_buttons
from game.ui.widgets.controls import Button, Toggle
from game.ui.widgets.display import Label, Picture
from game.ui.widgets.layout import Column, Grid, Row, Widget
from game.ui.widgets.tiles import Tile


class PersonEditor(Screen):
    name = "person"

    def __init__(
        self,
        services: Services,
        person: Player,
        done: Callable[[Player], None] | None = None,
        guests: Sequence[Player] = (),
    ) -> None:
        super().__init__(services)
        self._store, self._voice, self._done = services.store, services.sounds.voice, done
        self._person, self._stored, self._guests = person, self._store.people.find(person), guests
        self._others = [each for each in self._store.people.all() if each != self._stored]
        self._offers_stars = person.id != GUEST and guest_has_progress(self._store)
        # Until there was a first person, everyone had to play as the guest.
        self._takes_stars = self._offers_stars and not (self._others or self._stored)
        self._note, self._asked = "", False

    def usual_focus(self) -> str:
        return "done"

    def update(self, seconds: float) -> bool:
        if not (self._person.name or self._asked):
            self._ask_name()
            return True
        return False

    def build(self) -> Widget:
        person = self._person
        name = Button("name", person.name or _("What is your name?"), self._ask_name, Icon.PENCIL)
        # While there are enough to go round, an animal is one person's.
        taken = (
            {other.face for other in self._others} - {person.face}
            if len(self._others) < len(ANIMALS)
            else set()
        )
        take = partial(setattr, self, "_takes_stars")
        stars = Toggle("guest-stars", _("Give me the guest’s stars and ladder wins"), self._takes_stars, take)
        body: list[Widget | None] = [
            Row(Picture(face_of(person), 56), name.growing()),
            Label(self._note, SMALL, "alert") if self._note else None,
            stars if self._offers_stars else None,
            Grid((self._look("face", animal, animal not in taken) for animal in ANIMALS), 54, 6),
            Grid((self._look("accent", accent) for accent in ACCENTS), 54, 6),
            Toggle("spoken", _("Read everything aloud to me"), person.spoken, self._speak_to),
            Column(
                Label(_("Your hand, for pulling columns"), SMALL),
                Row(Picture(Icon.HAND, 32), hand_buttons("hand", person.hand, self._take_hand).growing()),
                Label(words.about_hand(person.hand), SMALL, "soft_ink"),
                Label(_("It changes in your unfinished games too."), SMALL, "accent")
                if self._stored and self._stored.hand is not person.hand
                else None,
                gap=4,
            ),
        ]
        delete = (
            Button("delete", _("Delete"), self._ask_to_delete, Icon.BIN).icon_only() if self._stored else None
        )
        done = Button("done", _("OK"), self._save, Icon.CHECK, primary=True, enabled=bool(person.name))
        title = _("Guest") if person.id == GUEST else _("Player") if self._stored else _("New player")
        return self.sheet(
            Icon.PERSON, title, body, Row(self.back_button(_("Cancel")), delete, done.growing()), 680
        )

    def _look(self, part: str, choice: str, free: bool = True) -> Tile:
        changes: dict[str, Any] = {part: choice}
        picture = Picture(face_of(replace(self._person, **changes)), 44)
        chosen = getattr(self._person, part) == choice
        return Tile(f"{part}-{choice}", picture, partial(self._change, **changes), chosen, free)

    def _change(self, **changes: Any) -> None:
        self._person = replace(self._person, **changes)
        if self._person.spoken and changes.keys() & {"face", "spoken"}:
            self._voice.say(words.spoken_about((self._person,), 0, aloud("{animal}, it’s your turn!")))

    def _take_hand(self, hand: HandMode) -> None:
        self._change(hand=hand)

    def _speak_to(self, spoken: bool) -> None:
        self._change(spoken=spoken)

    def _ask_name(self) -> None:
        self._asked = True
        self.nav.push(NameEntry, title=_("What is your name?"), text=self._person.name, accept=self._rename)

    def _rename(self, typed: str) -> None:
        self._change(name=(name := usable_name(typed, [*self._others, *self._guests])))
        taken = _("That name cannot be used, so this player is now {name}.").format(name=name)
        self._note = "" if name == tidy_name(typed) or not tidy_name(typed) else taken

    def _save(self) -> None:
        if self._stored and self._stored.name != self._person.name:
            title = _("Rename {name}?").format(name=self._stored.name)
            text = _("The games and records will say {name} from now on.").format(name=self._person.name)
            self.nav.push(
                Confirm, title=title, text=text, then=self._finish, yes=_("Rename"), icon=Icon.PENCIL
            )
        else:
            self._finish()

    def _finish(self) -> None:
        person = self._person
        if person.id != GUEST:
            person = save_person(self._store, person, self._takes_stars, self._stored)
        self.back()
        if self._done:
            self._done(person)

    def _ask_to_delete(self) -> None:
        assert self._stored
        title = _("Delete {name}?").format(name=self._stored.name)
        self.nav.push(
            Confirm,
            title=title,
            text=_("Their records, awards, stars and ladder wins will go too. Their games stay."),
            then=self._delete,
        )

    def _delete(self) -> None:
        assert self._stored
        delete_person(self._store, self._stored)
        self.back()
