"""What the camera's process tells the kiosk. Plain values, so that the kiosk needs no OpenCV."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from kiosk.slips.code import SlipCode
from kiosk.slips.layout import Box

# Four corners, as shares of the picture's width and height.
Outline = tuple[tuple[float, float], ...]

# In bytes, of a photo or a scan.
LARGEST_FILE = 50_000_000
# Past these a picture is worse than any that the model was trained on.
FEWEST_PIXELS_PER_MM = 2.4
MOST_BLUR = 0.55


@dataclass(frozen=True)
class Quality:
    pixels_per_mm: float
    # In mm.
    blur: float
    # Of the paper, from 0 to 1.
    brightness: float

    @property
    def is_poor(self) -> bool:
        return self.pixels_per_mm < FEWEST_PIXELS_PER_MM or self.blur > MOST_BLUR


@dataclass(frozen=True)
class Marks:
    """What the model made of a camera slip's boxes."""

    # For each box that is not plainly empty, the model's scores in the order of `CLASSES`.
    scores: Mapping[Box, tuple[float, ...]]
    quality: Quality
    # Boxes whose printed lines were not seen: covered, in glare or outside the picture.
    hidden: frozenset[Box] = frozenset()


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

    @property
    def is_badly_seen(self) -> bool:
        marks = self.marks
        return not self.code or bool(marks and (marks.hidden or marks.quality.is_poor))


@dataclass(frozen=True)
class Scene:
    # In reading order.
    slips: tuple[Sighting, ...] = ()
    # Such as a leader's card, or a compact slip of which only the bars were read.
    other_codes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Glance:
    """The camera's picture at one moment."""

    # Small, as a JPEG.
    picture: bytes = field(repr=False)
    is_moving: bool
    # Only when the desk has been read anew.
    scene: Scene | None = None
