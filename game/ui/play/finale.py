"""The show that ends an evening: the climb to the podium, an award each, and the best fall."""

from collections import deque
from collections.abc import Hashable, Sequence
from enum import StrEnum, auto
from functools import partial
from typing import NamedTuple

from game.i18n import _, aloud, ngettext
from game.modes.evening import Evening
from game.ui import words
from game.ui.awards import award_text
from game.ui.cast.acting import Act
from game.ui.faces import faces_of
from game.ui.games import ui_of
from game.ui.geometry import Point
from game.ui.icons import Icon
from game.ui.input.bindings import DIRECTIONS, Command
from game.ui.input.controller import Controller
from game.ui.input.events import Key
from game.ui.play.parts import ReplayScene
from game.ui.play.podium import PodiumScene
from game.ui.play.scores import FinalScore
from game.ui.room import confetti
from game.ui.shell import routes
from game.ui.shell.screen import Screen, Services
from game.ui.theme import BODY, HEADING, SMALL
from game.ui.widgets.cards import MARGIN, repeat_button
from game.ui.widgets.controls import Button
from game.ui.widgets.display import Label, Picture
from game.ui.widgets.layout import Aligned, Column, Padded, Panel, Row, Viewport, Widget
from game.ui.widgets.scroll import Scroll
from game.ui.widgets.shelves import Rosette
from game.ui.widgets.tiles import Tile

CLIMB_SECONDS = 1.2
# The tower stands for this long before its fall.
SUSPENSE_SECONDS = 1.5
# Confirm is also how players hurry things along. So this soon after the show has opened or been hurried,
# it hurries the show, though Rematch has the focus.
HURRYING_SECONDS = 2.0


class Part(StrEnum):
    OPENING = auto()
    CLIMB = auto()
    CROWN = auto()
    AWARD = auto()
    FALL = auto()
    END = auto()


# How long each part stays once it has stopped moving. It also waits for the voice.
HOLD_SECONDS = {Part.OPENING: 1.2, Part.CLIMB: 0.9, Part.CROWN: 1.6, Part.AWARD: 4.0, Part.FALL: 2.0}


class Beat(NamedTuple):
    part: Part
    # Whom it is about, by their places in the scoreboard.
    players: Sequence[int] = ()


class _Audience(Controller):
    """A click on the table hurries the show, and a drag still moves the camera."""

    free_camera = True

    def __init__(self, finale: "Finale") -> None:
        self._finale = finale

    def click(self, point: Point) -> None:
        self._finale.hurry()


