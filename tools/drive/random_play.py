"""Games for the tools and the tests: most are random legal play by the rules alone."""

import random
from contextlib import closing

from game.director.director import Director
from game.engine.match import AnyMatch
from game.engine.setup import Player, Setup
from game.games import new_match
from game.games.tower import rules as tower
from game.storage.saved_game import SavedGame

# Each tower action falls this often, which gives rounds of about fifteen moves.
FALL_CHANCE = 0.015


def match_of(game: str, players: str = "Zoé,Sam", *rules: str, seed: int = 0, first: int = 0) -> AnyMatch:
    return new_match(Setup(game, tuple(map(Player.named, players.split(","))), frozenset(rules), first), seed)


def step(match: AnyMatch, rng: random.Random, fall_chance: float = FALL_CHANCE) -> None:
    choices = match.rules.choices(match.state)
    if not choices:
        match.play_chance()
    elif tower.Topple() in choices and rng.random() < fall_chance:
        match.play(tower.Topple())
    else:
        match.play(rng.choice([choice for choice in choices if choice != tower.Topple()]))


def play_to_end(match: AnyMatch, rng: random.Random) -> AnyMatch:
    while not match.ending:
        step(match, rng)
    return match


def played_by_computers(match: AnyMatch) -> AnyMatch:
    """To its end, through the director, as `match` does."""
    with closing(Director(SavedGame(match))) as director:
        director.run()
    return match
