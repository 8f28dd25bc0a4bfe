"""Both games through the director, with wrong seats, late intents, undo and resuming mixed in."""

import random
from collections import Counter

import pytest

from game.director.director import Director, Throw, Waiting
from game.director.events import Dealt, Played, Thinking, TurnBegan
from game.engine.match import IllegalMove
from game.games.swivel import rules as swivel
from game.games.tower import intents
from game.games.tower import rules as tower
from game.games.tower.pieces import Colour
from game.storage.saved_game import SavedGame
from tools.drive.random_play import match_of

# Chance's actions and the simulation's, which no player may make.
NOBODYS = (
    *(tower.Roll(Colour.BLACK), tower.Take(), tower.Topple(), tower.SetAside(), tower.Grip(0)),
    *(swivel.Draw(swivel.Token.WILD), swivel.Deal(swivel.COLOURS[:3]), swivel.Place(64), "nonsense"),
)


def legal_intent(director, rng):
    view = director.view(director.current)
    if director.game.name == "swivel":
        return rng.choice(director.game.rules.choices(view))
    if view.phase is tower.Phase.ROLL:
        return Throw()
    if view.phase is tower.Phase.PLACE:
        return tower.Place(rng.choice(view.free_sockets))
    column = rng.choice(view.takeable)
    may_tap = view.tests_left and view.gripped is None and rng.random() < 0.2
    return tower.Tap(column) if may_tap else intents.Pull(column, 1.0)


def refused(director, seat, intent, **options):
    before = list(director.saved.match.log), director.waiting, director.moment
    with pytest.raises(IllegalMove):
        director.submit(seat, intent, **options)
    assert (director.saved.match.log, director.waiting, director.moment) == before


@pytest.mark.parametrize(
    ("game", "seed"), [*(("swivel", n) for n in range(12)), *(("tower", n) for n in range(4))]
)
def test_only_the_right_seats_timely_intents_count_and_the_save_is_always_the_game(game, seed):
    rng, met, saves, luck = random.Random(seed), Counter(), [], {}

    def start(saved):
        return Director(
            saved,
            on_change=lambda: saves.append(saved.encode()),
            paced=True,
            make_table=lambda match: saved.game.table(match, pictures=False),
        )

    director = start(
        SavedGame(
            match_of(game, "Zoé,cpu:easy,Sam", *["quick"] * (game == "tower"), seed=seed), free_undo=True
        )
    )
    last_intent = None
    while (waiting := director.waiting) is not Waiting.NOTHING:
        match, chance = director.saved.match, rng.random()
        if waiting is not Waiting.PERSON and last_intent and chance < 0.3:
            refused(director, director.current, last_intent)
            met["early"] += 1
        elif chance > 0.98 and waiting is not Waiting.SIMULATION:
            # The program is killed, and the game resumed from what it last saved.
            director.table.close()
            director = start(SavedGame.decode(saves[-1]))
            assert director.saved.timeline == [*match.log, *reversed(match.undone)]
            met["resumed"] += 1
        elif chance > 0.96 and director.can_undo and met["undone"] < 6:
            moment = director.moment
            director.undo()
            assert director.setup.players[director.current].is_person and director.moment != moment
            met["undone"] += 1
        elif chance > 0.95 and director.can_redo:
            director.redo()
        elif waiting is Waiting.PERSON:
            last_intent = legal_intent(director, rng)
            refused(director, (director.current + rng.randint(1, 2)) % 3, last_intent)
            refused(director, director.current, last_intent, moment=director.moment - 1)
            refused(director, director.current, rng.choice(NOBODYS))
            director.submit(director.current, last_intent, moment=director.moment)
            met["played"] += 1
        elif waiting is Waiting.SCREEN:
            for event in director.take_events():
                assert not isinstance(getattr(event, "action", None), swivel.Deal)
            director.shown()
        else:
            for _ in range(40):
                if director.waiting is waiting:
                    director.step()
        for entry, state in zip(match.log, match.states, strict=False):
            if isinstance(entry.action, tower.Roll):
                assert luck.setdefault(state.turn, entry.action) == entry.action
    director.close()
    assert SavedGame.decode(saves[-1]).match.states == director.saved.match.states
    assert met["played"] > 3 and met["early"] > 0


def test_a_paced_director_says_what_it_waits_for_and_tells_each_step():
    director = Director(SavedGame(match_of("swivel", "Zoé,cpu:easy", seed=1)), paced=True)
    story = []
    while director.view().turn < 2:
        if director.waiting is Waiting.SCREEN:
            story += [type(e.action if isinstance(e, Played) else e) for e in director.take_events()]
            director.shown()
        elif director.waiting is Waiting.PERSON:
            story.append(Waiting.PERSON)
            director.submit(0, swivel.Place(0))
        else:
            story.append(director.waiting)
            director.step()
    turn = [TurnBegan, swivel.Draw]
    assert story == [Dealt, *turn, Waiting.PERSON, swivel.Place, *turn, Thinking, Waiting.COMPUTER]
    assert director.view(0).colours[1] is None is director.view().colours[0]
