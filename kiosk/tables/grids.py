"""The ways to cut a file into rows of cells: each sheet of a workbook, or each separator."""

import csv
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import chain, islice
from pathlib import Path

from kiosk.engine.messages import quoted
from kiosk.support.errors import KioskError, located
from kiosk.support.i18n import _
from kiosk.tables import workbooks
from kiosk.tables.textfiles import decode

MOST_ROWS = 200_000
LINES_BEFORE_HEADER = 50

_SEPARATORS = "\t;,|"
_LONGEST_HEADER = 10_000
_MOST_LINES_IN_A_ROW = 20
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff]")

# The number of a row's first line, and its cells.
NumberedCells = tuple[int, list[str]]


@dataclass(frozen=True)
class Grid:
    # Empty for a text file.
    sheet: str
    # The lines among which the header must be.
    top: list[list[str]]
    # Gives the rows under a line, once.
    below: Callable[[int], Iterator[NumberedCells]]


def grids(content: bytes, path: Path, sheet: str = "") -> list[Grid]:
    if not workbooks.is_workbook(content):
        lines = decode(content, path).rstrip().split("\n", MOST_ROWS)
        if len(lines) > MOST_ROWS:
            raise _too_long(path)
        return [_text_grid(path, lines, separator) for separator in _SEPARATORS]
    found = [
        _sheet_grid(path, title, rows)
        for title, rows in workbooks.sheets(content, path)
        if sheet.strip().casefold() in ("", title.strip().casefold())
    ]
    if sheet and not found:
        raise KioskError(_("{file} has no sheet {name}.", file=path, name=quoted(sheet)))
    return found


def _sheet_grid(path: Path, title: str, rows: Iterator[list[str]]) -> Grid:
    top = list(islice(rows, LINES_BEFORE_HEADER + 1))

    def below(header: int) -> Iterator[NumberedCells]:
        for line, cells in enumerate(chain(top[header:], rows), header + 1):
            if line > MOST_ROWS and any(cells):
                raise _too_long(path)
            if any(cells):
                yield line, _tidy(cells)

    return Grid(title, [_tidy(cells) for cells in top], below)


def _text_grid(path: Path, lines: list[str], separator: str) -> Grid:
    top = [
        _cells(line[:_LONGEST_HEADER], separator) or [] for line in lines[: LINES_BEFORE_HEADER + 1]
    ]
    return Grid("", top, partial(_rows_below, path, lines, separator))


def _rows_below(
    path: Path, lines: list[str], separator: str, header: int
) -> Iterator[NumberedCells]:
    numbered = islice(enumerate(lines, 1), header, None)
    for number, line in numbered:
        cells = _cells(line, separator)
        if cells is None and line.lstrip().startswith("#"):
            continue
        # A cell may span lines, as an address does; a stray quote must not swallow the rows below.
        for _number, more in islice(numbered, _MOST_LINES_IN_A_ROW if cells is None else 0):
            line += "\n" + more
            if cells := _cells(line, separator, strict=True):
                break
        if cells is None:
            raise KioskError(located(path, number, _("A quotation mark is not closed.")))
        yield number, cells


def _cells(text: str, separator: str, strict: bool = False) -> list[str] | None:
    """None if the text ends inside quotation marks."""
    reader = csv.reader([text + "\n"], delimiter=separator, skipinitialspace=True, strict=strict)
    try:
        cells = next(reader, [])
    except csv.Error:
        return None
    return None if cells and cells[-1].endswith("\n") and not strict else _tidy(cells)


def _tidy(cells: Iterable[str]) -> list[str]:
    return [
        " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", cell)).split()) if cell else ""
        for cell in cells
    ]


def _too_long(path: Path) -> KioskError:
    return KioskError(_("{file} has more than {limit} rows.", file=path, limit=MOST_ROWS))
