"""An evening's score between two games, and its podium after the last."""

from collections.abc import Hashable

from panda3d.core import NodePath

from game.i18n import _, aloud, ngettext
from game.modes.evening import Evening
from game.ui import words
from game.ui.faces import faces_of
from game.ui.games import ui_of
from game.ui.icons import Icon
from game.ui.room import confetti
from game.ui.shell import routes
from game.ui.shell.screen import Screen, Services
from game.ui.theme import GOLD, HEADING, SMALL, TITLE, Rgb
from game.ui.timeline import overshoot
from game.ui.widgets.cards import repeat_button
from game.ui.widgets.controls import Button
from game.ui.widgets.display import Label, Picture
from game.ui.widgets.layout import Aligned, Column, Row, Size, Widget
from game.ui.widgets.painter import Painter

MEDALS: tuple[Rgb, ...] = (GOLD, (0.80, 0.82, 0.86), (0.85, 0.60, 0.38))
POINTS_WIDTH = 40
# A step is as wide as its players need, until the whole podium is this wide.
PLAYER_WIDTH, PODIUM_WIDTH = 150, 660


class Scores(Screen):
    def __init__(self, services: Services, mode: Evening) -> None:
        super().__init__(services)
        self._mode, self._scenery, self._area = mode, services.scenery, services.area
        self._evening = evening = mode.scoreboard
        self.name = "podium" if evening.over else "scores"
        self._order = sorted(range(len(evening.players)), key=evening.ranks.__getitem__)
        self._faces, self._risen = faces_of(evening.players), 0.0

    def enter(self) -> None:
        evening, sounds = self._evening, self._scenery.sounds
        # Or the last game's loser would be the only one in sight beside the card.
        self._scenery.figures.cue = None
        if evening.over:
            sounds.play("fanfare")
            self._scenery.timeline.play(confetti.SECONDS, self._celebrate)
        if any(player.spoken for player in evening.players):
            winners = [words.spoken_winner(evening.players, each) for each in evening.podium[0]]
            sounds.voice.say(
                *(winners if evening.over else [aloud("Here are your stars. On to the next game!")])
            )

    def usual_focus(self) -> str:
        return "menu" if self._evening.over else "next"

    def status(self) -> Hashable:
        return self._risen

    def facts(self) -> dict[str, object]:
        return {"totals": self._evening.totals}

    def back(self) -> None:
        self.nav.go(routes.Menu)

    def build(self) -> Widget:
        evening = self._evening
        menu = Button("menu", _("Menu"), self.back, Icon.HOME, primary=evening.over)
        repeat = repeat_button(self._scenery.sounds.voice)
        if evening.over:
            names = words.listed(map(self._name, evening.podium[0]))
            title = ngettext("{names} wins the evening!", "{names} win the evening!", len(evening.podium[0]))
            return self.sheet(
                Icon.CROWN,
                title.format(names=names),
                [self._podium(), *self._table()],
                Row(menu.growing(), repeat),
                720,
            )
        game, seats = evening.next_game, evening.seated().seats
        resting = words.listed(self._name(each) for each in self._order if each not in seats)
        note = Column(
            Label(_("Sitting this one out: {names}").format(names=resting), SMALL, "accent"),
            Label(_("Everyone takes a turn, the leaders first. Ties are drawn by lot."), SMALL, "soft_ink"),
            gap=0,
        )
        go = Button(
            "next",
            _("Next: {game}").format(game=ui_of(game).title()),
            self._next,
            ui_of(game).icon,
            primary=True,
        )
        title = _("After game {number} of {total}").format(
            number=len(evening.points), total=len(evening.games)
        )
        return self.sheet(
            Icon.MOON,
            title,
            [note if resting else None, *self._table()],
            Row(menu, go.growing(), repeat),
            720,
        )

    def _name(self, player: int) -> str:
        return words.player_name(self._evening.players, player)

    def _table(self) -> list[Widget | None]:
        evening, played = self._evening, len(self._evening.points)
        heads = (
            Picture(ui_of(game).icon, 28, "accent" if index < played else "soft_ink").wide(POINTS_WIDTH)
            for index, game in enumerate(evening.games)
        )
        rows: list[Widget | None] = [Row(Widget().growing(), *heads, Picture(Icon.STAR, 34).wide(60), gap=4)]
        for player in self._order:
            points = [str(row[player]) for row in evening.points] + ["·"] * (len(evening.games) - played)
            rows.append(
                Row(
                    Picture(self._faces[player], 48),
                    Widget().wide(4),
                    Label(self._name(player), HEADING, one_line=True).growing(),
                    *(Label(each, centred=True).wide(POINTS_WIDTH) for each in points),
                    Label(str(evening.totals[player]), HEADING, "accent", centred=True).wide(60),
                    gap=4,
                )
            )
        return [*rows, Label(words.about_stars(), SMALL, "soft_ink")]

    def _podium(self) -> Widget:
        podium, room, grown = self._evening.podium, self._area.room, overshoot(self._risen)
        size = min(1.0, (room.height - 150) / 500)
        width = min(PLAYER_WIDTH, min(PODIUM_WIDTH, room.width - 110) / sum(map(len, podium.values())))
        steps = []
        for rank, players in podium.items():
            side = min(width - 6, (110 if rank == 0 else 80) * size)
            figures = (
                Column(
                    Picture(Icon.CROWN, 44 * size, scale=grown) if rank == 0 else None,
                    Picture(self._faces[player], side, scale=grown),
                    # In a crowd there is no room for names. The table below has them.
                    Label(self._name(player), centred=True, one_line=True) if width > 110 else None,
                    gap=2,
                ).wide(width)
                for player in players
            )
            step = Column(Row(*figures, gap=0), _Step(rank, (120 - 28 * rank) * size), gap=2)
            steps.append(Aligned(step.wide(width * len(players)), down=1))
        # The winners stand in the middle.
        return Aligned(Row(*steps[1:2], steps[0], *steps[2:], gap=4))

    def _celebrate(self, share: float) -> None:
        self._risen = min(1, 4 * share)
        self._scenery.confetti.draw(share, self._scenery.orbit.subject)

    def _next(self) -> None:
        self.nav.go(routes.PlayScreen, self._mode.next())


class _Step(Label):
    def __init__(self, rank: int, height: float) -> None:
        super().__init__(str(rank + 1), TITLE if height > 60 else HEADING, centred=True)
        self._colour, self._height = MEDALS[rank], height

    def measure(self, painter: Painter, room: float) -> Size:
        return room, self._height

    def draw(self, painter: Painter, parent: NodePath) -> None:
        painter.box(parent, self.rect, self._colour, 8, edge=painter.theme.soft_ink, border=1.5)
        super().draw(painter, parent)
