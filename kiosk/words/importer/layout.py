"""Detects how a text lays out its words: one per line, in a table's column, or several per line."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path

from kiosk.support.errors import KioskError
from kiosk.support.i18n import _
from kiosk.tables import csv_text
from kiosk.words.importer.cells import Row, filled, usual_case
from kiosk.words.importer.columns import SampleColumns
from kiosk.words.importer.meanings import cut_off_meaning, find_meanings, may_be_words_too
from kiosk.words.importer.parts import Part
from kiosk.words.importer.titles import is_comment, is_heading, title_rows, word_columns
from kiosk.words.options import EVERY_COLUMN
from kiosk.words.report import Reason, Report

# A function that splits lines into rows of cells.
Splitter = Callable[[Iterable[str]], Iterator[Row]]

_SAMPLE_ROWS, _SAMPLE_COLUMNS = 1000, 60
_DELIMITERS = "\t;|=,"
_DELIMITER = re.compile(f"[{_DELIMITERS}]")
_BETWEEN_GAPS = re.compile(r"[^\s;|,=]+")
FIRST_COLUMN = frozenset({0})


@dataclass(frozen=True)
class Layout:
    split: Splitter
    title_rows: int
    # The columns with the words, counted from 0. None means every column that is not `unused`.
    columns: frozenset[int] | None
    unused: frozenset[int] = frozenset()
    # Whether lines such as "Words of 3 letters" may stand between the lines of words.
    has_headings: bool = False

    def entries(self, lines: Iterable[str], report: Report) -> Iterator[str]:
        """Yields the cells that should be words, and records all other cells in the report."""
        for place, row in enumerate(self.split(lines)):
            if not any(row):
                continue
            is_title = place < self.title_rows or (self.has_headings and is_heading(row))
            if is_title or is_comment(row):
                report.leave_out(Reason.TITLE, " ".join(row))
                continue
            report.lines += 1
            for column, cell in enumerate(row):
                if not cell:
                    continue
                if column in self.unused or (self.columns and column not in self.columns):
                    report.leave_out(Reason.BESIDE, cell)
                else:
                    yield cell


def find_layout(part: Part, column: int | None) -> Layout | None:
    """Returns the text's layout, or None if the text is not a word list.

    If two layouts are likely, it raises an error that asks the user to choose the column.
    """
    lines = _sample_lines(part.lines())
    if column in (None, 1, EVERY_COLUMN) and (meanings := find_meanings(lines)):
        if column == EVERY_COLUMN:
            return _given_column(part, _split_at_gaps, column)
        if column is None and may_be_words_too(lines, meanings):
            raise _which_column(part.path, [meanings.cells(line) for line in lines])
        return _given_column(part, partial(map, meanings.cells), 1)
    for delimiter in _likely_delimiters(lines):
        split = partial(_split_as_csv, delimiter, part.path)
        if column is not None:
            return _given_column(part, split, column)
        if layout := _as_table(part, split, by_spaces=False):
            return layout
    if not _are_common(_DELIMITERS + " ", lines):
        split = partial(_split_odd_lines, usual_case(lines))
        return _given_column(part, split, 1 if column is None else column)
    if column is not None:
        return _given_column(part, _split_at_gaps, column, has_headings=column == EVERY_COLUMN)
    return _as_table(part, _split_at_gaps, by_spaces=True)


def one_word_a_line(lines: Sequence[str]) -> Layout:
    """Returns the layout for lines that hold a word, possibly followed by a definition."""
    sample = lines[:_SAMPLE_ROWS]
    if meanings := find_meanings(sample):
        return Layout(partial(map, meanings.cells), 0, FIRST_COLUMN)
    return Layout(partial(_split_odd_lines, usual_case(sample)), 0, FIRST_COLUMN)


def _given_column(part: Part, split: Splitter, column: int, has_headings: bool = False) -> Layout:
    titles = title_rows(_sample_rows(part, split), spreadsheet=part.is_spreadsheet)
    columns = None if column == EVERY_COLUMN else frozenset({column - 1})
    return Layout(split, titles, columns, has_headings=has_headings)


def _as_table(part: Part, split: Splitter, *, by_spaces: bool) -> Layout | None:
    """Returns the layout of the text when split by `split`, or None if no column has words."""
    sample = _sample_rows(part, split)
    titles = title_rows(sample, spreadsheet=part.is_spreadsheet)
    header = next((row for row in reversed(sample[:titles]) if any(row)), [])
    body = [row for row in sample[titles:] if any(row) and not is_comment(row)]
    # Drop headings such as "Words of 3 letters". If most rows look like headings, keep them all:
    # they are then words with a number beside them.
    if by_spaces and sum(map(is_heading, body)) <= len(body) / 2:
        body = [row for row in body if not is_heading(row)]
    columns = SampleColumns(body, by_spaces=by_spaces)
    if not columns.candidates:
        return None
    named = [place for place in word_columns(header) if place in columns.with_words]
    if named and not by_spaces and len(filled(header)) > 1:
        return Layout(split, titles, frozenset(named))
    if columns.all_hold_the_list():
        unused = columns.unused()
        return Layout(split, titles, None, unused, has_headings=by_spaces and not unused)
    if columns.first_holds_the_list():
        return Layout(split, titles, frozenset(columns.candidates[:1]))
    if columns.are_ambiguous():
        raise _which_column(part.path, body)
    return None


def _which_column(path: Path, rows: Sequence[Row]) -> KioskError:
    widest = max(rows[:20], key=len)
    return KioskError(
        _(
            "{file} has words in more than one column ({example}). Say which column "
            'holds the list, or "all" (--column).',
            file=path,
            example=" | ".join(widest[:4])[:80],
        )
    )


def _sample_rows(part: Part, split: Splitter) -> list[Row]:
    return [row[:_SAMPLE_COLUMNS] for row in islice(split(part.lines()), _SAMPLE_ROWS)]


def _sample_lines(lines: Iterable[str]) -> list[str]:
    stripped = (line.strip(" ") for line in lines)
    written = (line for line in stripped if line and not line.startswith("#"))
    sample = list(islice(written, _SAMPLE_ROWS))
    # Skip the first lines: they may be titles, which would skew the guess for a short list.
    return sample[min(10, len(sample) // 3) :] if len(sample) > 4 else sample


def _likely_delimiters(lines: Sequence[str]) -> list[str]:
    """Returns the possible delimiters, likeliest first.

    The likeliest is the one that usually comes earliest in a line. One that comes later may be
    punctuation inside a cell.
    """
    firsts = Counter(found[0] for line in lines if (found := _DELIMITER.search(line)))
    common = [delimiter for delimiter in _DELIMITERS if _are_common(delimiter, lines)]
    return sorted(common, key=lambda delimiter: firsts[delimiter] <= firsts.total() / 2)


def _are_common(signs: str, lines: Sequence[str]) -> bool:
    count = sum(any(sign in line for sign in signs) for line in lines)
    return count > len(lines) / 2 or count >= max(4, len(lines) / 4)


def _split_as_csv(delimiter: str, path: Path, lines: Iterable[str]) -> Iterator[Row]:
    return (cells for _number, cells in csv_text.rows(lines, delimiter, path))


def _split_at_gaps(lines: Iterable[str]) -> Iterator[Row]:
    return (_BETWEEN_GAPS.findall(line) for line in lines)


def _split_odd_lines(case: str | None, lines: Iterable[str]) -> Iterator[Row]:
    """Splits lines into cells, for a list that has one word per line.

    Most lines give a single cell. A line that also has a meaning or a delimiter is split there.
    """
    for line in lines:
        if line.isalpha():
            yield [line]
        else:
            yield cut_off_meaning(line, case) or filled([*map(str.strip, _DELIMITER.split(line))])
