"""A Swivel game as text: players, rules and one move a line."""

import re
from collections.abc import Mapping
from typing import TypeVar

from game.engine.setup import Player, Setup, SetupError, name_key
from game.records.text import Document, Item, RecordError, plain, quoted
from game.rules import swivel
from game.rules.board import CELL_BY_NAME, SIZE, Tier, Way
from game.rules.swivel import Board, Deal, Draw, Move, Place, SwivelMatch, Token, Turn

Meaning = TypeVar("Meaning")

_TOKENS = {token.value: token for token in Token} | {
    "vert": Token.GREEN,
    "verte": Token.GREEN,
    "violette": Token.VIOLET,
    "jaune": Token.YELLOW,
    "joker": Token.WILD,
    "noir": Token.WILD,
}
_TIERS = {tier.value: tier for tier in Tier} | {"haut": Tier.TOP, "milieu": Tier.MIDDLE, "bas": Tier.BASE}
_WAYS = {way.value: way for way in Way} | {
    "horaire": Way.CW,
    "antihoraire": Way.CCW,
    "clockwise": Way.CW,
    "anticlockwise": Way.CCW,
    "counterclockwise": Way.CCW,
}


def read_swivel(document: Document, seed: int = 0) -> SwivelMatch:
    """The match that the record describes. The seed decides the draws after its last line."""
    headers = [item for item in document.items if item.key in ("rule", "player")]
    moves = [item for item in document.items if item.key not in ("rule", "player")]
    for item in moves:
        if item.key not in ("", "drawn"):
            raise RecordError(f"a Swivel record has no {quoted(item.key)} line", item.line)
    match = _dealt(headers, seed)
    for item in moves:
        with item.blamed():
            if match.state.hand and not match.ending:
                raise ValueError("nothing may follow the 'drawn:' line")
            if item.key == "drawn":
                match.play(Draw(_token(" ".join(item.words))))
            else:
                _play(match, item.words)
    return match


def write_swivel(match: SwivelMatch) -> str:
    state, setup = match.state, match.setup
    seats = [(setup.first + step) % len(setup.players) for step in range(len(setup.players))]
    lines = [
        "game: swivel",
        "version: 1",
        *(f"rule: {rule}" for rule in swivel.OPTIONS if rule in setup.rules),
        *(f"player: {state.secrets[seat]} {setup.players[seat].name}" for seat in seats),
        *map(str, state.moves),
    ]
    if state.hand and not state.ending:
        lines.append(f"drawn: {state.hand}")
    return "\n".join(lines) + "\n"


def board_rows(board: Board) -> list[str]:
    letters = "".join(token[0].upper() if token else "." for token in board)
    return [letters[rank * SIZE : (rank + 1) * SIZE] for rank in reversed(range(SIZE))]


def _dealt(headers: list[Item], seed: int) -> SwivelMatch:
    rules = set()
    players: dict[Token, Player] = {}
    for item in headers:
        with item.blamed():
            if item.key == "player":
                _add_player(players, item.value)
            elif (rule := "-".join(" ".join(item.words).replace("-", " ").split())) in swivel.OPTIONS:
                rules.add(rule)
            else:
                raise ValueError(f"{quoted(item.value)} is not a rule ({', '.join(swivel.OPTIONS)})")
    try:
        match = swivel.new_match(Setup(swivel.NAME, tuple(players.values()), frozenset(rules)), seed)
    except SetupError as error:
        raise RecordError(str(error)) from None
    match.play(Deal(tuple(players)))
    return match


def _add_player(players: dict[Token, Player], text: str) -> None:
    word, _, name = text.partition(" ")
    colour = _TOKENS.get(plain(word))
    if colour is None or colour is Token.WILD:
        raise ValueError(f"a player's colour is orange, violet, green or yellow, not {quoted(word)}")
    if colour in players:
        raise ValueError(f"two players hold {colour}")
    player = Player.named(name)
    if player.is_person and any(name_key(other.name) == name_key(player.name) for other in players.values()):
        raise ValueError(f"two players are named {quoted(name)}")
    players[colour] = player


def _play(match: SwivelMatch, words: list[str]) -> None:
    move = _move(words)
    match.play(Draw(move.token))
    if move.turn:
        match.play(move.turn)
    if move.cell is None and not match.ending:
        raise ValueError("the move needs a cell, from a1 to h8")
    if move.cell is not None:
        if match.ending:
            raise ValueError("the turn ended the game, so the Wild is not placed: leave out its cell")
        match.play(Place(move.cell))


def _move(words: list[str]) -> Move:
    first, *rest = re.sub(r"\b(anti|counter)[ -]+", r"\1", " ".join(words)).split() or [""]
    token, turn = _token(first), None
    if token is Token.WILD:
        if len(rest) < 2:
            raise ValueError("a Wild turns a tier first, as in 'wild top cw e5'")
        tier, way, *rest = rest
        turn = Turn(_known(_TIERS, tier, "a tier (top, middle)"), _known(_WAYS, way, "a way (cw, ccw)"))
    elif rest and rest[0] in _TIERS:
        raise ValueError("only a Wild turns a tier")
    name = re.sub(r"^([a-h]) (?=[1-8]$)", r"\1", " ".join(rest))
    cell = _known(CELL_BY_NAME, name, "a cell from a1 to h8") if name else None
    return Move(token, turn, cell)


def _token(word: str) -> Token:
    return _known(_TOKENS, word, "a token (orange, violet, green, yellow, wild)")


def _known(meanings: Mapping[str, Meaning], word: str, expected: str) -> Meaning:
    if word not in meanings:
        raise ValueError(f"{quoted(word)} is not {expected}")
    return meanings[word]
