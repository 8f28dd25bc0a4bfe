"""Short, seeded versions of the long runs in tools/."""

from tools.soak import fuzz_readers, kill_saves


def test_mutated_files_give_a_result_or_a_clear_error():
    tally = fuzz_readers.fuzz(1000, seed=1)
    assert tally["faults"] == 0 and min(tally["read"], tally["refused"]) > 100


def test_a_killed_game_resumes():
    assert kill_saves.run(kills=5, seed=1)["resumed"] == 5
