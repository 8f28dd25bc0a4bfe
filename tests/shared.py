"""What the tests have in common. Code that the tools use too is in tools/drive/."""

import json
from contextlib import closing
from functools import partial
from pathlib import Path

from game.director.director import Throw
from game.engine.characters import CHARACTERS, computer
from game.engine.scenario import Scenario
from game.engine.setup import Player, Setup
from game.games import game_named, new_match
from game.games.swivel.board import CELL_BY_NAME
from game.games.swivel.rules import Deal, Draw, Place, Token
from game.games.tower import rules as tower
from game.games.tower.intents import Pull
from game.games.tower.pieces import Colour
from game.modes.ladder import Ladder
from game.storage.exchange import parse_file
from game.storage.people import insert_person
from game.storage.saved_game import SavedGame
from game.storage.store import Store
from tools.drive.random_play import match_of, step
from tools.drive.tower_rig import Rig

ROOT = Path(__file__).parents[1]
CASES = ROOT / "tests" / "cases"
# Files that players own. Add one for each new version, and never change an old one.
SAMPLES = ROOT / "tests" / "samples"


def document(text):
    return parse_file(text.encode() if isinstance(text, str) else text)


def on_paper(columns):
    """A tower that those columns have left, with no simulation."""
    match = match_of("tower", seed=3)
    for socket, column in enumerate(columns):
        for action in (
            tower.Roll(Colour.BLACK),
            tower.Grip(column),
            tower.Take(),
            tower.Place(3 * socket % 10),
        ):
            match.play(action)
    return match


def toppled_by_a_seat():
    """The lowest storey is one-sided, and the column is set down over its gap."""
    scenario = Scenario("B.GY.B..../W...GYBGW./R..Y.GWBY./..........")
    match = tower.new_match(Setup("tower", (Player("Zoé"), Player("Sam")), scenario=scenario), 1)
    match.play(tower.Roll(Colour.RED))
    with closing(Rig(match, with_collapse=True)) as rig:
        rig.finish(Pull(match.state.takeable[0]))
        rig.finish(tower.Place(7))
    return match


def nearly_won(person, rung, colours=(Token.GREEN, Token.ORANGE)):
    """On Swivel's ladder. The person holds a green token that makes a line on d1, as they did a turn ago."""
    saved = SavedGame(
        new_match(Setup("swivel", (person, computer(list(CHARACTERS)[rung]))), 0), mode=Ladder.name
    )
    saved.match.play(Deal(colours))
    for move in (
        "green a1",
        "violet h8",
        "green b1",
        "yellow h6",
        "green c1",
        "violet f8",
        "green h1",
        "yellow a8",
    ):
        token, cell = move.split()
        saved.match.play(Draw(Token(token)))
        saved.match.play(Place(CELL_BY_NAME[cell]))
    saved.match.play(Draw(Token.GREEN))
    return saved


def win_with_d1(mode):
    """Ends a game of `nearly_won`."""
    mode.director().submit(0, Place(CELL_BY_NAME["d1"]))
    return mode


def toppled(mode):
    """Ends a tower game on paper: whoever's turn it is topples it, until one is left."""
    match = mode.saved.match
    while not match.ending:
        if tower.Topple() in match.rules.choices(match.state):
            match.play(tower.Topple())
        else:
            match.play_chance()
    mode.update()
    return mode


def solve(attempt):
    game = game_named(attempt.puzzle.game)
    with closing(attempt.director()) as director:
        for turn in attempt.puzzle.solution:
            intents = [game.intent_for(game.action_of(words)) for words in turn]
            director.submit(0, *([Throw()] if game.players_throw else []), *intents)
            director.run()
    assert attempt.solved
    return attempt


def played_out(mode, rng):
    """Ends a game of any kind by random moves."""
    while not mode.saved.match.ending:
        step(mode.saved.match, rng)
    mode.update()
    return mode


def with_people(home, *people):
    """They keep the ids that they are given, so that a test can name them beforehand."""
    store = Store(home)
    for person in people:
        store.database.change(partial(insert_person, person=person))
    return store


def names_in(store):
    return [person.name for person in store.people.all()]


def wins(store, game):
    """By a person's name, or a computer's character."""
    won = {player: counts[game].won for player, counts in store.results.tallies().items() if game in counts}
    return {player.face if player.level else player.name: count for player, count in won.items() if count}


def without_ids(output):
    return [
        {key: value for key, value in json.loads(line).items() if key != "id"} for line in output.splitlines()
    ]


def _line(name, hand, tower, swivel, stars=0, swivel_rungs=0):
    """Each game has its wins and its games played."""
    won, played = ({"tower": tower[n], "swivel": swivel[n], "evening": 0} for n in (0, 1))
    rungs = {"tower": 0, "swivel": swivel_rungs}
    return {"name": name, "wins": won, "played": played, "stars": stars, "rungs": rungs, "hand": hand}


# What `records` must print for each release's folder, worked out from its files.
RELEASED_RECORDS = {
    "data-folder-1": [
        _line("Zo", "assisted", (0, 1), (0, 0)),
        _line("Sam", "assisted", (1, 1), (0, 1)),
        _line("Zoé", "assisted", (0, 1), (1, 1)),
        _line("Léo", "assisted", (0, 0), (0, 1)),
    ],
    "data-folder-2": [
        _line("Zoé", "assisted", (0, 1), (0, 0), stars=3),
        _line("Sam", "free", (0, 1), (1, 1), stars=5, swivel_rungs=1),
        _line("Mamie", "free", (1, 1), (0, 0)),
    ],
}
RELEASED_TOWERS = {
    "data-folder-1": [
        {"rings": 8, "moved": 17, "names": ["Zo"], "when": "2026-12-25T09:40:26.998966+00:00", "league": ""}
    ],
    "data-folder-2": [
        {
            "rings": 10,
            "moved": 3,
            "names": ["Zoé", "Sam", "Mamie"],
            "when": "2026-12-29T14:55:42.967537+00:00",
            "league": "rivals quick",
        }
    ],
}
