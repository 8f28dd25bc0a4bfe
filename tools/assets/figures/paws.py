"""The close-up paws: a palm, a finger and a thumb, round a column of radius 7 at the origin."""

from tools.assets.figures.fields import beyond, blend, egg, limb
from tools.assets.figures.forms import Coat, Form, ball, lathe, puck, sculpt, tube

Paw = tuple[Form, Form, Form]


def _cuff() -> Form:
    profile = [(6, 40), (10.2, 41), (10.6, 45), (8.4, 47.5), (8, 52), (0, 52)]
    return lathe(profile, Coat((0.97, 0.97, 0.97), 0, 1), 10).turned(y=90)


def _palm(coat: Coat) -> Form:
    return sculpt(blend(6, egg((25, 0, 0), (15, 14, 10.8)), limb((34, 0, 0), (41, 0, 0), 7, 7)), coat)


def _digit(coat: Coat, tall: float, tip: float = 3.9) -> Form:
    path = [(24, 7, 0, 5.8), (13, 9.8, 0, 4.9), (2.2, 7 + tip, 0, tip)]
    return tube(path, coat).denser(0.85).scaled(1, 1, tall)


def mitt(fur: Coat, toes: Coat, pad: Coat) -> Paw:
    lobes = [limb((22, 7, z * 0.8), (2.4 + abs(z) * 0.4, 10.7, z), 5.4, 3.9) for z in (-6.4, 0, 6.4)]
    pads = blend(0.1, *(egg((2.5, 7, z), (4.5, 3, 2.8)) for z in (-6.4, 0, 6.4)))
    tips = beyond((-1, 0, 0), -13)
    finger = sculpt(blend(0.8, *lobes), fur).denser(1.05).sprayed(tips, toes, 8).sprayed(pads, pad, 2)
    thumb = _digit(fur, 1.35).sprayed(tips, toes, 8).sprayed(egg((3, 7, 0), (5, 2.5, 4)), pad, 2)
    palm = _palm(fur) + ball((5.5, 3, 6.5), pad).turned(z=90).at(11.6, 0, 0).denser(0.8)
    return palm + _cuff(), finger, thumb.scaled(1, -1, 1)


def fan(skin: Coat, tips: Coat, round_tips: bool = False) -> Paw:
    """Three spread feathers or rays, or with round tips a frog's toes."""
    ends = [(2.2 + abs(z) * 0.4, 10.9, z) for z in (-7.6, 0, 7.6)]
    rays = [limb((22, 7.5, end[2] * 0.5), end, 5, 2.2 if round_tips else 3.3) for end in ends]
    knobs = [egg(end, (3.8, 3.7, 3.6)) for end in ends if round_tips]
    region = beyond((-1, 0, 0), -8)
    finger = sculpt(blend(1.2, *rays, *knobs), skin).denser(1.15).sprayed(region, tips, 7)
    thumb = _digit(skin, 1.1 if round_tips else 1.7, 3.4).sprayed(region, tips, 7)
    return _palm(skin) + _cuff(), finger, thumb.scaled(1, -1, 1)


def pincer(metal: Coat, joint: Coat, tips: Coat) -> Paw:
    jaw = tube([(24, 7, 0, 4), (15, 11.2, 0, 3.7), (7, 11.4, 0, 3.5), (1.6, 10.2, 0, 3.2)], metal)
    jaw = jaw.scaled(1, 1, 1.7).painted(beyond((-1, 0, 0), -6.5), tips)
    jaw += puck(3.4, 4.5, joint, 6).at(24, 7, 6.2)
    wrist = lathe([(5.5, 33), (5.5, 42)], joint, 8).turned(y=90)
    palm = ball((10, 12.5, 9), metal, 3).at(27, 0, 0)
    return palm + wrist + _cuff(), jaw, jaw.scaled(1, -1, 1)
