"""What a screen does with input that no widget takes. The defaults do nothing."""

from game.ui.geometry import Point
from game.ui.input.bindings import Command
from game.ui.timeline import Timeline


class Controller:
    free_camera = False

    def hurry(self) -> bool:
        """Called at each press. Ends any animation, and is true if there was one."""
        return False

    def click_ahead(self) -> None:
        """A click on the table, or Confirm, has hurried an animation. It must make no choice."""

    def flick(self) -> None:
        """A drag that the camera took was over in an instant."""

    def carry_on(self) -> None:
        """Called each frame, before the cards are built, to do what needs no press."""

    def hover(self, point: Point | None) -> None:
        pass

    def shows_a_choice(self) -> bool:
        """Whether the pointer shows what Confirm would play. If not, Confirm only brings up the cursor."""
        return True

    def press(self, point: Point) -> None:
        """A button has gone down on the table. It may become a click or a drag."""

    def click(self, point: Point) -> None:
        pass

    def right_click(self, point: Point) -> None:
        pass

    def begin_drag(self, start: Point) -> bool:
        """False leaves the drag to the camera."""
        return False

    def drag(self, point: Point) -> None:
        pass

    def end_drag(self) -> None:
        pass

    def cancel_gesture(self) -> None:
        """The player has left: whatever they hold is put back, and makes no move."""

    def command(self, command: Command) -> None:
        pass


class Spectator(Controller):
    """Moves the camera and hurries animations, as anyone at the table may."""

    free_camera = True

    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline

    def hurry(self) -> bool:
        busy = self._timeline.busy
        self._timeline.hurry()
        return busy
