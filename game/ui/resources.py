"""Loads assets into Panda3D, once each, by absolute path."""

import re
from functools import cache

from panda3d.core import Filename, SamplerState, Shader, Texture

from assets import asset

# Blending two mipmap levels doubles the cost of a pixel under software OpenGL.
ONE_MIPMAP = SamplerState()
ONE_MIPMAP.minfilter = SamplerState.FT_linear_mipmap_nearest


def filename(*parts: str) -> Filename:
    return Filename.from_os_specific(str(asset(*parts)))


@cache
def texture(name: str, folder: str = "textures") -> Texture:
    loaded = Texture(name)
    if not loaded.read(filename(folder, name)):
        raise FileNotFoundError(asset(folder, name))
    loaded.set_default_sampler(ONE_MIPMAP)
    loaded.set_keep_ram_image(False)
    return loaded


@cache
def icon_atlas() -> Texture:
    atlas = texture("icons.png")
    atlas.set_format(Texture.F_alpha)
    atlas.set_minfilter(SamplerState.FT_linear_mipmap_linear)
    return atlas


@cache
def shader(vertex: str, fragment: str) -> Shader:
    """For the widgets, and for passes over a whole picture. The scene's own are in render/entities.py."""
    return Shader.make(Shader.SL_GLSL, shader_source(f"{vertex}.vert"), shader_source(f"{fragment}.frag"))


def shader_source(name: str, flags: tuple[str, ...] = ()) -> str:
    version, _, body = _text(name).partition("\n")
    body = re.sub(r"#include (\S+)", lambda found: _text(found[1]), body)
    return "\n".join([version, *(f"#define {flag}" for flag in flags), body])


def _text(name: str) -> str:
    return asset("shaders", name).read_text(encoding="utf-8")
