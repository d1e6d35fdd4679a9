"""Writes a document as CSV. User text is escaped, so a spreadsheet never runs it as a formula."""

from kiosk.club.documents import Cell, Document, Link, shown
from kiosk.paper.board_picture import board_picture
from kiosk.support.i18n import _
from kiosk.tables import csv_text
from kiosk.tables.rows import marked_as_text


def document_csv(document: Document) -> bytes:
    """Returns CSV as Belgian and Dutch Excel expect it.

    It has a byte order mark, semicolons between cells, and decimal commas.
    """
    rows: list[list[str]] = [[document.warning]] if document.warning else []
    for index, listing in enumerate(document.listings):
        # The first table has no title, so that a file with one table starts with its header.
        if index:
            rows += [[], [marked_as_text(listing.title)]]
        rows += [[_csv_cell(cell) for cell in row] for row in (listing.header, *listing.rows)]
    if document.board_of:
        rows += [[], [_("The board")], *board_picture(document.board_of).as_text()]
    return csv_text.write(rows, ";", "\r\n").encode("utf-8-sig")


def _csv_cell(cell: Cell | Link) -> str:
    if isinstance(cell, float):
        return f"{cell:.2f}".replace(".", ",")
    return str(cell) if isinstance(cell, int) else marked_as_text(shown(cell))
