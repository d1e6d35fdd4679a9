"""The sheets of a workbook (.xlsx, .xls or .ods), as tab-separated text."""

import io
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from kiosk.support.errors import KioskError
from kiosk.support.files import MEGABYTE
from kiosk.support.i18n import _
from kiosk.support.jobs import JobRunner, JobStoppedError, Limits
from kiosk.support.processes import without_library_chatter
from kiosk.tables import csv_text
from kiosk.tables.textfiles import OLD_OFFICE_START, ZIP_START, without_invisible

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

LARGEST_UNPACKED = 50 * MEGABYTE
# The number of columns that are read from a sheet. Any further columns are ignored.
MOST_COLUMNS = 200

# A zip file is a workbook if it contains one of these: the first for .xlsx, the second for .ods.
_WORKBOOK_MARKS = (b"xl/workbook.", b"opendocument.spreadsheet")
_SECONDS = 300
# The memory limit of the process that reads a workbook is this plus twice `largest_unpacked`.
_BASE_MEGABYTES = 300


def is_workbook(content: bytes) -> bool:
    if content.startswith(ZIP_START):
        return any(mark in content for mark in _WORKBOOK_MARKS)
    return content.startswith(OLD_OFFICE_START)


def read_sheets(
    content: bytes,
    path: Path,
    largest_unpacked: int = LARGEST_UNPACKED,
    most_characters: int = LARGEST_UNPACKED,
) -> dict[str, str]:
    """Maps each visible sheet's title to its text. Row N of the sheet is line N of the text.

    A formula cell gives the value that was last saved for it.
    """
    if content.startswith(ZIP_START) and _unpacked_size(content, path) > largest_unpacked:
        raise too_large_unpacked(path, largest_unpacked)
    # The library calamine allocates the whole rectangle between a sheet's outermost cells, so one
    # stray cell can cost gigabytes. It therefore runs in a process with a limit on memory.
    megabytes = _BASE_MEGABYTES + 2 * largest_unpacked // MEGABYTE
    runner = JobRunner(Limits(_SECONDS, megabytes, niceness=0))
    try:
        return runner.run(_sheet_texts, content, path, most_characters)
    except JobStoppedError as error:
        raise KioskError(
            _(
                "{file} has too many cells, or a cell far from the others. Copy the table to a "
                "new workbook, or save it as CSV.",
                file=path,
            )
        ) from error


def too_large_unpacked(path: Path, limit: int) -> KioskError:
    size = limit // MEGABYTE
    return KioskError(_("{file} is larger than {size} MB once unpacked.", file=path, size=size))


def _unpacked_size(content: bytes, path: Path) -> int:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            return sum(entry.file_size for entry in archive.infolist())
    except (zipfile.BadZipFile, ValueError, NotImplementedError) as error:
        raise _damaged(path) from error


def _damaged(path: Path) -> KioskError:
    return KioskError(_("{file} is a damaged workbook; save it again.", file=path))


# The functions below run in the child process that reads the workbook.


def _sheet_texts(content: bytes, path: Path, most_characters: int) -> dict[str, str]:
    import python_calamine as calamine

    texts: dict[str, str] = {}
    try:
        with without_library_chatter():
            book = calamine.CalamineWorkbook.from_filelike(io.BytesIO(content))
            for about in book.sheets_metadata:
                is_visible = about.visible == calamine.SheetVisibleEnum.Visible
                if is_visible and about.typ == calamine.SheetTypeEnum.WorkSheet:
                    sheet = book.get_sheet_by_name(about.name, load_merged_cells=False)
                    texts[about.name] = without_invisible(csv_text.write(_rows(sheet), "\t"))
                if sum(map(len, texts.values())) > most_characters:
                    raise too_large_unpacked(path, most_characters)
    except (KioskError, MemoryError):
        raise
    except calamine.PasswordError as error:
        raise KioskError(_("{file} has a password; save it without one.", file=path)) from error
    except BaseException as error:
        # Some damage makes calamine panic, which Python sees as a BaseException.
        raise _damaged(path) from error
    return texts


def _rows(sheet: "CalamineSheet") -> Iterator[list[str]]:
    if sheet.start is None:
        return
    # calamine gives the empty rows above the first cell, but not the empty columns before it.
    _first_row, first_column = sheet.start
    margin = [""] * min(first_column, MOST_COLUMNS)
    width = MOST_COLUMNS - len(margin)
    for values in sheet.iter_rows(preserve_errors=True):
        cells = margin + [_text(value) for value in values[:width]]
        while cells and not cells[-1]:
            cells.pop()
        yield cells


def _text(value: object) -> str:
    if isinstance(value, str):
        return " ".join(value.split())
    if isinstance(value, bool):
        # Dutch Excel turns the words WAAR and ONWAAR (true, false) into booleans. Both are valid
        # Scrabble words, so turn them back into text.
        return "WAAR" if value else "ONWAAR"
    if isinstance(value, float):
        return f"{value:.15g}"
    # The cell of a failed formula is an object whose `value` is the error, such as #REF!.
    return str(getattr(value, "value", value))
