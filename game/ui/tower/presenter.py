"""Shows a game of the tower: it gives the simulation its time, and follows the director's events."""

import math
from collections.abc import Hashable
from dataclasses import replace

import numpy as np

from game.director.events import Chose, Event, Played, Rewound, TableSet, TableSpent, TurnBegan
from game.games.tower.bots import hint_for
from game.games.tower.hands import nerves
from game.games.tower.intents import Ease, Pull
from game.games.tower.pieces import EMPTY_STOREY
from game.games.tower.rules import (
    COOPERATIVE,
    GiveUp,
    Phase,
    Place,
    Roll,
    Straighten,
    Take,
    Tap,
    TowerView,
    tallest,
)
from game.games.tower.table.noises import Noise, NoiseKind
from game.games.tower.table.outcome import frame_at
from game.games.tower.table.readouts import HIGH_DANGER
from game.i18n import aloud
from game.ui.play.parts import Kit, Presenter
from game.ui.reactions import Mood
from game.ui.render.spatial import UP
from game.ui.tower.audience import Fall
from game.ui.tower.camera import Staging, TurnCamera
from game.ui.tower.controller import TowerController
from game.ui.tower.cursor import in_sight
from game.ui.tower.explanations import hint_text
from game.ui.tower.feedback import NoisePlayer, rumble_of
from game.ui.tower.ghost_hand import gesture_for
from game.ui.tower.pace import Pace
from game.ui.tower.rewards import Rewards
from game.ui.tower.situation import Situation, standings_on
from game.ui.tower.turn_marks import TurnMarks
from game.ui.tower.twists import JOLT_SECONDS
from game.ui.tower.words import fall_text
from game.ui.widgets.ghost_hand import Gesture
from physics.dimensions import COLUMN_HEIGHT

DANGER_STEPS = 10
HURRIED_SECONDS = 10.0
# A computer's moves are shown this much faster than a person's.
COMPUTERS_PACE = 1.4
REBUILD_SECONDS = 1.1
# How long the fall that ends a game is left to sink in.
LAST_FALL_SECONDS = 1.4
HEARTBEAT_SECONDS = 0.75
# Danger is read this often while the tower moves.
READING_SECONDS = 0.15
# How much the die and the spare pieces shrink in each frame of a collapse.
PROPS_SHRINK = 0.12


