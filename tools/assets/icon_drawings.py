"""The drawing of each icon."""

from game.ui.icons import Icon
from tools.assets.icon_pen import Pen, polar


def symbols() -> dict[Icon, Pen]:
    star = (value for k in range(10) for value in polar(19 if k % 2 else 42, 36 * k - 90, 50, 53))
    return {
        Icon.HEART: Pen().dot(31, 36, 23).shape(16, 50, 50, 86, 50, 35).symmetric(),
        Icon.DROP: Pen().dot(50, 63, 30).shape(50, 8, 27, 50, 73, 50),
        Icon.STAR: Pen().shape(*star),
        Icon.TRIANGLE: Pen().shape(50, 14, 11, 80, 89, 80, rounding=10),
        Icon.CIRCLE: Pen().dot(50, 50, 39).cut().dot(50, 50, 20),
        Icon.DIAMOND: Pen().shape(50, 9, 85, 50, 50, 91, 15, 50),
        Icon.BURST: Pen().spokes(8, 0, 38, 12),
    }


def emblems() -> dict[Icon, Pen]:
    cat = Pen().dot(50, 58, 40, 32).shape(15, 50, 17, 13, 44, 32).cut().dot(34, 54, 5, 8)
    rabbit = Pen().dot(50, 68, 31, 26).dot(35, 28, 11, 25).cut().dot(35, 27, 4, 15).dot(38, 64, 4.5)
    bear = Pen().dot(50, 56, 37, 34).dot(21, 25, 15).cut().dot(35, 48, 5).dot(50, 69, 16, 13)
    fish = Pen().dot(41, 50, 34, 24).shape(68, 50, 91, 29, 91, 71).shape(35, 30, 54, 17, 56, 35)
    owl = Pen().dot(50, 56, 36, 38).shape(17, 45, 15, 11, 44, 26).cut().dot(34, 45, 13)
    frog = Pen().dot(50, 61, 44, 27).dot(28, 32, 17).cut().dot(28, 31, 7).arc(50, 26, 48, 55, 125, 5)
    mouse = Pen().dot(24, 30, 20).dot(50, 56, 27).shape(29, 68, 50, 90, 50, 60).cut().dot(23, 29, 10)
    butterfly = Pen().dot(26, 38, 21, 23).dot(31, 72, 16).cut().dot(24, 36, 7).line(50, 20, 50, 95, width=17)
    robot = Pen().box(17, 30, 83, 86, 13).box(6, 48, 20, 68).line(50, 30, 50, 16, width=6).dot(50, 13, 7)
    return {
        Icon.CAT: cat.shape(46, 68, 54, 68, 50, 73, rounding=3).line(10, 70, 28, 68, width=3).symmetric(),
        Icon.RABBIT: rabbit.dot(50, 77, 5, 4).symmetric(),
        Icon.BEAR: bear.add().dot(50, 65, 7, 5).symmetric(),
        Icon.FISH: fish.cut().dot(24, 45, 5).arc(20, 50, 23, -35, 35, 3.5),
        Icon.OWL: owl.shape(45, 62, 55, 62, 50, 73, rounding=3).add().dot(35, 45, 5.5).symmetric(),
        Icon.FROG: frog.symmetric(),
        Icon.MOUSE: mouse.dot(40, 57, 4.5).dot(50, 79, 4).symmetric(),
        Icon.BUTTERFLY: butterfly.add()
        .line(50, 30, 50, 82, width=10)
        .line(50, 30, 41, 9, width=4)
        .symmetric(),
        Icon.ROBOT: robot.cut().dot(35, 51, 8).line(36, 72, 64, 72, width=6).symmetric(),
        Icon.PERSON: Pen().dot(50, 30, 20).box(16, 56, 84, 92, 18),
    }


