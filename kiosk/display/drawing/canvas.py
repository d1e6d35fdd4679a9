"""Collects the shapes and texts that make up one picture of the wall.

A text always stays inside the area that it is given.
"""

from dataclasses import dataclass, field, replace
from functools import lru_cache
from math import ceil
from typing import Literal

from kiosk.display.drawing import lettering
from kiosk.display.drawing.area import Area
from kiosk.display.drawing.elements import Element, Outline, Rectangle, Shape, Text
from kiosk.display.drawing.lettering import LINE, Face
from kiosk.display.theme import Colour, Palette, Theme

Align = Literal["left", "centre", "right"]

# A text that is too long is first squeezed, down to this fraction of its natural width. Only then
# does it get a smaller font, because letter height matters most from far away.
SQUEEZE = 0.82

_NARROW = 68
_SHARE_BEFORE: dict[Align, float] = {"left": 0, "centre": 0.5, "right": 1}


@dataclass(frozen=True)
class Canvas:
    theme: Theme
    palette: Palette
    # One percent of the wall's height, in pixels.
    unit: float
    # A list that is too long for its area is shown one page at a time. This counts how often the
    # wall has moved to the next page.
    pages_turned: int = 0
    elements: list[Element] = field(default_factory=list)

    @property
    def gap(self) -> float:
        return 1.5 * self.unit

    def is_narrow(self, width: int) -> bool:
        """Whether a column of this `width` counts as narrow.

        The column beside the board is narrow on screens that are squarer than 16:9.
        """
        return width < _NARROW * self.unit

    def with_palette(self, palette: Palette) -> "Canvas":
        """A canvas that adds to the same picture, but in other colours."""
        return replace(self, palette=palette)

    def rectangle(self, area: Area, colour: Colour, radius: float = 0) -> None:
        if area.width > 0 and area.height > 0:
            roundest = min(area.width, area.height) // 2
            self.elements.append(Rectangle(area, colour, min(round(radius), roundest)))

    def panel(self, area: Area, colour: Colour | None = None) -> Area:
        """Draws a rounded background, and returns the area inside its padding."""
        self.rectangle(area, colour or self.palette.panel, self.gap)
        return area.inset(self.gap, self.unit)

    def shape(self, area: Area, colour: Colour, outline: Outline) -> None:
        if area.width > 0 and area.height > 0:
            self.elements.append(Shape(area, colour, outline))

    def text(
        self,
        text: str,
        area: Area,
        colour: Colour | None = None,
        align: Align = "left",
        *,
        bold: bool = True,
        capitals: float | None = None,
        squeeze: float = SQUEEZE,
    ) -> None:
        """Draws one line of text.

        `capitals` is the height of a capital letter in pixels. By default the text fills the area's
        height. A text that is too wide is narrowed, at most to `squeeze` times its natural width.
        """
        left, top, width, height = area
        if text and width > 0 and height > 0:
            face, ink = _fit(text, width, height, capitals or height / LINE, bold, squeeze)
            left += int((width - ink.width) * _SHARE_BEFORE[align])
            if ink.width:
                place = Area(left, top + ink.top, ink.width, ink.height)
                self.elements.append(Text(place, colour or self.palette.text, text, face))

    def paragraph(
        self,
        text: str,
        area: Area,
        capitals: float,
        colour: Colour | None = None,
        align: Align = "centre",
        *,
        bold: bool = True,
        at_bottom: bool = False,
    ) -> None:
        """Draw wrapped text in the middle of the area, in smaller letters if it does not fit."""
        lines, capitals = _fit_lines(text, area.width, area.height, capitals, bold)
        height = min(area.height, len(lines) * capitals * LINE)
        block = area.cut_bottom(height)[0] if at_bottom else area.centred(area.width, height)
        for line, row in zip(lines, block.rows(*[1] * len(lines)), strict=True):
            self.text(line, row, colour, align, bold=bold, capitals=capitals)


def paragraph_height(text: str, width: int, capitals: float) -> int:
    """The height that `Canvas.paragraph` needs to draw the text with capitals of this size."""
    lines = lettering.wrap(text, Face.with_capitals(capitals, bold=True), width / SQUEEZE)
    return ceil(len(lines) * capitals * LINE)


@lru_cache(maxsize=2048)
def _fit(
    text: str, width: int, height: int, capitals: float, bold: bool, squeeze: float
) -> tuple[Face, Area]:
    """Returns the largest font in which the text fits, and the area that the text then covers."""
    face = Face.with_capitals(capitals, bold)
    ink = lettering.ink(text, face)
    while face.size > 1:
        excess = max(ink.width * squeeze / width, ink.height / height)
        if excess <= 1:
            break
        face = Face(max(1, int(face.size / excess)), bold)
        ink = lettering.ink(text, face)
    top = round((height + face.capitals) / 2) + ink.top
    return face, Area(0, max(0, min(top, height - ink.height)), min(ink.width, width), ink.height)


@lru_cache(maxsize=256)
def _fit_lines(
    text: str, width: int, height: int, capitals: float, bold: bool
) -> tuple[list[str], float]:
    capitals = min(capitals, height / LINE)
    # The letter height below which a word that is too wide gets split over several lines. Above
    # this height, a smaller font is tried instead.
    breaks_words_below = capitals * 0.6
    while True:
        face = Face.with_capitals(capitals, bold)
        lines = lettering.wrap(text, face, width)
        if len(lines) * capitals * LINE > height + 1:
            lines = lettering.wrap(text, face, width / SQUEEZE)
        pieces = [part for line in lines for part in lettering.pieces(line, face, width / SQUEEZE)]
        may_break = pieces == lines or capitals < breaks_words_below
        if capitals < 2 or (may_break and len(pieces) * capitals * LINE <= height + 1):
            return pieces, capitals
        capitals *= 0.94