class TowerPresenter(Presenter):
    # The die and the paw already give the eye time to follow.
    computer_pause = 0.1
    is_narrow = True

    def __init__(self, kit: Kit, now: Situation, controller: TowerController, staging: Staging) -> None:
        self._director, self._say = kit.director, kit.submitter.say
        self._now, self._controller = now, controller
        self._staging, self.scene, self._scenery = staging, staging.scene, kit.scenery
        self.marking = TurnMarks(now, controller, staging, kit.inputs)
        self._noises, self._rumble = NoisePlayer(kit.scenery.sounds), kit.inputs.rumble
        self._pace = Pace(kit.director, now, controller.dragging)
        self._danger, self._unread, self._since_heartbeat = now.table.danger, 0.0, math.inf
        self.rewards, self._inputs = Rewards(kit, now, self.scene), kit.inputs
        self._near_miss = False
        # A choice has just come up, whose ticks may be out of sight.
        self._must_reveal = False
        self._camera = TurnCamera(now, staging)
        # The players are looking at the fallen pieces, and have not yet asked for a new tower.
        self.lingering = self._in_finale = False
        staging.set_out(fresh_camera=True, landmarks=now.has_landmarks)
        self._show_pieces()
        # Facing a column needs the poses, which drawing sets.
        self.scene.draw()
        self._show_resumed()

    @property
    def view(self) -> TowerView:
        """From the moment of a fall, the rules have already moved on to the next tower."""
        view, table = self._now.view, self._now.table
        if not table.toppled:
            return view
        before: TowerView = self._director.view(back=1)
        return before if table.falling else standings_on(before, view)

    @property
    def seat_on_show(self) -> int:
        if self.rewards.reached:
            return int(self._director.view(back=1).turns.current)
        return self.last_mover if self._now.table.fall else self.view.turns.current

    @property
    def last_mover(self) -> int:
        """Who made the tower fall."""
        return self._now.view.toppled_by or 0

    @property
    def danger_bars(self) -> int:
        return int(self._danger.level * DANGER_STEPS)

    @property
    def turn_is_new(self) -> bool:
        """Until the die lies still, since it may be thrown at once."""
        return (
            self._now.view.phase is Phase.ROLL or self.scene.die.share < 1
        ) and not self._now.table.toppled

    @property
    def headline(self) -> str:
        table = self._now.table
        if reached := self.rewards.reached:
            return reached.sentence
        return aloud("The tower fell!") if table.toppled and not (table.falling or self.skipping) else ""

    def moods(self, event: Event) -> dict[int, Mood]:
        everyone = range(self._now.view.turns.seats)
        if isinstance(event, TableSpent) and self._now.view.points:
            # Whoever toppled it is still in the game, so a computer has no words of defeat.
            return {seat: Mood.PLEASED for seat in everyone if seat != self.last_mover}
        if isinstance(event, TableSpent):
            together = COOPERATIVE in self._now.view.rules
            return {
                seat: Mood.LOST if seat == self.last_mover or together else Mood.PLEASED for seat in everyone
            }
        if isinstance(event, Played) and self._near_miss:
            return dict.fromkeys(self._now.view.turns.clockwise(), Mood.WORRIED)
        laid_a_ring = (
            isinstance(event, Played)
            and isinstance(event.action, Place)
            and self._now.view.storeys[-1] == EMPTY_STOREY
        )
        return dict.fromkeys(self._now.view.turns.clockwise(), Mood.PLEASED) if laid_a_ring else {}

    def gesture(self) -> Gesture | None:
        ticks = self.marking.ticks
        return gesture_for(
            self._now, self._staging, self._controller.tapping, ticks.in_sight() or ticks.either
        )

    def give_hint(self) -> None:
        hint = hint_for(self._now.table.sight(self._director.current), self.marking.ticks.either)
        self.marking.hinted = self._now.view, hint
        self._say(hint_text(hint.reason), spoken=False)
        if hint.column is not None:
            self._staging.face(hint.column, leeway=0.3)

    def show_finale(self) -> None:
        """The fallen pieces go back to where they stood in the game's tallest tower."""
        match, self._in_finale = self._director.saved.match, True
        best = tallest(match.states)
        length = next(index for index, state in enumerate(match.states) if state is best)
        view = standings_on(best, self._now.view)
        self.scene.rebuild(view, frame_at(match, length), REBUILD_SECONDS)
        self._staging.raise_camera(False, zoom_out=False)
        self._staging.set_out(fresh_camera=True, landmarks=self._now.has_landmarks)
        standing = self.scene.standing
        self._staging.frame(False, replace(standing, radius=100, width=max(190, standing.width)))

    def enter(self) -> None:
        self._in_finale = False
        if self._director.ending:
            self._controller.hand.withdraw()
        self._staging.set_out(fresh_camera=False, landmarks=self._now.has_landmarks)
        self._show_pieces()

    @property
    def restless(self) -> bool:
        return self._controller.hand.wavering

    def status(self) -> Hashable:
        table, hand = self._now.table, self._controller.hand
        return (
            table.resting,
            table.held,
            table.falling,
            self.danger_bars,
            self.marking.weighed,
            hand.aiming,
            hand.wavering,
            self._controller.throwing.introducing,
            bool(self.marking.ticks.in_sight()),
        )

    def holds_the_game(self) -> bool:
        return (self.lingering and not self.skipping) or self._controller.throwing.introducing

    def simulate(self, seconds: float) -> bool:
        controller, table = self._controller, self._now.table
        controller.dragging.follow()
        self.marking.follow_cursor()
        moved = self._move_hand(seconds) | self.rewards.update(seconds)
        self._warn(seconds)
        if table.resting and not controller.dragging.active:
            self._camera.frame()
            return moved
        controller.hurried &= table.busy
        pace = seconds * (1 if controller.dragging.active else self._scenery.timeline.speed)
        pace *= 1 if self._now.player.is_person or table.falling else COMPUTERS_PACE
        if controller.hurried or self.skipping:
            self._pace.run(HURRIED_SECONDS)
        elif table.in_hand or not controller.hand.arriving:
            self._pace.run(pace)
        jolt = table.jolt
        self.scene.jolted = min(1.0, self.scene.jolted + pace / JOLT_SECONDS[jolt.kind]) if jolt else 0.0
        noises = table.take_noises()
        self._noises.play([] if self.skipping else noises)
        if self._now.player.is_person and (strength := rumble_of(table.resistance, noises)):
            self._rumble(strength)
        self._near_miss |= Noise(NoiseKind.CHEER) in noises
        self._show_pieces(glide=True)
        return True

    def _move_hand(self, seconds: float) -> bool:
        now, table = self._now, self._now.table
        held = None if table.toppled or self.skipping else table.pinched
        aimed = self._controller.aimed
        if aimed is not None or held is not None:
            self.scene.player = now.view.turns.current
        return self._controller.hand.update(aimed, held, seconds, nerves(now.view))

    def _warn(self, seconds: float) -> None:
        """A heart beats while a tower in danger is being touched, or aimed at."""
        table = self._now.table
        self._unread += seconds
        if table.resting or self._unread > READING_SECONDS:
            self._danger, self._unread = table.danger, 0.0
        self._since_heartbeat += seconds
        tense = self._danger.level >= HIGH_DANGER and (self.restless or not table.resting)
        if tense and not self.skipping and self._since_heartbeat > HEARTBEAT_SECONDS:
            self._since_heartbeat = 0.0
            self._scenery.sounds.play("heartbeat", self._danger.level)

    def show(self, event: Event) -> None:
        match event:
            case Played(action=Roll(face)) if not self.skipping:
                self.scene.roll(face)
            case Played(action=Tap(column)) if self._now.table.felt.get(column):
                self._say(aloud("It wiggles: this one is loose."))
            case Played(action=Tap()):
                self._say(aloud("It stays still: this one carries weight."))
            case Played(action=Place()) if not self.skipping and self.rewards.has_news:
                self._show_pieces(glide=True)
                self.rewards.celebrate()
            case Played() if self._near_miss:
                self._say(aloud("Phew! That was close."))
            case Played(action=Straighten()):
                self._say(aloud("The tower was about to fall by itself, so it has been set straight."))
            case Chose(Tap(column) | Pull(column) | Ease(column)) if not self.skipping:
                self._staging.face(column, leeway=math.pi / 2)
            case TableSpent() if not (self._director.ending or self.skipping):
                self.lingering = True
                self._scenery.sounds.play("out")
            case TableSpent() if not self.skipping:
                self._scenery.timeline.wait(LAST_FALL_SECONDS)
            case TableSet():
                self.lingering = False
                self.scene.rebuild(self.view, self._now.table.frame(), REBUILD_SECONDS)
                self._scenery.sounds.play("ring")
            case TurnBegan():
                self._controller.hover(None)
                if self._now.must_pull is not None:
                    self._staging.face(self._now.must_pull, leeway=0)
            case Rewound():
                self._controller.tapping = self.skipping = self.lingering = False
                self.scene.rebuild(self.view, self._now.table.frame(), 0.3)
                self._show_resumed()
        self._near_miss = False
        self._must_reveal |= isinstance(event, Played) and isinstance(event.action, Roll | Take | GiveUp)
        self._show_pieces(glide=True)
        self.rewards.follow_coins(animated=not (self.skipping or isinstance(event, Rewound)))

    def draw(self) -> None:
        table, scene = self._now.table, self.scene
        toppler = self.view.turns.current if table.falling else self.last_mover
        scene.fall = Fall(toppler, table.falling) if table.toppled and not self._in_finale else None
        touched = self._controller.hand.column is not None or not table.resting
        scene.tension = self._danger.level * touched
        self.scene.draw(self.marking.marks(self._danger))
        # Once, while the die rolls or the column rises, and never against the players' own turning.
        if self._must_reveal and self._controller.free_camera and not self._inputs.orbiting:
            self.marking.ticks.reveal()
        self._must_reveal = False

    def _show_resumed(self) -> None:
        """Shows what the pieces alone do not, in a game that is resumed, undone or redone."""
        view, self._must_reveal = self._now.view, True
        self.scene.die.face = view.roll or self.scene.die.face
        if view.gripped is not None:
            self._staging.face(view.gripped)
        if view.toppled_by is not None and view.roll is None and not (view.moved or view.ending):
            self._say(fall_text(self._director.setup.players, self.last_mover), spoken=False)

    def _show_pieces(self, glide: bool = False) -> None:
        table = self._now.table
        # A puzzle's leftover columns would stand all round the tower, and hide it.
        view = replace(self.view, set_aside=()) if self.marking.puzzle else self.view
        self.scene.show(view, table.frame(), glide and not table.falling, table.lean)
        props = self.scene.props
        self._camera.frame()
        if table.falling:
            self.scene.props = max(0.0, props - PROPS_SHRINK)

    def facts(self) -> dict[str, object]:
        view, table, orbit, scene = self._now.view, self._now.table, self._staging.orbit, self.scene
        pixels = orbit.project(scene.columns[:, :3]).tolist()
        shown = in_sight(scene, orbit, range(len(pixels)))
        sockets = orbit.project(scene.sockets - UP * COLUMN_HEIGHT / 2).tolist()
        return {
            "phase": "FALLEN" if table.fall and not view.ending else view.phase.name,
            **{
                name: getattr(view, name)
                for name in ("turn", "storeys", "takeable", "tests_left", "roll", "rounds")
            },
            "current": view.turns.current,
            "winner": view.ending.winner if view.ending else None,
            "columns": {column: pixels[column] for column in shown},
            "poses": np.round(scene.poses[:, :3], 3).tolist(),
            "seats": {socket: sockets[socket] for socket in view.free_sockets},
            "hand_at": None if view.hand is None else pixels[view.hand],
            "paw": self._controller.hand.column,
            "die": scene.die.face,
            "die_at": orbit.project(scene.die.centre).tolist(),
            "cursor": self._controller.column,
            "loose": sorted(table.loose()),
            "felt": table.felt,
            "displaced": table.displaced,
            "ticked": self.marking.ticks.either,
            "socket": self._controller.socket,
            "daring": view.daring,
            "points": view.points,
        }
