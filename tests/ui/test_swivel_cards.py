"""Who may see which colour, whom the review is for, and what is said at the end: all with no window."""

from dataclasses import replace
from itertools import combinations
from types import SimpleNamespace

import numpy as np
import pytest

from game.director.director import Director
from game.engine.characters import computer
from game.engine.setup import HandMode, Player
from game.games.swivel.feats import Kind
from game.games.swivel.game import GAME
from game.games.swivel.rules import Draw, Place, Token
from game.storage.exchange import parse_game
from game.ui.swivel import audience
from game.ui.swivel.hunch import Hunches
from game.ui.swivel.markers import Marker, places_of
from game.ui.swivel.panel import SwivelPanel
from game.ui.swivel.privacy import EyesShut, Privacy
from game.ui.swivel.reviewed import people_of
from game.ui.swivel.ui import UI
from game.ui.swivel.words import likelihood

OPENING = ("green a1", "violet h8", "green b1", "yellow h6", "green c1", "violet f8")


def game_of(*lines, rival="Sam"):
    head = ("game: swivel", "rule: hunches", "player: green Zoé", f"player: orange {rival}")
    return parse_game("\n".join((*head, *lines)).encode())


def kit_of(saved):
    pushed = []
    nav = SimpleNamespace(link=lambda *a, **k: list, push=lambda screen, *a, **k: pushed.append(screen))
    submitter = SimpleNamespace(submit=None)
    return SimpleNamespace(director=Director(saved), submitter=submitter, nav=nav, pushed=pushed)


def privacy_of(kit):
    return Privacy(kit.director, kit.submitter, kit.nav)


@pytest.mark.parametrize(
    ("rival", "stand_ins", "shown"),
    [
        ("cpu:easy", [], (Token.GREEN, None)),
        ("cpu:easy", [(0, computer("radar"))], (Token.GREEN, None)),
        ("cpu:easy", [(0, Player("Léa"))], (Token.GREEN, None)),
        ("Sam", [(1, computer("radar"))], (None, None)),
        ("Sam", [(0, computer("pip")), (1, computer("radar"))], (None, None)),
        ("cpu:easy", [(1, Player("Léa"))], (None, None)),
        ("cpu:easy", [(1, Player("Léa")), (1, computer("pip"))], (None, None)),
    ],
)
def test_a_lent_seat_shows_no_colour_to_anyone_who_may_not_know_it(rival, stand_ins, shown):
    saved = game_of("drawn: green", rival=rival)
    for seat, player in stand_ins:
        saved.reseat(seat, player)
    assert privacy_of(kit_of(saved)).shared_view.colours == shown


def test_a_stand_in_looks_behind_the_card_that_shuts_eyes():
    saved = game_of("drawn: green")
    saved.reseat(0, Player("Léa"))
    saved.reseat(1, computer("pip"))
    privacy_of(kit := kit_of(saved)).show_colour(0)
    assert kit.pushed == [EyesShut]


@pytest.mark.parametrize(
    ("mode", "moves", "button", "warned"),
    [
        ("evening", 2, "A hunch, for a star", False),
        ("evening", 5, "A hunch, for a star", True),
        ("evening", 6, "A hunch", False),
        ("free-play", 5, "A hunch", False),
    ],
)
def test_a_star_is_offered_only_when_it_can_be_won(mode, moves, button, warned):
    hunches = Hunches(kit_of(replace(game_of(*OPENING[:moves], "drawn: green"), mode=mode)))
    assert (hunches.button().label.text, "star" in hunches.advice()) == (button, warned)


def test_the_end_is_spoken_with_its_winner_and_the_right_hunches():
    kit = kit_of(
        game_of(
            "hunch: yellow Sam",
            "green h1",
            "hunch: green Zoé",
            *OPENING[1:],
            "green a1",
            "orange a8",
            "green d1",
        )
    )
    scene, controller = SimpleNamespace(view=kit.director.view()), SimpleNamespace(hint=None)
    verdict = SwivelPanel(kit, scene, controller, privacy_of(kit), Hunches(kit)).verdict()
    assert verdict.spoken == ("Well done, Cat, you win!", "Rabbit, your hunch was right!")
    assert verdict.detail == "Four in a line! Sam guessed right."


def test_the_review_gives_each_person_only_what_they_did_themselves():
    saved = game_of(*OPENING, rival="cpu:easy")
    saved.reseat(0, Player("Léa", hand=HandMode.ASSISTED))
    for action in (Draw(Token.GREEN), Place(3)):
        saved.match.play(action)
    assert [
        (person.player.name, person.is_child, sorted(person.moves), [deed.kind for deed in person.praise])
        for person in people_of(saved)
    ] == [("Zoé", False, [0, 2, 4], [Kind.THREE, Kind.TWO]), ("Léa", True, [6], [Kind.LINE])]


def test_every_kind_of_feat_has_an_award_that_gives_its_count():
    awards = UI.awards()
    assert tuple(awards) == GAME.feat_kinds and all("7" in award.sentence(7) for award in awards.values())


@pytest.mark.parametrize("count", [2, 3, 4])
@pytest.mark.parametrize("flat", [False, True])
def test_no_hunch_lies_on_the_board_on_a_pawn_or_on_another(count, flat):
    seats = audience.flat_seats(count) if flat else audience.seats(count, hunches=True)
    markers = [Marker(by, about, Token.GREEN) for by in range(count) for about in range(count) if by != about]
    places = np.vstack([places_of(markers, seats), seats.pawns, np.unique(seats.tokens, axis=0)])[:, :2]
    assert np.abs(places).max(axis=1).min() > 129 + 15
    assert min(np.linalg.norm(one - other) for one, other in combinations(places, 2)) > 17 + 15


def test_a_colour_that_is_nearly_sure_is_rounded_neither_to_certainty_nor_past_it():
    shares = (0, 0.002, 0.012, 0.99, 0.996, 1)
    assert list(map(likelihood, shares)) == ["0%", "<1%", "1%", "99%", ">99%", "100%"]
