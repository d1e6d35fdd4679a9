"""What all printed documents share: the fonts, the colours, and drawing in millimetres."""

import io
import re
from functools import cache
from typing import Literal

from reportlab.graphics.barcode.code128 import Code128
from reportlab.lib.colors import Color, HexColor, black
from reportlab.lib.pagesizes import A4
from reportlab.lib.units import mm
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from kiosk.support.fonts import Font, in_order_of_preference
from kiosk.support.fonts.runs import Run, runs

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
def _registered(font: Font) -> TTFont:
    registered = TTFont(font.path.stem, font.path)
    pdfmetrics.registerFont(registered)
    return registered


def font_name(font: Font) -> str:
    """Returns the name by which reportlab knows the font."""
    return _registered(font).fontName


def own_font(bold: bool = False) -> str:
    """Returns the name of the kiosk's main font, which suits fixed texts such as labels.

    A text that a user typed may have characters that this font lacks. Use `text_runs` for that.
    """
    return font_name(in_order_of_preference(bold)[0])


def text_runs(text: str, bold: bool = False) -> list[Run]:
    return runs(text, bold, lambda font, char: ord(char) in _registered(font).face.charToGlyph)


def _run_width(run: Run, size: float) -> float:
    return float(_registered(run.font).stringWidth(run.text, size * run.font.scale))


def text_width(text: str, size: float, bold: bool = False) -> float:
    return sum(_run_width(run, size) for run in text_runs(text, bold))


def wrapped(text: str, size: float, room: float, bold: bool = False) -> list[str]:
    """Splits `text` into lines that are at most `room` wide.

    It breaks at spaces, but not at no-break spaces. A word that is too wide gets its own line.
    """
    lines: list[str] = []
    for word in re.findall(r"\S+", text, re.ASCII):
        if lines and text_width(f"{lines[-1]} {word}", size, bold) <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def heading_height(subtitle: str, warning: str) -> float:
    """Returns the distance from the top of the page to the first free line under the heading."""
    return (34 if subtitle else 28) + (6 if warning else 0)


class CanvasPen:
    """Draws on a canvas. All sizes, font sizes too, are in mm, and y counts downwards."""

    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas

    def start_at_top(self, height: float) -> None:
        """Switches the canvas to mm, and moves y = 0 from the bottom of the drawing to its top.

        `height` is the height of the drawing, which is usually a whole page.
        """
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
        self.canvas.setFillColor(colour)
        left = x - width * {"left": 0, "centre": 0.5, "right": 1}[align]
        for run in text_runs(text, bold):
            self.canvas.setFont(font_name(run.font), size * run.font.scale)
            self.canvas.drawString(left, -baseline, run.text)
            left += _run_width(run, size)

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
        """Draws a Code 128 barcode. The caller must leave 5 mm empty to its left and right."""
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
        # Ask the PDF viewer to print at 100%. Shrinking to fit would move the cutting lines and
        # blur the barcodes.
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
