"""Who plays, who starts, and by which rules."""

from contextlib import suppress
from dataclasses import replace
from functools import cache, partial

from game.director.thinker import Thinker
from game.engine.setup import HandMode, Level, Player, Setup, SetupError, tidy_name
from game.games import game_named, new_match
from game.i18n import _
from game.storage.preferences import LastSetup
from game.storage.saved_game import SavedGame
from game.storage.store import Store
from game.ui import words
from game.ui.games import ui_of
from game.ui.icons import Icon
from game.ui.menus.new_game import (
    MOST_PLAYERS,
    default_players,
    in_this_language,
    random_seed,
    usable_name,
)
from game.ui.shell.screen import Nav, Screen
from game.ui.shell.settings import Area, Settings
from game.ui.theme import EMBLEMS, SMALL
from game.ui.widgets.controls import Button, Toggle
from game.ui.widgets.display import Label, Picture
from game.ui.widgets.layout import Column, Grid, Row, Widget

_KINDS = (None, *Level)


class SetUp(Screen):
    name = "set-up"

    def __init__(
        self, nav: Nav, store: Store, settings: Settings, area: Area, thinker: Thinker, game: str
    ) -> None:
        super().__init__(nav)
        self._settings, self._area, self._thinker = settings, area, thinker
        self._game, self._ui = game_named(game), ui_of(game)
        first, second = default_players()
        usual = LastSetup(Setup(game, (first, self._ui.first_rival or second)))
        last = settings.chosen.last_setups.get(game, usual)
        self._players, self._first = in_this_language(last.setup.players), last.setup.first
        self._rules, self._aids, self._free_undo = set(last.setup.rules), set(last.aids), last.free_undo
        self._note, self._warmed = "", False
        self._replaces_a_game = store.has_unfinished(game)
        # So that a name comes back when a seat goes round the computers and returns to a person.
        self._names = {seat: player.name for seat, player in enumerate(self._players) if player.is_person}

    def usual_focus(self) -> str:
        return "start"

    def update(self, seconds: float) -> bool:
        """Computers that think slowly start up now, so that they do not slow the game's opening."""
        if self._game.thinks_slowly and not (
            self._warmed or all(player.is_person for player in self._players)
        ):
            self._warmed = True
            self._thinker.ask(self._game.warm_up)
        return False

    def build(self) -> Widget:
        most, hands = max(self._table_sizes(self._rules)), self._ui.about_hands()
        add = Button(
            "add", _("Add a player"), self._add, Icon.PLUS, enabled=len(self._players) < most, size=SMALL
        )
        body: list[Widget | None] = [
            Grid(map(self._way, ways), 250) if (ways := self._ui.ways()) else None,
            *map(self._player_row, range(len(self._players))),
            Row(add, Label(self._ui.who_starts(), SMALL, "soft_ink").growing()),
            Label(hands, SMALL, "soft_ink") if hands else None,
            Grid(self._toggles(), 250),
        ]
        start = Button("start", _("Start"), self._start, Icon.PLAY, primary=True)
        shelved = Label(_("The game you have not finished will wait under Replays."), SMALL, "soft_ink")
        note = Label(self._note, SMALL, "alert") if self._note else shelved if self._replaces_a_game else None
        footer = Column(note, Row(self.back_button(), start.growing()))
        return self.sheet(self._ui.icon, self._ui.title(), body, footer, 860)

    def _way(self, rule: str) -> Widget:
        ways = self._ui.ways()
        icon, title, line = ways[rule]
        chosen = self._rules & ways.keys() == {rule} - {""}
        choose = Button(f"way-{rule or 'usual'}", title, partial(self._set_way, rule), icon, primary=chosen)
        return Column(choose, Label(line, SMALL, "soft_ink", centred=True), gap=4)

    def _set_way(self, rule: str) -> None:
        self._rules = (self._rules - self._ui.ways().keys() | {rule}) - {""}

    def _player_row(self, seat: int) -> Widget:
        player, count = self._players[seat], len(self._players)
        shown = words.player_name(tuple(self._players), seat)
        rename = Button(f"name-{seat}", shown, partial(self._rename, seat), Icon.PENCIL)
        name: Widget = rename if player.is_person else Label(shown, centred=True)
        kind_text = words.level_name(player.level).capitalize() if player.level else _("Person")
        kind_icon = Icon.PERSON if player.is_person else Icon.ROBOT
        kind = Button(f"kind-{seat}", kind_text, partial(self._next_kind, seat), kind_icon, size=SMALL)
        hand = Button(
            f"hand-{seat}",
            words.hand_name(player.hand),
            partial(self._next_hand, seat),
            Icon.HAND,
            size=SMALL,
        )
        starts = partial(setattr, self, "_first", seat)
        order = [
            Button(f"first-{seat}", _("Starts"), starts, Icon.FLAG, primary=seat == self._first),
            Button(f"up-{seat}", _("Move up"), partial(self._move_up, seat), Icon.UP, enabled=seat > 0),
            Button(
                f"remove-{seat}",
                _("Remove"),
                partial(self._remove, seat),
                Icon.CROSS,
                enabled=count > self._fewest,
            ),
        ]
        choices = [
            kind.wide(140),
            (hand if player.is_person else Widget()).wide(140) if self._ui.about_hands() else None,
        ]
        who, tools = (Picture(EMBLEMS[seat], 40), name.growing()), [button.icon_only() for button in order]
        if self._area.room.width < (820 if self._ui.about_hands() else 680):
            return Column(Row(*who, *tools, gap=6), Row(Widget().wide(40), *choices, gap=6), gap=6)
        return Row(*who, *choices, *tools, gap=6)

    def _toggles(self) -> list[Widget]:
        rules, aids = self._ui.house_rules(), self._ui.aids(frozenset(self._rules))
        return [
            *(
                Toggle(rule, text, rule in self._rules, partial(self._set_rule, rule))
                for rule, text in rules.items()
            ),
            *(
                Toggle(aid, text, aid in self._aids, partial(_include, self._aids, aid))
                for aid, text in aids.items()
            ),
            Toggle(
                "free-undo",
                _("Undo as far back as we like"),
                self._free_undo,
                partial(setattr, self, "_free_undo"),
            ),
        ]

    @property
    def _fewest(self) -> int:
        return min(self._table_sizes(self._rules))

    def _table_sizes(self, rules: set[str]) -> list[int]:
        """The numbers of players that the game takes under these rules; none if they cannot be combined."""
        return _table_sizes(self._game.name, frozenset(rules))

    def _others(self, seat: int) -> list[Player]:
        return self._players[:seat] + self._players[seat + 1 :]

    def _set_rule(self, rule: str, on: bool) -> None:
        self._rules = {other for other in self._rules if self._table_sizes({other, rule})}
        _include(self._rules, rule, on)
        if len(self._players) < self._fewest:
            self._add()

    def _add(self) -> None:
        self._players.append(Player(usable_name("", len(self._players), self._players)))

    def _remove(self, seat: int) -> None:
        del self._players[seat]
        self._names.clear()
        self._first = 0 if self._first == seat else self._first - (self._first > seat)

    def _move_up(self, seat: int) -> None:
        self._players.insert(seat - 1, self._players.pop(seat))
        self._names.clear()
        self._first = {seat: seat - 1, seat - 1: seat}.get(self._first, self._first)

    def _next_kind(self, seat: int) -> None:
        player = self._players[seat]
        if player.is_person:
            self._names[seat] = player.name
        level = _KINDS[(_KINDS.index(player.level) + 1) % len(_KINDS)]
        name = usable_name(self._names.get(seat, ""), seat, self._others(seat))
        self._players[seat] = Player.computer(level) if level else Player(name)

    def _next_hand(self, seat: int) -> None:
        hands, player = list(HandMode), self._players[seat]
        self._players[seat] = replace(player, hand=hands[(hands.index(player.hand) + 1) % len(hands)])

    def _rename(self, seat: int) -> None:
        def accept(typed: str) -> None:
            name = usable_name(typed, seat, self._others(seat))
            self._players[seat] = replace(self._players[seat], name=name)
            corrected = _("That name was empty or taken, so this player is now {name}.")
            self._note = "" if name == tidy_name(typed) else corrected.format(name=name)

        self.nav.push("name", emblem=EMBLEMS[seat], text=self._players[seat].name, accept=accept)

    def _start(self) -> None:
        setup = Setup(self._game.name, tuple(self._players), frozenset(self._rules), self._first)
        last = LastSetup(setup, self._free_undo, frozenset(self._aids))
        chosen = self._settings.chosen
        self._settings.change(
            last_setups={**chosen.last_setups, setup.game: last}, games_tried=chosen.with_tried(setup.game)
        )
        self.nav.go("play", saved=SavedGame(new_match(setup, random_seed()), last.free_undo, aids=last.aids))


@cache
def _table_sizes(game: str, rules: frozenset[str]) -> list[int]:
    sizes = []
    for size in range(1, MOST_PLAYERS + 1):
        with suppress(SetupError):
            new_match(Setup(game, (Player.computer(Level.EASY),) * size, rules), 0)
            sizes.append(size)
    return sizes


def _include(chosen: set[str], name: str, on: bool) -> None:
    (chosen.add if on else chosen.discard)(name)
