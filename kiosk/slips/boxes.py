"""What the model is given and what it answers. Shared by the reader and the training script."""

import numpy as np
from numpy.typing import NDArray

from kiosk.slips.alphabet import BOX_PIXELS

Grey = NDArray[np.uint8]
Floats = NDArray[np.float32]

# A box's picture takes in 1 mm around it, since letters stray over the lines.
PIXELS_PER_MM = 3.6
# Less than this is paper grain and noise, which must not be blown up into ink.
_FAINTEST_INK = 0.15
_INNER = slice(7, BOX_PIXELS - 7)


def even_contrast(darkness: Floats) -> Floats:
    """Pictures of boxes (0 is paper, 1 is black) scaled so that pencil looks like ballpoint."""
    paper = np.median(darkness[:, ::2, ::2], axis=(1, 2), keepdims=True)
    ink = darkness - paper
    peak = ink[:, _INNER, _INNER].max(axis=(1, 2), keepdims=True)
    evened: Floats = np.clip(ink / np.maximum(peak, _FAINTEST_INK), -0.25, 1.25)
    return evened