def robots() -> dict[Icon, Pen]:
    zigzag = (
        Pen().shape(16, 36, 80, 28, 86, 82, 22, 90, rounding=12).line(48, 30, 58, 21, 42, 14, 54, 5, width=5)
    )
    zigzag.cut().dot(37, 53, 12).dot(66, 50, 6).line(34, 77, 44, 70, 54, 77, 62, 68, 72, 73, width=4.5)
    pip = Pen().dot(50, 60, 36, 33).line(50, 30, 50, 16, width=5).dot(50, 12, 8).dot(12, 60, 7)
    boulon = Pen().shape(28, 16, 72, 16, 92, 52, 72, 88, 28, 88, 8, 52)
    boulon.cut().box(27, 41, 43, 54, 2).line(24, 31, 44, 35, width=5).box(30, 65, 70, 77, 2)
    radar = Pen().box(14, 42, 86, 92, 20).line(50, 42, 50, 26, width=6).arc(50, 30, 13, 215, 325, 5)
    radar.arc(50, 30, 24, 220, 320, 5).cut().dot(50, 62, 15).line(40, 84, 60, 84, width=4)
    domino = Pen().box(19, 34, 81, 94, 18).box(8, 24, 92, 31).box(29, 4, 71, 28).cut().box(0, 46, 100, 66, 0)
    nova = (
        Pen()
        .shape(14, 40, 86, 40, 76, 80, 50, 93, 24, 80)
        .shape(18, 31, 15, 10, 35, 22, 50, 5, 50, 31, rounding=4)
    )
    return {
        Icon.ZIGZAG: zigzag.add().dot(40, 55, 5),
        Icon.PIP: pip.cut().dot(36, 54, 6, 9).arc(50, 62, 17, 40, 140, 5).symmetric(),
        Icon.BOULON: boulon.add().line(43, 64, 43, 78, width=3).symmetric(),
        Icon.RADAR: radar.add().dot(54, 60, 6),
        Icon.DOMINO: domino.arc(54, 68, 15, 35, 115, 4.5).add().dot(35, 56, 8, 4.5).dot(65, 56, 8, 4.5),
        Icon.NOVA: nova.cut()
        .shape(25, 52, 43, 58, 30, 64, rounding=4)
        .line(42, 77, 58, 77, width=4)
        .symmetric(),
    }


def household() -> dict[Icon, Pen]:
    speaker = Pen().shape(12, 39, 27, 39, 48, 19, 48, 81, 27, 61, 12, 61).arc(50, 50, 18, -45, 45, 8)
    people = Pen().dot(32, 28, 16).box(6, 50, 58, 88, 16).dot(76, 46, 12).box(62, 63, 94, 88, 11)
    lid = Pen().line(16, 23, 84, 23, width=9).box(38, 8, 62, 22).shape(25, 36, 75, 36, 70, 88, 30, 88)
    camera = Pen().box(6, 28, 66, 76, 9).shape(68, 52, 91, 34, 91, 70)
    puzzle = (
        Pen().box(12, 30, 72, 90, 6).dot(42, 21, 13).dot(81, 60, 13).cut().dot(19, 60, 11).dot(42, 84, 10)
    )
    ladder = Pen().line(28, 8, 28, 92, width=9)
    calendar = Pen().box(12, 18, 88, 90, 9).line(32, 9, 32, 22, width=9).cut().box(20, 40, 80, 82, 3)
    for y in (24, 50, 76):
        ladder.line(28, y, 72, y, width=9)
    return {
        Icon.SPEAKER: speaker.arc(50, 50, 37, -48, 48, 8),
        Icon.BIN: lid.cut().line(41, 46, 42, 78, width=5).symmetric(),
        Icon.MOON: Pen().dot(48, 52, 40).cut().dot(68, 38, 32).add().dot(74, 36, 7),
        Icon.PEOPLE: people,
        Icon.FOLDER: Pen().box(8, 30, 92, 84, 8).box(8, 17, 46, 40, 8),
        Icon.CROWN: Pen().shape(18, 80, 9, 30, 33, 52, 50, 18, 50, 80).symmetric(),
        # Its tip is at the top, which ghost_hand.py relies on.
        Icon.FINGER: Pen()
        .line(40, 12, 40, 62, width=18)
        .box(31, 42, 86, 94, 19)
        .line(38, 80, 15, 58, width=16),
        Icon.CAMERA: camera,
        Icon.PUZZLE: puzzle,
        Icon.LADDER: ladder.symmetric(),
        Icon.LOCK: Pen().box(20, 44, 80, 90, 9).arc(50, 34, 19, 160, 380, 10).cut().dot(50, 66, 8),
        Icon.CALENDAR: calendar.add().dot(50, 61, 12).symmetric(),
    }


