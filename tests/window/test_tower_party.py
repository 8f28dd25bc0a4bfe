"""A brisk throw, an assisted hand's ticks, a party's coins and a team's goals, as the players see them."""

import time

import numpy as np
import pytest

from assets import asset
from game.engine.setup import HandMode, Player, Setup
from game.games import new_match
from game.games.tower.challenges import CHALLENGES
from game.games.tower.party import DARING_POINTS
from game.games.tower.pieces import Colour
from game.games.tower.rules import Grip, Roll, Stack, Take, Topple
from game.storage.saved_game import SavedGame
from game.storage.store import Store
from tests.window.pixels import count, pixels
from tools.drive import moves
from tools.drive.clock_host import CLOCK_HOST, Clock
from tools.drive.recording import Recording
from tools.drive.window import BRISK, line

GOLD, MINT, WIND = (255, 204, 64), (89, 255, 217), (140, 217, 255)
WHITE = (255, 255, 255)
SIZE = (960, 720)
# Its one red column is at the back, behind a full storey.
RED_BEHIND = "BYGWBYGWBY/GWYRBGWYBG/WBYGWBYGWB/Y.G.B....."
# With a column over the gap in its lowest storey, it falls.
ONE_SIDED = "B.GY.B..../W...GYBGW./R..Y.GWBY./.........."


@pytest.fixture
def resume(launch, folder):
    def start(match, **options):
        Store(folder / "home").autosave(SavedGame(match))
        window = launch(size=SIZE, **options)
        window.press("continue-tower")
        window.move((400, 2))
        window.idle("tower")
        return window

    return start


def game(*rules, hand=HandMode.FREE, start=""):
    players = (Player("Zoé", hand=hand), Player("Sam", hand=hand))
    match = new_match(Setup("tower", players, frozenset(rules)), 3)
    if start:
        match.play(Stack(start))
    return match


def table(window):
    return pixels(window)[:, 340:830]


def test_the_die_is_thrown_by_dragging_it_or_by_a_click_while_the_last_column_goes_down(resume):
    window = resume(game(), program=CLOCK_HOST)
    die, clock = window.idle()["die_at"], Clock(window)
    window.hold(line(die, np.add(die, (0, -90)), 3))
    window.let_go()
    report = window.idle()
    window.click(moves.bring_into_view(window, report["loose"][0]))
    seat = next(iter(window.idle()["seats"].values()))
    with clock.stopped():
        window.click(seat)
        window.click((800, 400))
    assert (window.idle()["turn"], window.report["phase"]) == (1, "PULL")


def test_the_die_rolls_by_itself_but_not_where_the_lesson_teaches_it(launch):
    window = launch()
    for name in ("options", "auto_roll", "back", "learn-tower"):
        window.idle()
        window.press(name)
    assert window.idle("tower")["phase"] == "ROLL"
    moves.follow_the_ghost_until(window, lambda report: "look" in report["controls"])
    window.press("look")
    assert (window.idle()["turn"], window.report["phase"]) == (2, "PULL")


def test_the_tower_turns_to_a_hidden_tick_once_and_the_card_speaks_only_of_ticks_in_sight(resume):
    match = game("quick", hand=HandMode.ASSISTED, start=RED_BEHIND)
    match.play(Roll(Colour.RED))
    window = resume(match)
    report = window.idle()
    (column,) = report["ticked"]
    shown = count(table(window)[:, 150:350], MINT, 90)
    assert count(pixels(window, report["columns"][str(column)], (15, 45)), MINT, 90) > 150
    assert "The ones with a tick are safest." in report["texts"]

    moves.move_camera(window, "reset-view")
    assert "Look round the tower, to find a tick." in window.idle()["texts"]
    assert count(table(window)[:, 150:350], MINT, 90) < shown / 2
    assert "The ones with a tick are safest." not in window.report["texts"]


