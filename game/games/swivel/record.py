"""A Swivel game as text, in English or French: players, rules and one move a line. Puzzles use its words."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from game.engine.setup import Player, Setup, SetupError, name_key
from game.formats.errors import RecordError, quoted
from game.formats.text import QUOTES, Document, Item, in_order, plain
from game.games.swivel import rules as swivel
from game.games.swivel.board import CELL_BY_NAME, SIZE, Tier, Way
from game.games.swivel.rules import Board, Deal, Draw, Guess, Move, Place, SwivelMatch, Token, Turn

Meaning = TypeVar("Meaning")

TOKENS = {token.value: token for token in Token} | {
    **dict.fromkeys(("vert", "verte"), Token.GREEN),
    **dict.fromkeys(("violette", "purple"), Token.VIOLET),
    "jaune": Token.YELLOW,
    **dict.fromkeys(("joker", "noir", "black"), Token.WILD),
}
_TIERS = {tier.value: tier for tier in Tier} | {
    **dict.fromkeys(("haut", "superieur", "sommet"), Tier.TOP),
    **dict.fromkeys(("milieu", "intermediaire"), Tier.MIDDLE),
    "bas": Tier.BASE,
}
_WAYS = {way.value: way for way in Way}
_RULES = {rule.replace("-", " "): rule for rule in swivel.OPTIONS} | {
    "haut seulement": swivel.TOP_ONLY,
    "seul haut tourne": swivel.TOP_ONLY,
    "milieu entraine haut": swivel.MIDDLE_CARRIES_TOP,
    "toute ligne finit partie": swivel.ANY_LINE_ENDS,
    **dict.fromkeys(("hunch", "intuition", "intuitions"), swivel.HUNCHES),
}
# An empty key is a move.
MOVE_KEYS = dict.fromkeys(("", "move", "moves", "coup", "coups"), "")
DRAWN_KEYS = dict.fromkeys(("drawn", "tire", "pioche", "en main"), "drawn")
_CLOCK = r"des aiguilles d une montre"
_PHRASES = (
    (rf"\b(anti|counter) ?(clockwise|horaire)\b|\binverse( {_CLOCK})?", "ccw"),
    (rf"\b(clockwise|horaire|{_CLOCK})\b", "cw"),
    (r"\b([a-h]) (?=[1-8]\b)", r"\1"),
)
# They make a move a phrase, and add nothing to it.
_FILLERS = frozenset(
    {"the", "on", "at", "in", "to", "then", "tier", "token"}
    | {"le", "la", "l", "du", "en", "sur", "dans", "puis", "sens", "etage", "plateau", "jeton", "case"}
)
_KEYS = {
    "rule": "rule",
    **dict.fromkeys(("player", "players", "joueur", "joueuse", "joueurs"), "player"),
    **DRAWN_KEYS,
    **dict.fromkeys(("hunch", "guess", "intuition"), "hunch"),
    **MOVE_KEYS,
}
_LIST_HEADINGS = ("players", "joueurs", "moves", "coups")
_COLOUR_AND_NAME = re.compile(rf"[{QUOTES} ]*([^{QUOTES} ,;:]*)[{QUOTES}]?(?: ?[,;:]| [-–—] )? ?(.*)")
_QUOTED_NAME = re.compile(rf"[{QUOTES}] ?(.+?) ?[{QUOTES}]")


def read_swivel(document: Document, seed: int = 0) -> SwivelMatch:
    """The match that the record describes. The seed decides the draws after its last line."""
    # "Moves:" alone only heads the list.
    filled = [item for item in document.items if item.bare or item.key not in _LIST_HEADINGS]
    items = swivel_items(replace(document, items=filled), _KEYS)
    in_order([item for item in items if item.key == "player"])
    in_order([item for item in items if not item.key])
    match = _dealt([item for item in items if item.key in ("rule", "player")], seed)
    # A hunch is written above its turn's move, but is made with that move's token in hand.
    hunches: list[Item] = []
    for item in (item for item in items if item.key in ("", "drawn", "hunch")):
        with item.blamed():
            if item.key == "hunch":
                hunches.append(item)
            elif match.state.hand and not match.ending:
                raise ValueError("nothing may follow the 'drawn:' line")
            else:
                (_draw if item.key == "drawn" else _play)(match, move_of(item.words), hunches)
                hunches = []
    _guess(match, hunches)
    return match


def write_swivel(match: SwivelMatch) -> str:
    state, setup = match.state, match.setup
    seats = [(setup.first + step) % len(setup.players) for step in range(len(setup.players))]
    names = dict(zip(seats, _distinct_names([setup.players[seat] for seat in seats]), strict=True))
    hunches = {
        each.turn: [f"hunch: {_player_text(each.colour, names[each.about])}"] for each in state.hunches
    }
    lines = [
        "game: swivel",
        "version: 1",
        *(f"rule: {rule}" for rule in swivel.OPTIONS if rule in setup.rules),
        *(f"player: {_player_text(state.secrets[seat], setup.players[seat].name)}" for seat in seats),
    ]
    for turn, move in enumerate(state.moves):
        lines += [*hunches.get(turn, ()), str(move)]
    lines += hunches.get(state.turn, ())
    if state.hand and not state.ending:
        lines.append(f"drawn: {Move(state.hand, state.turned)}")
    return "\n".join(lines) + "\n"


def scenario_start(colours: Sequence[Token], board: Board) -> str:
    """As `Scenario.start` spells it: the colours' initials, and then the ranks."""
    return f"{''.join(colour[0].upper() for colour in colours)} {'/'.join(board_rows(board))}"


