"""A document as CSV. What people typed stays text in a spreadsheet, also after a ``=``."""

import csv
import io

from kiosk.club.documents import Cell, Document, Link, shown
from kiosk.paper.board_picture import board_picture
from kiosk.support.i18n import _
from kiosk.tables.rows import marked_as_text


def document_csv(document: Document) -> bytes:
    """For Excel in Belgium and the Netherlands: a byte order mark, semicolons, decimal commas."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=";")
    if document.warning:
        writer.writerow([document.warning])
    for index, listing in enumerate(document.listings):
        if index:
            writer.writerows([[], [marked_as_text(listing.title)]])
        writer.writerows([map(_csv_cell, row) for row in (listing.header, *listing.rows)])
    if document.board_of:
        writer.writerows([[], [_("The board")], *board_picture(document.board_of).as_text()])
    return text.getvalue().encode("utf-8-sig")


def _csv_cell(cell: Cell | Link) -> str:
    if isinstance(cell, float):
        return f"{cell:.2f}".replace(".", ",")
    return str(cell) if isinstance(cell, int) else marked_as_text(shown(cell))
