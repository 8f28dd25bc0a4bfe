import os
import re
import shutil
import subprocess
import tomllib

from tests.shared import ROOT


def test_the_conda_environment_has_the_projects_pins():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    pins = dict(pin.split("==") for pin in project["dependencies"])
    conda = dict(re.findall(r"- ([\w-]+)==?([\d.]+)$", (ROOT / "environment.yml").read_text(), re.MULTILINE))
    # conda-forge numbers PyBullet in its own way, and is two patch releases behind.
    assert conda == {**pins, "python": "3.11", "pybullet": "3.25"}


def test_another_python_gets_one_clear_line(tmp_path):
    for tool in ("dirname", "readlink"):
        (tmp_path / tool).symlink_to(shutil.which(tool))
    python = tmp_path / "python3"
    python.write_text('#!/bin/sh\n[ "$1" = --version ] && echo Python 3.13.1\n')
    python.chmod(0o755)
    environment = {**os.environ, "PATH": str(tmp_path)}
    result = subprocess.run([ROOT / "play"], env=environment, capture_output=True, text=True)
    assert (result.returncode, result.stdout) == (1, "")
    (line,) = result.stderr.splitlines()
    assert "needs Python 3.11, and this system has Python 3.13.1" in line
