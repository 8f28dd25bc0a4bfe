import pytest

from game.storage.exchange import open_game
from game.storage.store import Store
from tools.drive import moves
from tools.drive.keys import GAMEPAD_HOST, Keys
from tools.drive.window import line

SHORT = {"tower": ("--rule", "quick"), "swivel": ()}


def test_three_players_go_through_two_falls_to_a_winner(launch):
    window = launch("tower", "--players", "Zoé,<red>,100%s", "--seed", "3", "--rule", "quick")
    names, out = ["Zoé", "<red>", "100%s"], []
    while (report := window.idle())["screen"] == "tower":
        assert not report["faults"]
        if report["phase"] == "FALLEN":
            assert f"The tower fell! {names[out[0]]} is out." in report["texts"]
            assert sum(z < 40 for _, _, z in report["poses"][12:]) > 20
            window.press("why")
            window.press("scrub")
            assert window.idle("why")["share"] == pytest.approx(0.5, abs=0.02)
            window.press("back")
        mover = report["current"]
        assert mover not in out
        if len(moves.reckless_tower_move(window)["rounds"]) > len(out):
            out.append(mover)
    (winner,) = {0, 1, 2} - set(out)
    assert f"{names[winner]} wins!" in report["texts"]
    assert Store(window.home).records().wins["tower"] == {names[winner]: 1}

    window.press("watch")
    window.press("next")
    assert window.idle("replay")["move"] == 1
    window.press("take-up")
    report = window.idle("tower")
    assert report["turn"] == 1
    assert "Practice: not in the records" in report["texts"]


def test_swivel_with_a_dragged_tier_to_its_winner(launch):
    window = launch("swivel", "--players", "Zoé,Sam", "--seed", "12")
    report = moves.look_at_secrets(window)
    while report["phase"] != "TURN":
        assert report["colours"] == [None, None]
        report = moves.swivel_move(window)
    before = report["board"]

    window.hold(moves.tier_arc(report, 25))
    assert window.idle()["angle"] == pytest.approx(-0.44, abs=0.12)
    window.let_go()
    assert (window.idle()["phase"], window.report["angle"], window.report["board"]) == ("TURN", 0, before)

    after = moves.swivel_move(window)["board"]
    top = [(rank, file) for rank in range(2, 6) for file in range(2, 6)]
    assert after != before
    assert all(after[(7 - file) * 8 + rank] == before[rank * 8 + file] for rank, file in top)

    while report["screen"] == "swivel":
        report = moves.swivel_move(window)
    assert f"{['Zoé', 'Sam'][report['winner']]} wins!" in report["texts"]
    assert None not in report["colours"]

    window.press("review")
    chart = window.idle("review")["controls"]["chances"]["rect"]
    window.click((chart[0] + 3, chart[1] + 20))
    assert window.idle()["board"] == [None] * 64
    window.press("back")
    window.press("again")
    assert window.idle()["screen"] == "eyes-shut"


@pytest.mark.parametrize("gamepad", [False, True], ids=["keyboard", "gamepad"])
@pytest.mark.parametrize("game", ["tower", "swivel"])
def test_a_whole_game_without_the_pointer(launch, game, gamepad):
    window = launch(game, "--seed", "3", *SHORT[game], **({"program": GAMEPAD_HOST} if gamepad else {}))
    keys = Keys(window, gamepad)
    while window.idle()["screen"] != "result":
        keys.reckless_tower_move() if game == "tower" else keys.swivel_move()
    assert window.report["winner"] in (0, 1)
    keys.press("menu")
    keys.press(f"play-{game}")
    assert keys.press("start")["screen"] == game


def test_the_towers_lesson(launch):
    window = launch()
    assert "New here? Learn in 2 minutes" in window.idle("menu")["texts"]
    window.press("learn-tower")
    for turn in range(3):
        if turn == 1:
            window.hold(line((300, 60), (420, 60), 4))
            window.let_go()
        window.press("roll")
        column = window.idle()["loose"][0]
        if turn == 1:
            window.press("tap")
            window.click(moves.bring_into_view(window, column))
            assert window.idle()["felt"] == {str(column): True}
        window.click(moves.bring_into_view(window, column))
        window.click(next(iter(window.idle()["seats"].values())))
        window.idle()
    assert "Well done!" in window.idle("lesson-done")["texts"]
    assert not Store(window.home).has_unfinished("tower")


def test_swivels_lesson(launch):
    window = launch()
    window.press("learn-swivel")
    window.press("go")
    window.click(window.idle()["cells"]["a8"])
    assert "Try the cell with the gold ring." in window.idle()["texts"]
    while (report := window.idle())["phase"] == "PLACE":
        window.click(list(report["cells"].values())[report["target"]])
    window.hold(moves.tier_arc(report, 80))
    assert window.idle()["lines"] > 0
    window.let_go()
    assert window.idle("lesson-done")["winner"] == 0


@pytest.mark.parametrize("game", ["tower", "swivel"])
def test_the_window_and_match_play_the_same_game_from_the_same_seed(launch, run, folder, game):
    setup = ("--players", "cpu:medium,cpu:easy", "--seed", "5", *SHORT[game])
    window = launch(game, *setup, settle=False)
    if game == "tower":
        # Some moves at the window's own pace first.
        window.wait(lambda report: "10 rings, 1 column moved" in report["texts"])
        window.press("skip")
    assert run("match", game, *setup, "--records", str(folder / "match")).returncode == 0
    window.idle("result")
    logs = [
        open_game(path).match.log for path in (*window.home.glob("games/*.json"), *folder.glob("match/*"))
    ]
    assert len(logs) == 2 and logs[0] == logs[1] and len(logs[0]) > 10
