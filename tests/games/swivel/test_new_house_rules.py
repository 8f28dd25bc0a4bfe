"""House rules that the computer players were never trained on, each made by changing only `rules.py`."""

import sys
from math import isfinite

import pytest

from game.engine.characters import CHARACTERS
from game.engine.match import Ending
from game.games.swivel import rules
from game.games.swivel.board import Tier, Way, tier_of
from game.games.swivel.bots import api
from game.games.swivel.bots.variant import DRAWN, variant_of
from game.games.swivel.rules import Public, SwivelState, Token, Turn
from tools.drive.random_play import match_of

NEW = "new-rule"
# What each rule changes, and its new answer, given the position and the usual answer.
PROPERTIES = {
    "clockwise only": ("legal_turns", lambda _, turns: [turn for turn in turns if turn.way is Way.CW]),
    "nothing turns": ("turnable", lambda _, tiers: ()),
    "no early turns": ("legal_turns", lambda at, turns: turns if at.turn > 12 else []),
    "the base turns too": ("turnable", lambda _, tiers: (*tiers, Tier.BASE)),
    "the tiers take turns": (
        "legal_turns",
        lambda at, turns: [turn for turn in turns if (turn.tier is Tier.TOP) == bool(at.turn % 2)],
    ),
    "the top is filled last": (
        "legal_cells",
        lambda _, cells: [cell for cell in cells if tier_of(cell) is not Tier.TOP] or cells,
    ),
}
METHODS = {
    "no effect": (Public, "carried_by", lambda _, tiers: tiers),
    "both tiers turn together": (Public, "carried_by", lambda _, tiers: (Tier.MIDDLE, Tier.TOP)),
    "a line is a draw": (SwivelState, "ending_by", lambda _, end: end and Ending(None, rules.NOBODYS_LINE)),
}


@pytest.fixture
def add_rule(monkeypatch):
    def add(name):
        api.warm_up()
        options = rules.OPTIONS
        for module in [module for key, module in sys.modules.items() if key.startswith("game.")]:
            if getattr(module, "OPTIONS", None) is options:
                monkeypatch.setattr(module, "OPTIONS", (NEW, *options))
        owner, member, change = METHODS.get(name) or (Public, *PROPERTIES[name])
        usual = getattr(owner, member)

        def changed(position, *arguments):
            answer = getattr(usual, "fget", usual)(position, *arguments)
            return change(position, answer) if NEW in position.rules else answer

        monkeypatch.setattr(owner, member, changed if name in METHODS else property(changed))
        variant_of.cache_clear()

    yield add
    variant_of.cache_clear()


def played(characters, *house_rules, seed):
    """The finished game and its hints. Every move, hinted or played, is checked against the rules."""
    match, hints = match_of("swivel", ",".join(characters), *house_rules, seed=seed), []
    while not match.ending:
        match.play_chance()
        if match.state.hand:
            view = match.view(match.current)
            hints.append(api.hint(view, seed))
            play(match.fork(len(match.log)), hints[-1].move)
            play(match, api.choose(view, characters[match.current], seed))
    return match, hints


def play(match, move):
    turn = match.state.turn
    for action in move.choices():
        if not match.ending:
            assert action in match.rules.choices(match.state)
            match.play(action)
    assert match.state.turn == turn + 1


@pytest.mark.parametrize("rule", [*METHODS, *PROPERTIES])
def test_every_character_the_hints_and_the_review_keep_to_a_new_rule(add_rule, rule):
    add_rule(rule)
    wilds = mistakes = 0
    for seed, characters in enumerate((list(CHARACTERS)[:4], list(CHARACTERS)[4:])):
        match, _ = played(characters, NEW, seed=seed)
        review = api.review(match.view(), range(len(characters)))
        assert all(isfinite(value) for row in (*review.chances, *review.exposure) for value in row)
        for mistake in review.mistakes:
            length = next(n for n, at in enumerate(match.states) if at.turn == mistake.number and at.hand)
            play(match.fork(length), mistake.better)
        wilds += match.state.board.count(Token.WILD)
        mistakes += len(review.mistakes)
    assert wilds and mistakes


def test_a_new_rule_changes_nothing_in_a_standard_game(add_rule):
    def games():
        tables = (list(CHARACTERS)[:4], list(CHARACTERS)[4:])
        found = [played(characters, seed=2) for characters in tables]
        return [(match.log, hints, api.review(match.view(), [0])) for match, hints in found]

    before = games()
    add_rule("no effect")
    assert games() == before


def test_the_search_takes_its_turns_and_endings_from_the_rules(add_rule):
    add_rule("the base turns too")
    add_rule("a line is a draw")
    variant = variant_of(2, frozenset({NEW}))
    assert Turn(Tier.BASE, Way.CW) in variant.turns
    assert (variant.results[:, :, 0b1111] == DRAWN).all()
