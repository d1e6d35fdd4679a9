"""A slip's QR code, and the markers by which the camera finds a slip in its picture."""

import re
from collections.abc import Sequence

import segno
from reportlab.pdfgen.canvas import Canvas

from kiosk.slips.code import SlipCode
from kiosk.slips.layout import MARKERS, Box, marker_ids

# The patterns of the markers, which are small black and white squares from OpenCV's ArUco set
# 4X4_50. Each pattern is 16 bits for 4 by 4 cells, row by row, and 1 is white. They are listed here
# so that printing needs no OpenCV.
_MARKER_CELLS = bytes.fromhex(
    "B532 0F9A 332D 9946 549E 79CD 9E2E C4F2 FEDA CF56 F991 11A7 0EB7 2A0F 24B1 263E "
    "4665 6600 6C5E 76AF 868B B02B CCD5 DD82 FE47 9471 ACE4 A554 2123 346F 4415 57B2 "
    "9ECF F0CB 08AE 0929 1875 04FF 0DF6 1C5A 1718 2A28 328C 38B2 24E8 2EEB 2D3F 4B64 "
)


def draw_qr(canvas: Canvas, box: Box, code: SlipCode) -> None:
    # Use a fixed QR mask. Every mask is valid, and letting segno find the best one would take most
    # of the time needed to make the PDF.
    _draw_cells(canvas, box, segno.make_qr(str(code), error="H", mask=0).matrix)


def draw_markers(canvas: Canvas, code: SlipCode) -> None:
    for box, marker in zip(MARKERS, marker_ids(code.player), strict=True):
        white = int.from_bytes(_MARKER_CELLS[2 * marker : 2 * marker + 2])
        black = [int(bit == "0") for bit in f"{white:016b}"]
        rows = [[1, *black[start : start + 4], 1] for start in range(0, 16, 4)]
        _draw_cells(canvas, box, [[1] * 6, *rows, [1] * 6])


def _draw_cells(canvas: Canvas, box: Box, rows: Sequence[Sequence[int]]) -> None:
    side, cells = box.width / len(rows), canvas.beginPath()
    for y, row in enumerate(rows):
        for run in re.finditer(b"\x01+", bytes(row)):
            cells.rect(box.x + run.start() * side, -box.y - y * side, len(run[0]) * side, -side)
    canvas.drawPath(cells, stroke=0, fill=1)
