"""Maps positions on a slip to pixels in a picture, allowing for perspective and curl."""

from dataclasses import dataclass, field, replace
from typing import Self

import cv2
import numpy as np

from kiosk.camera.sighting import Outline
from kiosk.camera.vision.boxes import Floats, Grey
from kiosk.camera.vision.finding import transformed
from kiosk.slips.layout import Box

# `_BEND_LENGTH` is the typical length of a bend in the paper, in mm. `_BEND_SIZE` is how far a
# typical bend shifts a point, in mm.
_BEND_LENGTH, _BEND_SIZE = 38, 1.5
# The typical error in the measured position of a box, in mm.
_ERROR = 0.25
# To save time, `Surface.view` computes the exact position of only one pixel in this many, across
# and down. It interpolates the positions in between.
_MESH = 16


def _no_points() -> Floats:
    return np.zeros((0, 2), np.float32)


@dataclass(frozen=True)
class Surface:
    picture: Grey
    # The transform from mm on a flat slip to pixels in the picture.
    matrix: cv2.typing.MatLike
    # The paper's curl is modelled as a sum of smooth bumps. These are the bumps' positions.
    bumps: Floats = field(default_factory=_no_points)
    # How strongly each bump shifts the points near it, as (x, y) in mm.
    heights: Floats = field(default_factory=_no_points)

    def bent(self, printed: Floats, shifts: Floats) -> Self:
        """Returns the smoothest surface that moves the `printed` points by `shifts`, in mm."""
        nearness = _nearness(printed, printed) + np.eye(len(printed)) * (_ERROR / _BEND_SIZE) ** 2
        heights = np.linalg.solve(nearness, shifts).astype(np.float32)
        return replace(self, bumps=printed, heights=heights)

    def shifts(self, points: Floats) -> Floats:
        return _nearness(points, self.bumps) @ self.heights

    def in_picture(self, points: Floats) -> Floats:
        return transformed(points + self.shifts(points), self.matrix)

    def outline(self, box: Box) -> Outline:
        corners = self.in_picture(np.array(box.corners, np.float32)) / self.picture.shape[::-1]
        return tuple((float(x), float(y)) for x, y in corners)

    def pixels_per_mm(self, box: Box) -> float:
        area = cv2.contourArea(self.in_picture(np.array(box.corners, np.float32)))
        return float(np.sqrt(area / (box.width * box.height)))

    def view(self, box: Box, pixels_per_mm: float) -> Grey:
        """A picture of this part of the slip, upright and flat."""
        width, height = round(box.width * pixels_per_mm), round(box.height * pixels_per_mm)
        # Sample at the picture's own resolution and shrink afterwards. Sampling at a lower
        # resolution would lose thin lines.
        finer = max(1, min(4, round(self.pixels_per_mm(box) / pixels_per_mm + 0.1)))
        columns, rows = (side * finer // _MESH + 3 for side in (width, height))
        step = _MESH / finer / pixels_per_mm
        xs, ys = (np.arange(count, dtype=np.float32) * step - step / 2 for count in (columns, rows))
        mesh = np.stack(np.meshgrid(xs + box.x, ys + box.y), axis=-1).astype(np.float32)
        coarse = self.in_picture(mesh.reshape(-1, 2)).reshape(mesh.shape)
        fine = cv2.resize(coarse, None, fx=_MESH, fy=_MESH)
        fine = fine[_MESH : _MESH + height * finer, _MESH : _MESH + width * finer]
        flat = cv2.remap(self.picture, fine, None, cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE)
        return np.asarray(cv2.resize(flat, (width, height), interpolation=cv2.INTER_AREA), np.uint8)


def _nearness(points: Floats, others: Floats) -> Floats:
    squared = (points**2).sum(axis=1)[:, None] + (others**2).sum(axis=1) - 2 * points @ others.T
    return np.asarray(np.exp(squared / (-2 * _BEND_LENGTH**2)), np.float32)
