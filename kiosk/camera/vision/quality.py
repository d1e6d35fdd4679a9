"""How large, sharp and bright a slip is in the picture."""

import cv2
import numpy as np

from kiosk.camera.sighting import Quality
from kiosk.camera.vision.boxes import Grey, percentiles
from kiosk.camera.vision.surface import Surface
from kiosk.slips.layout import QR, SLIP


def quality_of(surface: Surface, flat: Grey) -> Quality:
    brightness = percentiles(flat[::16, ::16], 50)[0] / 255
    return Quality(surface.pixels_per_mm(SLIP), _blur_of(flat), brightness)


def _blur_of(flat: Grey) -> float:
    """Returns the blur in mm (the sigma of a Gaussian), measured on the edges in the QR code.

    A moving slip is blurred in one direction only. So the blur is measured across and down, and the
    larger value is returned.
    """
    scale = flat.shape[1] / SLIP.width
    left, top, side, _height = (round(length * scale) for length in QR)
    sharp = flat[top : top + side, left : left + side].astype(np.float32)
    code = np.asarray(cv2.blur(sharp, (3, 3)), np.float32)
    dark, light = percentiles(code[::3, ::3], 5, 95)
    steps = (np.abs(np.diff(code, axis=axis)[::2, ::3]) for axis in (0, 1))
    steepest = min(percentiles(each, 95)[0] for each in steps)
    return float((light - dark) / max(steepest, 0.01) / np.sqrt(2 * np.pi) / scale)