def test_safe_seats_have_ticks_in_both_views_and_the_keys_keep_to_them(resume):
    match = game("quick", hand=HandMode.ASSISTED, start=ONE_SIDED)
    match.play(Roll(Colour.RED))
    for action in (Grip(match.state.takeable[0]), Take()):
        match.play(action)
    window = resume(match)
    safe = set(window.idle()["ticked"])
    assert safe and 7 not in safe and "The seats with a tick are safest." in window.report["texts"]
    for view in ("3D", "flat"):
        seats = window.idle()["seats"]
        mint = {int(seat) for seat, at in seats.items() if count(pixels(window, at, (8, 8)), MINT, 90) > 30}
        assert mint == safe, view
        visited = set()
        for _ in seats:
            window.key("Right")
            visited.add(window.idle()["socket"])
        assert visited == safe, view
        window.press("flat-view")
    window.key("Return")
    window.key("Return")
    assert window.idle()["rounds"] == [] and window.report["turn"] == 1


def test_a_party_explains_itself_marks_daring_columns_pays_coins_and_takes_the_topplers(resume):
    window = resume(game("party", start=RED_BEHIND.replace("BYGWBYGWBY", "B.Y.G.W.B.")))
    assert "Tower 1 of 3" in window.idle()["texts"] and any(
        "topple" in text for text in window.report["texts"]
    )

    def coins_on_the_left():
        return count(pixels(window)[420:, 340:445], GOLD, 12)

    before = coins_on_the_left()
    window.click((800, 300))
    report = window.idle()
    daring = next(column for column in report["daring"] if str(column) in report["columns"])
    plain = next(c for c in report["takeable"] if str(c) in report["columns"] and c not in report["daring"])
    window.move((400, 2))
    gold = [count(pixels(window, report["columns"][str(c)], (20, 45)), GOLD, 12) for c in (daring, plain)]
    assert gold[0] > 50 and gold[0] > 3 * gold[1]
    window.click(report["columns"][str(daring)])
    report = moves.reckless_tower_move(window)
    assert report["points"] == [DARING_POINTS, 0] and coins_on_the_left() > before + 60

    for _ in range(90):
        if report["phase"] == "FALLEN":
            break
        before, report = report, moves.reckless_tower_move(window)
    seat = before["current"]
    assert report["points"] == [0 if each == seat else before["points"][each] for each in range(2)]
    assert any(
        text.startswith(("Zoé", "Sam")[seat]) and "keep their coins" in text for text in report["texts"]
    )
    assert not any("is out" in text for text in report["texts"])
    assert "Tower 2 of 3" in moves.reckless_tower_move(window)["texts"]


def test_the_last_tower_is_announced(resume):
    thin = RED_BEHIND.replace("BYGWBYGWBY", "B.Y.G.W.B.")
    match = game("party", start=thin)
    for action in (Topple(), Stack(ONE_SIDED), Roll(Colour.RED)):
        match.play(action)
    for action in (Grip(match.state.takeable[0]), Take()):
        match.play(action)
    window = resume(match)
    assert "Last tower: double coins!" not in window.idle()["texts"]
    window.click(window.report["seats"]["7"])
    assert "The last tower pays double!" in window.idle()["texts"]

    window.press("rebuild")
    while not (report := window.idle())["daring"]:
        moves.reckless_tower_move(window)
    assert {"Last tower: double coins!", "A daring one: 6 coins"} < set(report["texts"])


def test_the_last_towers_coins_leave_a_tick_in_sight_and_are_all_paid(resume):
    match = game("party", hand=HandMode.ASSISTED, start=ONE_SIDED)
    daring_reds = Stack("B.Y.G.W.B./G.R.Y.R.B./W.Y.G.B.Y./..........")
    for action in (Topple(), Stack(ONE_SIDED), Topple(), daring_reds, Roll(Colour.RED)):
        match.play(action)
    window = resume(match)
    report = window.idle()
    column = moves.front_column(report, report["ticked"])
    assert column in report["daring"]
    # This sends away the ghost hand, which comes to point at the tick.
    window.move((410, 2))
    window.idle()
    around = pixels(window, at := report["columns"][str(column)], (15, 45))
    assert count(around, MINT, 90) > 100 and count(around, GOLD, 12) > 80
    window.click(at)
    assert moves.reckless_tower_move(window)["points"] == [6, 0]


