"""A game's board, as a block in a PDF document."""

from reportlab.lib.colors import HexColor
from reportlab.lib.units import mm
from reportlab.platypus import Flowable

from kiosk.paper.board_picture import COLOURS, BoardPicture, ShownSquare
from kiosk.paper.pdf import INK, QUIET, RED, TILE, CanvasPen

# These sizes are in mm.
_BOARD_SIDE = 93
_LABELS_HEIGHT = 3.5
_LABEL_SIZE = 2.8
_GAP = 0.3


class BoardDrawing(Flowable):
    def __init__(self, picture: BoardPicture) -> None:
        super().__init__()
        self._picture = picture
        self.width = _BOARD_SIDE * mm
        self.height = (_LABELS_HEIGHT + _BOARD_SIDE) * mm
        self.hAlign = "CENTER"

    def draw(self) -> None:
        pen, picture = CanvasPen(self.canv), self._picture
        pen.start_at_top(_BOARD_SIDE)
        side = _BOARD_SIDE / len(picture.rows)
        for index, (across, down) in enumerate(zip(picture.columns, picture.rows, strict=True)):
            middle = (index + 0.5) * side
            pen.text(middle, -1.2, across, _LABEL_SIZE, colour=QUIET, align="centre")
            pen.text(-1.5, middle + 1, down, _LABEL_SIZE, colour=QUIET, align="right")
        for row, squares in enumerate(picture.squares):
            for column, square in enumerate(squares):
                _draw_square(pen, square, column * side, row * side, side)


def _draw_square(pen: CanvasPen, square: ShownSquare, left: float, top: float, side: float) -> None:
    area = (left + _GAP / 2, top + _GAP / 2, side - _GAP, side - _GAP)
    if not square.letter:
        pen.box(*area, fill=HexColor("#" + COLOURS[square.kind]), edge=None)
        return
    pen.box(*area, fill=TILE, edge=QUIET, radius=0.6)
    colour = RED if square.kind == "blank" else INK
    middle, baseline = left + side / 2, top + side * 0.745
    pen.text(middle, baseline, square.letter, side * 0.7, bold=True, colour=colour, align="centre")
