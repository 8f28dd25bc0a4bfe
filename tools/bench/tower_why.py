"""Checks each sentence of "Why it fell" by taking the game up as a player would, over many falls."""

import argparse
import re
import statistics
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from itertools import count, islice
from pathlib import Path

import numpy as np

from game.engine.setup import Player, Setup
from game.games.tower.hands import STILL_WAVER
from game.games.tower.intents import Pull
from game.games.tower.pieces import widest_gap
from game.games.tower.rules import NAME, QUICK, Phase, Place, Roll, Stack, Topple, new_match
from game.games.tower.table.outcome import FallReport, fall_of
from game.games.tower.table.post_mortem import FatalTurn, Findings, Move, play_again
from game.storage.exchange import open_game
from game.storage.saved_game import SavedGame
from game.storage.store import Store
from game.ui.tower import explanations
from tools.bench.tower_people import PLAYERS
from tools.drive.display import virtual_display
from tools.drive.tower_rig import Rig
from tools.drive.window import Window

# A child takes any seat, and so makes most of the falls at the placing.
PAIRS = (
    ("child", "careless click"),
    ("easy", "careless drag"),
    ("child", "child"),
    ("careless click", "medium"),
    ("child", "drag"),
)


def falls(folder: Path, seed: int) -> Iterator[SavedGame]:
    """Quick games between two scripted players. They are kept in the folder, since playing them is slow."""
    for number in count(seed):
        if not (path := folder / f"{number}.json").exists():
            ways = [PLAYERS[name] for name in PAIRS[number % len(PAIRS)]]
            players = tuple(Player(str(seat), hand=way.hand) for seat, way in enumerate(ways))
            match = new_match(Setup(NAME, players, frozenset({QUICK})), number)
            with closing(Rig(match)) as rig:
                while not match.ending:
                    rig.play(ways[match.current])
            path.write_bytes(SavedGame(match).encode())
        yield open_game(path)


class Truth:
    """A game's last turn, played again through the director. It shares no code with the post-mortem."""

    def __init__(self, saved: SavedGame, fall: FallReport) -> None:
        log, states = saved.match.log, saved.match.states
        self._saved, self._fall, self._last = saved, fall, states[-2]
        self._rolled = max(n for n, entry in enumerate(log, 1) if isinstance(entry.action, Roll))
        self._dealt = states[max(n for n, entry in enumerate(log, 1) if isinstance(entry.action, Stack))]
        self.placing = self._last.phase is Phase.PLACE
        self._column = self._last.hand if self.placing else self._last.gripped
        self._others = [column for column in states[self._rolled].takeable if column != self._column]
        seats: list[Move] = [Place(socket) for socket in self._last.free_sockets]
        moves = [*(seats if self.placing else [Pull(self._column, 0)]), *(Pull(c, 0) for c in self._others)]
        self.standing = [move for move in moves if self._stands(move)]

    def _stands(self, move: Move) -> bool:
        length = len(self._saved.match.log) - 1 if isinstance(move, Place) else self._rolled
        with closing(Rig(self._saved.taken_up(length).match)) as rig:
            rig.finish(move)
            return not isinstance(rig.match.log[-1].action, Topple)

    def _hinges(self) -> list[int]:
        """The storeys whose two rings had tipped apart most, within a fifth, when the fall was certain."""
        last = self._fall.footage.at(self._fall.footage.duration)
        x, y, z, w = last.rings[last.ring_shown, 3:].T
        normals = np.column_stack([2 * (x * z + w * y), 2 * (y * z - w * x), 1 - 2 * (x * x + y * y)])
        bends = np.linalg.norm(np.diff(normals, axis=0), axis=1)
        return [int(storey) for storey in np.flatnonzero(bends >= 0.8 * bends.max())]

    def holds(self, sentence: str) -> bool:
        """False too for a sentence that it does not know."""
        match, storey = self._saved.match, self._fall.storey
        number = int(found[0]) if (found := re.search(r"\d+", sentence)) else 0
        same = Pull(self._column, 0) in self.standing
        seats = [move.socket for move in self.standing if isinstance(move, Place)]
        others = sum(Pull(column, 0) in self.standing for column in self._others)
        now = set(match.states[self._rolled].storeys[min(storey, len(self._last.storeys) - 1)]) - {None}
        ever = {c for state in match.states[1:] for each in state.storeys[storey:][:1] for c in each} - {None}
        own = next((each for each in self._last.storeys if self._column in each), ())
        gap = widest_gap(tuple(None if column == self._column else column for column in own))
        clicked = match.log[-2].outcome or {}
        return {
            "Storey N gave way.": number - 1 in self._hinges(),
            "Earlier moves had thinned it to N column.": number == len(now) < len(ever),
            "It had only N column from the start.": number == len(now) == len(ever),
            "With a still hand, the same column come out safely.": same,
            "Wait for the green circle.": same and clicked.get("waver", 0) > STILL_WAVER,
            "Even with a still hand, that column brings it down.": not (same or self.placing),
            "It leaves too wide a gap.": not same and gap > 5,
            "Wherever it is set down, the tower falls.": self.placing and not seats,
            "On N other seat, the tower stands.": number == len(seats) < len(self._last.free_sockets),
            "The roll allowed no other column.": not self._others,
            "The roll allowed N other column.": number == len(self._others),
            "With a still hand, N come out safely.": number == others,
            "Even with a still hand, the tower falls every time.": not others,
        }.get(re.sub(r"(column|seat|come)s\b", r"\1", re.sub(r"\d+", "N", sentence)), False)


