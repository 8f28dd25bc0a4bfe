"""The benchmark of a turn's pace, at a tiny size. How long a turn takes is never judged here."""

import re


def test_it_times_the_turns_of_people_and_of_computers(tool):
    # Which close calls fall depends on the processor. The second game's computers are more careful.
    output = tool("tools.bench.turn_pace --games 2 --turns 4")
    lines = re.findall(
        r"^(a .*): (\d+) turns, median ([\d.]+) s, 90% within ([\d.]+) s", output, re.MULTILINE
    )
    assert [name for name, *_ in lines] == ["a person's waiting", "a computer's turn"]
    assert all(1 <= int(turns) <= 4 and 0 < float(median) <= float(most) for _, turns, median, most in lines)
