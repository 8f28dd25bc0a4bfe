"""The close-up paws: a palm, a finger and a thumb, round a column of radius 7 at the origin."""

from collections.abc import Sequence

from tools.assets.figures.decals import Drawing, arc, laid_on, oval
from tools.assets.figures.fields import beyond, blend, egg, limb
from tools.assets.figures.forms import (
    Coat,
    Detail,
    Form,
    Mesh,
    ball,
    joined,
    lathe,
    puck,
    rotation,
    sculpt,
    transformed,
    tube,
)

Paw = tuple[Form, Form, Form]


def _cuff() -> Form:
    profile = [(6, 40), (10.2, 41), (10.6, 45), (8.4, 47.5), (8, 52), (0, 52)]
    return lathe(profile, Coat((0.97, 0.97, 0.97), 0, 1), 10).turned(y=90)


def _palm(coat: Coat, marks: Sequence[Drawing], ink: Coat) -> Form:
    """The marks go on top, which the camera sees most. Their z points to the column."""
    plain = ball((17.5, 14.3, 11), coat).at(25, 0, 0) + lathe([(8, 36), (7.5, 42)], coat, 8).turned(y=90)
    upright = rotation(90) @ rotation(z=-90)

    def mesh(detail: Detail) -> Mesh:
        ground = transformed(plain.mesh(detail), upright)
        decals = [laid_on(ground, mark, ink, detail) for mark in marks]
        return transformed(joined([ground, *decals]), upright.T)

    return Form(mesh) + _cuff()


def _thumb(coat: Coat, tall: float) -> Form:
    return tube([(23, -7, 0, 6), (12, -9.8, 0, 5), (2.4, -10.8, 0, 4.1)], coat).denser(1.1).scaled(1, 1, tall)


def mitt(fur: Coat, toes: Coat, pad: Coat) -> Paw:
    heights = (-6.2, 0, 6.2)
    lobes = [limb((22, 7.5, z * 0.6), (2.7 + abs(z) * 0.3, 10.6, z), 6.2, 4.1) for z in heights]
    tips = beyond((-1, 0, 0), -11)
    finger = sculpt(blend(0.8, *lobes), fur).denser(1.1).sprayed(tips, toes, 6)
    finger = finger.sprayed(blend(0.1, *(egg((3, 7, z), (4.5, 2.5, 2.8)) for z in heights)), pad, 2)
    beans = [oval(x, -z, 1.9, 2.3) for x, z in ((-5, 21.5), (0, 19), (5, 21.5))]
    palm = _palm(fur, [oval(0, -27, 4.8, 4), *beans], pad)
    return palm, finger, _thumb(fur, 1.55).sprayed(tips, toes, 6)


def fan(skin: Coat, tips: Coat, round_tips: bool = False) -> Paw:
    """Three spread feathers or rays, or with round tips a frog's toes."""
    ends = [(2.2 + abs(z) * 0.4, 10.9, z) for z in (-7.6, 0, 7.6)]
    rays = [limb((22, 7.5, end[2] * 0.5), end, 5.4, 2.4 if round_tips else 3.5) for end in ends]
    knobs = [egg(end, (3.8, 3.7, 3.6)) for end in ends if round_tips]
    region = beyond((-1, 0, 0), -8)
    finger = sculpt(blend(1.2, *rays, *knobs), skin).denser(1.15).sprayed(region, tips, 7)
    spots = ((-4, -27), (4, -27), (0, -21))
    marks = [oval(x, z, 2.3, 2.3) if round_tips else arc(x, z, 2.9, 2.6, 1.3) for x, z in spots]
    thumb = _thumb(skin, 1.15 if round_tips else 1.7).sprayed(region, tips, 7)
    return _palm(skin, marks, tips), finger, thumb


def pincer(metal: Coat, joint: Coat, tips: Coat) -> Paw:
    jaw = tube([(24, 7, 0, 4), (15, 11.2, 0, 3.7), (7, 11.4, 0, 3.5), (1.6, 10.2, 0, 3.2)], metal)
    jaw = jaw.scaled(1, 1, 1.7).painted(beyond((-1, 0, 0), -6.5), tips)
    jaw += puck(3.4, 4.5, joint, 6).at(24, 7, 6.2)
    wrist = lathe([(5.5, 33), (5.5, 42)], joint, 8).turned(y=90)
    palm = ball((10, 12.5, 9), metal, 3).at(27, 0, 0)
    return palm + wrist + _cuff(), jaw, jaw.scaled(1, -1, 1)
