"""A team's challenges: the simulation plays each twist, and the family keeps what it reaches."""

import math
from contextlib import closing
from dataclasses import replace

import numpy as np
import pytest

from game.engine.setup import SetupError
from game.games.tower import hands
from game.games.tower.challenges import CHALLENGES, Challenge, JoltKind
from game.games.tower.game import GAME
from game.games.tower.intents import Pull
from game.games.tower.pieces import Colour
from game.games.tower.rules import COMPLETE, COOPERATIVE, QUICK, Grip, Phase, Place, Roll, Take, Topple
from game.games.tower.table.noises import noises_of
from game.games.tower.table.outcome import footage_of, jolt_in, rest_at, sway_in
from game.modes.mode import FreePlay
from game.storage.saved_game import SavedGame
from game.storage.store import Store
from physics import statics
from physics.dimensions import COLUMN_MASS, RING_MASS
from tools.bench.tower_people import PLAYERS
from tools.drive.random_play import match_of
from tools.drive.tower_rig import Rig


def on_paper(match, moves):
    for _ in range(moves):
        if match.state.phase is Phase.STACK:
            match.play_chance()
        match.play(Roll(Colour.BLACK))
        for action in (Grip(match.state.takeable[match.state.moved % 7]), Take()):
            match.play(action)
        match.play(Place(match.state.free_sockets[0]))
    return match


def after_turns(rule, turns, seed=1):
    match = match_of("tower", "Zoé", rule, seed=seed)
    with closing(Rig(match)) as rig:
        while match.state.turn < turns:
            rig.play(PLAYERS["hard"])
    assert not match.ending
    return match


def rest_now(match):
    return rest_at(match, len(match.log))


def test_there_are_a_dozen_or_more_and_each_has_a_twist_of_its_own():
    twists = {replace(challenge, moves=0) for challenge in CHALLENGES.values()}
    assert len(twists) == len(CHALLENGES) >= 12 and Challenge(0) not in twists


@pytest.mark.parametrize("name", CHALLENGES)
def test_each_twist_changes_what_the_simulation_makes_of_the_same_move(name, monkeypatch):
    def moved():
        match = match_of("tower", "Zoé", name, seed=4)
        match.play_chance()
        on_paper(match, CHALLENGES[name].jolt_every - 1).play(Roll(Colour.BLACK))
        with closing(Rig(match)) as rig:
            rig.finish(Pull(int(np.argmax(rig.table.loads() * np.isin(range(60), match.state.storeys[7])))))
            if not match.ending:
                rig.finish(Place(match.state.free_sockets[0]))
        return [entry.outcome for entry in match.log[-2:]]

    twisted, challenge = moved(), CHALLENGES[name]
    assert moved() == twisted
    monkeypatch.setitem(CHALLENGES, name, Challenge(challenge.moves, jolt_every=challenge.jolt_every))
    assert moved() != twisted


@pytest.mark.parametrize("name", ["heavy-reds", "moon", "paper"])
def test_the_lowest_storey_carries_the_weight_that_the_twist_gives_the_pieces(name):
    match, challenge = after_turns(name, 1), CHALLENGES[name]
    rest, above = rest_now(match), [c for storey in match.state.storeys[1:] for c in storey if c is not None]
    columns = sum(challenge.heaviness if c in rest.layout.conditions.heavy else 1 for c in above)
    mass = columns * COLUMN_MASS + challenge.ring_mass * (len(match.state.storeys) - 1)
    usual = len(above) * COLUMN_MASS + RING_MASS * (len(match.state.storeys) - 1)
    newtons = rest.loads[rest.layout.columns_on(0)].sum()
    assert newtons == pytest.approx(9.81 * challenge.gravity * mass, rel=0.03)
    assert newtons != pytest.approx(9.81 * usual, rel=0.3)


@pytest.mark.parametrize(("name", "turns", "side"), [("slope", 1, 1), ("boat", 1, -1), ("boat", 2, 1)])
def test_the_weight_bears_downhill_where_the_statics_say(name, turns, side):
    rest = rest_now(after_turns(name, turns))
    columns = rest.layout.columns_on(0)
    bearing = np.average(rest.layout.spots[columns, 0], weights=rest.loads[columns])
    assert side * bearing > 5
    assert bearing == pytest.approx(statics.supports(rest.layout)[0].centre[0], abs=3)


