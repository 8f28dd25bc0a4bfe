"""The tower's flat view: when its plan is on show, and what is marked on it."""

from collections.abc import Callable

from game.engine.setup import HandMode
from game.games.tower.rules import NAME, Phase, TowerView
from game.ui.play.flat_view import FlatView
from game.ui.play.parts import Kit
from game.ui.room.scenery import Scenery
from game.ui.tower.controller import TowerController
from game.ui.tower.ghost_hand import gesture_on_plan
from game.ui.tower.plan import Aim, Plan, PlanMarks
from game.ui.tower.situation import Situation
from game.ui.tower.turn_marks import TurnMarks
from game.ui.widgets.ghost_hand import Gesture
from game.ui.widgets.layout import Widget


class FlatTower(FlatView):
    def __init__(self, scenery: Scenery, standing: Callable[[], TowerView | None]) -> None:
        """`standing` gives the tower to draw, or None while it must be seen in 3D."""
        super().__init__(scenery.orbit.choices.flat, NAME)
        self._stage, self._standing, self._plan = scenery.stage, standing, Plan()

    @property
    def shown(self) -> bool:
        return self._view is not None

    def picture(self) -> Widget:
        return self._plan.widget()

    def draw(self) -> None:
        if (view := self._view) and self._plan.show(view, *self._marks(view)):
            self._stage.touch()

    def facts(self) -> dict[str, object]:
        if (view := self._view) is None:
            return super().facts()
        layout, marks = self._plan.in_pixels(view), self._marks(view)[0]
        return {
            **super().facts(),
            "storeys": view.storeys,
            "rings": [layout.centre(storey) for storey in range(layout.storeys)],
            "columns": layout.columns(view),
            "seats": layout.free_seats(view),
            "hand_at": None if view.hand is None else layout.hand,
            "marked": {"loose": sorted(marks.loose), "firm": sorted(marks.firm)},
        }

    @property
    def _view(self) -> TowerView | None:
        return self._standing() if self.chosen else None

    def _marks(self, view: TowerView) -> tuple[PlanMarks, Aim]:
        return PlanMarks(), Aim(view.gripped)


class PlayedFlat(FlatTower):
    """The plan is for choosing. It stands aside once a column moves, until a person must choose again."""

    def __init__(self, kit: Kit, now: Situation, controller: TowerController, marking: TurnMarks) -> None:
        super().__init__(kit.scenery, lambda: None if self._aside else now.view)
        self._submitter, self._now, self._controller, self._marking = kit.submitter, now, controller, marking
        self._aside = False

    def toggle(self) -> None:
        super().toggle()
        self._aside = False
        if self.chosen:
            self._marking.weighed = None

    def follow(self) -> None:
        now, table = self._now, self._now.table
        # A tap is over in a moment, and leaves its answer on the plan.
        tapping = now.view.phase is Phase.PULL and now.view.gripped is None
        moving = table.toppled or table.in_hand or (table.busy and not tapping)
        carrying = now.view.phase is Phase.PLACE and now.player.hand is HandMode.MANUAL
        if moving or carrying or self._marking.weighed is not None or now.view.ending:
            self._aside = True
        elif self._submitter.ready:
            self._aside = False
        self._controller.use_plan(self._plan if self.shown else None)

    def gesture(self) -> Gesture | None:
        layout = self._controller.plan
        marked = self._marking.ticks.either
        return gesture_on_plan(self._now, layout, self._controller.tapping, marked) if layout else None

    def _marks(self, view: TowerView) -> tuple[PlanMarks, Aim]:
        """They are the 3D tower's own, so the plan can tell no more than it does."""
        marks, hand = self._marking.marks(self._now.table.danger), self._controller.hand
        still = PlanMarks(
            takeable=frozenset(marks.takeable),
            loose=frozenset(marks.loose),
            firm=frozenset(marks.firm),
            pointed=dict(marks.pointed),
            free_sockets=frozenset(marks.free_sockets),
            safe_sockets=frozenset(marks.safe_sockets),
            prizes=marks.prizes,
            pointed_socket=marks.pointed_socket,
            weak_storey=marks.weak_storey,
            lit_storey=marks.lit_storey,
        )
        return still, Aim(marks.cursor, marks.ghost_socket, hand.waver if hand.aiming else None)
