"""What all printed documents share: the fonts, the colours, and drawing in millimetres."""

import io
from functools import cache
from typing import Literal

from reportlab.graphics.barcode.code128 import Code128
from reportlab.lib.colors import Color, HexColor, black
from reportlab.lib.pagesizes import A4
from reportlab.lib.units import mm
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from kiosk.engine.notation import drop_accents
from kiosk.support import fonts

WIDTH, HEIGHT = A4[0] / mm, A4[1] / mm
MARGIN = 14
BOTTOM = HEIGHT - 16

INK = HexColor("#14201c")
QUIET = HexColor("#55615c")
LINE = HexColor("#b4beb9")
GREEN = HexColor("#14573a")
TINT = HexColor("#edf3ef")
RED = HexColor("#9c1220")
TILE = HexColor("#faf0d6")

# The narrowest bar, in mm. It is three dots at 150 dpi, and wide enough for a cheap scanner.
BAR_WIDTH = 0.508

Align = Literal["left", "centre", "right"]


@cache
def register_fonts() -> None:
    pdfmetrics.registerFont(TTFont("regular", fonts.REGULAR))
    pdfmetrics.registerFont(TTFont("bold", fonts.BOLD))


@cache
def _characters_in_font() -> frozenset[str]:
    return frozenset(map(chr, TTFont("regular", fonts.REGULAR).face.charToGlyph))


def printable(text: str) -> str:
    """Replaces the characters that the font lacks.

    Such a character loses its accents. If the font lacks the plain form too, it becomes "?".
    """
    if text.isascii():
        return text
    known = _characters_in_font()
    plainer = "".join(char if char in known else drop_accents(char) for char in text)
    return "".join(char if char in known else "?" for char in plainer)


def text_width(text: str, size: float, bold: bool = False) -> float:
    register_fonts()
    return float(pdfmetrics.stringWidth(printable(text), "bold" if bold else "regular", size))


def wrapped(text: str, size: float, room: float, bold: bool = False) -> list[str]:
    register_fonts()
    return list(simpleSplit(printable(text), "bold" if bold else "regular", size, room))


def heading_height(subtitle: str, warning: str) -> float:
    """Returns the distance from the top of the page to the first free line under the heading."""
    return (34 if subtitle else 28) + (6 if warning else 0)


class CanvasPen:
    """Draws on a canvas. All sizes, font sizes too, are in mm, and y counts downwards."""

    def __init__(self, canvas: Canvas) -> None:
        register_fonts()
        self.canvas = canvas

    def start_at_top(self, height: float) -> None:
        """Switch the canvas to mm, with y = 0 at `height` above its origin."""
        self.canvas.scale(mm, mm)
        self.canvas.translate(0, height)

    def text(
        self,
        x: float,
        baseline: float,
        text: str,
        size: float,
        *,
        bold: bool = False,
        colour: Color = INK,
        align: Align = "left",
        room: float = WIDTH,
    ) -> None:
        """Draws one line of text, shrinking it if it is wider than `room`."""
        width = text_width(text, size, bold)
        if width > room:
            size, width = size * room / width, room
        self.canvas.setFont("bold" if bold else "regular", size)
        self.canvas.setFillColor(colour)
        left = x - width * {"left": 0, "centre": 0.5, "right": 1}[align]
        self.canvas.drawString(left, -baseline, printable(text))

    def box(
        self,
        left: float,
        top: float,
        width: float,
        height: float,
        *,
        fill: Color | None = None,
        edge: Color | None = INK,
        radius: float = 0,
    ) -> None:
        self.canvas.setLineWidth(0.3)
        self.canvas.setFillColor(fill or INK)
        self.canvas.setStrokeColor(edge or INK)
        place = (left, -top - height, width, height)
        stroke, filled = int(edge is not None), int(fill is not None)
        if radius:
            self.canvas.roundRect(*place, radius, stroke, filled)
        else:
            self.canvas.rect(*place, stroke, filled)

    def line(
        self, x1: float, y1: float, x2: float, y2: float, colour: Color = LINE, width: float = 0.2
    ) -> None:
        self.canvas.setLineWidth(width)
        self.canvas.setStrokeColor(colour)
        self.canvas.line(x1, -y1, x2, -y2)

    def barcode(self, left: float, top: float, digits: str, height: float) -> None:
        """Draws a Code 128 barcode. The caller must keep 5 mm clear on both sides."""
        self.canvas.setFillColor(black)
        bars = Code128(digits, barWidth=BAR_WIDTH, barHeight=height, quiet=False)
        bars.drawOn(self.canvas, left, -top - height)

    def heading(self, title: str, subtitle: str, corner: str, warning: str = "") -> float:
        """Draws a page's heading, with the club's name in the corner. Returns its height."""
        self.text(MARGIN, 20, title, 7.5, bold=True, colour=GREEN, room=118)
        self.text(WIDTH - MARGIN, 20, corner, 4.2, bold=True, align="right", room=60)
        self.line(MARGIN, 23.5, WIDTH - MARGIN, 23.5, GREEN, 0.6)
        self.text(MARGIN, 29.5, subtitle, 3.7, colour=QUIET, room=WIDTH - 2 * MARGIN)
        if warning:
            baseline = heading_height(subtitle, "") + 1.5
            self.text(MARGIN, baseline, warning, 3.7, bold=True, colour=RED)
        return heading_height(subtitle, warning)


class Pen(CanvasPen):
    """Draws a PDF of A4 pages on which everything has a fixed place, such as slips."""

    def __init__(self, title: str) -> None:
        self._file = io.BytesIO()
        super().__init__(Canvas(self._file, pagesize=A4, invariant=True))
        self.canvas.setTitle(title)
        # Ask viewers to print at 100%: shrinking to fit would move the cutting lines and blur the
        # bars.
        self.canvas.setViewerPreference("PrintScaling", "None")
        self.pages = 0

    def new_page(self) -> None:
        if self.pages:
            self.canvas.showPage()
        self.pages += 1
        self.start_at_top(HEIGHT)

    def finished(self) -> bytes:
        self.canvas.save()
        return self._file.getvalue()
