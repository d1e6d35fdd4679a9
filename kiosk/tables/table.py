"""Tables as people save them: CSV or a workbook, with a title, and columns in any order."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from kiosk.engine.messages import quoted
from kiosk.support.errors import KioskError, at_line, located
from kiosk.support.files import MEGABYTE, read_bytes
from kiosk.support.i18n import _
from kiosk.tables.columns import Columns
from kiosk.tables.csv_text import NumberedCells
from kiosk.tables.grids import Grid, grids
from kiosk.tables.rows import SPREADSHEET_ERROR, Row

LARGEST_TABLE = 10 * MEGABYTE
OTHER = "other column "

# Matches lines such as ``` and -----, which come with a table copied from a chat or a manual.
_DECORATION = re.compile(r"```\w*|[-=:+]{3,}")


@dataclass(frozen=True)
class TableFile:
    """A file from disk or from an upload. For a workbook, `sheet` may name the sheet to read."""

    path: Path
    content: bytes
    sheet: str = ""

    @classmethod
    def read(cls, path: Path, sheet: str = "") -> Self:
        return cls(path, read_bytes(path, LARGEST_TABLE), sheet)


@dataclass(frozen=True)
class Table:
    # The lines above the header. A game file names its rules there.
    preamble: list[str]
    # Maps each column found in the file to its header as written.
    headers: dict[str, str]
    rows: Iterator[Row]
    kind: Columns


@dataclass(frozen=True)
class _Candidate:
    """A line that may be the header."""

    grid: Grid
    line: int
    kind: Columns
    # The titles of the required columns that this line lacks.
    lacking: list[str]
    is_remark: bool
    # How many of this line's cells are known column headers.
    recognised: int


def read_table(file: TableFile, *kinds: Columns, with_others: bool = False) -> Table:
    """Reads the file as a table. It uses the first of `kinds` whose required columns are present.

    If `with_others` is true, unknown columns are read too. Their names start with `OTHER`.
    """
    found = _find_header(file, kinds)
    grid, line, columns = found.grid, found.line, found.kind
    *above, header = columns.join_header(grid.top())[:line]
    with at_line(file.path, line):
        positions = columns.positions(header)
    if with_others:
        taken = set(positions.values())
        positions |= {
            f"{OTHER}{at}": at for at, cell in enumerate(header) if cell and at not in taken
        }
    headers = {column: header[position] for column, position in positions.items()}
    # Refuse a row with more cells than the header, but only in CSV. There it means that an unquoted
    # comma has split a cell in two. In a workbook, an extra cell is just a note beside the table.
    width = None if grid.sheet else len(header)
    preamble = [" ".join(filter(None, cells)) for cells in above]
    rows = _rows(file.path, grid.rows_below(line), positions, headers, width)
    return Table(preamble, headers, rows, columns)


def _find_header(file: TableFile, kinds: Sequence[Columns]) -> _Candidate:
    """Finds the header line, trying every sheet and every delimiter.

    The header must have all required columns. If several lines do, the one with the most known
    headers wins.
    """
    candidates = [
        _Candidate(grid, line, kind, kind.lacking(cells), _is_remark(cells), kind.count_in(cells))
        for grid in grids(file.content, file.path, file.sheet)
        for kind in kinds
        for line, cells in enumerate(kind.join_header(grid.top()), 1)
        if any(cells)
    ]
    if not candidates:
        raise KioskError(_("{file} is empty.", file=file.path))
    whole = [each for each in candidates if not each.lacking]
    best = min(
        whole or _likeliest(candidates, kinds[0]),
        key=lambda each: (
            len(each.lacking),
            each.is_remark,
            kinds.index(each.kind),
            -each.recognised,
            each.line,
        ),
    )
    names = ", ".join(map(_, best.lacking))
    if len(best.lacking) == len(best.kind.required):
        raise KioskError(
            _("{file} has no header line with: {columns}.", file=file.path, columns=names)
        )
    if best.lacking:
        cause = _("The header lacks: {columns}.", columns=names)
        raise KioskError(located(file.path, best.line, cause))
    sheets = dict.fromkeys(each.grid.sheet for each in whole if each.kind is best.kind)
    if len(sheets) > 1:
        raise KioskError(
            _(
                "{file} has such a table on several sheets: {sheets}. Name one, or save it alone.",
                file=file.path,
                sheets=", ".join(map(quoted, sheets)),
            )
        )
    return best


def _likeliest(candidates: Sequence[_Candidate], usual: Columns) -> list[_Candidate]:
    """For a file without a valid header, returns the lines that were probably meant as one.

    The error message says what they lack. A candidate is a line, read as the header of one kind of
    table. The result has all candidates of the expected kind, `usual`. It also has those of other
    kinds in which at least as many column names were recognised.
    """
    of_usual_kind = [each for each in candidates if each.kind is usual]
    most = max(1, *(each.recognised for each in of_usual_kind))
    return of_usual_kind + [each for each in candidates if each.recognised >= most]


def _rows(
    path: Path,
    numbered: Iterable[NumberedCells],
    positions: dict[str, int],
    headers: dict[str, str],
    width: int | None,
) -> Iterator[Row]:
    for line, cells in numbered:
        if _is_remark(cells):
            continue
        if width and any(cells[width:]):
            raise KioskError(located(path, line, _("The row has more cells than the header.")))
        named = {column: cells[at] for column, at in positions.items() if at < len(cells)}
        # Skip empty rows, and the repeated header of a table that was printed in pages.
        if any(named.values()) and named != headers:
            yield Row(line, named, headers)


def _is_remark(cells: Sequence[str]) -> bool:
    """Whether a row is empty, decoration, or a comment that starts with #."""
    filled = [cell for cell in cells if cell]
    if all(map(_DECORATION.fullmatch, filled)):
        return True
    first = cells[0]
    if not first.startswith("#"):
        return False
    # A row that starts with "#" is not always a comment. It is data if it has other filled cells,
    # and its first cell is like "#" (a header), "#12" (a number) or "#REF!" (an error).
    is_value = first == "#" or first[1:].isdigit() or SPREADSHEET_ERROR.fullmatch(first)
    return not is_value or len(filled) == 1
