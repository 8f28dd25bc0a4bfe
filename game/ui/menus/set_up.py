"""Who plays, who starts, and by which rules."""

from dataclasses import replace
from functools import partial

from game.engine.setup import HandMode, Level, Player, Setup, tidy_name
from game.games import new_match
from game.games.swivel import rules as swivel
from game.games.tower import rules as tower
from game.i18n import _
from game.storage.preferences import LastSetup
from game.storage.saved_game import SavedGame
from game.ui import words
from game.ui.icons import Icon
from game.ui.menus.name_entry import NameEntry
from game.ui.menus.new_game import (
    LOAD_VIEW,
    OPEN_COLOURS,
    THREES,
    default_players,
    in_this_language,
    random_seed,
    usable_name,
)
from game.ui.shell import navigation
from game.ui.shell.app import App
from game.ui.shell.screen import Screen, game_icon
from game.ui.theme import EMBLEMS, SMALL
from game.ui.widgets.controls import Button, Toggle
from game.ui.widgets.display import Label, Picture
from game.ui.widgets.layout import Column, Grid, Row, Widget

_KINDS = (None, *Level)


class SetUp(Screen):
    name = "set-up"

    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        last = app.preferences.last_setups.get(game) or LastSetup(Setup(game, _first_players(game)))
        self._game, self._is_tower = game, game == tower.NAME
        self._players, self._first = in_this_language(last.setup.players), last.setup.first
        self._rules, self._aids, self._free_undo = set(last.setup.rules), set(last.aids), last.free_undo
        self._note, self._warmed = "", False
        self._replaces_a_game = app.store.has_unfinished(game)
        # So that a name comes back when a seat goes round the computers and returns to a person.
        self._names = {seat: player.name for seat, player in enumerate(self._players) if player.is_person}

    def usual_focus(self) -> str:
        return "start"

    def update(self, seconds: float) -> bool:
        """Swivel's computers start up now, so that they do not slow the game's opening."""
        if not (self._is_tower or self._warmed or all(player.is_person for player in self._players)):
            from game.games.swivel.bots import api

            self._warmed = True
            self.app.thinker.ask(api.warm_up)
        return False

    def build(self) -> Widget:
        most = tower.MOST_PLAYERS if self._is_tower else swivel.MOST_PLAYERS
        youngest = _("The flag shows who starts. The rulebook says: the youngest.")
        oldest = _("The flag shows who starts. The rulebook says: the oldest.")
        hands = _(
            "Assisted: click, with the loose columns marked. Free: feel for them yourself. "
            "Manual: steer the column all the way."
        )
        add = Button(
            "add", _("Add a player"), self._add, Icon.PLUS, enabled=len(self._players) < most, size=SMALL
        )
        body: list[Widget | None] = [
            *map(self._player_row, range(len(self._players))),
            Row(add, Label(youngest if self._is_tower else oldest, SMALL, "soft_ink").growing()),
            Label(hands, SMALL, "soft_ink") if self._is_tower else None,
            Grid(self._toggles(), 250),
        ]
        start = Button("start", _("Start"), self._start, Icon.PLAY, primary=True)
        shelved = Label(_("The game you have not finished will wait under Replays."), SMALL, "soft_ink")
        note = Label(self._note, SMALL, "alert") if self._note else shelved if self._replaces_a_game else None
        footer = Column(note, Row(self.back_button(), start.growing()))
        return self.sheet(game_icon(self._game), words.game_name(self._game), body, footer, 860)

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
            (hand if player.is_person else Widget()).wide(140) if self._is_tower else None,
        ]
        who, tools = (Picture(EMBLEMS[seat], 40), name.growing()), [button.icon_only() for button in order]
        if self.app.layout_room.width < (820 if self._is_tower else 680):
            return Column(Row(*who, *tools, gap=6), Row(Widget().wide(40), *choices, gap=6), gap=6)
        return Row(*who, *choices, *tools, gap=6)

    def _toggles(self) -> list[Widget]:
        if self._is_tower:
            rules = {
                tower.COOPERATIVE: _("Build together, as high as you can"),
                tower.THREE_LIVES: _("Three lives each"),
                tower.FIRST_FALL: _("End at the first fall"),
            }
            aids = {} if tower.COOPERATIVE in self._rules else {LOAD_VIEW: _("Allow the weight view")}
        else:
            rules = {
                swivel.TOP_ONLY: _("Only the top tier turns"),
                swivel.MIDDLE_CARRIES_TOP: _("The middle tier carries the top"),
                swivel.ANY_LINE_ENDS: _("Any line ends the game"),
            }
            aids = {THREES: _("Mark every three in a line"), OPEN_COLOURS: _("Play with colours in the open")}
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
        return tower.fewest_players(frozenset(self._rules)) if self._is_tower else swivel.FEWEST_PLAYERS

    def _others(self, seat: int) -> list[Player]:
        return self._players[:seat] + self._players[seat + 1 :]

    def _set_rule(self, rule: str, on: bool) -> None:
        if self._is_tower:
            self._rules.clear()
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

        self.app.push(NameEntry(self.app, EMBLEMS[seat], self._players[seat].name, accept))

    def _start(self) -> None:
        setup = Setup(self._game, tuple(self._players), frozenset(self._rules), self._first)
        last = LastSetup(setup, self._free_undo, frozenset(self._aids))
        chosen = self.app.preferences
        self.app.prefer(
            last_setups={**chosen.last_setups, self._game: last}, games_tried=chosen.with_tried(self._game)
        )
        navigation.play(self.app, SavedGame(new_match(setup, random_seed()), last.free_undo, aids=last.aids))


def _first_players(game: str) -> tuple[Player, ...]:
    """A first game of Swivel is against a computer, which needs no secret deal before the first move."""
    first, second = default_players()
    return first, second if game == tower.NAME else Player.computer(Level.EASY)


def _include(chosen: set[str], name: str, on: bool) -> None:
    (chosen.add if on else chosen.discard)(name)
