"""A document as a PDF: its heading, its board if it has one, and its tables."""

from collections.abc import Sequence

from reportlab.lib.colors import HexColor, white

from kiosk.club.documents import Document, Listing, shown
from kiosk.engine.game import Game
from kiosk.paper.board_picture import COLOURS, board_picture
from kiosk.paper.pdf import (
    BOTTOM,
    GREEN,
    INK,
    MARGIN,
    QUIET,
    RED,
    TILE,
    TINT,
    WIDTH,
    Pen,
    text_width,
    wrapped,
)
from kiosk.support.i18n import _

_ROOM = WIDTH - 2 * MARGIN
# Letter sizes, tried in turn until a table fits without breaking its lines.
_SIZES = (4.0, 3.6, 3.3, 3.0)
_MOST_ROWS_KEPT_TOGETHER = 20
_BOARD_SIDE = 93


def document_pdf(document: Document) -> bytes:
    pages = _Pages(document)
    if document.board_of:
        pages.draw_board(document.board_of)
    for listing in document.listings:
        pages.draw_listing(listing)
    return pages.pen.finished()


class _Pages:
    def __init__(self, document: Document) -> None:
        self.pen, self._document, self._y = Pen(document.title), document, 0.0
        self._new_page()

    def draw_board(self, game: Game) -> None:
        pen, size = self.pen, game.rules.layout.size
        side, left, top = _BOARD_SIDE / size, (WIDTH - _BOARD_SIDE) / 2, self._y + 3.5
        picture = board_picture(game)
        for index, (across, down) in enumerate(zip(picture.columns, picture.rows, strict=True)):
            middle = (index + 0.5) * side
            pen.text(left + middle, top - 1.2, across, 2.8, colour=QUIET, align="centre")
            pen.text(left - 1.5, top + middle + 1, down, 2.8, colour=QUIET, align="right")
        for row, squares in enumerate(picture.squares):
            for column, square in enumerate(squares):
                x, y = left + column * side + 0.15, top + row * side + 0.15
                if not square.letter:
                    fill = HexColor("#" + COLOURS[square.kind])
                    pen.box(x, y, side - 0.3, side - 0.3, fill=fill, edge=None)
                    continue
                pen.box(x, y, side - 0.3, side - 0.3, fill=TILE, edge=QUIET, radius=0.6)
                colour, middle = RED if square.kind == "blank" else INK, x + side / 2 - 0.15
                pen.text(
                    middle,
                    y + side * 0.72,
                    square.letter,
                    side * 0.7,
                    bold=True,
                    colour=colour,
                    align="centre",
                )
        self._y = top + _BOARD_SIDE + 4

    def draw_listing(self, listing: Listing) -> None:
        rows = [[shown(cell) for cell in row] for row in listing.rows]
        size, widths = _measured(listing, rows)
        is_first = listing is self._document.listings[0]
        together = len(rows) if len(rows) <= _MOST_ROWS_KEPT_TOGETHER else 5
        if not is_first and self._y + 12 + size * 1.6 * (1 + together) > BOTTOM:
            self._new_page()
        if not is_first:
            self.pen.text(
                MARGIN, self._y + 5, listing.title, 5, bold=True, colour=GREEN, room=_ROOM
            )
            self._y += 8
        self._draw_row(listing, listing.header, size, widths, None)
        for index, row in enumerate(rows):
            self._draw_row(listing, row, size, widths, index)
        for line in wrapped(listing.note, 3, _ROOM):
            self._y += 4.2
            self.pen.text(MARGIN, self._y, line, 3, colour=QUIET)
        self._y += 5

    def _draw_row(
        self,
        listing: Listing,
        texts: Sequence[str],
        size: float,
        widths: Sequence[float],
        index: int | None,
    ) -> None:
        """The header has no index."""
        is_header, padding = index is None, size * 0.45
        cells = [
            wrapped(text, size, width - 2 * padding, is_header)
            for text, width in zip(texts, widths, strict=True)
        ]
        height = size * (0.45 + 1.15 * max(1, *map(len, cells)))
        if self._y + height > BOTTOM and not is_header:
            self._new_page()
            self._draw_row(listing, listing.header, size, widths, None)
        if index is None or index % 2:
            self.pen.box(
                MARGIN, self._y, _ROOM, height, fill=GREEN if is_header else TINT, edge=None
            )
        left: float = MARGIN
        for column, (lines, width) in enumerate(zip(cells, widths, strict=True)):
            is_numeric = column in listing.numeric_columns
            for number, line in enumerate(lines, 1):
                self.pen.text(
                    left + width - padding if is_numeric else left + padding,
                    self._y + size * 1.15 * number,
                    line,
                    size,
                    bold=is_header,
                    colour=white if is_header else INK,
                    align="right" if is_numeric else "left",
                    room=width - 2 * padding,
                )
            left += width
        self._y += height

    def _new_page(self) -> None:
        document, pen = self._document, self.pen
        pen.new_page()
        self._y = pen.heading(document.title, document.subtitle, document.club, document.warning)
        if pen.pages > 1:
            page = _("page {number}", number=pen.pages)
            pen.text(WIDTH - MARGIN, BOTTOM + 8, page, 3, colour=QUIET, align="right")


def _measured(listing: Listing, rows: Sequence[Sequence[str]]) -> tuple[float, list[float]]:
    """The size of the letters, and the columns' widths, which fill the page."""
    # For letters of 1 mm, padding included.
    wanted = [
        1 + max([text_width(title, 1, bold=True), *(text_width(row[column], 1) for row in rows)])
        for column, title in enumerate(listing.header)
    ]
    size = next((size for size in _SIZES if size * sum(wanted) <= _ROOM), _SIZES[-1])
    widths = [size * width for width in wanted]
    if sum(widths) <= _ROOM:
        # Half of what is left goes to the names, and the rest keeps the columns apart.
        spare = (_ROOM - sum(widths)) / 2
        texts = set(range(len(widths))) - listing.numeric_columns
        widths[max(texts, key=widths.__getitem__, default=0)] += spare
        return size, [width + spare / len(widths) for width in widths]
    # The widest columns share what the narrow ones leave, and break their lines.
    room = _ROOM
    for done, column in enumerate(sorted(range(len(widths)), key=widths.__getitem__)):
        widths[column] = min(widths[column], room / (len(widths) - done))
        room -= widths[column]
    return size, widths
