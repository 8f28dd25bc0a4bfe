"""Puts a toy's pieces together, within a budget of triangles, and writes it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from game.ui.cast.models import COLOUR, NORMAL, PART, PAW_PIVOTS, POSITION, STEPS, Part
from tools.assets.figures.decals import Drawing, flipped, laid_on
from tools.assets.figures.fields import Array, Numbers, length, unit
from tools.assets.figures.forms import NOTHING, Coat, Detail, Form, Mesh, joined, rotation, transformed

LEFT = {
    Part.RIGHT_EAR: Part.LEFT_EAR,
    Part.RIGHT_ARM: Part.LEFT_ARM,
    Part.RIGHT_EYE: Part.LEFT_EYE,
    Part.RIGHT_BROW: Part.LEFT_BROW,
}
FEATURES = [part for part in Part if part >= Part.LEFT_EYE]


@dataclass(frozen=True)
class Decal:
    drawing: Drawing
    coat: Coat
    lift: float
    trim: bool
    behind: bool = False


@dataclass
class Toy:
    """Everything is placed in the figure's space. A decal lies on what was added before it."""

    skin: Coat
    paw: tuple[Form, Form, Form]
    extra_on_head: bool = False
    pivots: dict[Part, Numbers] = field(default_factory=lambda: {Part.BODY: (0, 0, 0), Part.HEAD: (0, 0, 42)})
    pieces: list[tuple[Part, Form | Decal]] = field(default_factory=list)

    def add(self, part: Part, *forms: Form, pivot: Numbers | None = None) -> None:
        self.pieces += [(part, form) for form in forms]
        if pivot:
            self.pivots[part] = pivot

    def pair(self, part: Part, *forms: Form, pivot: Numbers | None = None) -> None:
        """Adds forms on the right, and their mirror images on the left."""
        self.add(part, *forms, pivot=pivot)
        other = (-pivot[0], pivot[1], pivot[2]) if pivot else None
        self.add(LEFT.get(part, part), *(form.mirrored() for form in forms), pivot=other)

    def draw(self, part: Part, drawing: Drawing, coat: Coat, lift: float = 0, trim: bool = False) -> None:
        self.pieces.append((part, Decal(drawing, coat, lift, trim)))

    def draw_pair(
        self, part: Part, drawing: Drawing, coat: Coat, lift: float = 0, trim: bool = False
    ) -> None:
        self.draw(part, drawing, coat, lift, trim)
        self.draw(LEFT.get(part, part), flipped(drawing), coat, lift, trim)

    def draw_behind(self, part: Part, drawing: Drawing, coat: Coat, trim: bool = False) -> None:
        self.pieces.append((part, Decal(drawing, coat, 0, trim, behind=True)))

    def parts(self, detail: Detail) -> list[Mesh]:
        parts = [NOTHING] * len(Part)
        for part, piece in self.pieces:
            if isinstance(piece, Form):
                parts[part] = joined([parts[part], piece.mesh(detail)])
            elif detail.fine or not piece.trim:
                ground = joined([parts[part], parts[Part.HEAD] if part in FEATURES else NOTHING])
                side = rotation(z=180 if piece.behind else 0)
                decal = laid_on(transformed(ground, side), piece.drawing, piece.coat, detail, piece.lift)
                parts[part] = joined([parts[part], transformed(decal, side)])
        return parts

    def write(self, path: Path) -> None:
        fine = _within(self.parts, Detail(7, True), 6000)
        coarse = _within(self.parts, Detail(3.1, False), 1200, 900)
        paw = _within(lambda detail: [form.mesh(detail) for form in self.paw], Detail(4.4, False), 500)
        pivots = np.array([self.pivots.get(part) or _middle(fine[part]) for part in Part], float)
        arrays: dict[str, Any] = {}
        for name, parts, origins in (
            ("fine", _shaded(fine), pivots),
            ("coarse", _shaded(coarse), pivots),
            ("paw", [_occluded(part, joined(paw), 0.5) for part in paw], PAW_PIVOTS),
        ):
            mesh = joined(parts)
            numbers = np.repeat(np.arange(len(parts)), [len(part.vertices) for part in parts])
            mesh.vertices[:, PART] = numbers
            mesh.vertices[:, POSITION] -= origins[numbers]
            # Column by column, since like numbers compress better side by side.
            arrays[f"{name}_vertices"] = np.ascontiguousarray((mesh.vertices / STEPS).round().T, np.int16)
            arrays[f"{name}_triangles"] = mesh.triangles.astype(np.uint16)
        np.savez_compressed(
            path,
            pivots=pivots.astype(np.float32),
            extra_on_head=self.extra_on_head,
            paw_colour=self.skin.colour,
            **arrays,
        )


def _middle(mesh: Mesh) -> Array:
    points = mesh.vertices[:, POSITION]
    return np.asarray((points.min(axis=0) + points.max(axis=0)) / 2) if len(points) else np.zeros(3)


def _within(
    make: Callable[[Detail], list[Mesh]], detail: Detail, triangles: int, vertices: int = 2**16
) -> list[Mesh]:
    while detail.density > 1:
        parts = make(detail)
        whole = joined(parts)
        excess = max(len(whole.triangles) / triangles, len(whole.vertices) / vertices)
        if excess <= 1:
            return parts
        detail = Detail(detail.density * min(0.985, excess**-0.45), detail.fine)
    raise ValueError(f"Too many pieces for {triangles} triangles")


def _shaded(parts: list[Mesh]) -> list[Mesh]:
    """Only the head and the body shade other parts: an arm's shadow would stay behind when it moved."""
    core = [Part.BODY, Part.HEAD]
    shaded = [
        mesh if part in FEATURES else _occluded(mesh, joined([parts[each] for each in {*core, part}]), 0.65)
        for part, mesh in zip(Part, parts, strict=True)
    ]
    for part in (Part.HEAD, *FEATURES):
        # The lamp is overhead. Normals tipped towards it keep the mouth and the chin out of the dark.
        normals = shaded[part].vertices[:, NORMAL]
        normals[:, 2] -= 0.6 * np.minimum(normals[:, 2], 0) * np.hypot(normals[:, 0], normals[:, 1]) ** 0.3
        normals[:] = unit(normals)
    return shaded


def _occluded(mesh: Mesh, by: Mesh, strength: float) -> Mesh:
    """Takes each triangle that faces a vertex as a small disc, which hides some of its sky."""
    corners = by.vertices[by.triangles][:, :, POSITION].astype(np.float32)
    facing = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]) / 2
    centres, vertices = corners.mean(axis=1), mesh.vertices.copy()
    normals = vertices[:, NORMAL].astype(np.float32)
    points = vertices[:, POSITION].astype(np.float32) + 0.8 * normals
    squares = (points**2).sum(axis=1)[:, None] + (centres**2).sum(axis=1) - 2 * points @ centres.T + 1
    seen = np.maximum(normals @ centres.T - (normals * points).sum(axis=1)[:, None], 0)
    shown = np.maximum(points @ facing.T - (facing * centres).sum(axis=1), 0)
    hidden = (seen * shown / (squares * (np.pi * squares + 2 * length(facing)))).sum(axis=1)
    # Blue fades first, so that hollows are warm and not grey.
    vertices[:, COLOUR] *= 1 - strength * np.minimum(hidden, 0.7)[:, None] * (0.8, 0.95, 1)
    return Mesh(vertices, mesh.triangles)
