import pytest

from game.director.history import History
from game.engine.match import IllegalMove
from game.games.swivel import rules as swivel
from game.games.swivel.board import Tier, Way
from game.games.tower import rules as tower
from game.storage.saved_game import SavedGame
from tools.drive.random_play import match_of


def swivel_game(players, moves, **options):
    """Dealt, with that many moves made and the next token in hand."""
    saved = SavedGame(match_of("swivel", players, seed=1), **options)
    saved.match.play_chance()
    saved.match.play_chance()
    for _ in range(moves):
        swivel_move(saved.match)
    return saved


def swivel_move(match, choice=0):
    turn = match.state.turn
    while match.state.turn == turn:
        choices = match.rules.choices(match.state)
        match.play(choices[(choice + 11 * turn) % len(choices)])
    if not match.ending:
        match.play_chance()


def tower_game(players="Zoé,Sam", *rules, **options):
    saved = SavedGame(match_of("tower", players, *rules), **options)
    saved.match.play_chance()
    return saved


def tower_move(match):
    match.play(tower.Grip(match.state.takeable[0]))
    match.play(tower.Take())
    match.play(tower.Place(match.state.free_sockets[0]))
    match.play_chance()


def tap(match):
    match.play(tower.Tap(match.state.takeable[0]))


def test_the_deal_and_the_first_draw_cannot_be_undone():
    saved = SavedGame(match_of("swivel"))
    for _ in range(2):
        assert not History(saved).can_undo
        saved.match.play_chance()
    assert not History(saved).can_undo and not History(saved).can_redo
    for refused in (History(saved).undo, History(saved).redo):
        with pytest.raises(IllegalMove):
            refused()


def test_undo_and_redo_skip_the_computers_and_have_no_limit():
    saved = swivel_game("cpu:easy,Zoé,cpu:hard", 7)
    latest, turns = saved.match.state, []
    while History(saved).can_undo:
        History(saved).undo()
        assert saved.match.current == 1 and saved.match.state.hand
        turns.append(saved.match.state.turn)
    while History(saved).can_redo:
        History(saved).redo()
        turns.append(saved.match.state.turn)
    assert turns == [4, 1, 4, 7]
    assert saved.match.state == latest


@pytest.mark.parametrize("players", ["Zoé,cpu:hard", "Zoé,cpu:easy,cpu:easy", "Zoé,Sam"])
def test_going_back_more_than_one_of_ones_own_swivel_turns_is_practice(players):
    saved = swivel_game(players, 6, free_undo=True)
    for _ in saved.match.setup.people:
        History(saved).undo()
    assert not saved.practice
    # Another move ends redo, but the draws have still been seen, even after resuming.
    saved.match.play(saved.match.rules.choices(saved.match.state)[-1])
    saved = SavedGame.decode(saved.encode())
    History(saved).undo()
    assert not saved.practice and History(saved).undo_makes_practice
    History(saved).undo()
    assert saved.practice


def test_computers_alone_have_nothing_to_undo():
    assert not History(swivel_game("cpu:easy,cpu:easy", 4)).can_undo


def test_another_move_meets_the_same_draw_and_ends_redo():
    saved = swivel_game("Zoé,Sam", 3)
    drawn = saved.match.state.hand
    History(saved).undo()
    swivel_move(saved.match, choice=-1)
    assert saved.match.state.hand is drawn and not History(saved).can_redo


def test_several_people_go_back_one_move_even_after_resuming():
    saved = swivel_game("Zoé,Sam", 5)
    History(saved).undo()
    assert saved.match.state.turn == 4 and not History(saved).can_undo
    saved = SavedGame.decode(saved.encode())
    assert not History(saved).can_undo
    History(saved).redo()
    History(saved).undo()
    assert saved.match.state.turn == 4 and not History(saved).can_undo
    swivel_move(saved.match, choice=-1)
    swivel_move(saved.match, choice=-1)
    History(saved).undo()
    assert saved.match.state.turn == 5 and not History(saved).can_undo


def test_free_undo_lifts_the_limit():
    saved = swivel_game("Zoé,Sam", 5, free_undo=True)
    for _ in range(5):
        History(saved).undo()
    assert saved.match.state.turn == 0 and not History(saved).can_undo


def test_a_turned_tier_goes_back_to_the_wild_in_hand():
    saved = SavedGame(match_of("swivel"))
    saved.match.play_chance()
    saved.match.play(swivel.Draw(swivel.Token.WILD))
    saved.match.play(swivel.Turn(Tier.TOP, Way.CW))
    History(saved).undo()
    assert saved.match.state.phase is swivel.Phase.TURN


def test_undoing_the_reveal_is_practice_for_good():
    saved = swivel_game("Zoé,Sam", 0)
    while not saved.match.ending:
        swivel_move(saved.match)
    assert History(saved).undo_makes_practice
    History(saved).undo()
    assert saved.practice and not saved.match.ending
    History(saved).redo()
    assert saved.practice and saved.match.ending


def test_a_fall_is_undone_with_the_same_roll_as_practice():
    saved = tower_game("Zoé,Sam,Léa")
    before = saved.match.state
    saved.match.play(tower.Grip(before.takeable[0]))
    saved.match.play(tower.Topple())
    saved.match.play_chance()
    History(saved).undo()
    assert saved.match.state == before and saved.practice


def test_undoing_a_move_gives_back_no_tests():
    saved = tower_game()
    tap(saved.match)
    saved.match.play(tower.Grip(saved.match.state.takeable[1]))
    saved.match.play(tower.GiveUp())
    assert not History(saved).can_undo
    tower_move(saved.match)
    assert not History(saved).undo_makes_practice
    History(saved).undo()
    assert (saved.match.state.turn, saved.match.state.tests_left) == (0, tower.TESTS_PER_TURN - 2)
    assert not saved.practice and not History(saved).can_undo


def test_going_back_past_a_persons_test_is_practice():
    saved = tower_game()
    tower_move(saved.match)
    tap(saved.match)
    History(saved).undo()
    assert saved.match.state.turn == 0 and saved.practice
    History(saved).redo()
    assert saved.match.state.tests_left == tower.TESTS_PER_TURN - 1


def test_a_computers_tests_and_pull_cost_the_person_nothing():
    saved = tower_game("Zoé,cpu:hard")
    tower_move(saved.match)
    tap(saved.match)
    saved.match.play(tower.Grip(saved.match.state.takeable[0]))
    History(saved).undo()
    assert saved.match.state.turn == 0 and not saved.practice


def test_undoing_half_a_pull_is_practice():
    saved = tower_game()
    saved.match.play(tower.Grip(saved.match.state.takeable[0]))
    History(saved).undo()
    assert saved.match.state.gripped is None and saved.practice


def test_a_game_taken_up_is_a_separate_practice_game():
    saved = swivel_game("Zoé,Sam", 6, aids=frozenset({"threes"}))
    copy = saved.taken_up(4)
    assert copy.match.state == saved.match.states[4] and not History(copy).can_redo
    assert copy.practice and copy.id != saved.id and copy.aids == saved.aids
    assert saved.match.state.turn == 6 and not saved.practice
    assert saved.taken_up(0).match.state.secrets == saved.match.state.secrets
