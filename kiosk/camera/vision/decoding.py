"""Reading printed codes, with zbar."""

from collections.abc import Iterator
from contextlib import suppress

import cv2
import numpy as np
from pyzbar import pyzbar

from kiosk.camera.vision.boxes import Floats, Grey
from kiosk.camera.vision.surface import Surface
from kiosk.slips.code import SlipCode
from kiosk.slips.layout import QR
from kiosk.support.errors import KioskError

_QR, _BARS = pyzbar.ZBarSymbol.QRCODE, pyzbar.ZBarSymbol.CODE128
# Maps each orientation that zbar reports to the direction (x, y) of the code's top edge.
_TOP_EDGE = {"UP": (1, 0), "RIGHT": (0, 1), "DOWN": (-1, 0), "LEFT": (0, -1)}


def code_on(surface: Surface) -> SlipCode | None:
    """Decodes the QR code of a camera slip. Returns None if it cannot be read."""
    for attempt in _views_of_code(surface):
        for symbol in pyzbar.decode(attempt, [_QR]):
            if code := slip_code(_text(symbol)):
                return code
    return None


def codes_in(picture: Grey) -> dict[str, Floats | None]:
    """Maps the text of each code in a picture to its corners, or to None for a barcode.

    A QR code's corners go clockwise from its own top left.
    """
    codes: dict[str, Floats | None] = {}
    for symbol in pyzbar.decode(picture, [_QR, _BARS]):
        if symbol.type == _QR.name and len(symbol.polygon) == 4:
            codes[_text(symbol)] = _corners(symbol)
        else:
            codes.setdefault(_text(symbol), None)
    return codes


def slip_code(text: str) -> SlipCode | None:
    with suppress(KioskError):
        return SlipCode.parse(text)
    return None


def sharpened(picture: Grey, blur: float) -> Grey:
    calm, soft = cv2.blur(picture, (3, 3)), cv2.GaussianBlur(picture, (0, 0), blur)
    return np.asarray(cv2.addWeighted(calm, 2.5, soft, -1.5, 0), np.uint8)


def _views_of_code(surface: Surface) -> Iterator[Grey]:
    """Yields pictures of the QR code, for the decoder to try one after another.

    The first is small, the next two are large and sharpened, and the last is black and white.
    """
    area = QR.grown(4.5)
    yield surface.view(area, 3)
    large = surface.view(area, 6)
    yield sharpened(large, 3)
    yield sharpened(large, 6)
    calm = cv2.blur(large, (5, 5))
    even = cv2.adaptiveThreshold(calm, 255, cv2.ADAPTIVE_THRESH_MEAN_C, cv2.THRESH_BINARY, 61, 2)
    yield np.asarray(even, np.uint8)


def _text(symbol: pyzbar.Decoded) -> str:
    return str(symbol.data.decode("utf-8", "replace"))


def _corners(symbol: pyzbar.Decoded) -> Floats:
    corners = np.array(symbol.polygon, np.float32)
    if cv2.contourArea(corners, oriented=True) < 0:
        corners = corners[::-1]
    edges = np.roll(corners, -1, axis=0) - corners
    first = (edges @ _TOP_EDGE.get(symbol.orientation, _TOP_EDGE["UP"])).argmax()
    return np.roll(corners, -first, axis=0)
