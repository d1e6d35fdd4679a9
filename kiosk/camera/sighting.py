"""What the camera's process reports, as plain values that can be used without OpenCV."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from kiosk.slips.code import SlipCode
from kiosk.slips.layout import Box

# A slip's four corners, as fractions of the picture's width and height.
Outline = tuple[tuple[float, float], ...]

# The largest photo or scan that is read, in bytes.
LARGEST_FILE = 50_000_000
# The lowest resolution that the model was trained on.
FEWEST_PIXELS_PER_MM = 2.4
# The widest blur that the model was trained on, in mm.
MOST_BLUR = 0.55


@dataclass(frozen=True)
class Quality:
    pixels_per_mm: float
    # The width of the blur, in mm.
    blur: float
    # How bright the paper is, from 0 to 1.
    brightness: float

    @property
    def is_poor(self) -> bool:
        return self.pixels_per_mm < FEWEST_PIXELS_PER_MM or self.blur > MOST_BLUR


@dataclass(frozen=True)
class Marks:
    """The model's output for the boxes of one camera slip."""

    # Maps each box to the model's scores, in the order of `CLASSES`. Clearly empty boxes are left
    # out.
    scores: Mapping[Box, tuple[float, ...]]
    quality: Quality
    # The boxes whose printed lines were not seen. They are covered, in glare or outside the
    # picture.
    hidden: frozenset[Box] = frozenset()


@dataclass(frozen=True)
class Sighting:
    """One slip in one picture."""

    # None if the slip was found but its code cannot be read.
    code: SlipCode | None
    outline: Outline
    # The slip upright and flat, as a JPEG.
    picture: bytes = field(repr=False)
    # The model's output. None for a compact slip, which the model cannot read. A person must read
    # that slip.
    marks: Marks | None = None

    @property
    def is_badly_seen(self) -> bool:
        if self.code is None:
            return True
        if self.marks is None:
            return False
        return bool(self.marks.hidden) or self.marks.quality.is_poor


@dataclass(frozen=True)
class PictureContents:
    """The slips and the other codes in one picture."""

    # The slips, in reading order.
    slips: tuple[Sighting, ...] = ()
    # The codes that belong to no slip in `slips`. Examples are a code on the card, and the barcode
    # of a compact slip whose QR code was not read.
    other_codes: tuple[str, ...] = ()


@dataclass(frozen=True)
class FrameReport:
    """The camera's picture at one moment."""

    # A small JPEG, for the live view.
    picture: bytes = field(repr=False)
    is_moving: bool
    # What was found in this frame. None if the frame was not searched for slips; what was found in
    # the last searched frame then still applies.
    contents: PictureContents | None = None
