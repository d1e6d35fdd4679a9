"""Finds camera slips in a picture, by the ArUco markers (small square codes) in their corners."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import product

import cv2
import numpy as np

from kiosk.camera.vision.boxes import Floats, Grey
from kiosk.slips.layout import MARKER_SETS, MARKERS

_PRINTED = np.array([box.corners for box in MARKERS], np.float32)
# From one marker we can predict where the slip's other markers are. A marker may lie this far from
# its predicted spot, as a fraction of the distance between the two markers.
_REACH = 0.4
# Markers belong to one slip if they fit its layout with at most this mean error, in mm. Curled
# paper stays under this limit, and markers of two different slips do not.
_WORST_FIT = 1.6


@dataclass(frozen=True)
class FoundSlip:
    marker_set: int
    # The corners of the slip's markers as printed, in mm on the slip.
    printed: Floats
    # The same corners as seen, in pixels of the picture.
    seen: Floats

    @property
    def markers(self) -> int:
        return len(self.seen) // 4


def find_slips(picture: Grey, thorough: bool = False) -> list[FoundSlip]:
    """Returns each slip of which at least two corner markers are visible."""
    sets: dict[int, dict[int, list[Floats]]] = defaultdict(lambda: defaultdict(list))
    for marker, corners in _markers(picture, thorough):
        marker_set, corner = divmod(marker, len(MARKERS))
        if marker_set < MARKER_SETS:
            sets[marker_set][corner].append(corners)
    return [found for number, markers in sets.items() for found in _slips(number, markers)]


def transformed(points: Floats, matrix: cv2.typing.MatLike) -> Floats:
    moved = cv2.perspectiveTransform(points.reshape(-1, 1, 2), matrix)
    return np.asarray(moved, np.float32).reshape(points.shape)


def _markers(picture: Grey, thorough: bool) -> Iterator[tuple[int, Floats]]:
    settings = cv2.aruco.DetectorParameters()
    settings.adaptiveThreshWinSizeMin = 9 if thorough else 21
    settings.adaptiveThreshWinSizeMax = 45 if thorough else 21
    settings.adaptiveThreshWinSizeStep = 18
    settings.adaptiveThreshConstant = 7 if thorough else 12
    settings.minMarkerPerimeterRate = 64 / max(picture.shape)
    settings.polygonalApproxAccuracyRate = 0.05
    settings.perspectiveRemovePixelPerCell = 6
    settings.perspectiveRemoveIgnoredMarginPerCell = 0.25
    # By default OpenCV drops a marker that lies close to the slip's edge or to a box. This lower
    # value keeps such a marker.
    settings.minMarkerDistanceRate = 0.04
    settings.cornerRefinementMethod = cv2.aruco.CORNER_REFINE_SUBPIX
    dictionary = cv2.aruco.getPredefinedDictionary(cv2.aruco.DICT_4X4_50)
    calm = cv2.blur(picture, (3, 3))
    corners, ids, _rejected = cv2.aruco.ArucoDetector(dictionary, settings).detectMarkers(calm)
    if ids is not None:
        for marker, quad in zip(np.ravel(ids), corners, strict=True):
            yield int(marker), np.asarray(quad, np.float32).reshape(4, 2)


def _slips(marker_set: int, markers: Mapping[int, list[Floats]]) -> Iterator[FoundSlip]:
    """Works out which markers belong to the same slip, and yields those slips.

    Slips with four visible markers are formed first, then those with three, and then those with
    two. No marker is used for two slips.
    """
    groups = set()
    for corner, quads in markers.items():
        for index, quad in enumerate(quads):
            options = [
                [(corner, index)] if other == corner else [None, *_near(quad, corner, other, seen)]
                for other, seen in sorted(markers.items())
            ]
            groups |= {tuple(filter(None, group)) for group in product(*options)}
    taken: list[list[float]] = []
    for size in (4, 3, 2):
        fitting = []
        for group in sorted(group for group in groups if len(group) == size):
            seen = np.concatenate([markers[corner][index] for corner, index in group])
            if not _shares_a_marker(seen, taken):
                found = FoundSlip(
                    marker_set, np.concatenate([_PRINTED[at] for at, _ in group]), seen
                )
                fitting.append((_misfit(found), found))
        for misfit, found in sorted(fitting, key=lambda pair: pair[0]):
            if misfit < _WORST_FIT and not _shares_a_marker(found.seen, taken):
                taken += found.seen[::4].tolist()
                yield found


def _near(quad: Floats, corner: int, other: int, seen: list[Floats]) -> list[tuple[int, int]]:
    """Given one corner marker of a slip, finds the candidates for another of its corners.

    `quad` is the known marker, and `corner` says at which corner (0 to 3) it is. `other` is the
    corner to look for, and `seen` holds all markers in the picture that belong at that corner.

    Returns up to two candidates, the nearest first, each as (`other`, its index in `seen`).
    """
    side = MARKERS[corner].width
    right = (quad[1] - quad[0] + quad[2] - quad[3]) / 2 / side
    down = (quad[3] - quad[0] + quad[2] - quad[1]) / 2 / side
    x, y = _PRINTED[other, 0] - _PRINTED[corner, 0]
    step = x * right + y * down
    misses = sorted((math.dist(each[0], quad[0] + step), index) for index, each in enumerate(seen))
    return [(other, index) for miss, index in misses[:2] if miss < _REACH * math.hypot(*step)]


def _shares_a_marker(seen: Floats, taken: list[list[float]]) -> bool:
    """Whether any marker in `seen` is already used by another slip.

    `taken` holds the positions of the used markers. Markers are compared by position, because
    OpenCV may report the same one twice: for its inner edge and for its outer edge.
    """
    side = math.dist(seen[0], seen[1])
    return any(math.dist(own, other) < side for own in seen[::4].tolist() for other in taken)


def _misfit(found: FoundSlip) -> float:
    """The mean distance in mm between the markers as seen and as printed."""
    to_slip, _inliers = cv2.findHomography(found.seen, found.printed)
    if to_slip is None:
        return math.inf
    return float(np.linalg.norm(transformed(found.seen, to_slip) - found.printed, axis=1).mean())
