"""A player takes another hand during a game, or lends their seat and takes it back."""

import json
import random
import shutil
from contextlib import closing
from dataclasses import replace

import pytest

from game import modes
from game.director.director import Waiting
from game.engine.characters import computer
from game.engine.match import IllegalMove
from game.engine.people import new_guest
from game.engine.setup import HandMode, Player, Setup
from game.formats.errors import RecordError
from game.games.tower.rules import Topple
from game.modes.evening import Evening
from game.modes.ladder import Ladder, rungs
from game.modes.mode import FreePlay, random_match
from game.modes.players import save_person
from game.modes.practice import Lesson
from game.modes.seats import Seats
from game.modes.secrets import Secrets
from game.storage.saved_game import SavedGame
from game.storage.store import Store
from tests.shared import SAMPLES, played_out, toppled, wins
from tools.drive.random_play import step

NOVA = computer("nova")


def begun(mode, actions=6):
    for _ in range(actions):
        step(mode.saved.match, random.Random(0), fall_chance=0)
    mode.update()
    return mode


def free_play(store, game, *players):
    return begun(FreePlay(store, SavedGame(random_match(Setup(game, players)))))


def test_a_new_hand_is_used_at_once_and_remembered_and_the_game_still_counts(store, zoe, sam):
    mode = free_play(store, "tower", zoe, sam)
    Seats(mode).change_hand(0, HandMode.ASSISTED)
    mode = modes.resume(store := Store(store.folder), "tower")
    assert mode.saved.match.setup.players[0].hand is store.people.find(zoe).hand is HandMode.ASSISTED
    assert mode.saved.fork(6).setup.players[0].hand is HandMode.FREE
    assert sum(wins(toppled(mode).store, "tower").values()) == 1


def test_a_hand_that_is_changed_under_players_is_changed_in_their_unfinished_games(store, zoe, sam):
    free_play(store, "tower", zoe, sam)
    free_play(store, "tower", sam, zoe)
    save_person(store, replace(zoe, hand=HandMode.MANUAL))
    for game in ("tower", *store.shelved()):
        hands = {each.name: each.hand for each in modes.resume(store, game).saved.match.setup.players}
        assert hands == {"Zoé": HandMode.MANUAL, "Sam": HandMode.FREE}
    assert len(store.shelved()) == 1


def test_a_computer_plays_a_lent_seat_until_it_is_taken_back_and_the_game_is_practice(store, zoe, sam):
    mode = free_play(store, "swivel", zoe, sam)
    seat = mode.saved.match.current
    owner = mode.saved.match.setup.players[seat]
    Seats(mode).hand_over(seat, computer("pip"))
    mode = modes.resume(store := Store(store.folder), "swivel")
    with closing(mode.director()) as director:
        assert director.waiting is Waiting.COMPUTER
        director.run()
    played = len(mode.saved.match.log)
    Seats(mode).take_back(seat)
    saved = modes.resume(store, "swivel").saved
    assert saved.practice and saved.match.setup.players[seat] == owner and not saved.is_lent(seat)
    assert [saved.is_lent(seat, length) for length in (6, 7, played, played + 1)] == [
        False,
        True,
        True,
        False,
    ]
    played_out(mode, random.Random(0))
    assert store.results.tallies() == {}


def test_a_rematch_gives_everyone_their_own_seat_and_counts(store, zoe, sam):
    mode = free_play(store, "tower", zoe, sam)
    Seats(mode).hand_over(0, NOVA)
    again = toppled(mode).next().saved
    assert again.match.setup.players == (zoe, sam) and not again.practice


def test_nobody_gets_two_seats_and_a_guest_cannot_take_a_players_name(store, zoe, sam):
    mamie = save_person(store, Player("Mamie"))
    seats = Seats(mode := free_play(store, "tower", zoe, sam, NOVA))
    assert seats.stand_ins(0)[0] == mamie and NOVA not in seats.stand_ins(0)
    seats.hand_over(0, mamie)
    for taken in (zoe, sam, mamie, NOVA):
        with pytest.raises(IllegalMove):
            seats.hand_over(1, taken)
    seats.hand_over(1, replace(new_guest([]), name="ZOÉ"))
    seats.take_back(0)
    assert [each.name for each in modes.resume(store, "tower").saved.match.setup.players][:2] == [
        "Zoé",
        "ZOÉ 2",
    ]
    assert mode.saved.owner(1) == sam