def arrows() -> dict[Icon, Pen]:
    def chevron() -> Pen:
        return Pen().line(38, 20, 68, 50, 38, 80, width=15)

    def round_arrow() -> Pen:
        return Pen().arc(50, 53, 32, 40, 300, 13).shape(72, 10, 88, 42, 54, 42)

    def back_arrow() -> Pen:
        return (
            Pen()
            .arc(62, 59, 22, -90, 90)
            .line(30, 37, 62, 37)
            .line(38, 81, 62, 81)
            .shape(10, 37, 34, 17, 34, 57)
        )

    def skip() -> Pen:
        return Pen().shape(20, 20, 62, 50, 20, 80).line(78, 20, 78, 80)

    return {
        Icon.RIGHT: chevron(),
        Icon.LEFT: chevron().mirrored(),
        Icon.UP: chevron().turned(),
        Icon.DOWN: chevron().mirrored().turned(),
        Icon.CW: round_arrow(),
        Icon.CCW: round_arrow().mirrored(),
        Icon.UNDO: back_arrow(),
        Icon.REDO: back_arrow().mirrored(),
        Icon.SKIP: skip(),
        Icon.FIRST: skip().mirrored(),
        Icon.PLAY: Pen().shape(28, 17, 83, 50, 28, 83, rounding=10),
        Icon.PAUSE: Pen().box(22, 15, 42, 85, 7).symmetric(),
        Icon.PLUS: Pen().spokes(4, 0, 30, 15),
        Icon.MINUS: Pen().line(20, 50, 80, 50, width=15),
        Icon.CROSS: Pen().line(25, 25, 75, 75, width=15).line(75, 25, 25, 75, width=15),
        Icon.CHECK: Pen().line(17, 53, 40, 76, 84, 26, width=16),
        Icon.ERASE: Pen().shape(8, 50, 32, 24, 90, 24, 90, 76, 32, 76).cut().line(46, 50, 74, 50, width=9),
        Icon.POWER: Pen().arc(50, 54, 33, -50, 230).line(50, 12, 50, 50),
    }


def things() -> dict[Icon, Pen]:
    def finger() -> Pen:
        return Pen().line(44, 32, 44, 70, width=16).box(36, 52, 82, 94, 15).line(42, 82, 23, 64, width=14)

    def steps() -> Pen:
        return Pen().line(8, 80, 92, 80, width=5)

    hand = Pen().box(27, 48, 81, 92, 19).line(38, 78, 14, 54, width=13)
    for x, top in ((33, 21), (47, 13), (61, 17), (75, 29)):
        hand.line(x, top, x, 60, width=11.5)
    die = Pen().box(12, 12, 88, 88, 17).cut().dot(32, 32, 8).dot(32, 68, 8).dot(50, 50, 8).symmetric()
    tower = Pen()
    for top in (8, 46):
        tower.box(14, top, 86, top + 8).box(21, top + 11, 33, top + 35).box(44, top + 11, 56, top + 35)
    fall = Pen().line(10, 88, 62, 88, width=8).line(22, 78, 22, 58).line(46, 78, 50, 58).line(72, 84, 90, 72)
    board = Pen()
    for x, y in ((20, 80), (40, 60), (60, 40), (80, 20)):
        board.dot(x, y, 13)
    eye = Pen().dot(50, 50, 45, 29).cut().dot(50, 50, 20).add().dot(50, 50, 11)
    shut = Pen().arc(50, 12, 50, 35, 145, 10).line(50, 62, 50, 78, width=8).line(25, 56, 16, 70, width=8)
    cup = Pen().box(27, 10, 73, 40, 3).dot(50, 38, 23).arc(26, 31, 14, 70, 270, 7).line(50, 55, 50, 82)
    film = Pen().box(8, 20, 92, 80, 12).cut().shape(41, 37, 64, 50, 41, 63)
    weight = Pen().shape(27, 39, 73, 39, 86, 86, 14, 86).arc(50, 23, 11, 0, 360, 7)
    cap = Pen().box(26, 45, 74, 80, 13).cut().line(5, 45, 50, 65, 95, 45, width=6).add()
    warning = (
        Pen().shape(50, 13, 9, 84, 91, 84, rounding=10).cut().line(50, 36, 50, 58, width=10).dot(50, 74, 6)
    )
    return {
        Icon.BULB: Pen().dot(50, 37, 29).box(36, 50, 64, 76).line(41, 87, 59, 87, width=9),
        Icon.EYE: eye,
        Icon.EYE_SHUT: shut.symmetric(),
        Icon.TAP: finger().arc(44, 31, 21, 170, 370, 6),
        Icon.HAND: hand,
        Icon.DIE: die,
        Icon.GEAR: Pen().dot(50, 50, 32).spokes(8, 20, 36, 16).cut().dot(50, 50, 14),
        Icon.BOOK: Pen().shape(11, 20, 43, 27, 43, 82, 11, 75).symmetric(),
        Icon.TROPHY: cup.box(28, 79, 72, 91).symmetric(),
        Icon.FILM: film,
        Icon.WEIGHT: weight,
        Icon.HOME: Pen().shape(50, 13, 10, 50, 90, 50).box(21, 45, 79, 88).cut().box(41, 60, 59, 95),
        Icon.FLAG: Pen().line(23, 12, 23, 90, width=9).shape(26, 14, 84, 34, 26, 55),
        Icon.CHART: Pen()
        .line(12, 14, 12, 86, 90, 86, width=8)
        .line(28, 66, 46, 42, 62, 56, 86, 22, width=10),
        Icon.TOWER: tower.box(14, 84, 86, 92).symmetric(),
        Icon.FALL: fall.line(14, 42, 74, 52, width=8).line(34, 32, 40, 12).line(70, 37, 84, 21),
        Icon.BOARD: board,
        Icon.PULL: Pen().box(10, 14, 36, 86, 7).line(50, 50, 72, 50).shape(70, 31, 91, 50, 70, 69),
        Icon.PLACE: Pen().line(50, 12, 50, 40).shape(30, 40, 70, 40, 50, 61).dot(50, 82, 38, 11),
        Icon.WAIT: Pen().dot(19, 50, 11).dot(50, 50, 11).symmetric(),
        Icon.CAP: cap.shape(50, 19, 92, 38, 50, 57, 8, 38).line(89, 40, 89, 68, width=5),
        Icon.WARNING: warning,
        Icon.PENCIL: Pen().shape(18, 82, 22, 62, 66, 18, 82, 34, 38, 78).cut().line(54, 22, 78, 46, width=4),
        Icon.TOP_TIER: steps().line(21, 76, 21, 58, 79, 58, 79, 76, width=5).box(30, 24, 70, 52),
        Icon.MIDDLE_TIER: steps().line(34, 44, 34, 26, 66, 26, 66, 44, width=5).box(16, 46, 84, 74),
    }


