"""Numbered slips in the club's layout, eight on an A4."""

from collections.abc import Mapping, Sequence
from math import ceil

from reportlab.lib.colors import black

from kiosk.paper.pdf import HEIGHT, QUIET, TINT, WIDTH, Pen
from kiosk.paper.slip_codes import draw_qr
from kiosk.slips.code import SlipCode
from kiosk.slips.layout import COMPACT_QR, COMPACT_SLIP
from kiosk.support.i18n import _

_COLUMNS, _ROWS = 2, 4
_WIDTH, _HEIGHT = COMPACT_SLIP.width, COMPACT_SLIP.height
# This margin is needed because office printers cannot print on the outer 5 mm of a page.
_MARGIN = 6
_BOX_WIDTH, _BOX_HEIGHT = 17, 14


def slips_pdf(codes: Sequence[SlipCode], names: Mapping[int, str] | None = None) -> bytes:
    """Returns the PDF of the slips, eight to a page.

    Stack the printed pages and cut through the whole stack. That gives eight piles, each with its
    slips in the order of `codes`.
    """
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
    """Draws the boxes in which a player writes: square, word across, word down and points."""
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
    """Draws the turn's number, and the player's number and name.

    The turn's number gets a frame, so nobody takes it for the player's number.
    """
    pen.box(30, 24, 17, 18, fill=TINT, edge=QUIET, radius=2)
    pen.text(38.5, 28.7, _("Turn"), 3.5, colour=QUIET, align="centre")
    pen.text(38.5, 39, str(code.turn), 11, bold=True, align="centre")
    pen.text(52, 28.7, _("Player"), 3.5, colour=QUIET)
    pen.text(52, 39, str(code.player), 8.5, bold=True, room=23)
    pen.text(30, 48, name, 4.2, room=45)


def _draw_codes(pen: Pen, code: SlipCode) -> None:
    """Draws Code 128 for a laser scanner, and a QR code that the camera can read at any angle."""
    pen.barcode(30, 52.25, str(code), height=12)
    pen.text(30, 68.25, str(code), 3.2)
    pen.canvas.setFillColor(black)
    draw_qr(pen.canvas, COMPACT_QR, code)
