"""Tables as people save them: CSV or xlsx, any separator, a title, columns in any order."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from kiosk.engine.messages import quoted
from kiosk.support.errors import KioskError, at_line, located
from kiosk.support.i18n import _
from kiosk.tables.columns import Columns
from kiosk.tables.grids import Grid, NumberedCells, grids
from kiosk.tables.rows import SPREADSHEET_ERROR, Row
from kiosk.tables.textfiles import MEGABYTE, read_bytes

LARGEST_TABLE = 10 * MEGABYTE

# A table copied from a chat or a manual comes with fences and rules.
_DECORATION = re.compile(r"```\w*|[-=:+]{3,}")


@dataclass(frozen=True)
class TableFile:
    """A file from the disk or from an upload. Of a workbook, `sheet` may name the one to read."""

    path: Path
    content: bytes
    sheet: str = ""

    @classmethod
    def read(cls, path: Path, sheet: str = "") -> Self:
        return cls(path, read_bytes(path, LARGEST_TABLE), sheet)


@dataclass(frozen=True)
class Table:
    # The lines above the header, where a game file names its rules.
    preamble: list[str]
    # What the file calls each column that it has.
    headers: dict[str, str]
    rows: Iterator[Row]


def read_table(file: TableFile, columns: Columns) -> Table:
    grid, line = _find_header(file, columns)
    header = grid.top[line - 1]
    with at_line(file.path, line):
        positions = columns.positions(header)
    headers = {column: header[position] for column, position in positions.items()}
    # In a workbook no cell can slip into the next column, so a note beside the table is harmless.
    width = None if grid.sheet else len(header)
    preamble = [" ".join(filter(None, cells)) for cells in grid.top[: line - 1]]
    return Table(preamble, headers, _rows(file.path, grid.below(line), positions, headers, width))


def _find_header(file: TableFile, columns: Columns) -> tuple[Grid, int]:
    lines = [
        (columns.lacking(cells), _is_remark(cells), line, grid)
        for grid in grids(file.content, file.path, file.sheet)
        for line, cells in enumerate(grid.top, 1)
        if any(cells)
    ]
    if not lines:
        raise KioskError(_("{file} is empty.", file=file.path))
    lacking, _remark, line, grid = min(lines, key=lambda each: (len(each[0]), *each[1:3]))
    names = ", ".join(map(_, lacking))
    if len(lacking) == len(columns.required):
        raise KioskError(
            _("{file} has no header line with: {columns}.", file=file.path, columns=names)
        )
    if lacking:
        raise KioskError(located(file.path, line, _("The header lacks: {columns}.", columns=names)))
    sheets = dict.fromkeys(other.sheet for absent, *_rest, other in lines if not absent)
    if len(sheets) > 1:
        raise KioskError(
            _(
                "{file} has such a table on several sheets: {sheets}. Name one, or save it alone.",
                file=file.path,
                sheets=", ".join(map(quoted, sheets)),
            )
        )
    return grid, line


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
        if any(named.values()) and named != headers:
            yield Row(line, named, headers)


def _is_remark(cells: Sequence[str]) -> bool:
    """Not #12 or a spreadsheet's #REF!: such a row would vanish unnoticed."""
    filled = [cell for cell in cells if cell]
    if all(map(_DECORATION.fullmatch, filled)):
        return True
    first = cells[0]
    is_value = first == "#" or first[1:].isdigit() or SPREADSHEET_ERROR.fullmatch(first)
    return first.startswith("#") and not (is_value and len(filled) > 1)
