"""Language-independent tests on cells: whether they look like words, are sorted, and so on."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from kiosk.engine.notation import drop_accents

Row = list[str]

_QUOTES = '"\u201c\u201d\u201e\u00ab\u00bb[]'
# Matches a remark after a word, or a mark such as the * that some lists put after new words.
_REMARK = re.compile(r"\s+(?:\(.*\)|#.*)$|[*+#\u2020:]+$")
# Longer cells are not searched for a remark: that would be slow, and they hold no word anyway.
_LONGEST_WITH_REMARK = 200
_WORDLIKE = re.compile(r"['-]?[^\W\d_]+(?:['-][^\W\d_]+)*'?")


def bare(cell: str) -> str:
    """Returns the cell without surrounding quotes and trailing remarks."""
    if cell.isalpha():
        return cell
    cell = cell.strip().strip(_QUOTES + ",; ")
    if len(cell) > 2 and cell[0] in "'\u2018" and cell[-1] in "'\u2019":
        cell = cell[1:-1]
    return _REMARK.sub("", cell) if len(cell) < _LONGEST_WITH_REMARK else cell


def is_wordlike(cell: str) -> bool:
    return bool(_WORDLIKE.fullmatch(drop_accents(bare(cell))))


def filled(row: Row) -> Row:
    return [cell for cell in row if cell]


def sort_key(cell: str) -> str:
    return drop_accents(bare(cell)).upper()


def are_sorted(cells: Sequence[str]) -> bool:
    """Whether at least 90% of the cells are in order, alphabetically or by length.

    Some may be out of order, since programs disagree on how accents and hyphens sort.
    """
    keys = [sort_key(cell) for cell in cells]
    by_alphabet = sum(a <= b for a, b in pairwise(keys))
    by_length = sum((len(a), a) <= (len(b), b) for a, b in pairwise(keys))
    return len(keys) > 2 and max(by_alphabet, by_length) >= 0.9 * (len(keys) - 1)


def variety(cells: Sequence[str]) -> float:
    """Returns the fraction of the cells that are distinct.

    It is 1 for a column of words, and near 0 for a column of labels such as "noun" and "verb".
    """
    return len(set(cells)) / len(cells)


def case_of(cell: str) -> str:
    if cell.islower():
        return "small"
    return "capitals" if cell.isupper() else "mixed"


def usual_case(cells: Sequence[str]) -> str | None:
    """Returns the letter case that at least three quarters of the cells share, or None."""
    for case, count in Counter(map(case_of, cells)).most_common(1):
        if count >= 0.75 * len(cells):
            return case
    return None
