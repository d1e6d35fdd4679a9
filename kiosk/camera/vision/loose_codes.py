"""Finds codes outside camera slips: those on compact slips, and those on the box's card."""

from collections.abc import Iterator, Sequence

import cv2
import numpy as np

from kiosk.camera.sighting import Outline
from kiosk.camera.vision.boxes import Floats, Grey
from kiosk.camera.vision.decoding import codes_in, sharpened

# To find codes, the picture is shrunk and divided into a grid of square cells. The long side has
# `_CELLS` cells of `_CELL_PIXELS` pixels each. One cell covers about 4 mm of paper.
_CELLS, _CELL_PIXELS = 130, 6
# A cell may be part of a code if its pixels differ from their neighbours by this many grey levels.
_FINE_PRINT = 7
_MOST_PATCHES = 40
# A patch is a part of the picture that may hold a code. It is enlarged if its longest side has
# fewer pixels than this, because zbar needs about three pixels for each dot of a QR code.
_SMALL_PATCH = 400


def loose_codes(picture: Grey, read: Sequence[Outline]) -> dict[str, Floats | None]:
    """Finds the QR codes and barcodes that lie outside the slips already read.

    `read` holds the outlines of those slips. The result maps each code's text to its corners, or to
    None for a barcode.
    """
    codes = {} if read else codes_in(picture)
    for left, top, patch in _fine_print(picture, read):
        for scale in (2, 3) if max(patch.shape) < _SMALL_PATCH else (1,):
            larger = cv2.resize(patch, None, fx=scale, fy=scale, interpolation=cv2.INTER_CUBIC)
            found = codes_in(sharpened(np.asarray(larger, np.uint8), scale + 1))
            for text, corners in found.items():
                if codes.get(text) is None:
                    codes[text] = None if corners is None else _moved(corners, scale, left, top)
            if any(corners is not None for corners in found.values()):
                break
    return codes


def _moved(corners: Floats, scale: int, left: int, top: int) -> Floats:
    return np.asarray(corners / scale + (left, top), np.float32)


def _fine_print(picture: Grey, read: Sequence[Outline]) -> Iterator[tuple[int, int, Grey]]:
    """Yields (left, top, image) for each patch with fine detail, which may hold a code.

    zbar searches these patches, because on a whole picture it is slow and misses small codes.
    """
    cell = max(picture.shape) / _CELLS
    rows, columns = (max(1, round(side / cell)) for side in picture.shape)
    small = cv2.resize(picture, (columns * _CELL_PIXELS, rows * _CELL_PIXELS))
    detail = cv2.absdiff(small, cv2.blur(small, (5, 5)))
    busy = cv2.resize(detail, (columns, rows), interpolation=cv2.INTER_AREA)
    for outline in read:
        cv2.fillConvexPoly(busy, (np.array(outline) * (columns, rows)).astype(np.int32), (0,))
    # Eroding removes thin lines, such as the edge of a sheet of paper.
    cores = (cv2.erode(busy, np.ones((3, 3), np.uint8)) > _FINE_PRINT).astype(np.uint8)
    patches = cv2.dilate(cores, np.ones((7, 7), np.uint8))
    for *place, _area in cv2.connectedComponentsWithStats(patches)[2][1 : _MOST_PATCHES + 1]:
        left, top, width, height = (int(length * cell) for length in place)
        if (patch := picture[top : top + height, left : left + width]).size:
            yield left, top, patch
