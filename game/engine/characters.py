"""The computer players, from the weakest to the strongest. Each game gives them their ways of playing."""

from game.engine.setup import Level, Player

CHARACTERS = {
    "zigzag": Level.EASY,
    "pip": Level.EASY,
    "boulon": Level.MEDIUM,
    "radar": Level.MEDIUM,
    "domino": Level.HARD,
    "nova": Level.EXPERT,
}
# Who plays when only a level is named.
USUAL = {Level.EASY: "pip", Level.MEDIUM: "boulon", Level.HARD: "domino", Level.EXPERT: "nova"}


def computer(character: str) -> Player:
    return Player.computer(CHARACTERS[character], character)


def character_of(player: Player) -> str:
    assert player.level
    return player.face if CHARACTERS.get(player.face) is player.level else USUAL[player.level]


def rung_of(player: Player) -> int:
    """A computer's place on the ladder, from 0."""
    return list(CHARACTERS).index(character_of(player))
