"""Where the words stand in a text: one a line, in one column of a table, or several a line."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from kiosk.support.errors import KioskError
from kiosk.support.i18n import _
from kiosk.words.importer.cells import are_sorted, is_wordlike, usual_case, variety
from kiosk.words.importer.rows import DELIMITERS, GAPS, WHOLE_LINE, Progress, Row, lines, rows
from kiosk.words.importer.titles import is_comment, is_heading, title_rows, word_columns
from kiosk.words.options import EVERY_COLUMN
from kiosk.words.report import Reason, Report

_SAMPLE_ROWS, _SAMPLE_COLUMNS = 1000, 60
# A column with no more values than this, often repeated, holds word classes or the like.
_MOST_CLASSES = 30


@dataclass(frozen=True)
class Layout:
    delimiter: str
    title_rows: int
    # Counted from 0. None is all of them, except for `unused`.
    columns: frozenset[int] | None
    unused: frozenset[int] = frozenset()

    def entries(self, text: str, path: Path, report: Report, progress: Progress) -> Iterator[str]:
        for place, row in enumerate(rows(lines(text, path, progress), self.delimiter, path)):
            if place < self.title_rows or is_comment(row) or self._is_heading(row):
                if any(row):
                    report.leave_out(Reason.TITLE, " ".join(row))
                continue
            for column, cell in enumerate(row):
                if not cell:
                    continue
                if column not in self.unused if self.columns is None else column in self.columns:
                    yield cell
                else:
                    report.leave_out(Reason.BESIDE, cell)

    def _is_heading(self, row: Row) -> bool:
        is_all_words = self.delimiter == GAPS and self.columns is None and not self.unused
        return is_all_words and is_heading(row)


ONE_A_LINE = Layout(WHOLE_LINE, 0, frozenset({0}))


def find_layout(text: str, path: Path, column: int | None, *, spreadsheet: bool) -> Layout | None:
    """None if the text is no list. Where two readings are likely, the error asks for a column."""
    for delimiter in _likely_delimiters(text, path):
        every_row = rows(lines(text, path), delimiter, path)
        sample = [row[:_SAMPLE_COLUMNS] for row in islice(every_row, _SAMPLE_ROWS)]
        titles = title_rows(sample, spreadsheet=spreadsheet)
        if column == EVERY_COLUMN:
            return Layout(delimiter, titles, None)
        if column or delimiter == WHOLE_LINE:
            return Layout(delimiter, titles, frozenset({(column or 1) - 1}))
        header = next((row for row in reversed(sample[:titles]) if any(row)), [])
        body = [row for row in sample[titles:] if any(row) and not is_comment(row)]
        if delimiter == GAPS and sum(map(is_heading, body)) <= len(body) / 2:
            body = [row for row in body if not is_heading(row)]
        table = _Table(body)
        if not table.candidates:
            continue
        named = [place for place in word_columns(header) if place in table.wordy]
        if delimiter != GAPS and named and sum(map(bool, header)) > 1:
            return Layout(delimiter, titles, frozenset(named))
        if table.is_all_words(loose=delimiter == GAPS):
            return Layout(delimiter, titles, None, table.unused())
        if table.has_one_column_of_words(loose=delimiter == GAPS):
            return Layout(delimiter, titles, frozenset(table.candidates[:1]))
        if len(table.candidates) > 1 and variety(table.columns[table.candidates[0]]) > 0.8:
            raise KioskError(
                _(
                    "{file} has words in more than one column ({example}). Say which column "
                    'holds the list, or "all" (--column).',
                    file=path,
                    example=" | ".join(max(table.rows[:20], key=len)[:4])[:80],
                )
            )
    return None


def _likely_delimiters(text: str, path: Path) -> Iterator[str]:
    written = (line.strip(" ") for line in lines(text, path))
    sample = list(islice((line for line in written if line and line[0] != "#"), _SAMPLE_ROWS))
    # Titles would outvote a short list.
    sample = sample[min(10, len(sample) // 3) :]

    def are_common(signs: str) -> bool:
        count = sum(any(sign in line for sign in signs) for line in sample)
        return count > len(sample) / 2 or count >= max(4, len(sample) / 4)

    yield from filter(are_common, DELIMITERS)
    yield GAPS if are_common(DELIMITERS + " ") else WHOLE_LINE


class _Table:
    def __init__(self, body: Sequence[Row]) -> None:
        self.rows = body
        self.columns = [
            [row[place] for row in body if place < len(row) and row[place]]
            for place in range(max(map(len, body), default=0))
        ]
        self.wordy = [
            place
            for place, cells in enumerate(self.columns)
            if sum(map(is_wordlike, cells)) > len(cells) / 2
        ]
        varied = [place for place in self.wordy if variety(self.columns[place]) > 0.4]
        # The small letters beside a word in capitals explain it.
        if varied and usual_case(self.columns[varied[0]]) == "capitals":
            varied = [
                place for place in varied if usual_case(self.columns[place]) in ("capitals", None)
            ]
        many = [place for place in self.wordy if len(set(self.columns[place])) > _MOST_CLASSES]
        self.candidates = varied or many[:1]

    def is_all_words(self, *, loose: bool) -> bool:
        """`loose` is for cells that only spaces part."""
        if len(self.candidates) < 2:
            return False
        chosen = [self.columns[place] for place in self.candidates]
        across = [row[p] for row in self.rows for p in self.candidates if p < len(row) and row[p]]
        if are_sorted(across) or all(are_sorted(cells) for cells in chosen if len(cells) > 2):
            return variety(across) > 0.4
        if variety(across) < 0.8 or (len(self.rows) >= 8 and are_sorted(chosen[0])):
            return False
        return loose or len(chosen) > 2

    def has_one_column_of_words(self, *, loose: bool) -> bool:
        first = self.columns[self.candidates[0]]
        if not loose:
            return len(self.candidates) == 1
        # Each word's explanation uses the same small words again; so does running text, but
        # that has them at the start of its lines too.
        rest = [cell for place in self.candidates[1:] for cell in self.columns[place]]
        is_list = self.candidates[0] == self.wordy[0] and (
            variety(first) > 0.9 or are_sorted(first)
        )
        return is_list and (not rest or (variety(rest) < 0.8 and are_sorted(first)))

    def unused(self) -> frozenset[int]:
        """Well-filled columns of something else, such as row numbers."""
        return frozenset(
            place
            for place, cells in enumerate(self.columns)
            if place not in self.candidates and len(cells) >= max(3, len(self.rows) / 2)
        )
