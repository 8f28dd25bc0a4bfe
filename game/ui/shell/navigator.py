"""The stack of screens. Only the top one runs."""

from collections.abc import Callable
from typing import Concatenate, Generic, ParamSpec, Protocol, TypeVar

from game.ui.timeline import Timeline
from game.ui.widgets.page import Page


class Stacked(Protocol):
    def usual_focus(self) -> str | None: ...
    def enter(self) -> None: ...
    def cover(self) -> None: ...
    def close(self) -> None: ...


S = TypeVar("S", bound=Stacked)
C = TypeVar("C")
P = ParamSpec("P")


class Navigator(Generic[S, C]):
    """A screen is made from the services, and the arguments of whoever opens it."""

    def __init__(self, services: C, page: Page, timeline: Timeline) -> None:
        self._services, self._page, self._timeline = services, page, timeline
        self._screens: list[S] = []
        self._focus_beneath: list[str | None] = []
        # Called whenever the top screen is about to change.
        self.on_change: Callable[[], None] = lambda: None
        self.running = True

    @property
    def top(self) -> S:
        return self._screens[-1]

    @property
    def empty(self) -> bool:
        return not self._screens

    def go(self, make: Callable[Concatenate[C, P], S], /, *args: P.args, **kwargs: P.kwargs) -> None:
        """Closes every screen and shows this one."""
        self.close_all()
        self.push(make, *args, **kwargs)

    def link(
        self, make: Callable[Concatenate[C, P], S], /, *args: P.args, **kwargs: P.kwargs
    ) -> Callable[[], None]:
        """A button's callback, which pushes that screen."""
        return lambda: self.push(make, *args, **kwargs)

    def push(self, make: Callable[Concatenate[C, P], S], /, *args: P.args, **kwargs: P.kwargs) -> None:
        self._leave_top()
        screen = make(self._services, *args, **kwargs)
        self._screens.append(screen)
        self._focus_beneath.append(self._page.focus)
        screen.enter()
        self._page.reset(screen.usual_focus(), screen.usual_focus())

    def pop(self) -> None:
        self._leave_top()
        self._screens.pop().close()
        self.top.enter()
        focus, usual = self._focus_beneath.pop(), self.top.usual_focus()
        self._page.reset(usual and (focus or usual), usual)

    def pop_to(self, screen: S) -> None:
        while self.top is not screen:
            self.pop()

    def close_all(self) -> None:
        self.on_change()
        self._timeline.hurry()
        self._focus_beneath.clear()
        while self._screens:
            self._screens.pop().close()

    def quit(self) -> None:
        self.running = False

    def _leave_top(self) -> None:
        self.on_change()
        if self._screens:
            self.top.cover()
            self._timeline.hurry()
