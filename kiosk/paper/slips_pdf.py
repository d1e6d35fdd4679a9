"""Numbered slips in the club's layout, eight on an A4."""

import re
from collections.abc import Mapping, Sequence
from math import ceil

import segno
from reportlab.lib.colors import black

from kiosk.i18n import _
from kiosk.paper.pdf import HEIGHT, QUIET, WIDTH, Pen
from kiosk.slips.code import SlipCode

_COLUMNS, _ROWS = 2, 4
_WIDTH, _HEIGHT = WIDTH / _COLUMNS, HEIGHT / _ROWS
# Office printers cannot reach the outer 5 mm of a page.
_MARGIN = 6
_BOX_WIDTH, _BOX_HEIGHT = 17, 14
_QR_MODULE = 0.85


def slips_pdf(codes: Sequence[SlipCode], names: Mapping[int, str] | None = None) -> bytes:
    """Cut the printed stack and put the eight piles under each other: the slips are in order."""
    pen = Pen(_("Slips"))
    pages = ceil(len(codes) / (_COLUMNS * _ROWS))
    for page in range(pages):
        pen.new_page()
        _draw_cutting_lines(pen)
        for place, code in enumerate(codes[page::pages]):
            row, column = divmod(place, _COLUMNS)
            pen.canvas.saveState()
            pen.canvas.translate(column * _WIDTH, -row * _HEIGHT)
            _draw_boxes(pen)
            _draw_owner(pen, code, (names or {}).get(code.player, ""))
            _draw_codes(pen, code)
            pen.canvas.restoreState()
    return pen.finished()


def _draw_cutting_lines(pen: Pen) -> None:
    pen.canvas.setDash(1, 2)
    for column in range(1, _COLUMNS):
        pen.line(column * _WIDTH, 0, column * _WIDTH, HEIGHT)
    for row in range(1, _ROWS):
        pen.line(0, row * _HEIGHT, WIDTH, row * _HEIGHT)
    pen.canvas.setDash()


def _draw_boxes(pen: Pen) -> None:
    """The square in the corner, an arm for each direction, and the points bottom right."""
    inner_width, inner_height = _WIDTH - 2 * _MARGIN, _HEIGHT - 2 * _MARGIN
    boxes = {
        _("square"): (0, 0, _BOX_WIDTH, _BOX_HEIGHT),
        _("word across"): (_BOX_WIDTH, 0, inner_width - _BOX_WIDTH, _BOX_HEIGHT),
        _("word down"): (0, _BOX_HEIGHT, _BOX_WIDTH, inner_height - _BOX_HEIGHT),
        _("points"): (inner_width - 21, inner_height - 16, 21, 16),
    }
    for label, (left, top, width, height) in boxes.items():
        pen.box(_MARGIN + left, _MARGIN + top, width, height)
        pen.text(_MARGIN + left + 1, _MARGIN + top + 3, label, 2.5, colour=QUIET, room=width - 2)


def _draw_owner(pen: Pen, code: SlipCode, name: str) -> None:
    for left, label, number in ((30, _("Turn"), code.turn), (50, _("Player"), code.player)):
        pen.text(left, 28, label, 3.5, colour=QUIET)
        pen.text(left, 38.5, str(number), 11, bold=True, room=25)
    pen.text(30, 46, name, 4.2, room=45)


def _draw_codes(pen: Pen, code: SlipCode) -> None:
    """Code 128 for a laser scanner; QR for the camera, which reads it at any angle."""
    pen.barcode(30, 52.25, str(code), height=12)
    pen.text(30, 68.25, str(code), 3.2)
    modules = pen.canvas.beginPath()
    # Any mask is valid, and choosing the best one would take most of the time.
    for y, row in enumerate(segno.make_qr(str(code), error="H", mask=0).matrix):
        for run in re.finditer(b"\x01+", bytes(row)):
            left, top = 79.5 + run.start() * _QR_MODULE, -26 - y * _QR_MODULE
            modules.rect(left, top, len(run[0]) * _QR_MODULE, -_QR_MODULE)
    pen.canvas.setFillColor(black)
    pen.canvas.drawPath(modules, stroke=0, fill=1)
