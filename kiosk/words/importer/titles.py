"""Finding the title and the column names above a list, so that they are not taken for words."""

import re
from collections.abc import Sequence

from kiosk.words.importer.cells import (
    Row,
    are_sorted,
    case_of,
    filled,
    is_wordlike,
    sort_key,
    usual_case,
)

_MOST_TITLE_ROWS = 12
_ROWS_TO_COMPARE = 200
_WORD_COLUMN = re.compile(
    r"(?:scrabble|tref)?(?:woord(?:en|vorm)?|words?|wurd(?:en)?|mots?)\W*\d*", re.IGNORECASE
)
_LIST_NAME = re.compile(r"(?:woorden|word ?|wurd)l(?:ij|i)st\b|\bswl\b", re.IGNORECASE)


def word_columns(header: Row) -> list[int]:
    """The columns that are headed "Woord" or the like."""
    return [place for place, cell in enumerate(header) if _WORD_COLUMN.fullmatch(cell)]


def is_comment(row: Row) -> bool:
    return bool(row) and row[0].startswith(("#", "//"))


def is_heading(row: Row) -> bool:
    """Whether a row looks like a heading, such as "Words of 3 letters".

    A heading is short, and has a number in it or ends with a colon.
    """
    return 0 < len(row) <= 6 and (row[-1].endswith(":") or any(map(str.isdigit, row)))


def title_rows(sample: Sequence[Row], *, spreadsheet: bool) -> int:
    """How many rows stand above the first word of the list."""
    for place, row in enumerate(sample):
        if not _has_words(row):
            continue
        if place >= _MOST_TITLE_ROWS or not _is_title(row, sample[place + 1 :], spreadsheet):
            return place
        if _is_header(row, spreadsheet):
            return place + 1
    return 0


def _has_words(row: Row) -> bool:
    return any(map(is_wordlike, row)) and not is_comment(row)


def _is_header(row: Row, spreadsheet: bool) -> bool:
    return spreadsheet and bool(word_columns(row)) and len(filled(row)) > 1


def _is_title(row: Row, below: Sequence[Row], spreadsheet: bool) -> bool:
    below = below[:_ROWS_TO_COMPARE]
    body = [each for each in below if _has_words(each)]
    if not body:
        return _is_header(row, spreadsheet)
    # Leave the next few rows out of the comparison, since they may be part of the title too.
    body = body[min(3, len(body) // 3) :]
    cells = filled(row)
    names_the_list = bool(_LIST_NAME.search(" ".join(row)))
    is_named = names_the_list or bool(word_columns(row))
    if names_the_list and len(cells) == 1:
        return True
    if (is_named and spreadsheet and len(row) <= 3) or _stands_above_numbers(row, body):
        return True

    # One sign is not enough to call this row a title: WOORD may be a title, or a real word. It
    # takes at least two of the signs below, including a strong one.
    first, firsts_below = _first_word(row), [_first_word(each) for each in body]
    has_other_case = usual_case(firsts_below) not in (None, case_of(first))
    is_written_as_a_sentence = len(cells) > 1 and any(case_of(c) != case_of(first) for c in cells)
    has_initial_capitals = len(cells) > 1 and all(case_of(cell) == "mixed" for cell in cells)
    strong_signs = [
        is_named,
        _starts_with_the_only_gap(below, len(body)),
        has_other_case and (is_written_as_a_sentence or has_initial_capitals),
        _has_digit(row) and not any(map(_has_digit, body)),
    ]
    weak_signs = [
        has_other_case,
        are_sorted(firsts_below) and sort_key(first) > sort_key(firsts_below[0]),
        _has_other_width(row, body),
    ]
    return any(strong_signs) and sum(strong_signs) + sum(weak_signs) >= 2


def _stands_above_numbers(row: Row, body: Sequence[Row]) -> bool:
    """Whether the row has a word above a column of numbers."""
    return any(
        is_wordlike(cell) and all(len(each) > place and each[place][:1].isdigit() for each in body)
        for place, cell in enumerate(row[:50])
    )


def _starts_with_the_only_gap(rows: Sequence[Row], rows_with_words: int) -> bool:
    """Whether the first of `rows` is blank and almost no later row is.

    Such a gap suggests that a title stands above it.
    """
    return _is_blank(rows[0]) and sum(map(_is_blank, rows[2:])) <= 1 + rows_with_words / 50


def _has_other_width(row: Row, body: Sequence[Row]) -> bool:
    """Whether all rows in `body` have the same number of cells, and `row` has another number."""
    # Ignore the last row, which is often shorter in a list that is laid out in columns.
    widths = {len(filled(each)) for each in body[:-1]}
    return len(body) > 3 and len(widths) == 1 and len(filled(row)) not in widths


def _first_word(row: Row) -> str:
    return next(filter(is_wordlike, row))


def _is_blank(row: Row) -> bool:
    """Whether a row has no letters or digits: it is empty, or it underlines a title."""
    return not any(character.isalnum() for cell in row for character in cell)


def _has_digit(row: Row) -> bool:
    return any(character.isdigit() for cell in row for character in cell)
