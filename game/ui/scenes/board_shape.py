"""Where Swivel's cells and tiers are in space."""

import numpy as np

from game.rules.board import CELLS, SIZE, Tier, tier_of
from game.ui.render.meshes import Mesh, block, disc, joined, lathe
from game.ui.render.spatial import Array, Ray

CELL_MM, RIM_MM, STEP_MM = 31.0, 5.0, 10.0
HEIGHTS = {Tier.BASE: STEP_MM, Tier.MIDDLE: 2 * STEP_MM, Tier.TOP: 3 * STEP_MM}
TIERS = [tier_of(cell) for cell in CELLS]
CENTRES = np.array(
    [((cell % SIZE - 3.5) * CELL_MM, (cell // SIZE - 3.5) * CELL_MM, HEIGHTS[TIERS[cell]]) for cell in CELLS]
)


def cells_of(tier: Tier) -> list[int]:
    return [cell for cell in CELLS if TIERS[cell] is tier]


def half_width(tier: Tier) -> float:
    return float(CENTRES[cells_of(tier), 0].max()) + CELL_MM / 2


def tier_mesh(tier: Tier) -> Mesh:
    width = 2 * half_width(tier) + (2 * RIM_MM if tier is Tier.BASE else -1.5)
    slab = block(width, STEP_MM, 9, 2.2).moved((0, 0, HEIGHTS[tier] - STEP_MM))
    # Its sloping normals make the flat ring look like the side of a hollow.
    slope = lathe([(13.2, 0), (11, -2)], 18)
    dimple = slope.with_values(2, 0).shaded(0.86) + disc(11, 18).shaded(0.87)
    return joined(
        [slab, *(dimple.moved(centre + np.array([0, 0, 0.08])) for centre in CENTRES[cells_of(tier)])]
    )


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
