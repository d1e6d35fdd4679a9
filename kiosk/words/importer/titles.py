"""Telling the title and the column names above a list from its first words."""

import re
from collections.abc import Sequence

from kiosk.words.importer.cells import are_sorted, case_of, is_wordlike, sort_key, usual_case
from kiosk.words.importer.rows import Row

_MOST_TITLE_ROWS = 12
_WORD_COLUMN = re.compile(
    r"(?:scrabble|tref)?(?:woord(?:en|vorm)?|words?|wurd(?:en)?|mots?)\W*\d*", re.IGNORECASE
)
_LIST_NAME = re.compile(r"(?:woorden|word ?|wurd)l(?:ij|i)st\b|\bswl\b", re.IGNORECASE)


def word_columns(header: Row) -> list[int]:
    return [place for place, cell in enumerate(header) if _WORD_COLUMN.fullmatch(cell)]


def is_comment(row: Row) -> bool:
    return bool(row) and row[0].startswith(("#", "//"))


def is_heading(row: Row) -> bool:
    """Such as "Words of 3 letters", between lines that are full of words."""
    return 0 < len(row) <= 6 and (row[-1].endswith(":") or any(map(str.isdigit, row)))


def title_rows(sample: Sequence[Row], *, spreadsheet: bool) -> int:
    """How many rows stand above the list. WOORD is a word too, so one sign is not enough."""
    for place, row in enumerate(sample):
        if is_comment(row) or not any(map(is_wordlike, row)):
            continue
        if place >= _MOST_TITLE_ROWS or not _is_title(row, sample[place + 1 :], spreadsheet):
            return place
        if _is_header(row, spreadsheet):
            return place + 1
    return 0


def _is_header(row: Row, spreadsheet: bool) -> bool:
    return spreadsheet and bool(word_columns(row)) and sum(map(bool, row)) > 1


def _is_title(row: Row, below: Sequence[Row], spreadsheet: bool) -> bool:
    body = [each for each in below[:200] if any(map(is_wordlike, each)) and not is_comment(each)]
    if not body:
        return _is_header(row, spreadsheet)
    # The first rows below may be part of the title.
    body = body[min(3, len(body) // 3) :]
    filled = [cell for cell in row if cell]
    named = bool(word_columns(row) or _LIST_NAME.search(" ".join(row)))
    is_name_alone = len(filled) == 1 and bool(_LIST_NAME.search(filled[0]))
    if is_name_alone or (named and spreadsheet and len(row) <= 3) or _names_numbers(row, body):
        return True
    first, firsts = _first_word(row), [_first_word(each) for each in body]
    odd_case = usual_case(firsts) not in (None, case_of(first))
    strong = [
        named,
        _is_blank(below[0]) and sum(map(_is_blank, below[2:200])) <= 1 + len(body) / 50,
        len(filled) > 1 and odd_case and len(set(map(case_of, filled))) > 1,
        len(filled) > 1 and all(case_of(cell) == "mixed" for cell in filled) and odd_case,
        _has_digit(row) and not any(map(_has_digit, body)),
    ]
    weak = [
        odd_case,
        are_sorted(firsts) and sort_key(first) > sort_key(firsts[0]),
        len({sum(map(bool, each)) for each in body[:-1]} | {len(filled)}) == 2 and len(body) > 3,
    ]
    return any(strong) and sum(strong) + sum(weak) >= 2


def _names_numbers(row: Row, body: Sequence[Row]) -> bool:
    """Whether the row has a word above a column of numbers."""
    return any(
        is_wordlike(cell) and all(len(each) > place and each[place][:1].isdigit() for each in body)
        for place, cell in enumerate(row[:50])
    )


def _first_word(row: Row) -> str:
    return next(filter(is_wordlike, row))


def _is_blank(row: Row) -> bool:
    """Empty, or a line that underlines a title."""
    return not any(character.isalnum() for cell in row for character in cell)


def _has_digit(row: Row) -> bool:
    return any(character.isdigit() for cell in row for character in cell)
