"""Feeds contact.frag, which darkens a fine picture where things meet."""

import math

from panda3d.core import GraphicsOutput, NodePath, SamplerState, Texture

from game.ui.render.orbit import FAR_MM, NEAR_MM, Shot
from game.ui.render.targets import Target

# Further than this behind the table's middle is only the room, whose creases are painted.
BEYOND_THE_GAME_MM = 500


def distances_of(target: Target) -> Texture:
    depths = target.attach(GraphicsOutput.RTP_depth)
    # A blend of two depths is a place where nothing is.
    depths.set_minfilter(SamplerState.FT_nearest)
    depths.set_magfilter(SamplerState.FT_nearest)
    return depths


def aim_contact(sheet: NodePath, shot: Shot, pairs: int, sample: int = 0) -> None:
    """Each pixel looks at that many pairs of neighbours, and at others in each `sample`."""
    width, height = shot.window
    sheet.set_shader_inputs(
        lens=(NEAR_MM, FAR_MM, float(shot.focal / width), float(shot.focal / height)),
        sampling=(pairs, sample, math.hypot(*shot.eye) + BEYOND_THE_GAME_MM),
    )
