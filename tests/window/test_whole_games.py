import pytest

from game.storage.exchange import open_game
from tools.drive import moves
from tools.drive.keys import GAMEPAD_HOST, Keys

SHORT = {"tower": ("--rule", "quick"), "swivel": ()}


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


@pytest.mark.parametrize(
    ("game", "gamepad"),
    [
        ("tower", False),
        ("tower", True),
        ("swivel", False),
        ("swivel", True),
    ],
)
@pytest.mark.long
def test_a_whole_game_without_the_pointer(launch, game, gamepad):
    window = launch(game, "--seed", "3", *SHORT[game], **({"program": GAMEPAD_HOST} if gamepad else {}))
    keys = Keys(window, gamepad)
    while window.idle()["screen"] != "result":
        keys.reckless_tower_move() if game == "tower" else keys.swivel_move()
    assert window.report["winner"] in (0, 1)
    keys.press("menu")
    keys.press(f"play-{game}")
    assert keys.press("start")["screen"] == game


@pytest.mark.parametrize("game", [pytest.param("tower", marks=pytest.mark.long), "swivel"])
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
