"""An evening's score: between two games, and after the last."""

from game.i18n import _, aloud
from game.modes.evening import Evening
from game.modes.scoreboard import Scoreboard
from game.ui import words
from game.ui.faces import faces_of
from game.ui.games import ui_of
from game.ui.icons import Icon
from game.ui.shell import routes
from game.ui.shell.screen import Screen, Services
from game.ui.star_words import about_stars
from game.ui.theme import HEADING, SMALL
from game.ui.widgets.cards import repeat_button
from game.ui.widgets.controls import Button
from game.ui.widgets.display import Label, Picture
from game.ui.widgets.layout import Column, Row, Widget

POINTS_WIDTH = 40


class Scores(Screen):
    name = "scores"

    def __init__(self, services: Services, mode: Evening) -> None:
        super().__init__(services)
        self._mode, self._scenery, self._board = mode, services.scenery, mode.scoreboard

    def enter(self) -> None:
        # Or the last game's loser would be the only one in sight beside the card.
        self._scenery.figures.cue = None
        if any(player.spoken for player in self._board.players):
            self._scenery.sounds.voice.say(aloud("Here are your stars. On to the next game!"))

    def usual_focus(self) -> str:
        return "next"

    def facts(self) -> dict[str, object]:
        return {"totals": self._board.totals}

    def back(self) -> None:
        self.nav.go(routes.Menu)

    def build(self) -> Widget:
        board = self._board
        ui, seats = ui_of(board.next_game), board.seated().seats
        resting = words.listed(
            words.player_name(board.players, each) for each in _by_rank(board) if each not in seats
        )
        note = Column(
            Label(_("Sitting this one out: {names}").format(names=resting), SMALL, "accent"),
            Label(_("Everyone takes a turn, the leaders first. Ties are drawn by lot."), SMALL, "soft_ink"),
            gap=0,
        )
        menu = Button("menu", _("Menu"), self.back, Icon.HOME)
        go = Button("next", _("Next: {game}").format(game=ui.title()), self._next, ui.icon, primary=True)
        title = _("After game {number} of {total}").format(number=len(board.points), total=len(board.games))
        footer = Row(menu, go.growing(), repeat_button(self._scenery.sounds.voice))
        return self.sheet(Icon.MOON, title, [note if resting else None, *_table(board)], footer, 720)

    def _next(self) -> None:
        self.nav.go(routes.PlayScreen, self._mode.next())


class FinalScore(Screen):
    name = "final-score"

    def __init__(self, services: Services, board: Scoreboard) -> None:
        super().__init__(services)
        self._board = board

    def build(self) -> Widget:
        return self.sheet(Icon.MOON, _("The score"), [*_table(self._board)], self.back_button(), 720)


def _by_rank(board: Scoreboard) -> list[int]:
    return sorted(range(len(board.players)), key=board.ranks.__getitem__)


def _table(board: Scoreboard) -> list[Widget]:
    played, faces = len(board.points), faces_of(board.players)
    heads = (
        Picture(ui_of(game).icon, 28, "accent" if index < played else "soft_ink").wide(POINTS_WIDTH)
        for index, game in enumerate(board.games)
    )
    rows: list[Widget] = [Row(Widget().growing(), *heads, Picture(Icon.STAR, 34).wide(60), gap=4)]
    for player in _by_rank(board):
        points = [str(row[player]) for row in board.points] + ["·"] * (len(board.games) - played)
        rows.append(
            Row(
                Picture(faces[player], 48),
                Widget().wide(4),
                Label(words.player_name(board.players, player), HEADING, one_line=True).growing(),
                *(Label(each, centred=True).wide(POINTS_WIDTH) for each in points),
                Label(str(board.totals[player]), HEADING, "accent", centred=True).wide(60),
                gap=4,
            )
        )
    rules = {game: board.options_of(game) for game in board.games}
    return [*rows, Label(about_stars(rules, len(board.players)), SMALL, "soft_ink")]
