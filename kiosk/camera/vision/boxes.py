"""Cuts a flattened slip into one small picture per box, as the model expects them."""

from functools import cache

import cv2
import numpy as np
from numpy.typing import NDArray

from kiosk.camera.alphabet import BOX_PIXELS
from kiosk.slips.layout import Box

Grey = NDArray[np.uint8]
Floats = NDArray[np.float32]

# The resolution at which the model sees a slip. At this resolution, the picture of a box also shows
# 1 mm around it, so it includes strokes that stray over the printed lines.
PIXELS_PER_MM = 3.6
# Anything fainter than this is paper grain or noise, not ink. This limits how much `even_contrast`
# darkens a box.
_FAINTEST_INK = 0.15
# A box with no mark darker than this counts as empty, and is not passed to the model.
_PLAINLY_EMPTY = 0.04
# The noise level that the model was trained on. A noisier picture is smoothed first.
_USUAL_NOISE = 0.012
_INNER = slice(7, BOX_PIXELS - 7)


def halved(flat: Grey) -> Grey:
    """The picture at half its width and height."""
    even = flat[: flat.shape[0] // 2 * 2, : flat.shape[1] // 2 * 2]
    return np.asarray(
        cv2.resize(even, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA), np.uint8
    )


def percentiles(values: Grey | Floats, *percents: int) -> list[float]:
    """Returns percentiles without interpolation.

    np.percentile is ten times slower on small arrays.
    """
    ordered = np.sort(values, axis=None)
    return [float(ordered[round(percent / 100 * (len(ordered) - 1))]) for percent in percents]


def darkness_of(flat: Grey) -> Floats:
    """Returns each pixel's darkness, from 0 (paper) to 1 (black), corrected for uneven lighting."""
    calm = cv2.blur(flat, (3, 3))
    paper = cv2.blur(cv2.morphologyEx(calm, cv2.MORPH_CLOSE, np.ones((15, 15), np.uint8)), (5, 5))
    darkness = 1 - np.asarray(cv2.divide(flat, cv2.max(paper, 1), dtype=cv2.CV_32F), np.float32)
    # Most of a slip is bare paper, so the spread of its lighter pixels measures the picture's
    # noise.
    low, middle = percentiles(darkness[::7, ::7], 20, 50)
    if (excess := (middle - low) / _USUAL_NOISE) > 1:
        darkness = np.asarray(
            cv2.GaussianBlur(darkness, (5, 5), min(1.1, 0.5 * excess**0.7)), np.float32
        )
    return np.asarray(darkness - middle, np.float32)


@cache
def window(box: Box) -> tuple[slice, slice]:
    """Returns the row and column slices of a box within the picture of a flattened slip."""
    left, top = (round(middle * PIXELS_PER_MM - BOX_PIXELS / 2) for middle in box.middle)
    return slice(top, top + BOX_PIXELS), slice(left, left + BOX_PIXELS)


def may_hold_ink(darkness: Floats) -> bool:
    inner = cv2.blur(darkness, (3, 3))[_INNER, _INNER]
    return cv2.minMaxLoc(inner)[1] - min(0, cv2.mean(inner)[0]) > _PLAINLY_EMPTY


def even_contrast(darkness: Floats) -> Floats:
    """Scales each box's picture so that its darkest mark is black, be it pencil or ballpoint."""
    paper = np.median(darkness[:, ::2, ::2], axis=(1, 2), keepdims=True)
    ink = darkness - paper
    peak = ink[:, _INNER, _INNER].max(axis=(1, 2), keepdims=True)
    evened: Floats = np.clip(ink / np.maximum(peak, _FAINTEST_INK), -0.25, 1.25)
    return evened