@pytest.mark.parametrize("name", ["breeze", "storm", "quake"])
def test_a_jolt_comes_just_when_it_is_announced_and_the_film_shows_it(name):
    match, every = after_turns(name, CHALLENGES[name].jolt_every), CHALLENGES[name].jolt_every
    placings = [(e, s) for e, s in zip(match.log, match.states, strict=False) if isinstance(e.action, Place)]
    announced = [state.challenge.jolt_after(state.moved) for _, state in placings]
    assert [jolt is not None for jolt in announced] == [False] * (every - 1) + [True]
    assert [jolt_in(entry.outcome) is not None for entry, _ in placings] == [bool(j) for j in announced]
    (entry, state), jolt = placings[-1], announced[-1]
    film = footage_of(entry.outcome)
    assert sway_in(film, len(state.storeys)) > 0.5 and 0 < jolt_in(entry.outcome)[1] < film.duration
    assert jolt.kind in [noise.kind for _, noise in noises_of(entry.action, entry.outcome)]
    if jolt.kind is JoltKind.GUST:
        path = film.shots[:, len(state.storeys) - 1, :2] - film.shots[0, len(state.storeys) - 1, :2]
        assert (path @ (math.cos(jolt.bearing), math.sin(jolt.bearing))).max() > 0.5


def test_shivers_shake_the_paw():
    cold, warm = (on_paper(match_of("tower", "Zoé", rule), 1).state for rule in ("shivers", "ice"))
    assert hands.nerves(cold) > 1.3 * hands.nerves(warm)


def test_a_resumed_challenge_goes_on_exactly_like_a_live_one():
    live, resumed = after_turns("boat", 2), SavedGame.decode(SavedGame(after_turns("boat", 1)).encode()).match
    with closing(Rig(resumed)) as rig:
        while resumed.state.turn < 2:
            rig.play(PLAYERS["hard"])
    assert resumed.log == live.log


@pytest.mark.parametrize("other", [COOPERATIVE, QUICK, "moon"])
def test_a_challenge_goes_with_no_other_rule(other):
    with pytest.raises(SetupError, match="cannot be combined"):
        match_of("tower", "Zoé", "ice", other)


def test_a_challenge_is_kept_once_it_is_met_and_has_no_place_among_the_tallest_towers(tmp_path):
    store = Store(tmp_path)
    for moves, kept in ((CHALLENGES["ice"].moves - 1, set()), (CHALLENGES["ice"].moves, {"ice"})):
        mode = FreePlay(store, SavedGame(match_of("tower", "Zoé,Sam", "ice")))
        match = on_paper(mode.saved.match, moves)
        if not match.ending:
            match.play(Topple())
        mode.update()
        assert (match.ending.reason == COMPLETE) == bool(kept) and mode.milestones == set()
        assert set(Store(tmp_path).trophies.milestones("tower")) == kept
    assert store.results.leagues() == [] and mode.next(frozenset({"moon"})).milestones == {"ice"}


def test_a_height_is_kept_as_soon_as_it_is_reached_but_not_in_practice_or_between_rivals(tmp_path):
    def kept(moves, *rules, practice=False):
        mode = FreePlay(Store(tmp_path), SavedGame(match_of("tower", "Zoé,Sam", *rules), practice=practice))
        on_paper(mode.saved.match, moves)
        mode.update()
        return set(Store(tmp_path).trophies.milestones("tower"))

    assert kept(9, COOPERATIVE) == kept(20) == kept(20, COOPERATIVE, practice=True) == set()
    assert kept(10, COOPERATIVE, QUICK) == {"lighthouse"}
    assert kept(20, COOPERATIVE) == {"pony", "giraffe", "lighthouse"}
    assert GAME.milestones(on_paper(match_of("tower", "Zoé", COOPERATIVE), 19)) == {"pony"}
