"""Lists the ways in which a file might be read as rows of cells. Each way is a `Grid`.

A workbook has one for each sheet. A text file has one for each possible delimiter.
"""

import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from kiosk.engine.messages import quoted
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _
from kiosk.tables import csv_text, workbooks
from kiosk.tables.csv_text import NumberedCells
from kiosk.tables.textfiles import OLD_OFFICE_START, ZIP_START, decode, lines

MOST_ROWS = 200_000
LINES_BEFORE_HEADER = 50

_DELIMITERS = "\t;,|"
_LONGEST_HEADER = 10_000


@dataclass(frozen=True)
class Grid:
    path: Path
    # The title of the sheet. It is empty for a text file.
    sheet: str
    text: str
    delimiter: str

    def top(self) -> list[list[str]]:
        """Returns the cells of the file's first lines. The header is searched for only in these."""
        first_lines = self.text.split("\n", LINES_BEFORE_HEADER + 1)[: LINES_BEFORE_HEADER + 1]
        return [
            _tidy(csv_text.cells(line[:_LONGEST_HEADER], self.delimiter) or [])
            for line in first_lines
        ]

    def rows_below(self, header_line: int) -> Iterator[NumberedCells]:
        if self.text.count("\n") >= MOST_ROWS:
            raise _too_long(self.path)
        remaining = islice(lines(self.text, self.path, MOST_ROWS), header_line, None)
        for line, cells in csv_text.rows(remaining, self.delimiter, self.path, header_line + 1):
            yield line, _tidy(cells)


def grids(content: bytes, path: Path, sheet: str = "") -> list[Grid]:
    """Returns a grid for each possible delimiter or sheet.

    `sheet` selects one sheet by its title.
    """
    if not content.startswith((ZIP_START, OLD_OFFICE_START)):
        text = decode(content, path).rstrip()
        if text.count("\n") >= MOST_ROWS:
            raise _too_long(path)
        return [Grid(path, "", text, delimiter) for delimiter in _DELIMITERS]
    wanted = sheet.strip().casefold()
    found = [
        Grid(path, title, text.rstrip(), "\t")
        for title, text in workbooks.read_sheets(content, path).items()
        if not wanted or title.strip().casefold() == wanted
    ]
    if sheet and not found:
        raise KioskError(_("{file} has no sheet {name}.", file=path, name=quoted(sheet)))
    return found


def _tidy(cells: Iterable[str]) -> list[str]:
    """Collapses whitespace in each cell, and makes each accented letter one character (NFC)."""
    return [" ".join(unicodedata.normalize("NFC", cell).split()) if cell else "" for cell in cells]


def _too_long(path: Path) -> KioskError:
    return KioskError(_("{file} has more than {limit} rows.", file=path, limit=MOST_ROWS))