def views() -> dict[Icon, Pen]:
    orbit = Pen().dot(50, 62, 47, 26).cut().dot(50, 59, 37, 17).box(22, 0, 78, 55).box(52, 70, 68, 100, 0)
    orbit.add().shape(42, 68, 60, 82, 42, 95, rounding=4).box(29, 16, 60, 52, 7).shape(
        60, 34, 74, 22, 74, 46, rounding=4
    )
    cube = Pen().shape(50, 9, 87, 29, 87, 71, 50, 91, 13, 71, 13, 29)
    return {
        Icon.ORBIT: orbit,
        Icon.SQUARES: Pen().box(12, 12, 46, 46, 7).box(12, 54, 46, 88, 7).symmetric(),
        Icon.CUBE: cube.cut().line(8, 27, 50, 49, 92, 27, width=7).line(50, 49, 50, 98, width=7),
    }


def party() -> dict[Icon, Pen]:
    coin = Pen().dot(50, 50, 43).cut().arc(50, 50, 32, 0, 360, 5).line(50, 35, 50, 65, width=10)
    medal = Pen().shape(20, 8, 38, 8, 50, 32, 38, 38, rounding=4).cut().dot(50, 64, 35).add().dot(50, 64, 30)
    star = (value for k in range(10) for value in polar(8 if k % 2 else 19, 36 * k - 90, 50, 65))
    mask = Pen().dot(28, 51, 24, 22).shape(5, 26, 50, 38, 50, 58, 14, 58).cut().dot(29, 51, 11, 7.5)
    question = Pen().arc(50, 33, 20, 180, 410, 14).line(63, 48, 50, 58, 50, 63, width=14).dot(50, 85, 9)
    swap = Pen().line(14, 30, 66, 30).shape(66, 12, 89, 30, 66, 48).line(86, 70, 34, 70)
    return {
        Icon.COIN: coin,
        Icon.MEDAL: medal.symmetric().cut().shape(*star, rounding=2),
        Icon.MASK: mask.symmetric(),
        Icon.QUESTION: question,
        Icon.SWAP: swap.shape(34, 52, 11, 70, 34, 88),
        Icon.CLOCK: Pen().arc(50, 50, 38, 0, 360, 10).line(50, 27, 50, 52, 67, 62, width=9),
    }


