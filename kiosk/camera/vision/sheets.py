"""Finds the slip on a sheet that went through a document scanner, on whichever side it is."""

from collections.abc import Sequence

import cv2
import numpy as np

from kiosk.camera.sighting import Sighting
from kiosk.camera.vision.boxes import Grey
from kiosk.camera.vision.picture_reader import PictureReader

# A pixel counts as print if it is this many grey levels darker than the paper. Print that shows
# through from the back of the sheet stays below this limit.
_PRINT_CONTRAST = 80
# Only every second row and column is searched for print, which is four times as fast.
_STEP = 2
# A side counts as blank if it has fewer printed pixels than this. A slip's code alone has several
# times as many.
_FEWEST_PRINTED_PIXELS = 500
# The margin that is kept around the printed area, in pixels (8 mm).
_MARGIN = 48


def slips_on(sides: Sequence[Grey], reader: PictureReader) -> list[Sighting]:
    """Returns the slips on a sheet.

    The side with the most print is read first. The other side is read only if the first has no
    slip.
    """
    with_print = [(side, _print_on(side)) for side in sides]
    with_print.sort(key=lambda pair: -cv2.countNonZero(pair[1]))
    for side, printed in with_print:
        if cv2.countNonZero(printed) < _FEWEST_PRINTED_PIXELS:
            break
        if slips := [slip for slip in reader.read(_cropped(side, printed)).slips if slip.code]:
            return slips
    return []


def _print_on(side: Grey) -> Grey:
    """Returns a mask of the thin dark marks.

    The scanner's background is not thin, so it is left out.
    """
    small = np.ascontiguousarray(side[::_STEP, ::_STEP])
    darkness = cv2.morphologyEx(small, cv2.MORPH_BLACKHAT, np.ones((9, 9), np.uint8))
    return np.asarray(darkness > _PRINT_CONTRAST, np.uint8)


def _cropped(side: Grey, printed: Grey) -> Grey:
    """Returns the printed part of a side. A slip fills only a quarter of the scanner's page."""
    left, top, width, height = (_STEP * length for length in cv2.boundingRect(printed))
    rows = slice(max(0, top - _MARGIN), top + height + _MARGIN)
    columns = slice(max(0, left - _MARGIN), left + width + _MARGIN)
    return np.ascontiguousarray(side[rows, columns])
