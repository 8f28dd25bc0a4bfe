"""The sizes and meshes of Swivel's board, pawns, markers and bag, and which cell a pointer's ray hits."""

import numpy as np

from game.games.swivel.board import CELLS, SIZE, Tier, tier_of
from game.ui.render.batch import Material
from game.ui.render.meshes import GRAIN, NORMAL, SHADE, Shape, block, joined, lathe, sheet
from game.ui.render.spatial import Array, Ray, around, unit

CELL_MM, RIM_MM = 31.0, 5.0
# A step is no higher than a token, so that it hides none of the token behind it.
BASE_MM, STEP_MM = 12.0, 6.5
HOLLOW_RADIUS, BOARD_PICTURE_MM = 13.2, 260
HEIGHTS = {Tier.BASE: BASE_MM, Tier.MIDDLE: BASE_MM + STEP_MM, Tier.TOP: BASE_MM + 2 * STEP_MM}
TIERS = [tier_of(cell) for cell in CELLS]
CENTRES = np.array(
    [((cell % SIZE - 3.5) * CELL_MM, (cell // SIZE - 3.5) * CELL_MM, HEIGHTS[TIERS[cell]]) for cell in CELLS]
)
BOARD_WOOD = Material(
    grain=0.8, shine=0.3, tightness=20, flags=("ONE_PICTURE",), picture="board.png", varnish=0.5
)
CLOTH = Material(grain=0.22, shine=0.2, tightness=3)
STICKER = Material(shine=0.15, flags=("ICON", "NO_GRAIN"))
PAWN_HEIGHT, BUBBLE_HEIGHT = 20.0, 4.0


def cells_of(tier: Tier) -> list[int]:
    return [cell for cell in CELLS if TIERS[cell] is tier]


def half_width(tier: Tier) -> float:
    return float(CENTRES[cells_of(tier), 0].max()) + CELL_MM / 2


def tier_mesh(tier: Tier, coarse: bool = False) -> Shape:
    """The cells' hollows are not modelled: the texture board.png shows them."""
    width = 2 * half_width(tier) + (2 * RIM_MM if tier is Tier.BASE else -1.5)
    thickness = BASE_MM if tier is Tier.BASE else STEP_MM
    parts = [block(width, thickness, 9, 1.8).moved((0, 0, HEIGHTS[tier] - thickness))]
    if not coarse:
        # Its sloping normals make the flat ring catch the light as the side of a hollow would.
        slope = lathe([(HOLLOW_RADIUS, 0), (HOLLOW_RADIUS - 2, -1.2)], 24).with_values(2, 0.08)
        parts += [slope.moved(centre) for centre in CENTRES[cells_of(tier)]]
    mesh = joined(parts)
    # Darker risers make the steps plain from any side.
    mesh = mesh.with_values(SHADE, 0.5 + 0.5 * np.clip(mesh.vertices[:, NORMAL][:, 2] / 0.8, 0, 1))
    return mesh.with_values(GRAIN, mesh.vertices[:, :2] / BOARD_PICTURE_MM + 0.5)


def pick(ray: Ray) -> tuple[Tier, int | None] | None:
    """The tier that the ray meets first, and the cell if it meets it on top."""
    nearest: tuple[float, Tier, int | None] | None = None
    for tier, height in HEIGHTS.items():
        half = half_width(tier)
        with np.errstate(divide="ignore", invalid="ignore"):
            planes = (np.array([[-half, -half, 0], [half, half, height]]) - ray.start) / ray.direction
        entries = planes.min(axis=0)
        distance = float(entries.max())
        if 0 < distance <= planes.max(axis=0).min() and (nearest is None or distance < nearest[0]):
            on_top = int(entries.argmax()) == 2
            nearest = (distance, tier, _cell_at(ray.start + ray.direction * distance) if on_top else None)
    return nearest[1:] if nearest else None


def _cell_at(point: Array) -> int:
    file, rank = np.clip(point[:2] // CELL_MM + SIZE // 2, 0, SIZE - 1)
    return int(rank * SIZE + file)


def pawn() -> Shape:
    """A wooden cap with a knob, centred on the origin. The secret colour is drawn underneath it."""
    profile = [
        (0, 0),
        (14, 0),
        (15, 1),
        (15, 4),
        (13, 6),
        (5, 8),
        (3.5, 11),
        (6.5, 14),
        (7, 17),
        (5, 19.5),
        (0, 20),
    ]
    return lathe(profile, 20).moved((0, 0, -PAWN_HEIGHT / 2))


def bubble() -> Shape:
    """A speech bubble that lies on the table, with its tail along -x."""
    tail = block(13, BUBBLE_HEIGHT, 1.5, 0.8).turned(np.pi / 4).moved((-11.5, 0, 0))
    return tail + lathe([(15, 0), (15, BUBBLE_HEIGHT - 1), (14, BUBBLE_HEIGHT), (0, BUBBLE_HEIGHT)], 24)


def face_tile() -> Shape:
    """Square, as a player's face is on the cards."""
    return block(19, BUBBLE_HEIGHT + 1, 4.5, 0.8).with_icon_on_top(16.5)


def bag() -> Shape:
    outside = [(0, 0), (26, 0), (35, 6), (39, 17), (37, 30), (29, 42), (21, 50), (21, 54), (27, 61), (30, 66)]
    profile = np.array([*outside, (27, 66), (19, 55), (0, 50)], dtype=float)
    angles = np.linspace(0, 2 * np.pi, 49)
    radii, heights = profile[:, :1], profile[:, 1:]
    pleats = np.sin(9 * angles + np.sin(4 * angles) + heights / 30)
    radii = radii * (1 + pleats * (0.02 + 0.11 * (heights / 66) ** 2) + 0.04 * np.sin(2 * angles))
    points = around(radii, angles, heights + pleats * (heights > 58) * 1.5)
    normals = np.cross(np.gradient(points, axis=1), np.gradient(points, axis=0))
    cloth = sheet(points, unit(normals + np.array([0, 0, 1e-3]))).grained(14)
    return cloth.with_values(SHADE, np.repeat([1.0] * len(outside) + [0.8, 0.35, 0.15], len(angles)))
