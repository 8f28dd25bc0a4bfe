from dataclasses import replace

import pytest

from game.engine.match import Ending, IllegalMove
from game.engine.setup import SetupError
from game.games.swivel import rules as swivel
from game.games.swivel.board import CELL_BY_NAME, CELLS, LINES, Tier, Way, cell_name, tier_of, turned_cell
from game.games.swivel.rules import Deal, Draw, Place, SwivelRules, Token, Turn
from tools.drive.random_play import match_of

RULES = SwivelRules()
ORANGE, VIOLET, GREEN, YELLOW = swivel.COLOURS
WILD = Token.WILD


def position(*rules, mover=0, **cells):
    """Seats 0 to 2 hold orange, violet and green. Nobody holds yellow."""
    match = match_of("swivel", "A,B,C", *rules, first=mover)
    match.play(Deal((ORANGE, VIOLET, GREEN)))
    tokens = {CELL_BY_NAME[name]: Token(token) for token, names in cells.items() for name in names.split()}
    return replace(match.state, board=tuple(map(tokens.get, CELLS)))


def turned(state, tier=Tier.TOP, way=Way.CW):
    return RULES.apply(RULES.apply(state, Draw(WILD)), Turn(tier, way))


def placed(state, token, name):
    state = turned(state) if token is WILD else RULES.apply(state, Draw(token))
    return RULES.apply(state, Place(CELL_BY_NAME[name]))


def where(state, token):
    return [cell_name(cell) for cell in CELLS if state.board[cell] is token]


def test_the_tiers_and_the_way_they_turn():
    assert [[tier_of(cell) for cell in CELLS].count(tier) for tier in Tier] == [28, 20, 16]
    for start, end in (("c6", "f6"), ("b7", "g7")):
        assert cell_name(turned_cell(CELL_BY_NAME[start], Way.CW)) == end
        assert cell_name(turned_cell(CELL_BY_NAME[end], Way.CCW)) == start


def test_all_130_lines_win_from_each_of_their_cells():
    lines = [
        [f"{'abcdefgh'[file + step * right]}{rank + step * up + 1}" for step in range(4)]
        for file in range(8)
        for rank in range(8)
        for right, up in ((1, 0), (0, 1), (1, 1), (1, -1))
        if file + 3 * right < 8 and 0 <= rank + 3 * up < 8
    ]
    assert len(lines) == len(LINES) == 130
    for line in lines:
        for last in line:
            state = placed(position(orange=" ".join(set(line) - {last})), ORANGE, last)
            assert state.ending == Ending(0, swivel.LINE)
            assert [set(map(cell_name, won)) for won in state.final_lines] == [set(line)]


def test_a_line_does_not_wrap_round_the_edge():
    assert not placed(position(orange="g1 h1 a2"), ORANGE, "b2").ending


def test_five_in_a_line_win():
    assert placed(position(orange="a1 b1 d1 e1"), ORANGE, "c1").ending.winner == 0


def test_someone_else_completing_my_line_is_my_win():
    assert placed(position(green="a1 b1 c1"), GREEN, "d1").ending.winner == 2


def test_three_wilds_make_a_line_and_four_do_not():
    state = position(wild="a1 b1 c1")
    assert placed(state, VIOLET, "d1").ending.winner == 1
    assert not placed(state, WILD, "d1").ending


@pytest.mark.parametrize(("mover", "winner"), [(0, 0), (1, 2), (2, 2)])
def test_of_several_lines_the_movers_wins_then_the_next_clockwise(mover, winner):
    state = position(mover=mover, orange="a1 b1 c1", green="e1 f1 g1")
    assert placed(state, WILD, "d1").ending.winner == winner


def test_nobodys_line_is_announced_and_play_goes_on():
    state = placed(position(yellow="a1 b1 c1"), YELLOW, "d1")
    assert not state.ending and state.unheld == {YELLOW} and state.turns.current == 1


def test_with_any_line_ends_nobodys_line_is_a_draw_unless_someone_wins():
    state = position(swivel.ANY_LINE_ENDS, yellow="a1 b1 c1", green="e1 f1 g1")
    assert placed(state, YELLOW, "d1").ending == Ending(None, swivel.NOBODYS_LINE)
    assert placed(state, WILD, "d1").ending.winner == 2


def test_the_middle_carries_the_top_only_by_the_house_rule():
    cells = {"orange": "c6", "green": "b7", "violet": "a8"}
    alone = turned(position(**cells), Tier.MIDDLE)
    carried = turned(position(swivel.MIDDLE_CARRIES_TOP, **cells), Tier.MIDDLE)
    top = turned(position(swivel.MIDDLE_CARRIES_TOP, **cells), Tier.TOP)
    found = [
        where(state, ORANGE) + where(state, GREEN) + where(state, VIOLET) for state in (alone, carried, top)
    ]
    assert found == [["c6", "g7", "a8"], ["f6", "g7", "a8"], ["f6", "b7", "a8"]]


def test_a_wild_turns_once_before_it_is_placed_and_no_other_token_does():
    wild, green = (RULES.apply(position(), Draw(token)) for token in (WILD, GREEN))
    young = RULES.apply(position(swivel.TOP_ONLY), Draw(WILD))
    for state, action in (
        (wild, Place(0)),
        (wild, Turn(Tier.BASE, Way.CW)),
        (turned(position()), Turn(Tier.TOP, Way.CW)),
        (green, Turn(Tier.TOP, Way.CW)),
        (young, Turn(Tier.MIDDLE, Way.CW)),
    ):
        with pytest.raises(IllegalMove):
            RULES.apply(state, action)


def test_a_turn_that_makes_a_line_ends_the_game_before_the_wild_is_placed():
    state = turned(position(violet="c6 d6 f7 f8"))
    assert state.ending.winner == 1 and where(state, WILD) == []


@pytest.mark.parametrize(
    ("last", "ending"), [(ORANGE, Ending(0, swivel.LINE)), (VIOLET, Ending(None, swivel.FULL_BOARD))]
)
def test_the_64th_token_wins_or_else_draws(last, ending):
    rows = "OOO.VGGG YYYOOYWW VGGWOOYG VVYYVGOY VOVWVOYY OGYGOYVO YVGVGVGG GVOGWYVY"
    tokens = {token[0].upper(): token for token in Token}
    state = replace(position(), board=tuple(map(tokens.get, rows.replace(" ", ""))))
    assert not swivel.lines_of(state.board) and min(state.bag.values()) >= 0
    assert placed(state, last, "d1").ending == ending


def test_the_bag_runs_out_of_a_token():
    with pytest.raises(IllegalMove, match="all 8 wild"):
        RULES.apply(position(wild="a1 b1 c1 d1 e1 f1 g1 h1"), Draw(WILD))


@pytest.mark.parametrize("players", ["A", "A,B,C,D,E", "Zoé,ZOÉ"])
def test_it_takes_two_to_four_players_with_their_own_names(players):
    with pytest.raises(SetupError):
        match_of("swivel", players)