def board_rows(board: Board) -> list[str]:
    letters = "".join(token[0].upper() if token else "." for token in board)
    return [letters[rank * SIZE : (rank + 1) * SIZE] for rank in reversed(range(SIZE))]


def _dealt(headers: list[Item], seed: int) -> SwivelMatch:
    rules = set()
    players: dict[Token, Player] = {}
    for item in headers:
        with item.blamed():
            if item.key == "player":
                _add_player(players, item.text)
            else:
                rules.add(rule_of(item.words))
    try:
        match = swivel.new_match(Setup(swivel.NAME, tuple(players.values()), frozenset(rules)), seed)
    except SetupError as error:
        raise RecordError(str(error)) from None
    match.play(Deal(tuple(players)))
    return match


def _colour_and_name(text: str) -> tuple[str, str]:
    found = _COLOUR_AND_NAME.fullmatch(text)
    assert found
    in_quotes = _QUOTED_NAME.fullmatch(found[2])
    return found[1], in_quotes[1] if in_quotes else found[2]


def _player_text(colour: Token, name: str) -> str:
    """A name that reading would trim is put in quotation marks."""
    text = f"{colour} {name}"
    return text if _colour_and_name(text)[1] == name else f'{colour} "{name}"'


def _add_player(players: dict[Token, Player], text: str) -> None:
    word, name = _colour_and_name(text)
    colour = TOKENS.get(plain(word))
    if colour is None or colour is Token.WILD:
        raise ValueError(f"a player's colour is orange, violet, green or yellow, not {quoted(word)}")
    if colour in players:
        raise ValueError(f"two players hold {colour}")
    player = Player.named(name)
    if player.is_person and any(name_key(other.name) == name_key(player.name) for other in players.values()):
        raise ValueError(f"two players are named {quoted(name)}")
    players[colour] = player


def _distinct_names(players: Sequence[Player]) -> list[str]:
    """Computers of one level are numbered, as in "cpu:hard 2"."""
    names = [player.name for player in players]
    return [
        name if names.count(name) == 1 else f"{name} {names[:seat].count(name) + 1}"
        for seat, name in enumerate(names)
    ]


def _guess(match: SwivelMatch, hunches: list[Item]) -> None:
    for item in hunches:
        with item.blamed():
            if swivel.HUNCHES not in match.setup.rules:
                raise ValueError(f"a hunch needs the line 'rule: {swivel.HUNCHES}'")
            if not (match.state.hand or match.ending):
                raise ValueError("a hunch goes above the guesser's move, or a 'drawn:' line: none follows it")
            match.play(_guess_of(match, item.text))


def _guess_of(match: SwivelMatch, text: str) -> Guess:
    word, name = _colour_and_name(text)
    colour, names = TOKENS.get(plain(word)), _distinct_names(match.setup.players)
    if colour is None or colour is Token.WILD or not name:
        raise ValueError(
            f"a hunch is a colour and then a rival, as in 'hunch: green Sam', not {quoted(text)}"
        )
    seat = _seat_named(names, name)
    if seat == match.current and not match.ending:
        raise ValueError(f"it is the turn of {quoted(name)}: put the hunch above the guesser's own move")
    return Guess(seat, colour)


