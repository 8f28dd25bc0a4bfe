"""What the awards and the review say that a player did well is checked against the plain rules."""

import random
from collections import Counter

import pytest

from game.games.swivel import feats
from game.games.swivel.feats import Kind
from game.games.swivel.game import GAME
from game.games.swivel.record import read_swivel
from game.games.swivel.rules import HUNCHES
from tests.shared import document
from tools.bench.recount import recount
from tools.drive.random_play import match_of, play_to_end, played_by_computers

RECORD = """game: swivel
rule: hunches
player: green Zoé
player: orange Sam
green c4
orange a8
green d4
hunch: yellow Zoé
orange b8
hunch: orange Sam
green e4
orange c8
violet d8
yellow b4
green f4
"""


def kinds(text):
    found = feats.deeds(read_swivel(document(text)))
    return [(deed.move, deed.seat, deed.kind) for deed in found if deed.kind is not Kind.TOKEN]


def test_a_known_game_has_just_these_deeds():
    assert kinds(RECORD) == [
        (3, 0, Kind.TWO),
        (4, 0, Kind.BLUFF),
        (4, 1, Kind.TWO),
        (5, 0, Kind.HUNCH),
        (5, 0, Kind.THREE),
        (5, 0, Kind.FORK),
        (6, 1, Kind.THREE),
        (7, 0, Kind.BLOCK),
        (8, 1, Kind.BLOCK),
        (9, 0, Kind.LINE),
    ]


def test_nothing_is_told_before_the_end():
    assert kinds(RECORD.removesuffix("green f4\n")) == []


@pytest.mark.parametrize(
    "text",
    [
        RECORD.replace("yellow Zoé", "orange Zoé"),
        RECORD.replace("hunch: yellow Zoé\n", "")
        .replace("hunch: orange Sam\n", "")
        .replace("green c4", "hunch: yellow Sam\ngreen c4"),
    ],
    ids=["the guesser named their own colour", "before the rival had moved"],
)
def test_a_wrong_hunch_that_fooled_nobody_is_no_bluff(text):
    found = [kind for *_, kind in kinds(text)]
    assert Kind.LINE in found and Kind.BLUFF not in found


def test_the_praise_is_the_best_few_each_from_another_moment():
    found = feats.deeds(read_swivel(document(RECORD)))
    assert [deed.kind for deed in feats.praise(found, 0)] == [Kind.LINE, Kind.BLUFF, Kind.HUNCH]
    # Sam's three left Zoé's unblocked.
    assert [deed.kind for deed in feats.praise(found, 1)] == [Kind.BLOCK, Kind.TWO]


def test_every_feat_is_borne_out_by_the_log_and_none_is_missed():
    seen = set()
    for seed in range(24):
        players = ",".join(["cpu:easy", "cpu:medium", "cpu:medium", "cpu:easy"][: 2 + seed % 3])
        match = match_of("swivel", players, HUNCHES, seed=seed, first=seed % 2)
        match = played_by_computers(match) if seed % 4 else play_to_end(match, random.Random(seed))
        found = GAME.feats(match)
        assert Counter((feat.seat, feat.kind) for feat in found) == recount(match)
        seen |= {feat.kind for feat in found}
    assert seen == set(GAME.feat_kinds)
