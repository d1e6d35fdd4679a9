"""Slips with a box for each letter, which the camera can read. Four on an A4."""

import io
from collections.abc import Mapping, Sequence
from math import ceil

from reportlab.graphics.barcode.code128 import Code128
from reportlab.lib.colors import black
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from kiosk.paper.pdf import BAR_WIDTH, CanvasPen, own_font, text_width
from kiosk.paper.slip_codes import draw_markers, draw_qr
from kiosk.slips import layout
from kiosk.slips.code import SlipCode
from kiosk.slips.layout import ACROSS, CLAIMED, DOWN, PAGE, QR, SLIP, SLIPS, SQUARE
from kiosk.support.i18n import _

# The grey of the boxes' outlines. It is lighter than any pen's ink, yet dark enough for the camera
# to find the boxes on curled paper.
_LINE_GREY = 0.6
_RIGHT_COLUMN, _RIGHT_EDGE = 96, 141.75


def camera_slips_pdf(codes: Sequence[SlipCode], names: Mapping[int, str] | None = None) -> bytes:
    """Returns the PDF of the slips.

    The printed pages are meant to be stacked and cut in four together. Each of the four piles then
    has its slips in the order of `codes`.
    """
    document = io.BytesIO()
    canvas = Canvas(document, pagesize=(PAGE.width * mm, PAGE.height * mm), invariant=True)
    canvas.setTitle(_("Slips"))
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.beginForm("blank", 0, -ceil(SLIP.height), ceil(SLIP.width), 0)
    _draw_boxes(canvas)
    _draw_guidance(canvas)
    canvas.endForm()
    pages = ceil(len(codes) / len(SLIPS))
    for page in range(pages):
        # From here on the unit is mm and the origin is the top left, so y is negative down the
        # page.
        canvas.scale(mm, mm)
        canvas.translate(0, PAGE.height)
        _draw_cutting_lines(canvas)
        for place, code in zip(SLIPS, codes[page::pages], strict=False):
            canvas.saveState()
            canvas.translate(place.x, -place.y)
            canvas.doForm("blank")
            draw_qr(canvas, QR, code)
            draw_markers(canvas, code)
            _draw_numbers(canvas, code, (names or {}).get(code.player, ""))
            canvas.restoreState()
        canvas.showPage()
    canvas.save()
    return document.getvalue()


def _draw_cutting_lines(canvas: Canvas) -> None:
    canvas.saveState()
    canvas.setLineWidth(0.1)
    canvas.setStrokeGray(0.6)
    canvas.setDash(1, 2)
    canvas.line(SLIP.width, 0, SLIP.width, -PAGE.height)
    canvas.line(0, -SLIP.height, PAGE.width, -SLIP.height)
    canvas.restoreState()


def _draw_boxes(canvas: Canvas) -> None:
    canvas.setLineWidth(layout.LINE_WIDTH)
    canvas.setStrokeGray(_LINE_GREY)
    for box in layout.BOXES:
        canvas.rect(box.x, -box.y, box.width, -box.height)


def _draw_guidance(canvas: Canvas) -> None:
    """Draws labels and arrows, 2 mm clear of the boxes so the camera does not read them as ink."""
    canvas.setStrokeGray(0)
    canvas.setFont(own_font(bold=True), 4)
    after_square = SQUARE[-1].x + SQUARE[-1].width + 2.5
    canvas.drawString(after_square, -10, _("square"))
    canvas.drawString(22, -33, _("word across"))
    across_ends = 24 + canvas.stringWidth(_("word across"))
    _draw_arrow(canvas, [(across_ends, 31.8), (across_ends + 12, 31.8)])
    canvas.drawString(22, -38.5, _("word down"))
    _draw_arrow(canvas, [(19, 30), (19, 39)])
    second_column = DOWN[9].middle[0]
    _draw_arrow(canvas, [(18.9, 96), (18.9, 41), (second_column, 41), (second_column, 43.3)], 0.15)
    for box, label in (
        (layout.ASKS, "?"),
        (layout.NO_WORD, _("no word")),
        (CLAIMED[1], _("points")),
    ):
        canvas.drawCentredString(box.middle[0], -box.y + 3, label)
    canvas.setFont(own_font(), 3.2)
    canvas.drawString(after_square, -14.5, _("such as H8"))
    canvas.drawRightString(_RIGHT_EDGE, -ACROSS[0].y - 14.8, _("One CAPITAL in each box"))


def _draw_arrow(canvas: Canvas, points: list[tuple[float, float]], width: float = 0.4) -> None:
    """Draws an arrow through `points`. Its last segment must point right or down."""
    canvas.setLineWidth(width)
    line = canvas.beginPath()
    line.moveTo(points[0][0], -points[0][1])
    for x, y in points[1:]:
        line.lineTo(x, -y)
    goes_down = x == points[-2][0]
    line.moveTo(x - 1.1, -y + 1.1)
    line.lineTo(x, -y)
    line.lineTo(*((x + 1.1, -y + 1.1) if goes_down else (x - 1.1, -y - 1.1)))
    canvas.drawPath(line)


def _draw_numbers(canvas: Canvas, code: SlipCode, name: str) -> None:
    for top, label, number in ((53, _("Turn"), code.turn), (68, _("Player"), code.player)):
        canvas.setFont(own_font(), 4.5)
        canvas.drawString(_RIGHT_COLUMN, -top, label)
        canvas.setFont(own_font(bold=True), 13 if number < 1000 else 11)
        canvas.drawRightString(_RIGHT_EDGE, -top, str(number))
    while text_width(name, 4) > _RIGHT_EDGE - _RIGHT_COLUMN:
        name = name[:-2] + "…"
    CanvasPen(canvas).text(_RIGHT_EDGE, 75, name, 4, colour=black, align="right")
    canvas.setFont(own_font(), 3.2)
    canvas.drawCentredString(QR.middle[0], -QR.y - QR.height - 7.5, str(code))
    Code128(str(code), barWidth=BAR_WIDTH, barHeight=9, quiet=False).drawOn(canvas, 84, -14.5)
