"""Shaders, fonts, textures, sounds and translations."""

from importlib.resources import files
from pathlib import Path


def asset(*parts: str) -> Path:
    return Path(str(files(__name__))).joinpath(*parts)
