"""Collects the marks of one picture. A text always stays inside the area that it is given."""

from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Literal

from kiosk.display.drawing import lettering
from kiosk.display.drawing.area import Area
from kiosk.display.drawing.lettering import LINE, Face
from kiosk.display.drawing.marks import Box, Mark, Outline, Shape, Text
from kiosk.display.theme import Colour, Theme, Tone

Align = Literal["left", "centre", "right"]

# Height matters most from afar, so a text is first made narrower, this much, and only then smaller.
SQUEEZE = 0.82

_NARROW = 68
_SHARE_BEFORE: dict[Align, float] = {"left": 0, "centre": 0.5, "right": 1}


@dataclass(frozen=True)
class Canvas:
    theme: Theme
    tone: Tone
    # One percent of the wall's height, in pixels.
    unit: float
    # How often long lists have turned their page.
    leaf: int = 0
    marks: list[Mark] = field(default_factory=list)

    @property
    def gap(self) -> float:
        return 1.5 * self.unit

    def is_narrow(self, width: int) -> bool:
        """As the column beside the board is on any screen that is squarer than 16:9."""
        return width < _NARROW * self.unit

    def toned(self, tone: Tone) -> "Canvas":
        """The same picture, continued in other colours."""
        return replace(self, tone=tone)

    def box(self, area: Area, colour: Colour, radius: float = 0) -> None:
        if area.width > 0 and area.height > 0:
            roundest = min(area.width, area.height) // 2
            self.marks.append(Box(area, colour, min(round(radius), roundest)))

    def panel(self, area: Area, colour: Colour | None = None) -> Area:
        """Gives the room inside it."""
        self.box(area, colour or self.tone.panel, self.gap)
        return area.inset(self.gap, self.unit)

    def shape(self, area: Area, colour: Colour, outline: Outline) -> None:
        if area.width > 0 and area.height > 0:
            self.marks.append(Shape(area, colour, outline))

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
        """One line, with its capitals centred in height. By default it fills the area's height."""
        left, top, width, height = area
        if text and width > 0 and height > 0:
            face, ink = _fit(text, width, height, capitals or height / LINE, bold, squeeze)
            left += int((width - ink.width) * _SHARE_BEFORE[align])
            if ink.width:
                place = Area(left, top + ink.top, ink.width, ink.height)
                self.marks.append(Text(place, colour or self.tone.text, text, face))

    def paragraph(
        self,
        text: str,
        area: Area,
        capitals: float,
        colour: Colour | None = None,
        align: Align = "centre",
        *,
        bold: bool = True,
        sits_low: bool = False,
    ) -> None:
        """Wrapped, centred in height unless it `sits_low`, and smaller if it would not fit."""
        lines, capitals = _fit_lines(text, area.width, area.height, capitals, bold)
        height = min(area.height, len(lines) * capitals * LINE)
        block = area.cut_bottom(height)[0] if sits_low else area.centred(area.width, height)
        for line, row in zip(lines, block.rows(*[1] * len(lines)), strict=True):
            self.text(line, row, colour, align, bold=bold, capitals=capitals)


@lru_cache(maxsize=2048)
def _fit(
    text: str, width: int, height: int, capitals: float, bold: bool, squeeze: float
) -> tuple[Face, Area]:
    """The face that fits, and its ink from the top of the area."""
    face = Face.with_capitals(capitals, bold)
    ink = lettering.ink(text, face)
    while face.size > 1 and (excess := max(ink.width * squeeze / width, ink.height / height)) > 1:
        face = Face(max(1, int(face.size / excess)), bold)
        ink = lettering.ink(text, face)
    top = round((height + face.capitals) / 2) + ink.top
    return face, Area(0, max(0, min(top, height - ink.height)), min(ink.width, width), ink.height)


@lru_cache(maxsize=256)
def _fit_lines(
    text: str, width: int, height: int, capitals: float, bold: bool
) -> tuple[list[str], float]:
    capitals = min(capitals, height / LINE)
    # Breaking a word is the last resort: it comes only once the letters have shrunk this far.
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