def test_the_ladder_and_a_lesson_allow_no_stand_in(store, zoe):
    ladder = Seats(Ladder.start(store, "tower", zoe, rungs(store, "tower", zoe)[0]))
    lesson = Seats(Lesson(store, "tower"))
    assert ladder.may_change_hands(0) and not ladder.may_change_hands(1) and not lesson.may_change_hands(0)
    for seats in (ladder, lesson):
        with pytest.raises(IllegalMove):
            seats.hand_over(0, NOVA)


def test_an_evening_goes_on_with_its_stand_in_and_is_not_counted_for_whoever_was_played_for(store, zoe, sam):
    mode = begun(Evening.start(store, (zoe, sam, new_guest([])), 3))
    Seats(mode).hand_over(0, NOVA)
    Seats(mode).change_hand(2, HandMode.MANUAL)
    toppled(mode)
    swivel = modes.resume(store := Store(store.folder), "evening").next()
    assert swivel.saved.practice and swivel.saved.match.setup.players[0] == NOVA
    begun(swivel)
    assert Secrets(store, swivel.saved).sealed
    Seats(swivel).take_back(0)
    last = played_out(swivel, random.Random(0)).next()
    players = last.saved.match.setup.players
    assert (players[0], players[2].hand, last.saved.practice) == (zoe, HandMode.MANUAL, False)
    assert toppled(last).scoreboard.over and sum(last.scoreboard.points[0]) > 0
    played = {who.name: {g: t.played for g, t in row.items()} for who, row in store.results.tallies().items()}
    assert played == {"Zoé": {"tower": 1}, "Sam": {"tower": 1, "evening": 1}}


def test_what_a_stand_in_did_is_no_feat_of_the_owners(store, zoe, sam):
    mode = Evening.start(store, (zoe, sam), 2)
    Seats(mode).hand_over(0, NOVA)
    assert toppled(mode).scoreboard.feats[0]["topples"] == (0, 1)


def test_lending_a_seat_is_no_way_to_undo_an_evenings_fall(store, zoe, sam):
    mode = begun(Evening.start(store, (zoe, sam), 2), actions=2)
    mode.saved.match.play(Topple())
    Seats(mode).hand_over(0, save_person(store, Player("Mamie")))
    with closing(mode.director()) as director:
        assert not director.can_undo


def test_after_an_undo_the_moves_played_again_are_the_present_players(store, zoe, sam):
    mode = free_play(store, "swivel", zoe, sam)
    Seats(mode).hand_over(0, save_person(store, Player("Mamie")))
    with closing(mode.director()) as director:
        director.undo()
    assert len(mode.saved.match.log) < 6 and mode.saved.is_lent(0, len(mode.saved.match.log) + 1)


@pytest.mark.parametrize("damage", [{"seat": 2}, {"length": -1}, {"before": {"name": " "}}, {"before": 1}])
def test_a_damaged_change_of_seat_is_refused(store, zoe, sam, damage):
    Seats(mode := free_play(store, "tower", zoe, sam)).hand_over(0, NOVA)
    fields = json.loads(mode.saved.encode())
    fields["seat_changes"][0] |= damage
    with pytest.raises(RecordError):
        SavedGame.decode(json.dumps(fields))


def test_the_sample_of_an_evening_keeps_its_party_its_stand_in_and_its_feats(store):
    store.folder.mkdir()
    shutil.copy(SAMPLES / "party-evening-save-1.json", store.slot_path("evening"))
    mode = modes.resume(store, "evening")
    saved, board = mode.saved, mode.scoreboard
    assert (saved.match.state.points, board.totals) == ((1, 1, 4), [4, 0, 3])
    assert (saved.match.setup.players[1].name, saved.owner(1).name) == ("Léo", "Sam")
    assert [saved.setup_at(length).players[0].hand for length in (1, 18)] == ["assisted", "manual"]
    assert (board.feats[0]["daring"], board.options_of("swivel")) == ((3, 2, 2), {"hunches"})