def _seat_named(names: list[str], text: str) -> int:
    """A name may hold a # or end in a full stop, so as little is cut off as will leave somebody's name."""
    cuts = [text, *(text[: remark.start()] for remark in reversed([*re.finditer(" ?(#|//)", text)]))]
    for spelling in (each for cut in cuts for each in (cut, cut.strip(f"{QUOTES} .,;"))):
        for key in (name_key, lambda name: plain(name).replace(" ", "")):
            if len(seats := [seat for seat, name in enumerate(names) if key(name) == key(spelling)]) == 1:
                return seats[0]
    raise ValueError(f"{quoted(text)} is not one of the players: {', '.join(map(quoted, names))}")


def _draw(match: SwivelMatch, move: Move, hunches: list[Item]) -> None:
    """A Wild in hand may already have turned its tier."""
    if move.cell is not None:
        raise ValueError("the token in hand has no cell yet")
    match.play(Draw(move.token))
    _guess(match, hunches)
    if move.turn:
        match.play(move.turn)


def _play(match: SwivelMatch, move: Move, hunches: list[Item]) -> None:
    check_turned(move)
    _draw(match, replace(move, cell=None), hunches)
    if move.cell is None and not match.ending:
        raise ValueError("the move needs a cell, from a1 to h8")
    if move.cell is not None:
        if match.ending:
            raise ValueError("the turn ended the game, so the Wild is not placed: leave out its cell")
        match.play(Place(move.cell))


def token_of(word: str) -> Token:
    return _known(TOKENS, word, "a token (orange, violet, green, yellow, wild)")


def tokens_of(words: list[str]) -> list[Token]:
    if words in (["none"], ["aucun"]):
        return []
    return [token_of(word) for word in _meaningful(words) if word not in ("and", "et")]


def move_of(words: list[str]) -> Move:
    first, *rest = _meaningful(words) or [""]
    token = token_of(first)
    turn = None
    if token is Token.WILD and len(rest) >= 2:
        tier, way, *rest = rest
        turn = Turn(_known(_TIERS, tier, "a tier (top, middle)"), _known(_WAYS, way, "a way (cw, ccw)"))
    elif rest:
        check_turned(Move(token))
        if rest[0] in _TIERS:
            raise ValueError("only a Wild turns a tier")
    # French may put "à" before the cell.
    name = re.sub(r"^a (?=[a-z])", "", " ".join(rest))
    return Move(token, turn, _known(CELL_BY_NAME, name, "a cell from a1 to h8") if name else None)


def check_turned(move: Move) -> None:
    """For a move that is played. A Wild that is only drawn has no turn yet."""
    if move.token is Token.WILD and not move.turn:
        raise ValueError("a Wild turns a tier first, as in 'wild top cw e5'")


def swivel_items(document: Document, keys: Mapping[str, str]) -> list[Item]:
    document = replace(document, items=list(map(_as_move_line, document.items)))
    return document.known_items(keys, _looks_like_a_move)


def _as_move_line(item: Item) -> Item:
    """In "green: d4", the token is no heading."""
    if item.key.partition(" ")[0] in TOKENS:
        number = "" if item.number is None else item.number
        return replace(item, key="", value=f"{item.key} {number} {item.value}", number=None)
    return item


def _looks_like_a_move(item: Item) -> bool:
    """Even a mistyped one, which must be reported and not taken for a title."""
    first, *rest = _meaningful(item.words[:12]) or [""]
    return first in TOKENS and any(word in _TIERS or re.fullmatch("[a-z][0-9]+", word) for word in rest)


def rule_of(words: list[str]) -> str:
    return _known(_RULES, " ".join(_meaningful(words)), f"a rule ({', '.join(swivel.OPTIONS)})")


def _meaningful(words: list[str]) -> list[str]:
    text = " ".join(words)
    for phrase, short in _PHRASES:
        text = re.sub(phrase, short, text)
    return [word for word in text.split() if word not in _FILLERS]


def _known(meanings: Mapping[str, Meaning], word: str, expected: str) -> Meaning:
    if word not in meanings:
        raise ValueError(f"{quoted(word)} is not {expected}")
    return meanings[word]
