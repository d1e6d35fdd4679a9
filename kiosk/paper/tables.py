"""Tables as people and spreadsheets save them: any separator, a title, columns in any order."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from kiosk.engine.messages import quoted
from kiosk.errors import KioskError, at_line, located
from kiosk.i18n import _
from kiosk.textfiles import MEGABYTE, read_text

LARGEST_TABLE = 10 * MEGABYTE

_SEPARATORS = "\t;,|"
_LINES_BEFORE_HEADER = 50
_WHOLE_NUMBER = re.compile(r"'?\+?0*([0-9]{1,6})(?:[.,]0{1,2})?")
# Not a spreadsheet's #REF!, #NAAM? or #N/B: that row would vanish unnoticed.
_COMMENT = re.compile(r'[ "]*#(?![A-Z/0.]+[!?]|N/[AB]|#+"?[,;|\t])')
_YES = {"1", "x", "y", "yes", "true", "j", "ja", "waar"}
_NO = {"", "0", "-", "n", "no", "false", "nee", "neen", "onwaar"}

# Each column's name, and the other headers that mean the same.
_HEADERS = {
    header: names[0]
    for names in (
        ("turn", "beurt"),
        ("player", "speler"),
        ("rack", "trekking", "letters"),
        ("word", "woord", "woordindrukletters"),
        ("square", "coord", "coordinaat", "coördinaat", "vak"),
        ("direction", "hv", "richting"),
        ("score", "maxptn"),
        ("claimed", "ptn", "punten"),
        ("late", "telaat"),
        ("cancelled", "geannuleerd"),
        ("accepted", "goedgekeurd"),
        ("refused", "afgekeurd"),
    )
    for header in names
}


@dataclass(frozen=True)
class Row:
    line: int
    cells: dict[str, str]

    def text(self, column: str) -> str:
        return self.cells.get(column, "")

    def number(self, column: str) -> int:
        found = _WHOLE_NUMBER.fullmatch(self.text(column))
        if not found:
            raise KioskError(
                _(
                    "Column {column} needs a whole number, not {text}.",
                    column=column,
                    text=quoted(self.text(column)),
                )
            )
        return int(found[1])

    def optional_number(self, column: str) -> int | None:
        return None if self.text(column) in ("", "-") else self.number(column)

    def flag(self, column: str) -> bool:
        answer = self.text(column).lower()
        if answer not in _YES | _NO:
            raise KioskError(
                _(
                    "Column {column} needs yes or no, not {text}.",
                    column=column,
                    text=quoted(answer),
                )
            )
        return answer in _YES


@dataclass(frozen=True)
class Table:
    # The lines above the header, where a game file names its rules.
    preamble: list[str]
    rows: Iterator[Row]


def read_table(path: Path, required: Sequence[str]) -> Table:
    lines = io.StringIO(read_text(path, LARGEST_TABLE))
    preamble: list[str] = []
    lacking = list(required)
    for line in islice(lines, _LINES_BEFORE_HEADER):
        for separator in _SEPARATORS:
            columns = _columns(line, separator)
            absent = [column for column in required if column not in columns]
            if not absent:
                with at_line(path, len(preamble) + 1):
                    _refuse_repeats(columns)
                return Table(preamble, _rows(path, lines, separator, columns, len(preamble) + 1))
            lacking = min(lacking, absent, key=len)
        preamble.append(line)
    raise KioskError(
        _("{file} has no header line with: {columns}.", file=path, columns=", ".join(lacking))
    )


def write_table(header: Sequence[str], rows: Iterable[Sequence[object]], separator: str) -> str:
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator="\n").writerows([header, *rows])
    return text.getvalue()


def _columns(line: str, separator: str) -> list[str]:
    """The column that each header names, or "" for one that the kiosk does not use."""
    cells = next(csv.reader([line[: csv.field_size_limit()]], delimiter=separator), [])
    return [_column(cell) for cell in cells]


def _column(header: str) -> str:
    return _HEADERS.get(re.sub(r"[\W_]", "", header.lower()), "")


def _refuse_repeats(columns: list[str]) -> None:
    for column in set(columns) - {""}:
        if columns.count(column) > 1:
            raise KioskError(_("The header has two columns for {column}.", column=column))


def _rows(
    path: Path, lines: Iterable[str], separator: str, columns: list[str], header_line: int
) -> Iterator[Row]:
    # No cell here spans lines, so a stray quote is told at its own line and swallows no rows.
    for number, line in enumerate(lines, header_line + 1):
        if line.isspace() or _COMMENT.match(line):
            continue
        cells = _cells(line, separator)
        if cells is None:
            raise KioskError(located(path, number, _("A quotation mark is not closed.")))
        if any(cells[len(columns) :]):
            raise KioskError(located(path, number, _("The row has more cells than the header.")))
        named = {column: cell for column, cell in zip(columns, cells, strict=False) if column}
        is_header_again = all(_column(cell) == column for column, cell in named.items())
        if any(named.values()) and not is_header_again:
            yield Row(number, named)


def _cells(line: str, separator: str) -> list[str] | None:
    try:
        cells = next(
            csv.reader([line.rstrip("\n") + "\n"], delimiter=separator, skipinitialspace=True), []
        )
    except csv.Error:
        return None
    return None if cells and cells[-1].endswith("\n") else [cell.strip() for cell in cells]