def test_the_next_height_stands_beside_the_tower_and_reaching_it_is_celebrated(resume):
    match = game("cooperative", "quick", start="RBYGWRBYGW/" * 2 + "R.Y.W.B.G./" * 4 + "RBYGWRBYG.")
    match.play(Roll(Colour.BLACK))
    for action in (Grip(match.state.storeys[0][0]), Take()):
        match.play(action)
    window = resume(match, program=CLOCK_HOST)
    report, clock = window.idle(), Clock(window)
    assert {"The pony", "1 column to go"} < set(report["texts"])
    saddle = count(table(window)[:, :110], (190, 45, 35), 60)
    assert saddle > 100
    with clock.stopped():
        window.click(report["seats"]["9"])
        clock.step_until(lambda report: "As tall as the pony!" in report["texts"])
        assert clock.step()["acts"] == ["CHEER", "CHEER"]
    goal = "Together, build the tower up to the dotted line!"
    assert {"The giraffe", "10 columns to go", goal} < set(window.idle()["texts"])


def test_a_gust_is_announced_for_its_whole_turn_and_then_heard(resume, tmp_path):
    recording, warning = Recording(tmp_path / "sound"), "After this move, the wind will blow along the arrow!"
    window = resume(game("storm", start=RED_BEHIND), environment=recording.environment)
    assert f"Columns moved: 0 of {CHALLENGES['storm'].moves}" in window.idle()["texts"]
    window.press("roll")
    report = window.idle()
    assert warning in report["texts"] and count(table(window), WIND, 12) > 500
    window.click(moves.bring_into_view(window, report["loose"][0]))
    assert warning in window.idle()["texts"]
    start = time.monotonic()
    assert moves.reckless_tower_move(window)["turn"] == 1
    # The sound outlasts the turn.
    recording.wait_until(end := time.monotonic() + 2)
    # By its file, since a search by name favours the sharp knock that comes with it.
    assert recording.find(asset("sounds", "gust.wav"), start, end)


def test_a_leaning_tower_is_drawn_and_picked_where_it_leans(resume):
    window = resume(game("slope", hand=HandMode.ASSISTED), prefer=BRISK | {"auto_roll": True})
    window.press("roll")
    report = window.idle()
    heights, shifts = (np.array(report["poses"])[:10, axis] for axis in (2, 0))
    assert np.degrees(np.polyfit(heights, shifts, 1)[0]) == pytest.approx(CHALLENGES["slope"].slope, abs=1)
    column = max(
        (c for c in report["ticked"] if str(c) in report["columns"]), key=lambda c: report["poses"][12 + c][2]
    )
    assert count(pixels(window, report["columns"][str(column)], (8, 30)), MINT, 90) > 20
    window.click(report["columns"][str(column)])
    assert not any(column in storey for storey in window.idle()["storeys"])


def test_the_plan_points_downhill_and_a_lost_challenge_says_that_its_tower_fell(resume):
    match = game("boat", start=ONE_SIDED)
    match.play(Roll(Colour.RED))
    for action in (Grip(match.state.takeable[0]), Take()):
        match.play(action)
    window = resume(match)
    window.press("flat-view")
    seat = window.idle()["seats"]["7"]
    # The arrow's head is wider than its tail.
    dial = pixels(window)[25:90, 760:830]
    assert count(dial[:, 35:], WHITE, 12) > 1.2 * count(dial[:, :35], WHITE, 12) > 0
    window.click(seat)
    assert "The tower fell. Here it is, built again." in window.idle("result")["texts"]
