"""Reads the slips in a picture: finds, flattens and decodes each, and classifies its boxes."""

import cv2
import numpy as np

from kiosk.camera.sighting import Marks, Outline, PictureContents, Sighting
from kiosk.camera.vision.boxes import PIXELS_PER_MM, Floats, Grey, darkness_of, halved
from kiosk.camera.vision.classifier import Classifier
from kiosk.camera.vision.decoding import code_on, slip_code
from kiosk.camera.vision.finding import FoundSlip, find_slips
from kiosk.camera.vision.flattening import flattened, hidden_boxes
from kiosk.camera.vision.loose_codes import loose_codes
from kiosk.camera.vision.quality import quality_of
from kiosk.camera.vision.surface import Surface
from kiosk.slips.layout import BOXES, COMPACT_QR, COMPACT_SLIP, MARKER_SETS, MARKERS, SLIP
from kiosk.support.processes import keep_memory_small

# Pictures are kept at twice the model's resolution, so that they can serve as training data.
_PICTURE_PIXELS_PER_MM = 2 * PIXELS_PER_MM
_JPEG_QUALITY = 50
# malloc reuses freed blocks of up to this many bytes, which is enough for a frame. Without that
# reuse, reading a picture would be a third slower.
_LARGEST_REUSED_BLOCK = 4 * 1024 * 1024


class PictureReader:
    """Finds the slips in a greyscale picture, and runs the handwriting model on their boxes.

    for slip in PictureReader().read(picture).slips:
        print(slip.code)
    """

    def __init__(self, classifier: Classifier | None = None) -> None:
        # Use one thread, to leave the other cores free for the clock and the wall.
        cv2.setNumThreads(1)
        keep_memory_small(_LARGEST_REUSED_BLOCK)
        self._classifier = classifier or Classifier()

    def read(self, picture: Grey) -> PictureContents:
        slips = [self._camera_slip(picture, found) for found in _found(picture)]
        known = {str(slip.code) for slip in slips}
        read, others = [slip.outline for slip in slips if slip.code], []
        for text, corners in loose_codes(picture, read).items():
            if text in known:
                continue
            if corners is not None and slip_code(text):
                slips.append(_compact_slip(picture, text, corners))
            else:
                others.append(text)
        return PictureContents(_in_reading_order(slips), tuple(others))

    def _camera_slip(self, picture: Grey, found: FoundSlip) -> Sighting:
        surface = flattened(picture, found)
        code = code_on(surface)
        if code and code.player % MARKER_SETS != found.marker_set:
            # A slip's markers depend on its player's number, and these do not match the code. So
            # the code belongs to another slip, which lies on top of this one.
            code = None
        flat = surface.view(SLIP, _PICTURE_PIXELS_PER_MM)
        darkness = darkness_of(halved(flat))
        marks = Marks(
            self._classifier.scores(darkness),
            quality_of(surface, flat),
            # Two markers are too few to locate the boxes reliably. All boxes then count as hidden.
            hidden_boxes(darkness) if found.markers > 2 else frozenset(BOXES),
        )
        return Sighting(code, surface.outline(SLIP), _jpeg(flat), marks)


def _found(picture: Grey) -> list[FoundSlip]:
    quick = find_slips(picture)
    if quick and all(found.markers == len(MARKERS) for found in quick):
        return quick
    thorough = find_slips(picture, thorough=True)
    return max(quick, thorough, key=lambda slips: sum(found.markers for found in slips))


def _compact_slip(picture: Grey, text: str, corners: Floats) -> Sighting:
    printed = np.array(COMPACT_QR.corners, np.float32)
    placed, _inliers = cv2.estimateAffinePartial2D(printed, corners, ransacReprojThreshold=50)
    surface = Surface(picture, np.vstack([placed, (0, 0, 1)]))
    # Include a margin, because the slip's edges are only an estimate based on its small QR code.
    flat = surface.view(COMPACT_SLIP.grown(7), _PICTURE_PIXELS_PER_MM)
    return Sighting(slip_code(text), surface.outline(COMPACT_SLIP), _jpeg(flat))


def _jpeg(flat: Grey) -> bytes:
    """The slip as a JPEG, with shadows removed so that the paper is white all over."""
    small = cv2.blur(flat[::12, ::12], (2, 2))
    light = cv2.blur(cv2.morphologyEx(small, cv2.MORPH_CLOSE, np.ones((9, 9), np.uint8)), (5, 5))
    even = cv2.divide(flat, cv2.resize(light, flat.shape[::-1]), scale=250)
    return cv2.imencode(".jpg", even, (cv2.IMWRITE_JPEG_QUALITY, _JPEG_QUALITY))[1].tobytes()


def _in_reading_order(slips: list[Sighting]) -> tuple[Sighting, ...]:
    def middle(outline: Outline, axis: int) -> float:
        return sum(corner[axis] for corner in outline) / len(outline)

    rows: list[list[Sighting]] = []
    for slip in sorted(slips, key=lambda slip: middle(slip.outline, 1)):
        top = min(y for _x, y in slip.outline)
        if not rows or top > middle(rows[-1][0].outline, 1):
            rows.append([])
        rows[-1].append(slip)
    return tuple(slip for row in rows for slip in sorted(row, key=lambda s: middle(s.outline, 0)))
