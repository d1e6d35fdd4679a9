"""Numbered slips in the club's layout, eight on an A4."""

import io
import re
from collections.abc import Sequence
from math import ceil

import segno
from reportlab.graphics.barcode.code128 import Code128
from reportlab.lib.pagesizes import A4
from reportlab.lib.units import mm
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from kiosk import fonts
from kiosk.i18n import _
from kiosk.slips.code import SlipCode

_COLUMNS, _ROWS = 2, 4
# In mm from here on, with y counting down from the top of a slip.
_WIDTH, _HEIGHT = A4[0] / mm / _COLUMNS, A4[1] / mm / _ROWS
# Office printers cannot reach the outer 5 mm of a page.
_MARGIN = 6
_BOX = 14
# Three dots at 150 dpi, and wide enough for a cheap laser scanner.
_BAR = 0.508
_QR_MODULE = 0.85


def slips_pdf(codes: Sequence[SlipCode]) -> bytes:
    """Cut the printed stack and put the eight piles under each other: the slips are in order."""
    pdfmetrics.registerFont(TTFont("regular", fonts.REGULAR))
    pdfmetrics.registerFont(TTFont("bold", fonts.BOLD))
    document = io.BytesIO()
    canvas = Canvas(document, pagesize=A4, invariant=True)
    canvas.setTitle(_("Slips"))
    pages = ceil(len(codes) / (_COLUMNS * _ROWS))
    for page in range(pages):
        canvas.scale(mm, mm)
        _draw_cutting_lines(canvas)
        for place, code in enumerate(codes[page::pages]):
            row, column = divmod(place, _COLUMNS)
            canvas.saveState()
            canvas.translate(column * _WIDTH, (_ROWS - row) * _HEIGHT)
            _draw_boxes(canvas)
            _draw_codes(canvas, code)
            canvas.restoreState()
        canvas.showPage()
    canvas.save()
    return document.getvalue()


def _draw_cutting_lines(canvas: Canvas) -> None:
    canvas.saveState()
    canvas.setLineWidth(0.1)
    canvas.setStrokeGray(0.6)
    canvas.setDash(1, 2)
    for column in range(1, _COLUMNS):
        canvas.line(column * _WIDTH, 0, column * _WIDTH, _ROWS * _HEIGHT)
    for row in range(1, _ROWS):
        canvas.line(0, row * _HEIGHT, _COLUMNS * _WIDTH, row * _HEIGHT)
    canvas.restoreState()


def _draw_boxes(canvas: Canvas) -> None:
    """The square in the corner, an arm for each direction, and the points bottom right."""
    corner, right, bottom = _MARGIN + 17, _WIDTH - _MARGIN, _HEIGHT - _MARGIN
    boxes = {
        _("square"): (_MARGIN, _MARGIN, corner, _MARGIN + _BOX),
        _("word across"): (corner, _MARGIN, right, _MARGIN + _BOX),
        _("word down"): (_MARGIN, _MARGIN + _BOX, corner, bottom),
        _("points"): (right - 21, bottom - _BOX - 2, right, bottom),
    }
    canvas.setLineWidth(0.3)
    canvas.setFont("regular", 2.5)
    for label, (left, top, box_right, box_bottom) in boxes.items():
        canvas.rect(left, -box_bottom, box_right - left, box_bottom - top)
        canvas.drawString(left + 1, -top - 3, label)


def _draw_codes(canvas: Canvas, code: SlipCode) -> None:
    """Code 128 for a laser scanner; QR for the camera, which reads it at any angle."""
    for left, label, number in ((29, _("Turn"), code.turn), (49, _("Player"), code.player)):
        canvas.setFont("regular", 3.5)
        canvas.drawString(left, -29, label)
        canvas.setFont("bold", 11)
        canvas.drawString(left, -40, str(number))
    Code128(str(code), barWidth=_BAR, barHeight=12, quiet=False).drawOn(canvas, 30, -64)
    canvas.setFont("regular", 3.2)
    canvas.drawString(30, -68, str(code))
    modules = canvas.beginPath()
    # Any mask is valid, and choosing the best one would take most of the time.
    for y, row in enumerate(segno.make_qr(str(code), error="H", mask=0).matrix):
        for run in re.finditer(b"\x01+", bytes(row)):
            left_edge, top = 79.5 + run.start() * _QR_MODULE, -26 - y * _QR_MODULE
            modules.rect(left_edge, top, len(run[0]) * _QR_MODULE, -_QR_MODULE)
    canvas.drawPath(modules, stroke=0, fill=1)
