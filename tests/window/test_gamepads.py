"""Through SDL's controller layer, with its virtual pad."""

import time

from tools.drive import moves
from tools.drive.keys import GAMEPAD_HOST, Keys, work_pad


def test_a_pad_rests_still_comes_and_goes_and_rumbles_with_a_columns_resistance(launch, folder):
    window = launch("tower", "--seed", "3", program=GAMEPAD_HOST)
    pad, rumbles = Keys(window, gamepad=True), folder / "rumbles.txt"
    pad.press("roll")
    start = window.idle()["camera"]

    # Some pads' triggers rest at one end of their axes.
    work_pad(window, "axis 4 -32768", "axis 5 -32768", "axis 4 32767", "axis 2 6000")
    assert pad.give("right")["camera"][1:] == start[1:]
    yaw = window.idle()["camera"][0]
    work_pad(window, "axis 2 32767")
    window.wait(lambda report: report["camera"][0] > yaw + 0.3)
    work_pad(window, "unplug")
    yaw = window.idle()["camera"][0]
    work_pad(window, "plug")
    time.sleep(0.5)
    assert window.idle()["camera"][0] == yaw

    def strongest_while_pulling(loose):
        report = window.idle()
        pad.aim_at(
            moves.front_column(report, [c for c in report["takeable"] if (c in report["loose"]) == loose])
        )
        rumbles.write_text("")
        pad.give("confirm")
        window.wait(lambda report: report.get("phase") == "PLACE")
        return max(map(float, rumbles.read_text().split()))

    loose = strongest_while_pulling(loose=True)
    pad.press("undo")
    assert 0 < loose < 0.25 and strongest_while_pulling(loose=False) > 0.5
