"""Takes the curl out of a slip, by finding the printed lines of each box."""

from functools import cache

import cv2
import numpy as np

from kiosk.camera.vision.boxes import PIXELS_PER_MM, Floats, Grey, darkness_of, window
from kiosk.camera.vision.finding import FoundSlip, transformed
from kiosk.camera.vision.surface import Surface
from kiosk.slips.layout import BOXES, SLIP, Box

_MIDDLES = np.array([box.middle for box in BOXES], np.float32)
# The search radius for a box, in pixels. A radius of more than half a box could find the
# neighbouring box instead.
_SEARCH = 12
# Darkness is capped at this, so that handwriting does not outweigh the faint printed lines.
_LINE_DARKNESS = 0.12
# A box's line counts as unseen if its darkness is below `_FAINTEST_LINE`. It also counts as unseen
# below `_FADED` times the median darkness of the slip's lines.
_FAINTEST_LINE, _FADED = 0.004, 0.25
# A box counts as found if it correlates at least this well with a template of its printed lines.
_FOUND = 0.3
# How far a box may lie from where the paper's curl predicts it, in mm. A box found this far off, or
# further, is taken to be a false match.
_STRAY = 0.55


def flattened(picture: Grey, found: FoundSlip) -> Surface:
    flat = Surface(picture, _plane(found))
    printed = found.printed.reshape(-1, 4, 2).mean(axis=1)
    seen = transformed(found.seen, np.linalg.inv(flat.matrix)).reshape(-1, 4, 2).mean(axis=1)
    lines = _lines(darkness_of(flat.view(SLIP, PIXELS_PER_MM)))
    matches = np.array([_best_match(lines, box) for box in BOXES], np.float32)
    is_found = matches[:, 2] > _FOUND
    points = np.concatenate([printed, _MIDDLES[is_found]])
    shifts = np.concatenate([seen - printed, matches[is_found, :2] / PIXELS_PER_MM])
    # Work out how the paper is curled from where the boxes were found. If a box lies too far from
    # where that curl puts it, it was found wrongly: drop the worst one, and try again.
    while True:
        surface = flat.bent(points, shifts)
        misses = np.linalg.norm(surface.shifts(points) - shifts, axis=1)
        misses[: len(printed)] = 0
        if misses.max() < _STRAY:
            return surface
        points, shifts = (np.delete(each, misses.argmax(), axis=0) for each in (points, shifts))


def hidden_boxes(darkness: Floats) -> frozenset[Box]:
    """The boxes whose printed lines are missing from the flattened slip."""
    sides = _sides(np.stack([darkness[window(box)] for box in BOXES]))
    is_seen = sides > max(_FAINTEST_LINE, _FADED * float(np.median(sides)))
    # Three of the four lines are enough, since a large letter may cover one.
    lines_seen = is_seen.sum(axis=1).tolist()
    return frozenset(box for box, lines in zip(BOXES, lines_seen, strict=True) if lines < 3)


def _sides(boxes: Floats) -> Floats:
    """Returns how much darker each of a box's four lines is than the paper on both sides of it."""
    across, down = boxes.mean(axis=1), boxes.mean(axis=2)
    edges = np.stack([across, across[:, ::-1], down, down[:, ::-1]], axis=1)[..., :9]
    ridges = [
        edges[..., at] - np.maximum(edges[..., :at].min(axis=-1), edges[..., at:].min(axis=-1))
        for at in range(2, 7)
    ]
    return np.asarray(np.max(ridges, axis=0), np.float32)


def _plane(found: FoundSlip) -> cv2.typing.MatLike:
    if found.markers > 2:
        return cv2.findHomography(found.printed, found.seen)[0]
    # Two markers cannot show perspective, so only position, rotation and scale are fitted.
    return np.vstack(
        [cv2.estimateAffinePartial2D(found.printed, found.seen, None, cv2.LMEDS)[0], (0, 0, 1)]
    )


def _lines(darkness: Floats) -> Floats:
    return np.pad(np.minimum(darkness, np.float32(_LINE_DARKNESS)), _SEARCH)


def _best_match(lines: Floats, box: Box) -> tuple[float, float, float]:
    """Returns the box's offset to the right and down, in pixels, and the quality of the match."""
    rows, columns = window(box)
    around = lines[rows.start : rows.stop + 2 * _SEARCH, columns.start : columns.stop + 2 * _SEARCH]
    fit = cv2.matchTemplate(around, _printed_lines()[rows, columns], cv2.TM_CCOEFF_NORMED)
    _worst, best, _where, (x, y) = cv2.minMaxLoc(fit)
    return x - _SEARCH, y - _SEARCH, best


@cache
def _printed_lines() -> Floats:
    finer = 4
    scale = PIXELS_PER_MM * finer
    lines = np.zeros((round(SLIP.height * scale), round(SLIP.width * scale)), np.uint8)
    corners = np.array([box.corners for box in BOXES]) * scale - 0.5
    cv2.polylines(lines, list(corners.round().astype(np.int32)), True, (255,), finer)
    small = cv2.resize(lines, None, fx=1 / finer, fy=1 / finer, interpolation=cv2.INTER_AREA)
    return np.asarray(cv2.GaussianBlur(small.astype(np.float32), (0, 0), 0.7), np.float32)
