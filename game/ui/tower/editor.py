"""Sets up a tower, and shows what the simulation makes of it."""

from collections.abc import Hashable, Sequence
from functools import partial

from game.games.tower.model import EMPTY_ROW, Model, Seat, stands
from game.games.tower.pieces import (
    COLUMN_COLOURS,
    DOUBTFUL_GAP,
    FACES,
    FRESH_TOWER,
    OF_EACH_COLOUR,
    Colour,
    gap_between,
    spelt,
)
from game.i18n import _
from game.ui.icons import Icon
from game.ui.shell.screen import Services
from game.ui.study.desk import CAPTION, ERASER, captioned, eraser, palette
from game.ui.study.editor import Editor
from game.ui.study.puzzle_maker import Recipe
from game.ui.theme import SMALL, Paint
from game.ui.tower.pictures import COLUMN_PAINTS
from game.ui.tower.seat_grid import BADGES, Cursor, SeatGrid
from game.ui.widgets.controls import Button
from game.ui.widgets.display import Label, Picture
from game.ui.widgets.layout import Row, Widget
from physics.dimensions import RINGS, SOCKETS

# With more, a search that finds nothing would take too long.
MOST_ROLLS = 3


class TowerEditor(Editor[Model]):
    def __init__(self, services: Services, model: Model) -> None:
        super().__init__(services, model)
        self._thinker, self._cursor = services.thinker, Cursor()
        self._brush: str = Colour.RED
        # Whether it stands after each pull that has been simulated. None is no pull.
        self._answers: dict[Seat | None, bool] = {}
        self._waiting: list[Seat | None] = []

    def enter(self) -> None:
        self._ask()

    def cover(self) -> None:
        self._thinker.abort()

    def changed(self) -> None:
        storey, socket = self._cursor.seat
        self._cursor.seat, self._answers = (min(storey, len(self.position.rows) - 1), socket), {}
        self._ask()

    def update(self, seconds: float) -> bool:
        """The pulls may take many seconds, and drawing the room all that time would only slow them."""
        if self._waiting and (answer := self._thinker.poll_patiently()) is not None:
            self._answers[self._waiting[0]] = answer
            self._ask()
        return None in self._waiting

    def status(self) -> Hashable:
        return len(self._answers)

    def facts(self) -> dict[str, object]:
        scale = self.services.area.scale
        return {
            "rows": self.position.rows,
            "seats": [(x * scale, y * scale) for x, y in self._grid.places().values()],
            "needed": sorted(seat for seat, stood in self._answers.items() if seat and not stood),
            "waiting": len(self._waiting),
        }

    def build(self) -> Widget:
        model, count = self.position, len(self.position.rows)
        spared = {seat: stood for seat, stood in self._answers.items() if seat}
        self._grid = SeatGrid(model, spared, self._cursor, self._put)
        fewer, more = (
            Button(
                name, text, partial(self.change, Model(rows)), icon, enabled=1 <= len(rows) <= RINGS
            ).icon_only()
            for name, text, rows, icon in (
                ("fewer", _("Take off the top ring"), model.rows[:-1], Icon.MINUS),
                ("more", _("Add a ring"), (*model.rows, EMPTY_ROW), Icon.PLUS),
            )
        )
        fresh = partial(self.change, Model(tuple(spelt(FRESH_TOWER).split("/"))))
        brushes = [*_named_paints(COLUMN_COLOURS), eraser()]
        meanings = {
            True: _("The tower stands if this column is pulled with a perfectly steady hand."),
            False: _("The tower falls if this column is pulled."),
        }
        tools = [
            captioned(_("Put on the rings"), palette("brush", brushes, self._brush, self._take)),
            captioned(
                _("Rings. Number 1 is on the table."),
                Row(fewer, Label(str(count), centred=True).growing(), more),
            ),
            Button("fresh", _("A full tower"), fresh, Icon.TOWER, size=SMALL),
            *(
                Row(Picture(BADGES[key], 22), Label(text, CAPTION).growing(), gap=6)
                for key, text in meanings.items()
            ),
        ]
        recipe = _recipe(model, falls=self._answers.get(None) is False)
        return self.laid_out(self._grid, tools, _flaw_text(model), self._news(), recipe)

    def _news(self) -> str:
        if None not in self._answers:
            return _("Thinking…")
        if not self._answers[None]:
            return _("In the simulation, this tower falls.")
        if self._waiting:
            return _("In the simulation, this tower stands. Trying each column…")
        return _("In the simulation, this tower stands.")

    def _ask(self) -> None:
        """One simulation at a time, so that a change never waits for more than one."""
        model = self.position
        wanted: list[Seat | None] = [None, *(model.pulls() if self._answers.get(None) else ())]
        self._waiting = [] if _flaw_text(model) else [each for each in wanted if each not in self._answers]
        if self._waiting:
            self._thinker.ask(stands, model, self._waiting[0])

    def _take(self, brush: str) -> None:
        self._brush = brush

    def _put(self, seat: Seat) -> None:
        self.change(self.position.with_column(seat, None if self._brush == ERASER else Colour(self._brush)))


def _named_paints(colours: Sequence[Colour]) -> list[tuple[str, Paint, str]]:
    names = {
        Colour.RED: _("Red"),
        Colour.BLUE: _("Blue"),
        Colour.YELLOW: _("Yellow"),
        Colour.GREEN: _("Green"),
        Colour.WHITE: _("White"),
        Colour.BLACK: _("Black"),
    }
    return [(colour, COLUMN_PAINTS[colour], names[colour]) for colour in colours]


def _flaw_text(model: Model) -> str:
    if colour := model.overused:
        sentence = _("{colour}: the box has only {count} columns of each colour.")
        return sentence.format(colour=_named_paints([colour])[0][2], count=OF_EACH_COLOUR)
    if (level := model.bare_storey) is not None:
        return _("Ring {number} needs columns to carry the next one.").format(number=level + 1)
    return ""


def _recipe(model: Model, falls: bool) -> Recipe:
    free, refusal = SOCKETS - len(model.storeys[-1]), ""
    if falls:
        refusal = _("In the simulation, this tower falls.")
    elif len(model.rows) < 2 or not free:
        refusal = _("A puzzle needs two rings or more, and a free seat on the top one.")
    elif any(gap_between(storey) > DOUBTFUL_GAP for storey in model.storeys[:-1]):
        refusal = _("One side of a ring has no column, which is too risky for a puzzle.")
    # The last ring of the box gets no other on top of it.
    most = min(MOST_ROLLS, free) if len(model.rows) == RINGS else MOST_ROLLS
    return Recipe(
        _("The solver moves one column for each of these rolls, and the tower must not fall."),
        _("Add up to three rolls, in order"),
        _named_paints(FACES),
        lambda rolls: len(rolls) <= most,
        _("No safe way to play these rolls was found."),
        refusal,
    )
