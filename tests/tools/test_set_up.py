import os
import re
import shutil
import subprocess
import tomllib

from packaging.requirements import Requirement

from tests.shared import ROOT


def pins_in(name):
    return dict(re.findall(r"([\w-]+)==?([\d.]+)$", (ROOT / name).read_text(), re.MULTILINE))


def test_the_versions_tried_are_within_the_ranges_and_are_condas_too():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    tried, wanted = pins_in("tools/constraints.txt"), list(map(Requirement, project["dependencies"]))
    assert all(tried[each.name] in each.specifier for each in wanted)
    assert set(project["optional-dependencies"]["test"]) < set(tried)
    # conda-forge numbers PyBullet in its own way, and is two patch releases behind.
    conda = {each.name: tried[each.name] for each in wanted} | {"python": "3.11", "pybullet": "3.25"}
    assert pins_in("environment.yml") == conda


def test_the_mac_launcher_finds_a_conda_anywhere_and_asks_it_for_conda_forge_alone(tmp_path):
    project, conda = tmp_path / "Jeux d'été", tmp_path / "far away" / "bin" / "conda"
    shutil.copytree(ROOT / "tools" / "launchers", project / "tools" / "launchers")
    shutil.copy(ROOT / "environment.yml", project)
    python = project / ".conda" / "bin" / "python"
    for program in (conda, python):
        program.parent.mkdir(parents=True)
        program.write_text('#!/bin/sh\necho "$@"\n')
        program.chmod(0o755)
    (tmp_path / ".conda").mkdir()
    (tmp_path / ".conda" / "environments.txt").write_text(f"{conda.parents[1]}\n")
    (tools := tmp_path / "tools").mkdir()
    for tool in ("dirname", "sed", "cmp", "cp"):
        (tools / tool).symlink_to(shutil.which(tool))
    command = [project / "tools" / "launchers" / "play-macos.command", "tower"]
    first, second = (
        subprocess.run(command, env={"HOME": tmp_path, "PATH": tools}, capture_output=True, text=True)
        for _ in range(2)
    )
    assert "--override-channels --channel conda-forge python=3.11 pybullet=3.25 numpy=" in first.stderr
    assert "ursina==7.0.0" in first.stderr
    assert (first.stdout, second.stdout, second.stderr) == ("-m game tower\n", "-m game tower\n", "")


def test_another_python_gets_one_clear_line(tmp_path):
    for tool in ("dirname", "readlink", "sed"):
        (tmp_path / tool).symlink_to(shutil.which(tool))
    python = tmp_path / "python3"
    python.write_text('#!/bin/sh\n[ "$1" = --version ] && echo Python 3.9.1\n')
    python.chmod(0o755)
    environment = {**os.environ, "PATH": str(tmp_path)}
    result = subprocess.run([ROOT / "play"], env=environment, capture_output=True, text=True)
    assert (result.returncode, result.stdout) == (1, "")
    (line,) = result.stderr.splitlines()
    assert "needs Python 3.11 to 3.13, and this system has Python 3.9.1" in line