class Finale(Screen):
    name = "podium"

    def __init__(self, services: Services, mode: Evening) -> None:
        super().__init__(services)
        self._mode, self._scenery, self._area = mode, services.scenery, services.area
        self._board = board = mode.scoreboard
        self._faces, self._awards, self._fall = faces_of(board.players), mode.awards, mode.best_fall()
        self._podium, self.controller = self._scenery.scene(PodiumScene), _Audience(self)
        self._order = sorted(range(len(board.players)), key=board.ranks.__getitem__)
        self._winners = board.podium[0]
        self._beats = deque(self._programme())
        self._climbed = [0.0] * len(board.players)
        self._replay: ReplayScene | None = None
        self._held, self._hurrying, self._fanfare_played = 0.0, HURRYING_SECONDS, False

    def _programme(self) -> list[Beat]:
        ranks = self._board.ranks
        tied = [[player for player in self._order if ranks[player] == rank] for rank in sorted(set(ranks))]
        return [
            Beat(Part.OPENING),
            *(Beat(Part.CLIMB, players) for players in reversed(tied)),
            Beat(Part.CROWN, self._winners),
            *(Beat(Part.AWARD, [player]) for player in reversed(self._order)),
            *([Beat(Part.FALL)] if self._fall else []),
            Beat(Part.END),
        ]

    @property
    def _beat(self) -> Beat:
        return self._beats[0]

    # The screen

    def enter(self) -> None:
        self._set_out_podium()
        self._begin()

    def cover(self) -> None:
        """A part that is cut short begins again afterwards."""
        self._stop()
        self._scenery.figures.cue = None

    def close(self) -> None:
        self._stop()

    def usual_focus(self) -> str:
        return "rematch"

    def status(self) -> Hashable:
        return len(self._beats), self._beat.part, self._hurrying > 0

    def facts(self) -> dict[str, object]:
        cue = self._scenery.figures.cue
        return {
            "totals": self._board.totals,
            "part": self._beat.part,
            "about": list(self._beat.players),
            "hurrying": self._hurrying > 0,
            "feet": cue and self._scenery.orbit.project(cue.places).tolist(),
        }

    def update(self, seconds: float) -> bool:
        timeline, part = self._scenery.timeline, self._beat.part
        self._hurrying -= seconds
        if part is Part.END or timeline.busy:
            return False
        self._held += seconds * timeline.speed
        if self._held < HOLD_SECONDS[part] or self._scenery.sounds.voice.speaking:
            return False
        self._go_on()
        return True

    def draw_scene(self) -> None:
        if self._replay:
            self._replay.draw()
            return
        part, about = self._beat
        crowned = () if part in (Part.OPENING, Part.CLIMB) else self._winners
        acts = [self._act(player) for player in range(len(self._climbed))]
        self._podium.show(self._climbed, acts, crowned, about[0] if part is Part.AWARD else None)

    def key(self, key: Key) -> bool:
        """Someone who moves the focus means what they press next."""
        if self.services.settings.bindings.command(key.name) in (Command.NEXT, *DIRECTIONS):
            self._hurrying = 0.0
        return False

    def back(self) -> None:
        if self._beat.part is not Part.END:
            self._hurrying = HURRYING_SECONDS
            self._only()
        elif self._hurrying <= 0:
            self.nav.go(routes.Menu)

    # The show

    def hurry(self) -> None:
        self._hurrying = HURRYING_SECONDS
        if self._beat.part is not Part.END:
            self._go_on()

    def _go_on(self) -> None:
        self._stop()
        self._beats.popleft()
        self._begin()

    def _only(self, *beats: Beat) -> None:
        """Leaves out the rest of the show, and plays these."""
        self._stop()
        self._climbed, self._beats = [1.0] * len(self._climbed), deque([*beats, Beat(Part.END)])
        self._begin()

    def _stop(self) -> None:
        self._scenery.timeline.hurry()
        if self._replay:
            # Or every knock that was left of the fall would be heard at once.
            self._scenery.sounds.skip()
            self._set_out_podium()

    def _set_out_podium(self) -> None:
        self._replay = None
        self._scenery.seat(self._board.players)
        self._podium.set_out(self._board.ranks)

    def _begin(self) -> None:
        (part, about), scenery, self._held = self._beat, self._scenery, 0.0
        self._podium.frame(min(self._climbed) < 1, about[0] if part is Part.AWARD else None)
        if any(player.spoken for player in self._board.players):
            scenery.sounds.voice.say(*self._spoken())
        if part is Part.CLIMB:
            land = partial(scenery.sounds.play, "place")
            scenery.timeline.play(CLIMB_SECONDS, partial(self._climb, about), land)
        elif part is Part.AWARD:
            scenery.sounds.play("cheer")
        elif part is Part.FALL:
            self._replay_the_fall()
        elif part is not Part.OPENING and not self._fanfare_played:
            # The winners have theirs even if the show is skipped.
            self._fanfare_played = True
            scenery.sounds.play("fanfare")
            scenery.timeline.play(confetti.SECONDS, self._throw_confetti)

    def _climb(self, players: Sequence[int], share: float) -> None:
        for player in players:
            self._climbed[player] = share

    def _throw_confetti(self, share: float) -> None:
        self._scenery.confetti.draw(share, self._scenery.orbit.subject)

    def _replay_the_fall(self) -> None:
        assert self._fall
        (saved, length), scenery = self._fall, self._scenery
        scenery.seat(saved.setup_at(length).players)
        self._replay = replay = ui_of(saved.game.name).replay_scene(scenery, self.nav, saved)
        replay.enter(0)
        replay.show(length - 1)
        scenery.figures.stage_acts({})
        scenery.timeline.wait(SUSPENSE_SECONDS, partial(replay.animate, length))

    def _act(self, player: int) -> Act:
        part, about = self._beat
        if part in (Part.OPENING, Part.CLIMB):
            if self._climbed[player] == 1:
                return Act.WAVE if player in about else Act.CLAP
            return Act.SMILE if player in about else Act.HOLD_BREATH
        if part is Part.END:
            return Act.CHEER if player in self._winners else Act.WAVE
        return Act.CHEER if player in about else Act.CLAP

    def _spoken(self) -> list[str]:
        (part, about), players = self._beat, self._board.players
        winners = [words.spoken_winner(players, winner) for winner in self._winners]
        if part is Part.AWARD:
            calls = aloud("{animal}, here is your award!"), aloud("Here is the award for {character}!")
            return [words.spoken_about(players, about[0], *calls), award_text(self._awards[about[0]]).title]
        return {
            Part.OPENING: [_opening()],
            Part.CROWN: winners,
            Part.FALL: [_best_fall()],
            Part.END: [*([] if self._fanfare_played else winners), aloud("Who wants a rematch?")],
        }.get(part, [])

    def _rematch(self) -> None:
        if self.services.inputs.by_keys and self._hurrying > 0:
            self.hurry()
        else:
            self.nav.go(routes.PlayScreen, self._mode.rematch())

    # The cards

    def build(self) -> Widget:
        room = self._area.room
        stage: Widget = Column(Aligned(self._caption()), Viewport().growing())
        if self._beat.part is Part.END:
            awards = Scroll(self._scrolled, Panel(*map(self._award_tile, self._order), padding=8, gap=8))
            awards.grows = False
            stage = Row(awards.wide(min(390, 0.5 * room.width)), stage.growing())
        return Padded(Column(stage.growing(), Aligned(self._buttons())), MARGIN)

    def _buttons(self) -> Widget:
        """They keep their places all through the show, so that hurrying never lands on another."""
        lesser = [
            Button("menu", _("Menu"), lambda: self.nav.go(routes.Menu), Icon.HOME),
            Button("score", _("The score"), self.nav.link(FinalScore, self._board), Icon.STAR),
        ]
        if self._fall:
            lesser.append(Button("fall", _("The best fall"), partial(self._only, Beat(Part.FALL)), Icon.FALL))
        listening = any(player.spoken for player in self._board.players)
        return Panel(
            Row(
                *(button if self._area.room.width >= 900 else button.icon_only() for button in lesser),
                (repeat_button(self._scenery.sounds.voice) or Widget()).wide(42) if listening else None,
                Button("next", _("Next"), self.hurry, Icon.SKIP, enabled=self._beat.part is not Part.END),
                Button("rematch", _("Rematch"), self._rematch, Icon.PLAY, primary=True),
            ),
            padding=8,
        )

    def _caption(self) -> Widget:
        part, about = self._beat
        if part is Part.OPENING:
            return self._card([Picture(Icon.TROPHY, 56)], _opening())
        if part is Part.CLIMB:
            stars = self._board.totals[about[0]]
            detail = ngettext("{n} star", "{n} stars", stars) if stars else _("Well played!")
            return self._card([Picture(Icon.STAR if stars else Icon.HEART, 56)], self._names(about), detail)
        if part is Part.AWARD:
            icon, title, sentence = award_text(self._awards[about[0]])
            pictures = [Picture(self._faces[about[0]], 64), Rosette(icon, 64)]
            return self._card(pictures, title, f"{self._names(about)} · {sentence}")
        if part is Part.FALL:
            assert self._fall
            saved, length = self._fall
            players, seat = saved.setup_at(length).players, saved.match.log[length - 1].seat
            whose = _("{name} brought it down.").format(name=words.player_name(players, seat))
            return self._card(
                [Picture(faces_of(players)[seat], 64), Picture(Icon.FALL, 56)], _best_fall(), whose
            )
        title = ngettext("{names} wins the evening!", "{names} win the evening!", len(self._winners))
        return self._card([Picture(Icon.CROWN, 56)], title.format(names=self._names(self._winners)))

    def _card(self, pictures: Sequence[Widget], title: str, detail: str = "") -> Widget:
        large = self._area.is_tall
        text = Column(
            Label(title, HEADING if large else BODY),
            Label(detail, BODY if large else SMALL, "soft_ink") if detail else None,
            gap=0,
        )
        return Panel(Row(*map(Aligned, pictures), Aligned(text)), padding=12)

    def _award_tile(self, player: int) -> Widget:
        """Pressing it gives the award again, for whoever cannot read it."""
        icon, title, sentence = award_text(self._awards[player])
        stars = Row(Picture(Icon.STAR, 18), Label(str(self._board.totals[player]), ink="accent"), gap=2)
        text = Column(
            Row(Label(self._names([player]), one_line=True).growing(), stars),
            Label(title, SMALL, "accent"),
            Label(sentence, SMALL, "soft_ink"),
            gap=0,
        )
        content = Row(
            Aligned(Picture(self._faces[player], 48)), Aligned(Rosette(icon, 48)), text.growing(), gap=6
        )
        return Tile(f"award-{player}", content, partial(self._only, Beat(Part.AWARD, [player])))

    def _names(self, players: Sequence[int]) -> str:
        return words.listed(words.player_name(self._board.players, player) for player in players)


def _opening() -> str:
    return aloud("And now, the podium!")


def _best_fall() -> str:
    return aloud("The best fall of the evening!")
