from types import SimpleNamespace

import numpy as np
import pytest

from game.engine.people import usable_name
from game.engine.setup import GUEST, Player
from game.games.swivel import rules as swivel
from game.games.swivel.board import CELL_BY_NAME, Tier, Way
from game.games.swivel.lines import made_and_broken
from game.games.swivel.rules import Token, Turn
from game.storage.store import Store
from game.ui.input.bindings import DEFAULTS, Bindings, Command
from game.ui.input.router import Wheel
from game.ui.menus.line_up import LineUp
from game.ui.tower import cursor
from tools.drive.random_play import match_of


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("<red>", "<red>"),
        (" a \x7f b ", "a b"),
        ("", "Player 3"),
        ("\u200b", "Player 3"),
        ("ZOÉ", "ZOÉ 2"),
        ("cpu:hard", "Player 3"),
        ("cpu", "cpu"),
    ],
)
def test_names_are_kept_as_typed_or_put_right(typed, name):
    assert usable_name(typed, [Player("Zoé"), Player("Player 1"), Player("Player 2")]) == name


def test_rebinding_never_leaves_a_command_without_a_key():
    for command in Command:
        for key in {key for keys in DEFAULTS.values() for key in keys}:
            bindings = Bindings(Bindings({}).rebound(command, key))
            assert bindings.command(key) is command
            for other in Command:
                for pad in (False, True):
                    assert any(bindings.command(each) is other for each in bindings.keys(other, pad))


@pytest.mark.parametrize("key", ["v", "gamepad-lstick"])
def test_a_key_that_was_chosen_before_a_command_existed_is_kept_and_the_command_gets_another(key):
    pad = key.startswith("gamepad")
    bindings = Bindings({"undo": (key, *Bindings({}).keys(Command.UNDO, not pad))})
    assert bindings.command(key) is Command.UNDO
    (spare,) = bindings.keys(Command.FLAT_VIEW, pad)
    assert bindings.command(spare) is Command.FLAT_VIEW
    assert Bindings(bindings.rebound(Command.REDO, "x")).command(spare) is Command.FLAT_VIEW


def test_the_arrows_reach_every_column_that_may_be_taken():
    match = match_of("tower", "A,B")
    match.play_chance()
    reached = {match.state.takeable[0]}
    for _ in range(20):
        reached |= {
            cursor.next_column(match.state, c, *way) for c in reached for way in ((1, 0), (0, 1), (0, -1))
        }
    assert reached == set(match.state.takeable)


def swiped(names, seconds):
    wheel = Wheel()
    return np.sum(
        [wheel.steps(f"wheel_{name}", seconds * n / len(names)) for n, name in enumerate(names)], axis=0
    )


def test_a_trackpads_swipe_is_a_small_step_along_its_main_axis_and_a_wheels_notch_a_whole_one():
    right, up = swiped(["left", "up", "up"] * 4, 0.2)
    assert right == 0 and 1 < up < 2.5
    right, up = swiped(["right", "right", "right", "down"] * 3, 0.2)
    assert up == 0 and 1 < right < 2.5
    assert tuple(swiped(["down"] * 4, 1)) == (0, -4)


def test_a_turns_preview_names_lines_made_and_broken_but_not_those_carried():
    board = [None] * 64
    for token, cells in (
        (Token.GREEN, "f8 f7 c6 d6"),
        (Token.ORANGE, "a3 b3 c3"),
        (Token.VIOLET, "c4 d4 e4"),
    ):
        for cell in cells.split():
            board[CELL_BY_NAME[cell]] = token
    position = swivel.Public(rules=frozenset(), turns=None, first=0, board=tuple(board))
    made, broken = made_and_broken(position, Turn(Tier.TOP, Way.CW))

    def named(token, cells):
        return token, tuple(CELL_BY_NAME[cell] for cell in cells.split())

    assert named(Token.GREEN, "f5 f6 f7 f8") in made
    assert named(Token.ORANGE, "a3 b3 c3 d3") in broken
    assert named(Token.VIOLET, "c4 d4 e4 f4") not in broken
    assert named(Token.VIOLET, "d3 d4 d5 d6") not in made


def test_made_up_names_follow_the_language_and_typed_ones_do_not(tmp_path):
    players = [Player(name, id=GUEST) for name in ("Joueur 1", "Joueuse 2", "Joueur 3")]
    names = [
        player.name for player in LineUp(SimpleNamespace(nav=None, store=Store(tmp_path)), players, 4).players
    ]
    assert names == ["Player 1", "Joueuse 2", "Player 3"]
