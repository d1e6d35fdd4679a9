"""Cutting a text into lines and cells, without holding them all at once."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from kiosk.support.errors import KioskError, located
from kiosk.support.i18n import _
from kiosk.words.importer.limits import LONGEST_LINE, MOST_LINES
from kiosk.words.report import number

Row = list[str]
# Is told which share of the work is done, from 0 to 1.
Progress = Callable[[float], None]

DELIMITERS = "\t;|=,"
# Stand-ins for a delimiter: any gap between words, and none at all.
GAPS, WHOLE_LINE = " ", ""

_GAP = re.compile(r"[\s;|,]+")
_DELIMITER = re.compile(f"[{DELIMITERS}]")
_CHUNK = 100_000
_MOST_LINES_IN_A_CELL = 20


def unwatched(_done: float) -> None:
    """For work whose progress nobody follows."""


def share(progress: Progress, start: float, end: float) -> Progress:
    """For a step that is the stretch from `start` to `end` of the whole."""
    return lambda done: progress(start + done * (end - start))


def lines(text: str, path: Path, progress: Progress = unwatched, most: int = 0) -> Iterator[str]:
    """`most` is a limit below that of a word list."""
    if text.count("\n") > (most := most or MOST_LINES):
        raise KioskError(_("{file} has more than {count} lines.", file=path, count=number(most)))
    start = 0
    while start < len(text):
        end = text.find("\n", start + _CHUNK)
        end = len(text) if end < 0 else end
        if end - max(start, text.rfind("\n", start, end) + 1) > LONGEST_LINE:
            cause = _("This line is longer than {count} characters.", count=number(LONGEST_LINE))
            raise KioskError(located(path, text.count("\n", 0, end) + 1, cause))
        yield from text[start:end].split("\n")
        start = end + 1
        progress(min(1, start / len(text)))


def rows(text_lines: Iterable[str], delimiter: str, path: Path) -> Iterator[Row]:
    if delimiter == GAPS:
        return ([cell for cell in _GAP.split(line) if cell] for line in text_lines)
    if delimiter == WHOLE_LINE:
        return ([line] if line.isalpha() else _loose_cells(line) for line in text_lines)
    return _csv_rows(text_lines, delimiter, path)


def _loose_cells(line: str) -> Row:
    return [cell.strip() for cell in _DELIMITER.split(line) if cell.strip()]


def _csv_rows(text_lines: Iterable[str], delimiter: str, path: Path) -> Iterator[Row]:
    numbered = enumerate(text_lines, 1)
    for line_number, line in numbered:
        if '"' not in line:
            yield [cell.strip() for cell in line.split(delimiter)]
            continue
        # A quoted cell may run over a few lines; a stray quote must not swallow the list.
        for _more in range(_MOST_LINES_IN_A_CELL):
            if (cells := _closed_cells(line, delimiter)) is not None:
                yield cells
                break
            line += " " + next(numbered, (0, ""))[1]
        else:
            raise KioskError(located(path, line_number, _("A quotation mark is not closed.")))


def _closed_cells(line: str, delimiter: str) -> Row | None:
    reader = csv.reader([line, ""], delimiter=delimiter, skipinitialspace=True)
    try:
        cells = next(reader)
    except csv.Error:
        return None
    return [cell.strip() for cell in cells] if reader.line_num == 1 else None
