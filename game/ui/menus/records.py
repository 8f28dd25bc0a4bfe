"""Everyone's games and wins, and the best scores."""

from collections.abc import Callable
from functools import partial

from game.engine.characters import CHARACTERS, computer
from game.engine.evening import EVENING
from game.engine.setup import Player
from game.i18n import _
from game.storage.records import Records, TeamScore, record_name
from game.ui import words
from game.ui.faces import face_of
from game.ui.games import all_uis
from game.ui.icons import Icon
from game.ui.menus.message import Confirm
from game.ui.menus.person import PersonEditor
from game.ui.play.game_ui import GameUi
from game.ui.shell.screen import Screen, Services
from game.ui.theme import HEADING, SMALL
from game.ui.widgets.controls import Button
from game.ui.widgets.display import Label, Picture
from game.ui.widgets.layout import Aligned, Column, Row, Widget

TALLY_WIDTH, BUTTON_WIDTH = 72, 42


class RecordsScreen(Screen):
    name = "records"

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._store, self._people = services.store, services.people
        self._columns = {ui.name: ui.icon for ui in all_uis()} | {EVENING: Icon.MOON}
        services.people.adopt_known_names()

    def enter(self) -> None:
        self._records = self._store.records()

    def build(self) -> Widget:
        records = self._records
        heads = (Picture(icon, 30).wide(TALLY_WIDTH) for icon in self._columns.values())
        legend = Label(_("Won, out of those played"), SMALL, "soft_ink").growing()
        body: list[Widget | None] = [
            Row(legend, *heads, Widget().wide(2 * BUTTON_WIDTH + 6), gap=6),
            *(self._person(index, name) for index, name in enumerate(records.names)),
        ]
        for ui in all_uis():
            for league, title in ui.leagues().items():
                scores = [self._score(ui, each) for each in records.scores(league)]
                body += [Label(title, HEADING, "accent"), *scores] if scores else []
        anything = bool(records.names or records.towers)
        wipe = partial(self._delete, _("All the wins and all the tallest towers."), Records.clear)
        clear = Button("clear", _("Delete all"), wipe, Icon.BIN, enabled=anything)
        body = body if anything else [Label(_("None yet"), ink="soft_ink")]
        return self.sheet(Icon.TROPHY, _("Records"), body, Row(self.back_button().growing(), clear), 820)

    def _player(self, name: str) -> Player:
        computers = {record_name(computer(each)): computer(each) for each in CHARACTERS}
        return computers.get(name) or self._people.named(name) or Player(name)

    def _person(self, index: int, name: str) -> Widget:
        player, tallies = self._player(name), []
        for game in self._columns:
            wins, played = self._records.tally(game, name)
            tallies.append(Label(f"{wins} / {played}" if played else "–", centred=True).wide(TALLY_WIDTH))
        edit = self.nav.link(PersonEditor, person=player)
        what = _("The wins of {name}.").format(name=words.name_of(player))
        forget = partial(self._delete, what, lambda records: records.rename(name, None))
        return Row(
            Picture(face_of(player) if player.id or player.level else Icon.PERSON, 42),
            Label(words.name_of(player), one_line=True).growing(),
            *tallies,
            Button(f"edit-{index}", _("Rename"), edit, Icon.PENCIL).icon_only()
            if player.id
            else Widget().wide(BUTTON_WIDTH),
            Button(f"delete-{index}", _("Delete"), forget, Icon.BIN).icon_only(),
            gap=6,
        )

    def _score(self, ui: GameUi, score: TeamScore) -> Widget:
        names = ", ".join(words.name_of(self._player(name)) for name in score.names) or _("Guest")
        text = ui.score_text((score.rings, score.moved))
        about = Column(
            Label(text), Label(f"{words.date_text(score.when)} · {names}", SMALL, "soft_ink"), gap=0
        )
        forget = partial(self._delete, text, lambda records: records.forget_tower(score))
        button = Button(f"delete-score-{self._records.towers.index(score)}", _("Delete"), forget, Icon.BIN)
        return Row(about.growing(), Aligned(button.icon_only()))

    def _delete(self, what: str, edit: Callable[[Records], None]) -> None:
        def delete() -> None:
            self._store.edit_records(edit)
            self.enter()

        self.nav.push(Confirm, title=_("Delete from the records?"), text=what, then=delete)
