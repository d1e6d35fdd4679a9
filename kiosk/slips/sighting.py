"""What the camera's process tells the kiosk. Plain values, so that the kiosk needs no OpenCV."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from kiosk.slips.code import SlipCode
from kiosk.slips.layout import Box

# Four corners, as shares of the picture's width and height.
Outline = tuple[tuple[float, float], ...]

# Past these a picture is worse than any that the model was trained on. Blur is in mm.
FEWEST_PIXELS_PER_MM = 2.4
MOST_BLUR = 0.55


@dataclass(frozen=True)
class Marks:
    """What the model made of a camera slip's boxes."""

    # For each box that is not plainly empty, the model's scores in the order of `CLASSES`.
    scores: Mapping[Box, tuple[float, ...]]
    # Boxes whose printed lines were not seen: covered, in glare or outside the picture.
    hidden: frozenset[Box] = frozenset()
    # Too small or too blurred for the model's confidence to mean much.
    is_poor: bool = False


@dataclass(frozen=True)
class Sighting:
    """One slip in one picture."""

    # None if the slip was found but its code cannot be read.
    code: SlipCode | None
    outline: Outline
    # The slip upright and flat, as a JPEG.
    picture: bytes = field(repr=False)
    # None for a compact slip, which only a person can read.
    marks: Marks | None = None
