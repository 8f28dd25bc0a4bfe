"""`records`, and through it the migration of each release's data folder."""

import json
import os
import shutil
import signal
import subprocess
import sys

import pytest

from tests.shared import RELEASED_RECORDS, RELEASED_TOWERS, ROOT, SAMPLES, without_ids

# It is killed just before its Nth rename or flush.
MORTAL = """
import os, signal, sys
from game import cli

def mortal(operation):
    def call(*arguments):
        steps.pop() or os.kill(os.getpid(), signal.SIGKILL)
        return operation(*arguments)
    return call

steps = [False] + [True] * int(sys.argv[1])
os.replace, os.fsync = mortal(os.replace), mortal(os.fsync)
cli.main(["records"])
"""


def run(home, *words):
    environment = os.environ | {"TOWER_SWIVEL_HOME": str(home), "LANGUAGE": "en", "DISPLAY": ""}
    return subprocess.run([sys.executable, *words], cwd=ROOT, env=environment, capture_output=True, text=True)


def records(home, *options):
    done = run(home, "-m", "game", "records", *options)
    assert (done.returncode, done.stderr) == (0, "")
    return without_ids(done.stdout)


def files_in(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("sample", RELEASED_RECORDS)
def test_a_released_folder_gives_everyones_records_and_its_files_stay_as_they_were(tmp_path, sample):
    home = shutil.copytree(SAMPLES / sample, tmp_path / "home")
    for _ in range(2):
        assert records(home) == RELEASED_RECORDS[sample]
        assert records(home, "--towers") == RELEASED_TOWERS[sample]
    assert files_in(home).items() >= files_in(SAMPLES / sample).items()


@pytest.mark.parametrize("steps", range(3))
def test_a_migration_that_is_killed_is_made_again(tmp_path, steps):
    home = shutil.copytree(SAMPLES / "data-folder-1", tmp_path / "home")
    assert run(home, "-c", MORTAL, str(steps)).returncode == -signal.SIGKILL
    assert records(home) == RELEASED_RECORDS["data-folder-1"]


def test_totals_outlive_the_games_that_made_them(tmp_path):
    home = shutil.copytree(SAMPLES / "data-folder-2", tmp_path / "home", ignore=lambda *_: ["games"])
    assert records(home) == RELEASED_RECORDS["data-folder-2"]


def test_with_no_data_folder_it_prints_nothing_and_makes_none(tmp_path):
    assert records(tmp_path / "home") == [] and not (tmp_path / "home").exists()


def test_it_says_when_it_has_used_the_backup(tmp_path):
    home = shutil.copytree(SAMPLES / "data-folder-2", tmp_path / "home")
    records(home)
    (home / "family.db").write_bytes(b"")
    done = run(home, "-m", "game", "records")
    assert without_ids(done.stdout) == RELEASED_RECORDS["data-folder-2"] and done.returncode == 0
    assert [line.split()[1:4] for line in done.stderr.splitlines()] == [
        ["A", "file", "was"],
        ["The", "last", "good"],
    ]


def test_a_later_releases_database_is_refused_in_one_line(tmp_path):
    data = (SAMPLES / "family-1.db").read_bytes()
    # Its user_version.
    (tmp_path / "family.db").write_bytes(data[:63] + b"\x09" + data[64:])
    done = run(tmp_path, "-m", "game", "records")
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr == f"tower-swivel: {tmp_path / 'family.db'} needs a newer Tower & Swivel\n"


def test_two_spellings_are_one_person_and_a_made_up_name_is_one_only_if_it_has_won(tmp_path):
    old = json.loads((SAMPLES / "records-1.json").read_bytes())
    old["wins"]["tower"] |= {"Joueur 1": 2, "SAM": 4, "cpu:radar": 1}
    old["played"] = {"tower": {"Player 2": 5, "Sam": 9}}
    (tmp_path / "records.json").write_text(json.dumps(old))
    found = [(each["name"], each["wins"]["tower"], each["played"]["tower"]) for each in records(tmp_path)]
    assert found == [("Sam", 5, 9), ("Joueur 1", 2, 2), ("Zoé", 0, 0)]
