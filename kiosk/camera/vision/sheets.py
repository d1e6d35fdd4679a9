"""Finds the slip on a sheet that went through a document scanner, on whichever side it is."""

from collections.abc import Sequence

import cv2
import numpy as np

from kiosk.camera.sighting import Sighting
from kiosk.camera.vision.boxes import Grey
from kiosk.camera.vision.picture_reader import PictureReader

# Print is at least this many grey levels darker than the paper. Print on the other side that shows
# through is fainter.
_PRINT_CONTRAST = 110
# A side with fewer printed pixels counts as blank. A slip's code alone has several times as many.
_FEWEST_PRINTED_PIXELS = 2000


def slips_on(sides: Sequence[Grey], reader: PictureReader) -> list[Sighting]:
    """Returns the slips on a sheet.

    It reads the side with most print, then the other if need be.
    """
    by_print = sorted(((_printed_pixels(side), side) for side in sides), key=lambda it: -it[0])
    for place, (printed, side) in enumerate(by_print):
        if place > 0 and printed < _FEWEST_PRINTED_PIXELS:
            break
        if slips := [slip for slip in reader.read(side).slips if slip.code]:
            return slips
    return []


def _printed_pixels(side: Grey) -> int:
    """Counts the pixels in thin dark marks, which excludes the scanner's black or white
    background.
    """
    marks = cv2.morphologyEx(side, cv2.MORPH_BLACKHAT, np.ones((15, 15), np.uint8))
    return int(np.count_nonzero(marks > _PRINT_CONTRAST))
