"""Writes a document as a workbook. Text that starts with ``=`` stays text, not a formula."""

import io
import re
from datetime import date

from openpyxl import Workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Alignment, Border, Font, PatternFill, Side
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.properties import PageSetupProperties
from openpyxl.worksheet.worksheet import Worksheet

from kiosk.club.documents import Cell, Document, Link, Listing, shown
from kiosk.paper.board_picture import COLOURS, BoardPicture, board_picture
from kiosk.support.i18n import _
from kiosk.tables.rows import marked_as_text

_LONGEST_SHEET_NAME = 31
_WIDEST_COLUMN = 60
_MOST_COLUMNS_UPRIGHT = 7
_GREEN = "14573A"


def document_xlsx(document: Document) -> bytes:
    book = Workbook()
    book.remove(book.worksheets[0])
    for listing in document.listings:
        _fill(book.create_sheet(_sheet_name(listing.title, book.sheetnames)), document, listing)
    if document.board_of:
        _draw_board(book.create_sheet(_("The board")), board_picture(document.board_of))
    for sheet in book.worksheets:
        sheet.page_setup.paperSize, sheet.page_setup.fitToHeight = int(sheet.PAPERSIZE_A4), 0
        sheet.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _sheet_name(title: str, taken: list[str]) -> str:
    name = " ".join(re.sub(r"[\\/*?:\[\]']", " ", title).split())[:_LONGEST_SHEET_NAME]
    if name.casefold() in map(str.casefold, taken):
        return f"{name[: _LONGEST_SHEET_NAME - 5]} {len(taken) + 1}"
    return name


def _fill(sheet: Worksheet, document: Document, listing: Listing) -> None:
    about = " · ".join(filter(None, (document.warning, document.club, document.subtitle)))
    for row, values in enumerate([[listing.title], [about], listing.header, *listing.rows], 1):
        for column, value in enumerate(values, 1):
            _put(sheet, row, column, value)
    if listing.note:
        _put(sheet, len(listing.rows) + 5, 1, listing.note)
    sheet["A1"].font = Font("Calibri", 14, bold=True, color=_GREEN)
    for column, title in enumerate(listing.header):
        cell = sheet.cell(3, column + 1)
        cell.font = Font("Calibri", 11, bold=True, color="FFFFFF")
        cell.fill = PatternFill("solid", _GREEN)
        alignment = Alignment("right" if column in listing.numeric_columns else "left", indent=1)
        for row in range(3, len(listing.rows) + 4):
            sheet.cell(row, column + 1).alignment = alignment
        longest = max([len(title), *(len(shown(each[column])) for each in listing.rows)])
        width = min(_WIDEST_COLUMN, longest * 1.15 + 4)
        sheet.column_dimensions[get_column_letter(column + 1)].width = width
    sheet.freeze_panes = "A4"
    sheet.print_title_rows = "3:3"
    if len(listing.header) > _MOST_COLUMNS_UPRIGHT:
        sheet.page_setup.orientation = "landscape"


def _draw_board(sheet: Worksheet, picture: BoardPicture) -> None:
    for row, texts in enumerate(picture.as_text(), 1):
        sheet.row_dimensions[row].height = 24
        for column, text in enumerate(texts, 1):
            sheet.column_dimensions[get_column_letter(column)].width = 4.5
            sheet.cell(row, column, text or None).alignment = Alignment("center", "center")
    edge = Side("thin", "FFFFFF")
    for row, squares in enumerate(picture.squares, 2):
        for column, square in enumerate(squares, 2):
            cell = sheet.cell(row, column)
            cell.font, cell.border = Font("Calibri", 14, bold=True), Border(edge, edge, edge, edge)
            cell.fill = PatternFill("solid", COLOURS[square.kind])


def _put(sheet: Worksheet, row: int, column: int, value: Cell | Link) -> None:
    if value in (None, ""):
        return
    cell = sheet.cell(row, column)
    if isinstance(value, str | Link):
        cell.value = ILLEGAL_CHARACTERS_RE.sub("", shown(value))
        # Store the cell as text, so that a leading = does not make it a formula. `quotePrefix`
        # keeps it text when someone edits the cell.
        cell.data_type = "s"
        cell.quotePrefix = marked_as_text(shown(value)) != shown(value)
        return
    cell.value = value
    if isinstance(value, float | date):
        cell.number_format = "0.00" if isinstance(value, float) else "dd-mm-yyyy"
