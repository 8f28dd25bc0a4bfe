"""How each player looks: a person's animal on their accent, or a computer's own face."""

from collections.abc import Sequence
from dataclasses import replace

from game.engine.characters import character_of, rung_of
from game.engine.people import ACCENTS, ANIMALS, with_free_looks
from game.engine.setup import Player
from game.ui.icons import Icon
from game.ui.theme import Paint, Rgb

# None is a colour that a piece has, nor near one.
ACCENT_COLOURS: dict[str, Rgb] = {
    "pink": (0.98, 0.58, 0.76),
    "turquoise": (0.30, 0.82, 0.86),
    "brown": (0.52, 0.36, 0.26),
    "peach": (0.98, 0.70, 0.58),
    "slate": (0.42, 0.49, 0.58),
    "khaki": (0.69, 0.66, 0.45),
}
# Each computer character's signature colour, which serves as its accent.
ROBOT_COLOURS: dict[str, Rgb] = {
    "zigzag": (0.93, 0.22, 0.56),
    "pip": (0.68, 0.90, 0.42),
    "boulon": (0.42, 0.66, 0.94),
    "radar": (0.04, 0.45, 0.54),
    "domino": (0.56, 0.13, 0.33),
    "nova": (0.72, 0.60, 0.98),
}


def seated(players: Sequence[Player]) -> tuple[Player, ...]:
    """Everyone with a face. The game calls people by their animals, so no two at a table share one."""
    table = list(players)
    for seat, player in enumerate(players):
        if player.level:
            table[seat] = replace(player, face=character_of(player))
            continue
        free = with_free_looks(player, table[:seat] + table[seat + 1 :])
        own_animal = player.face in ANIMALS and all(other.face != player.face for other in table[:seat])
        table[seat] = replace(
            player,
            face=(player if own_animal else free).face,
            accent=(player if player.accent in ACCENTS else free).accent,
        )
    return tuple(table)


def faces_of(players: Sequence[Player]) -> list[Paint]:
    table = seated(players)

    def colour(seat: int, player: Player) -> Rgb:
        if not player.level:
            return ACCENT_COLOURS[player.accent]
        # A character who takes several seats borrows the people's accents for the later ones.
        twins = [each.face for each in table[:seat]].count(player.face)
        spare = sorted(ACCENTS, key=[each.accent for each in table].count)
        return ACCENT_COLOURS[spare[(twins - 1) % len(spare)]] if twins else ROBOT_COLOURS[player.face]

    return [
        Paint(colour(seat, each), Icon[each.face.upper()], is_face=True) for seat, each in enumerate(table)
    ]


def face_of(player: Player) -> Paint:
    return faces_of([player])[0]


def tune_of(player: Player) -> int:
    """Of a player who is `seated`. Computers borrow the last animals' tunes."""
    return len(ANIMALS) - 1 - rung_of(player) if player.level else ANIMALS.index(player.face)
