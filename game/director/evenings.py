"""Starts an evening's match, and each of its games."""

from itertools import cycle, islice

from game.engine.evening import Evening
from game.engine.setup import Player, Setup
from game.games import game_named, game_names, new_match
from game.storage.saved_game import SavedGame


def new_evening(players: tuple[Player, ...], games: int) -> Evening:
    return Evening(players, tuple(islice(cycle(game_names()), games)))


def next_game(evening: Evening, seed: int) -> SavedGame:
    """Each player starts in turn."""
    number = len(evening.points)
    game = game_named(evening.games[number])
    evening = evening.seated(game.most_players)
    players = tuple(evening.players[player] for player in evening.seats)
    setup = Setup(game.name, players, game.short_rules, number % len(players))
    return SavedGame(new_match(setup, seed), evening=evening)
