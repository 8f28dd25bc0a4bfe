"""What the story of a game tells, and of whom."""

from dataclasses import replace

import pytest

from game.engine.characters import computer
from game.engine.setup import HandMode, Player
from game.games.swivel.board import Tier, Way, cell_name
from game.games.swivel.bots.api import Event, story
from game.games.swivel.rules import Draw, Place, Token, Turn
from game.storage.exchange import parse_game
from game.ui.swivel import story_words
from game.ui.swivel.reviewed import characters_of, spared_moves
from tests.shared import CASES
from tools.bench.swivel_story_truth import checked

LEFT_OPEN = "violet h8, orange a1, yellow h6, orange b1, violet f8, orange c1, yellow a8, orange d1"
GIVEN = "violet h8, orange a1, yellow h6, orange b1, violet f8, orange c1, orange d1"


def game_of(moves, rival="Sam", rule="hunches"):
    head = ["game: swivel", f"rule: {rule}", "player: green Zoé", f"player: orange {rival}"]
    return parse_game("\n".join([*head, *moves.split(", ")]).encode())


def lost_to_a_turn():
    return parse_game((CASES / "coach-lost-to-a-turn.txt").read_bytes())


def beats_of(saved, open_colours=False):
    return story(saved.match.view(), characters_of(saved), spared_moves(saved), open_colours)


def told(saved):
    names = [player.name if player.is_person else "Nova" for player in saved.match.setup.players]
    return [(beat.number + 1, story_words.beat_text(beat, names[beat.seat])) for beat in beats_of(saved)]


def test_a_game_lost_to_a_turn_is_told_from_its_deciding_move():
    assert told(lost_to_a_turn()) == [
        (
            25,
            "Sam placed this token, and a later turn made it part of a rival’s winning line. "
            "It was hard to foresee.",
        ),
        (5, "For the first time, an onlooker could tell that Sam probably played the yellow tokens."),
        (6, "Nova hid its colour with this move. Another would have done more for its lines."),
        (16, "For the first time, an onlooker could tell that Nova probably played the green tokens."),
        (20, "18 of the 49 tokens in the bag could win here, but Nova drew another."),
        (26, "Nova played this, and from then on only needed to draw a Wild."),
        (34, "5 of the 35 tokens in the bag could win here, and Nova drew one."),
    ]


def test_a_set_up_is_shown_with_the_line_that_won_and_not_another_that_was_blocked():
    (set_up,) = (beat for beat in beats_of(lost_to_a_turn()) if beat.event is Event.SET_UP)
    assert set_up.turn == Turn(Tier.MIDDLE, Way.CCW)
    assert list(map(cell_name, set_up.line[1])) == ["h1", "g2", "f3", "e4"]


def test_a_three_left_open_decides_the_game_and_the_draw_that_won_was_luck():
    beats = beats_of(game_of(LEFT_OPEN))
    assert [(beat.event, beat.number + 1) for beat in beats if beat.decisive] == [(Event.SLIPPED, 7)]
    # The 12 orange tokens that are left, and the 8 Wilds.
    assert (beats[-1].event, beats[-1].odds) == (Event.DREW_THE_WIN, (20, 61))


def test_a_last_move_that_gave_the_game_away_is_told_once():
    last = [each for each in told(game_of(GIVEN)) if each[0] == 7]
    assert last == [(7, "Zoé ended the game with a line of orange tokens, and could have avoided it.")]


@pytest.mark.parametrize("moves", [LEFT_OPEN, GIVEN])
def test_a_childs_slip_is_not_told_and_no_other_move_is_said_to_have_decided_the_game(moves):
    saved = game_of(moves)
    zoe, sam = saved.match.setup.players
    saved.match.setup = replace(saved.match.setup, players=(replace(zoe, hand=HandMode.ASSISTED), sam))
    beats = beats_of(saved)
    assert beats[-1].number + 1 == saved.match.state.turn
    assert not any(beat.mistake or beat.decisive for beat in beats)


@pytest.mark.parametrize(("character", "bluffs"), [("nova", True), ("radar", False), (None, False)])
def test_only_a_computer_that_cares_for_secrecy_is_said_to_bluff(character, bluffs):
    view = lost_to_a_turn().match.view()
    beats = story(view, [None, character] * (view.turn // 2))
    assert any(beat.event is Event.BLUFFED for beat in beats) == bluffs


@pytest.mark.parametrize(("rival", "bluffs"), [("cpu:hard", True), ("cpu:easy", False), ("Sam", False)])
def test_a_hunch_of_its_own_colour_is_a_bluff_from_a_computer_that_means_it(rival, bluffs):
    moves = "green a1, hunch: orange Zoé, violet h8, green b1, yellow h6, green c1, violet d1, green a2, "
    saved = game_of(moves + "violet f8, green a3, yellow h3, green a4", rival)
    events = {beat.event for beat in beats_of(saved)}
    assert bool(events & {Event.BLUFFED_A_HUNCH, Event.BLUFFED}) == bluffs


def test_with_open_colours_nobody_is_read_and_nobody_bluffs():
    secrets = {Event.WAS_READ, Event.STAYED_HIDDEN, Event.BLUFFED}
    assert not secrets & {beat.event for beat in beats_of(lost_to_a_turn(), open_colours=True)}


def test_a_stand_in_is_credited_only_with_its_own_moves():
    saved = game_of("green a1, violet h8, green b1")
    saved.reseat(1, computer("domino"))
    for token, cell in ((Token.YELLOW, 47), (Token.GREEN, 2)):
        saved.match.play(Draw(token))
        saved.match.play(Place(cell))
    saved.reseat(1, Player("Léa"))
    for action in (Draw(Token.VIOLET), Place(61)):
        saved.match.play(action)
    assert characters_of(saved) == [None, None, None, "domino", None, None]


@pytest.mark.parametrize(
    "saved",
    [
        lost_to_a_turn,
        lambda: game_of(GIVEN),
        lambda: game_of("violet a1, violet b1, violet c1, violet d1", rule="any-line-ends"),
    ],
)
def test_every_sentence_is_true(saved):
    assert {true for _, true in checked(saved().match)} == {True}


@pytest.mark.parametrize(
    "lie",
    [
        "21 of the 61 tokens in the bag could win here, and P drew one.",
        "P placed this token, and a later turn made it part of a rival’s winning line.",
        "P played this, and from then on only needed to draw one of the violet tokens.",
    ],
)
def test_the_check_itself_catches_an_untrue_sentence(monkeypatch, lie):
    monkeypatch.setattr(story_words, "beat_text", lambda *about: lie)
    assert not any(true for _, true in checked(game_of(LEFT_OPEN).match))
