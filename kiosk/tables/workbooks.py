"""The cells of an Excel workbook, as the text that a person sees in them."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path
from typing import Any

from kiosk.support.errors import KioskError
from kiosk.support.i18n import _
from kiosk.tables.textfiles import MEGABYTE, OFFICE_STARTS, ZIP_START

LARGEST_UNPACKED = 50 * MEGABYTE
# Cells further to the right are not read.
MOST_COLUMNS = 200

_EXCELS_LAST_ROW = 2**20


def is_workbook(content: bytes) -> bool:
    return content.startswith(OFFICE_STARTS)


def sheets(
    content: bytes, path: Path, limit: int = LARGEST_UNPACKED
) -> Iterator[tuple[str, Iterator[list[str]]]]:
    """Each visible sheet's title and its rows, from row 1 on. A formula gives its last value."""
    # Imported here, since it takes longer to load than most text files take to read.
    import openpyxl

    with _unreadable_told(path):
        _check_archive(content, path, limit)
        book = openpyxl.load_workbook(
            io.BytesIO(content), read_only=True, data_only=True, keep_links=False
        )
    for sheet in book.worksheets:
        if sheet.sheet_state == "visible":
            yield sheet.title, _rows(sheet, path)


def _check_archive(content: bytes, path: Path, limit: int) -> None:
    sizes = {}
    if content.startswith(ZIP_START):
        with closing(zipfile.ZipFile(io.BytesIO(content))) as archive:
            sizes = {entry.filename: entry.file_size for entry in archive.infolist()}
    if "xl/workbook.xml" not in sizes:
        raise KioskError(
            _("{file} cannot be read; save it as .xlsx or CSV, without a password.", file=path)
        )
    if sum(sizes.values()) > limit:
        raise KioskError(
            _("{file} is larger than {size} MB once unpacked.", file=path, size=limit // MEGABYTE)
        )


def _rows(sheet: Any, path: Path) -> Iterator[list[str]]:
    # Some programs state a wrong size, which would cut the sheet short.
    sheet.reset_dimensions()
    rows = islice(sheet.iter_rows(max_col=MOST_COLUMNS, values_only=True), _EXCELS_LAST_ROW)
    while True:
        with _unreadable_told(path):
            row = next(rows, None)
        if row is None:
            return
        yield [] if row.count(None) == len(row) else [_text(value) for value in row]


def _text(value: object) -> str:
    if isinstance(value, bool):
        # A Dutch Excel makes these of the words WAAR and ONWAAR, which do get played.
        return "WAAR" if value else "ONWAAR"
    if isinstance(value, float):
        return f"{value:.15g}"
    return "" if value is None else str(value).replace("_x000D_", "")


@contextmanager
def _unreadable_told(path: Path) -> Iterator[None]:
    """A damaged file makes openpyxl raise nearly anything, and a sound one makes it warn."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except KioskError:
        raise
    except Exception as error:
        raise KioskError(_("{file} is a damaged workbook; save it again.", file=path)) from error
