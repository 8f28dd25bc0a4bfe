"""A lesson and a try-out leave no game and no result behind."""

from dataclasses import replace

import pytest

from game.engine.setup import HandMode
from game.modes.mode import Sequel
from game.modes.players import save_person
from game.modes.practice import Lesson, TryOut
from tests.shared import nearly_won, toppled, win_with_d1


def test_a_lesson_is_the_newest_persons_with_the_hand_that_it_teaches(store, zoe, sam):
    save_person(store, replace(sam, hand=HandMode.MANUAL))
    learner = Lesson(store, "tower").saved.match.setup.players[0]
    assert (learner.id, learner.hand) == (sam.id, HandMode.ASSISTED)
    assert store.preferences.games_tried == ("tower",)


@pytest.mark.parametrize(("first", "sequel"), [(0, Sequel.RETRY), (1, Sequel.REAL_GAME)])
def test_a_lesson_that_is_lost_is_taken_again_and_neither_is_counted(store, zoe, first, sequel):
    lesson = Lesson(store, "tower")
    match = lesson.saved.match
    match.states[0] = replace(match.state, turns=replace(match.state.turns, current=first))
    assert toppled(lesson).sequel is sequel
    assert store.results.tallies() == {} and store.archive_size() == 0


def test_a_try_out_starts_again_from_the_same_moment_and_changes_nothing(store, zoe):
    store.autosave(real := nearly_won(zoe, 0))
    before = store.slot_path("swivel").read_bytes()
    won = win_with_d1(TryOut(store, real, len(real.match.log)))
    assert won.saved.match.ending and won.restart().saved.match.log == real.match.log
    assert store.slot_path("swivel").read_bytes() == before and store.archive_size() == 0
    assert store.results.tallies() == {} and not store.progress.of(zoe).rungs
