"""Draws the game's board on the wall, for any board size."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from kiosk.display import theme
from kiosk.display.drawing.area import Area
from kiosk.display.drawing.canvas import Canvas
from kiosk.display.parts.tiles import draw_tile
from kiosk.support.i18n import _
from kiosk.views.wall import BoardView, PlacedTile, PremiumView, WordView

# The height of the strip with the column names, as a fraction of a square.
_BAND_ABOVE = 0.62
# The width of the strip with the row names, as a fraction of a square.
_BAND_BESIDE = 0.74
_STAR = tuple(
    (0.5 + reach * math.sin(point * math.pi / 5), 0.54 - reach * math.cos(point * math.pi / 5))
    for point, reach in enumerate((0.52, 0.21) * 5)
)


class Grid(NamedTuple):
    """The pixel positions of the squares. `line` is the width of the lines between them."""

    left: int
    top: int
    step_x: int
    step_y: int
    line: int

    def square(self, row: int, column: int, rows: int = 1, columns: int = 1) -> Area:
        left, top, step_x, step_y, line = self
        return Area(
            left + column * step_x,
            top + row * step_y,
            columns * step_x - line,
            rows * step_y - line,
        )


def draw_board(
    canvas: Canvas,
    board: BoardView,
    area: Area,
    lit: WordView | None = None,
    tiles: Sequence[PlacedTile] | None = None,
) -> None:
    """Draws the board.

    If `lit` is a word, the tiles that it added are highlighted, and so are the row and the column
    of its first letter. If `tiles` is given, those are drawn instead of the board's own tiles.
    """
    size = len(board.row_names)
    step_x = int(area.width / (size + _BAND_BESIDE))
    step_y = int(area.height / (size + _BAND_ABOVE))
    line = max(1, step_y // 30)
    grid = Grid(area.right - size * step_x, area.bottom - size * step_y, step_x, step_y, line)
    tiles = board.tiles if tiles is None else tiles
    _draw_names(canvas, board, grid, area, lit)
    _draw_squares(canvas, board, grid, {(tile.row, tile.column) for tile in tiles}, lit)
    if lit:
        rows, columns = (1, len(lit.word)) if lit.is_across else (len(lit.word), 1)
        frame = grid.square(lit.row, lit.column, rows, columns).inset(-2 * line)
        canvas.rectangle(frame, theme.WHITE, step_x * 0.16)
    for tile in tiles:
        is_new = lit is not None and tile.turn == lit.turn
        draw_tile(canvas, tile, grid.square(tile.row, tile.column), is_new)


def premium_colours(premium: PremiumView) -> tuple[theme.Colour, theme.Colour]:
    return theme.PREMIUMS.get((premium.of_word, premium.factor), theme.PREMIUMS[premium.of_word, 5])


def _draw_names(
    canvas: Canvas, board: BoardView, grid: Grid, area: Area, lit: WordView | None
) -> None:
    def draw(name: str, place: Area, is_lit: bool) -> None:
        palette = canvas.palette
        if is_lit:
            canvas.rectangle(place, palette.accent, grid.step_x * 0.14)
        ink = palette.background if is_lit else palette.text
        inside = place.inset(grid.line)
        canvas.text(name, inside, ink, "centre", capitals=grid.step_y * 0.39, squeeze=0.7)

    above, beside = grid.top - area.top - 2 * grid.line, grid.left - area.left - 2 * grid.line
    for index, (column, row) in enumerate(zip(board.column_names, board.row_names, strict=True)):
        left, top, width, height = grid.square(index, index)
        draw(column, Area(left, area.top, width, above), lit is not None and lit.column == index)
        draw(row, Area(area.left, top, beside, height), lit is not None and lit.row == index)


def _draw_squares(
    canvas: Canvas,
    board: BoardView,
    grid: Grid,
    covered: set[tuple[int, int]],
    lit: WordView | None,
) -> None:
    """Draws the board's squares.

    The plain squares are one green rectangle with lines across it, which is faster than drawing
    each of them. The premium squares are drawn on top.
    """
    size, colours, line = len(board.row_names), canvas.theme, grid.line
    whole = grid.square(0, 0, size, size).inset(-line)
    canvas.rectangle(whole, colours.square)
    if lit:
        canvas.rectangle(grid.square(lit.row, 0, columns=size), colours.lit_square)
        canvas.rectangle(grid.square(0, lit.column, rows=size), colours.lit_square)
    for index in range(size + 1):
        left, top, _width, _height = grid.square(index, index)
        canvas.rectangle(Area(left - line, whole.top, line, whole.height), colours.grid)
        canvas.rectangle(Area(whole.left, top - line, whole.width, line), colours.grid)
    for premium in board.premiums:
        square = grid.square(premium.row, premium.column)
        if (premium.row, premium.column) in covered:
            continue
        background, ink = premium_colours(premium)
        canvas.rectangle(square, background)
        if premium.row == premium.column == size // 2:
            canvas.shape(square.centred(square.width * 0.7, square.width * 0.7), ink, _STAR)
        else:
            factor = premium.factor
            label = (
                _("{factor}W", factor=factor) if premium.of_word else _("{factor}L", factor=factor)
            )
            canvas.text(label, square, ink, "centre", bold=False, capitals=grid.step_y * 0.27)