def landmarks() -> dict[Icon, Pen]:
    pony = Pen().box(18, 42, 70, 68, 13).line(62, 50, 71, 24, width=19).line(72, 24, 87, 36, width=15)
    pony.shape(64, 20, 67, 7, 74, 18, rounding=3).line(20, 48, 10, 54, 8, 72, width=8)
    giraffe = Pen().box(22, 50, 62, 70, 9).line(56, 56, 64, 20, width=12).line(64, 20, 80, 24, width=13)
    giraffe.line(62, 16, 60, 6, width=4).line(68, 16, 68, 6, width=4).line(24, 54, 16, 70, width=4)
    for x in (26, 62):
        pony.line(x, 60, x, 88, width=11)
    for x in (27, 36, 49, 58):
        giraffe.line(x, 64, x, 93, width=6)
    lighthouse = Pen().shape(42, 38, 34, 90, 50, 90, 50, 38, rounding=4).box(33, 32, 67, 39, 2)
    lighthouse.box(42, 18, 58, 34, 1).shape(38, 18, 50, 6, 50, 18, rounding=3).line(24, 92, 50, 92, width=6)
    lighthouse.shape(33, 24, 8, 14, 8, 34, rounding=2).symmetric()
    eiffel = Pen().shape(50, 4, 45, 40, 36, 66, 18, 93, 50, 93, rounding=4).box(38, 40, 62, 46, 2)
    eiffel.box(27, 63, 73, 70, 2).cut().dot(50, 96, 19, 21).shape(50, 48, 45, 61, 50, 61, rounding=1)
    return {
        Icon.PONY: pony.cut().dot(75, 24, 2.5),
        Icon.GIRAFFE: giraffe.cut().dot(34, 58, 3.5).dot(47, 61, 3.5).dot(59, 43, 2.8).dot(61, 32, 2.5),
        Icon.LIGHTHOUSE: lighthouse.cut().line(30, 58, 70, 50, width=6).line(30, 77, 70, 69, width=6),
        Icon.EIFFEL: eiffel.symmetric(),
    }


def twists() -> dict[Icon, Pen]:
    def weight() -> Pen:
        return Pen().shape(24, 34, 76, 34, 90, 90, 10, 90).arc(50, 18, 10, 0, 360, 7).cut()

    boat = Pen().shape(10, 68, 90, 68, 74, 88, 26, 88).shape(54, 9, 54, 57, 84, 57, rounding=4)
    wind = Pen().line(8, 40, 58, 40, width=9).arc(58, 27, 13, -170, 90, 9).line(8, 57, 77, 57, width=9)
    cloud = Pen().dot(27, 42, 17).dot(50, 30, 22).dot(74, 42, 17).box(27, 36, 74, 59)
    snowflake = Pen().spokes(6, 0, 42, 8)
    for angle in range(-90, 270, 60):
        snowflake.line(*polar(38, angle - 21), *polar(24, angle), *polar(38, angle + 21), width=6)
    honey = Pen().box(15, 32, 85, 92, 24).box(24, 12, 76, 25, 6).cut().dot(50, 68, 13)
    feather = Pen().shape(88, 10, 52, 18, 28, 42, 26, 72, 56, 70, 80, 46).cut().line(28, 72, 66, 32, width=4)
    crooked = Pen().line(10, 88, 90, 88, width=8).box(16, 48, 34, 80).box(41, 41, 59, 80).box(66, 32, 84, 80)
    thermometer = Pen().line(42, 18, 42, 66, width=24).dot(42, 74, 20).cut().line(42, 18, 42, 52, width=10)
    return {
        Icon.SLOPE: Pen().shape(8, 88, 92, 88, 92, 58).shape(32, 66, 68, 53, 54, 14, 18, 27),
        Icon.BOAT: boat.shape(44, 24, 44, 57, 20, 57, rounding=4),
        Icon.HEAVY_HEART: weight().dot(41, 56, 10).dot(59, 56, 10).shape(34, 62, 66, 62, 50, 79, rounding=3),
        Icon.HEAVY_DROP: weight().dot(50, 69, 14).shape(50, 43, 39, 63, 61, 63, rounding=3),
        Icon.WIND: wind.arc(77, 45, 12, -110, 90, 9)
        .line(18, 74, 52, 74, width=9)
        .arc(52, 83, 9, -90, 140, 9),
        Icon.STORM: cloud.shape(46, 58, 36, 77, 49, 77, 43, 95, 66, 70, 53, 70, 59, 58, rounding=3),
        Icon.QUAKE: Pen().line(7, 52, 21, 52, 32, 22, 47, 84, 61, 14, 73, 66, 80, 52, 93, 52, width=9),
        Icon.SNOWFLAKE: snowflake,
        Icon.HONEY: honey.shape(50, 43, 40, 62, 60, 62, rounding=3),
        Icon.FEATHER: feather.line(58, 56, 84, 56, width=4).add().line(10, 91, 28, 72, width=7),
        Icon.CROOKED: crooked.line(10, 41, 88, 18, width=8),
        Icon.THERMOMETER: thermometer.add().line(66, 22, 80, 22, width=6).line(66, 40, 80, 40, width=6),
    }


def drawings() -> dict[Icon, Pen]:
    groups = (symbols, emblems, robots, household, arrows, things, views, party, landmarks, twists)
    return {Icon.NONE: Pen()} | {icon: pen for group in groups for icon, pen in group().items()}