def check(saved: SavedGame, tally: Counter[str]) -> None:
    turn, fall = FatalTurn(saved.match, len(saved.match.log)), fall_of(saved.match.log[-1].outcome)
    assert fall
    found, truth = Findings(turn, play_again(turn, turn.moves())), Truth(saved, fall)
    said = (
        explanations.storey_text(turn, fall),
        explanations.hand_text(found),
        explanations.seats_text(found, turn.socket_in(fall.footage)),
        explanations.columns_text(found),
    )
    sentences = re.findall(r"[A-Z][^.]*\.", " ".join(said))
    untrue = [sentence for sentence in sentences if not truth.holds(sentence)]
    shown = found.best and found.best.move
    tally.update(
        {
            "falls": 1,
            "at the placing": truth.placing,
            "saved by a still hand": bool(found.hand),
            "with an alternative that stands": bool(truth.standing),
            "of those, with none shown": bool(truth.standing) and shown not in truth.standing,
            "sentences": len(sentences),
            "untrue": len(untrue),
        }
    )
    for sentence in untrue:
        print(f"seed {saved.match.chance.seed}: untrue: {sentence}", flush=True)


def waits(saved: SavedGame, display: str) -> tuple[float, float, float]:
    """From the click until the screen is there, has its first finding, and has them all."""
    match = saved.match
    with tempfile.TemporaryDirectory() as folder:
        # The fatal move is made again as the game opens, so the players see the fall, as they would.
        Store(Path(folder, "home")).autosave(saved.taken_up(len(match.log) - 1))
        with Window(display, Path(folder)) as window:
            window.press("continue-tower")
            window.idle("result")
            window.move(why := window.report["controls"]["why"]["visible"][:2])
            window.xdotool("mousemove", round(why[0] + 9), round(why[1] + 9), "click", 1)
            times = [time.perf_counter()]
            for ready in (
                lambda report: report["screen"] == "why",
                lambda report: any("still hand" in text for text in report["texts"]),
                lambda report: any("roll allowed" in text for text in report["texts"]),
            ):
                window.wait(ready)
                times.append(time.perf_counter())
    opened, first, last = (each - times[0] for each in times[1:])
    print(f"seed {match.chance.seed}: {opened:.2f}, {first:.2f} and {last:.2f} s", flush=True)
    return opened, first, last


def is_a_click_on_a_colour(saved: SavedGame) -> bool:
    turn = FatalTurn(saved.match, len(saved.match.log))
    return turn.waver is not None and turn.view.wanted != "black"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=("truth", "wait"))
    parser.add_argument("--falls", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--games", type=Path, help="a folder that keeps the games for another run")
    call = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        (folder := call.games or Path(scratch)).mkdir(exist_ok=True)
        games = falls(folder, call.seed)
        if call.measure == "truth":
            tally: Counter[str] = Counter()
            for saved in islice(games, call.falls):
                check(saved, tally)
            print(*(f"{name}: {number}" for name, number in tally.items()), sep="\n")
            return
        with virtual_display() as display:
            rows = [
                waits(each, display) for each in islice(filter(is_a_click_on_a_colour, games), call.falls)
            ]
        for name, seconds in zip(
            ("the screen", "the first finding", "all"), zip(*rows, strict=True), strict=True
        ):
            print(f"{name}: median {statistics.median(seconds):.2f} s, longest {max(seconds):.2f} s")


if __name__ == "__main__":
    main()
