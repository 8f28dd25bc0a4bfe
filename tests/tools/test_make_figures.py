import subprocess
import sys

import numpy as np
from PIL import Image

from game.ui.cast.models import load, read
from tests.shared import ROOT


def test_one_figure_is_made_again_in_another_folder(tmp_path):
    options = ["--only", "pip", "--folder", tmp_path, "--sheet", tmp_path / "sheet.png"]
    subprocess.run([sys.executable, "-m", "tools.assets.make_figures", *options], cwd=ROOT, check=True)
    made, shipped = read(tmp_path / "pip.npz"), load("pip")
    assert np.allclose(made.pivots, shipped.pivots, atol=0.1)
    assert np.allclose(made.vertices.mean(axis=0), shipped.vertices.mean(axis=0), atol=0.05)
    assert [path.name for path in tmp_path.glob("*.npz")] == ["pip.npz"]
    assert len(Image.open(tmp_path / "sheet.png").getcolors(2**24)) > 1000
