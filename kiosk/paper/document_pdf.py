"""Writes a document as a PDF: its heading, its board if it has one, and its tables.

Sizes in this module are in mm. They are converted to points for reportlab's page layout library,
platypus.
"""

import io
from collections.abc import Iterator, Sequence
from html import escape

from reportlab.lib.colors import Color, white
from reportlab.lib.enums import TA_LEFT, TA_RIGHT
from reportlab.lib.pagesizes import A4
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import (
    BaseDocTemplate,
    CondPageBreak,
    Flowable,
    Frame,
    LongTable,
    PageBreak,
    PageTemplate,
    Paragraph,
    Spacer,
    TableStyle,
)

from kiosk.club.documents import Document, Listing, shown
from kiosk.paper.board_pdf import BoardDrawing
from kiosk.paper.board_picture import board_picture
from kiosk.paper.pdf import (
    BOTTOM,
    GREEN,
    HEIGHT,
    INK,
    MARGIN,
    QUIET,
    TINT,
    WIDTH,
    CanvasPen,
    font_name,
    heading_height,
    own_font,
    text_runs,
    text_width,
    wrapped,
)
from kiosk.support.i18n import _

_TEXT_WIDTH = WIDTH - 2 * MARGIN
# The font sizes to try for a table. The largest at which no cell wraps is used.
_LETTER_SIZES = (4.0, 3.6, 3.3, 3.0)
# The line height and the cell padding, as multiples of the font size.
_LINE_HEIGHT, _SIDE_PADDING, _ROW_PADDING = 1.15, 0.45, 0.45
# A table with at most this number of rows is not split. If it does not fit, it starts a new page.
_MOST_ROWS_KEPT_TOGETHER = 20
# A longer table starts on the current page only if at least this number of its rows fit there.
_FEWEST_ROWS_UNDER_TITLE = 5
# At each page break reportlab copies all the rows that are left, which is slow for a long table.
# So a longer listing is drawn as several tables, one below the other.
_MOST_ROWS_IN_ONE_TABLE = 1000
_TITLE_HEIGHT = 12


def document_pdf(document: Document) -> bytes:
    def draw_heading(canvas: Canvas, _template: BaseDocTemplate) -> None:
        canvas.saveState()
        _draw_heading(CanvasPen(canvas), document)
        canvas.restoreState()

    top = heading_height(document.subtitle, document.warning)
    area = (MARGIN * mm, (HEIGHT - BOTTOM) * mm, _TEXT_WIDTH * mm, (BOTTOM - top) * mm)
    frame = Frame(*area, leftPadding=0, bottomPadding=0, rightPadding=0, topPadding=0)
    page = PageTemplate(frames=[frame], onPage=draw_heading)
    file = io.BytesIO()
    pdf = BaseDocTemplate(
        file, pagesize=A4, pageTemplates=[page], title=document.title, invariant=True
    )
    # The empty spacer ensures that a document without tables still gets a page.
    pdf.build([Spacer(0, 0), *_contents(document)])
    return file.getvalue()


def _draw_heading(pen: CanvasPen, document: Document) -> None:
    pen.start_at_top(HEIGHT)
    pen.heading(document.title, document.subtitle, document.club, document.warning)
    if (number := pen.canvas.getPageNumber()) > 1:
        text = _("page {number}", number=number)
        pen.text(WIDTH - MARGIN, BOTTOM + 8, text, 3, colour=QUIET, align="right")


def _contents(document: Document) -> Iterator[Flowable]:
    if document.board_of:
        yield BoardDrawing(board_picture(document.board_of))
        yield Spacer(0, 4 * mm)
    for index, listing in enumerate(document.listings):
        rows = [[shown(cell) for cell in row] for row in listing.rows]
        size, widths = _letter_size_and_widths(listing, rows)
        # The page's heading serves as the title of the first table.
        if index:
            needed = _height_kept_together(len(rows), size) * mm
            yield PageBreak() if listing.has_own_pages else CondPageBreak(needed)
            yield _paragraph(listing.title, 5, GREEN, bold=True, space_before=5, space_after=2)
        for start in range(0, max(1, len(rows)), _MOST_ROWS_IN_ONE_TABLE):
            yield _table(listing, rows[start : start + _MOST_ROWS_IN_ONE_TABLE], size, widths)
        if listing.note:
            yield _paragraph(listing.note, 3, QUIET, space_before=1.5)


def _height_kept_together(row_count: int, size: float) -> float:
    if row_count > _MOST_ROWS_KEPT_TOGETHER:
        row_count = _FEWEST_ROWS_UNDER_TITLE
    return _TITLE_HEIGHT + (1 + row_count) * size * (_LINE_HEIGHT + _ROW_PADDING)


