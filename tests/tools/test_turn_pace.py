"""The benchmark of a turn's pace, at a tiny size. How long a turn takes is never judged here."""

import re


def test_it_times_the_turns_of_people_and_of_computers(tool):
    output = tool("tools.bench.turn_pace --games 1 --turns 4")
    lines = re.findall(
        r"^(a .*): (\d+) turns, median ([\d.]+) s, 90% within ([\d.]+) s", output, re.MULTILINE
    )
    assert [name for name, *_ in lines] == ["a person's waiting", "a computer's turn"]
    assert all(1 <= int(turns) <= 2 and 0 < float(median) <= float(most) for _, turns, median, most in lines)
