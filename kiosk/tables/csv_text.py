"""Splits lines of CSV into cells, and joins cells into lines."""

import csv
import io
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

from kiosk.support.errors import KioskError, located
from kiosk.support.i18n import _

# The number of the line on which a row begins, and the row's cells.
NumberedCells = tuple[int, list[str]]

# The limit on the lines that one row may span. A quoted cell, such as an address, may span several.
# Without a limit, a stray quotation mark would turn the rest of the file into one cell.
_MOST_LINES_IN_A_ROW = 20


def rows(
    lines: Iterable[str], delimiter: str, path: Path, first_line: int = 1
) -> Iterator[NumberedCells]:
    numbered = enumerate(lines, first_line)
    for number, line in numbered:
        found = cells(line, delimiter)
        if found is None and line.lstrip().startswith("#"):
            # Keep a comment line as one cell, since its quotation marks need not be balanced.
            found = [line.strip()]
        if found is None:
            following = (text for _number, text in numbered)
            found = _cells_over_lines(line, following, delimiter)
        if found is None:
            raise KioskError(located(path, number, _("A quotation mark is not closed.")))
        yield number, found


def cells(line: str, delimiter: str, strict: bool = False) -> list[str] | None:
    """Returns a line's cells, stripped, or None if the line ends inside quotation marks."""
    if '"' not in line:
        return [cell.strip() for cell in line.split(delimiter)]
    reader = csv.reader([line, ""], delimiter=delimiter, skipinitialspace=True, strict=strict)
    try:
        found = next(reader)
    except csv.Error:
        return None
    # If the reader went on to the extra empty line, a quoted cell was left open.
    return [cell.strip() for cell in found] if reader.line_num == 1 else None


def write(table: Iterable[Iterable[object]], delimiter: str, line_ending: str = "\n") -> str:
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator=line_ending).writerows(table)
    return text.getvalue()


def _cells_over_lines(line: str, following: Iterator[str], delimiter: str) -> list[str] | None:
    for next_line in islice(following, _MOST_LINES_IN_A_ROW):
        line += " " + next_line
        # Parse strictly. If this cell's closing quotation mark is missing, a lenient parser would
        # take the opening mark of a later cell for it.
        if found := cells(line, delimiter, strict=True):
            return found
    return None