def _table(
    listing: Listing, rows: Sequence[Sequence[str]], size: float, widths: Sequence[float]
) -> LongTable:
    def cell(text: str, column: int, is_header: bool) -> str | Paragraph:
        # Use a plain string if the text fits on one line, and the table's font has all its
        # characters. Other text needs a Paragraph, which can wrap and mix fonts but is much slower.
        room = widths[column] - 2 * _SIDE_PADDING * size
        if text_width(text, size, is_header) <= room and _is_in_own_font(text, is_header):
            return text
        at_right = column in listing.numeric_columns
        return _paragraph(text, size, white if is_header else INK, is_header, at_right, room=room)

    header = [cell(text, column, True) for column, text in enumerate(listing.header)]
    body = [[cell(text, column, False) for column, text in enumerate(row)] for row in rows]
    return LongTable(
        [header, *body],
        [width * mm for width in widths],
        style=_table_style(listing, size * mm),
        repeatRows=1,
        # Allow a row to be split, in case it is taller than a whole page.
        splitInRow=1,
    )


def _table_style(listing: Listing, size_in_points: float) -> TableStyle:
    # Each range is given by its first and last cell, as (column, row).
    every_cell, header, body = ((0, 0), (-1, -1)), ((0, 0), (-1, 0)), ((0, 1), (-1, -1))
    style = TableStyle(
        [
            ("FONT", *every_cell, own_font(), size_in_points, _LINE_HEIGHT * size_in_points),
            ("TEXTCOLOR", *every_cell, INK),
            ("VALIGN", *every_cell, "TOP"),
            ("LEFTPADDING", *every_cell, _SIDE_PADDING * size_in_points),
            ("RIGHTPADDING", *every_cell, _SIDE_PADDING * size_in_points),
            ("TOPPADDING", *every_cell, _ROW_PADDING / 3 * size_in_points),
            ("BOTTOMPADDING", *every_cell, _ROW_PADDING * 2 / 3 * size_in_points),
            ("FONTNAME", *header, own_font(bold=True)),
            ("TEXTCOLOR", *header, white),
            ("BACKGROUND", *header, GREEN),
            ("ROWBACKGROUNDS", *body, [None, TINT]),
        ]
    )
    for column in listing.numeric_columns:
        style.add("ALIGN", (column, 0), (column, -1), "RIGHT")
    return style


def _paragraph(
    text: str,
    size: float,
    colour: Color,
    bold: bool = False,
    at_right: bool = False,
    space_before: float = 0,
    space_after: float = 0,
    room: float = _TEXT_WIDTH,
) -> Paragraph:
    style = ParagraphStyle(
        "text",
        fontName=own_font(bold),
        fontSize=size * mm,
        leading=_LINE_HEIGHT * size * mm,
        textColor=colour,
        alignment=TA_RIGHT if at_right else TA_LEFT,
        spaceBefore=space_before * mm,
        spaceAfter=space_after * mm,
    )
    # Wrap the text ourselves. reportlab's Paragraph wraps from left to right, so it would put the
    # end of a right-to-left name, such as an Arabic one, on the first line.
    lines = wrapped(text, size, room, bold)
    return Paragraph("<br/>".join(_markup(line, size, bold) for line in lines), style)


def _markup(line: str, size: float, bold: bool) -> str:
    # Escape the text, since a Paragraph would interpret tags such as <img> in what people typed.
    return "".join(
        f'<font name="{font_name(font)}" size="{size * font.scale * mm}">{escape(text)}</font>'
        for font, text in text_runs(line, bold)
    )


def _is_in_own_font(text: str, bold: bool) -> bool:
    drawn = [(font_name(run.font), run.text) for run in text_runs(text, bold)]
    return drawn == [(own_font(bold), text)]


def _letter_size_and_widths(
    listing: Listing, rows: Sequence[Sequence[str]]
) -> tuple[float, list[float]]:
    """Returns a table's font size, and column widths that add up to the width of the page."""
    # The width that each column needs if the font size is 1 mm. The added 1 is for padding.
    needed = [
        1 + max([text_width(title, 1, bold=True), *(text_width(row[column], 1) for row in rows)])
        for column, title in enumerate(listing.header)
    ]
    for size in _LETTER_SIZES:
        widths = [size * width for width in needed]
        if sum(widths) <= _TEXT_WIDTH:
            return size, _widened(widths, listing.numeric_columns)
    return size, _narrowed(widths)


def _widened(widths: list[float], numeric_columns: set[int]) -> list[float]:
    """Shares out spare width: half to the widest text column, and half among all columns."""
    half = (_TEXT_WIDTH - sum(widths)) / 2
    text_columns = set(range(len(widths))) - numeric_columns
    widest = max(text_columns, key=lambda column: widths[column], default=0)
    widened = [width + half / len(widths) for width in widths]
    widened[widest] += half
    return widened


def _narrowed(widths: list[float]) -> list[float]:
    """Shrinks columns to fit the page.

    Narrow ones keep their width, and the others wrap their text.
    """
    narrowed, left = list(widths), _TEXT_WIDTH
    narrowest_first = sorted(range(len(widths)), key=lambda column: widths[column])
    for done, column in enumerate(narrowest_first):
        equal_share = left / (len(widths) - done)
        narrowed[column] = min(widths[column], equal_share)
        left -= narrowed[column]
    return narrowed
