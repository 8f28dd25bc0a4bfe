"""Where each figure is and how it stands, from frame to frame. It draws nothing.

A scene gives it a cue, made only of what everyone at the table can see. So no figure can show a secret.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from game.ui.cast.acting import Act, Performance, Stance, performance
from game.ui.cast.models import Part, load
from game.ui.cast.reach import Reach
from game.ui.cast.skeleton import EYES, Skeletons
from game.ui.render.orbit import FRONT, Shot
from game.ui.render.spatial import UP, Array, rotate, spin

EASING_RATE, REACTION_SECONDS = 9.0, 1.8
BLINK_AT, BLINK_SECONDS = 0.5, 0.16
MOST_TURN, MOST_NOD = 0.6, 0.38
# A reaction to a move shows only on a figure that has nothing stronger to do.
_AT_LEISURE = (Act.WATCH, Act.PLAY, Act.SIT_OUT)
_EXPRESSIONS = [*EYES, Part.SHUT_EYES, Part.GLAD_EYES, Part.SMILE, Part.GRIN, Part.GASP, Part.FROWN]
_HOP, _SWAY, _NOD, _TURN = map(Stance._fields.index, ("hop", "sway", "nod", "turn"))
# What is eased for each figure: its stance, and then these.
_PLACE, _SIZE, _HEADING = slice(-5, -2), -2, -1
_NEAR_ENOUGH = np.array(
    [*Stance(*[0.004] * len(Stance._fields))._replace(hop=0.1), 0.2, 0.2, 0.2, 0.003, 0.004]
)


@dataclass(frozen=True)
class Cue:
    # By seat.
    acts: Sequence[Act]
    places: Array
    sizes: Array
    # The piece in play, which they watch.
    focus: Array
    # Their places turn with the camera, so that they never come between it and the game.
    circling: bool = False
    # Whose turn it is, and who has won.
    marked: int | None = None
    crowned: int | None = None
    reach: Reach | None = None
    # Those who share a win. Each has a crown too.
    co_winners: Sequence[int] = ()
    # The height of what each stands on, if the scene has steps of its own. Otherwise they are given stools.
    floors: Array | None = None
    # Everyone else is in the shade.
    spotlit: int | None = None
    # Draws whatever goes round with them, given how far they have come.
    carry: Callable[[float], None] | None = None


class Troupe:
    def __init__(self, names: Sequence[str]) -> None:
        self.names, self._skeletons = names, Skeletons([load(name) for name in names])
        self.acts = [Act.WATCH] * len(names)
        # How far round the table circling figures have come.
        self.circled = 0.0
        # The seconds for which each has kept up its act, and for which its reaction will last.
        self._ages, self._reactions = np.zeros(len(names)), dict[int, tuple[Act, float]]()
        self._eased: Array | None = None
        self._stride = 0.0
        # Where each is now, leaving out any hop. One above the table is on a stool.
        self.places: Array = np.zeros((len(names), 3))
        self.moving = False

    def react(self, acts: Mapping[int, Act]) -> None:
        self._reactions |= {seat: (act, REACTION_SECONDS) for seat, act in acts.items()}

    def pose(self, cue: Cue, shot: Shot, seconds: float, calm: bool) -> Array:
        """As `Skeletons.pose`. `calm` figures change their stance at once, and keep still in it."""
        shows = self._cast(cue, seconds, calm)
        keep = 0.0 if calm or self._eased is None else math.exp(-EASING_RATE * seconds)
        lag = math.remainder((shot.yaw - FRONT) * cue.circling - self.circled, math.tau)
        lag_left = lag * keep**2 if abs(lag) > 0.003 else 0.0
        self.circled += lag - lag_left
        goal = self._goal(cue, shot, shows)
        gap = (goal if self._eased is None else self._eased) - goal
        gap *= keep * np.any(np.abs(gap) > _NEAR_ENOUGH)
        self._eased = eased = goal + gap

        lengths = np.array([show.seconds for show in shows])
        vigour = np.clip(np.minimum(8 * self._ages, 2.5 * (lengths - self._ages)), 0, 1) * (not calm)
        beats = np.sin(math.tau * self._ages * [show.beats_a_second for show in shows])
        swings = np.array([show.swing for show in shows]) * (vigour * beats)[:, None]
        swings[:, _HOP] = np.abs(swings[:, _HOP])
        # Whoever is on the way to another place waddles there.
        self._stride += 22 * seconds
        hurry = np.minimum(1, np.linalg.norm(gap[:, _PLACE], axis=1) / 25 + 12 * abs(lag_left))
        steps = np.sin(self._stride + 2 * np.arange(len(shows))) * hurry
        swings[:, _HOP] += 6 * np.abs(steps)
        swings[:, _SWAY] += 0.09 * steps
        lively = not calm and bool(np.any(self._ages < lengths))
        self.moving = lively or bool(gap.any() or lag_left or self._reactions)

        places = self.places = rotate(spin(UP, self.circled), eased[:, _PLACE])
        stances = eased[:, : len(Stance._fields)] + swings
        poses = self._skeletons.pose(stances, places, eased[:, _HEADING] + self.circled, eased[:, _SIZE])
        self._express(poses, shows, calm)
        return poses

    def _cast(self, cue: Cue, seconds: float, calm: bool) -> list[Performance]:
        left = {seat: (act, time - seconds) for seat, (act, time) in self._reactions.items()}
        self._reactions = {seat: each for seat, each in left.items() if each[1] > 0 and not calm}
        self._ages += seconds
        for seat, act in enumerate(cue.acts):
            if act in _AT_LEISURE and seat in self._reactions:
                act = self._reactions[seat][0]
            if act is not self.acts[seat]:
                # A little out of step, or they would move as one.
                self.acts[seat], self._ages[seat] = act, -0.04 * (seat % 4)
        return [performance(name, act) for name, act in zip(self.names, self.acts, strict=True)]

    def _goal(self, cue: Cue, shot: Shot, shows: Sequence[Performance]) -> Array:
        """They face between the game and the camera, as actors do, and look up to a camera that is high."""
        back = spin(UP, -self.circled)
        to_focus = rotate(back, cue.focus) - cue.places - UP * 65 * cue.sizes[:, None]
        to_middle = np.arctan2(-cue.places[:, 1], -cue.places[:, 0])
        to_camera = FRONT if cue.circling else shot.yaw
        headings = to_camera + 0.42 * np.sin(to_middle - to_camera)
        turns = MOST_TURN * np.sin(np.arctan2(to_focus[:, 1], to_focus[:, 0]) - headings)
        nods = np.clip(-0.5 * np.arctan2(to_focus[:, 2], np.hypot(*to_focus[:, :2].T)), -MOST_NOD, MOST_NOD)
        stances, watching = np.array([show.stance for show in shows]), [show.watching for show in shows]
        stances[:, _TURN] += turns * watching
        stances[:, _NOD] += nods * watching - 0.6 * max(0.0, min(shot.pitch, 1.1) - 0.35)
        return np.column_stack([stances, cue.places, cue.sizes, headings])

    def _express(self, poses: Array, shows: Sequence[Performance], calm: bool) -> None:
        """Hides all but one pair of eyes and one mouth. Each blinks once, soon after its act begins."""
        shown = np.zeros(poses.shape[:2])
        for seat, show in enumerate(shows):
            shown[seat, [*(EYES if show.eyes is None else [show.eyes]), show.mouth]] = 1
        poses[:, _EXPRESSIONS, 3] *= shown[:, _EXPRESSIONS]
        if not calm:
            poses[:, EYES, 8] = np.clip(2 * np.abs(self._ages - BLINK_AT) / BLINK_SECONDS, 0.12, 1)[:, None]
