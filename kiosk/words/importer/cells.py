"""What can be said of a few cells without knowing the language."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from kiosk.engine.notation import drop_accents

_QUOTES = '"\u201c\u201d\u201e\u00ab\u00bb[]'
# A remark, or the mark with which a list points at a new word.
_AFTERWORD = re.compile(r"\s+(?:\(.*\)|#.*)$|[*+#\u2020:]+$")
_WORDLIKE = re.compile(r"['-]?[^\W\d_]+(?:['-][^\W\d_]+)*'?")


def bare(cell: str) -> str:
    """Without the quotes and remarks around it."""
    if cell.isalpha():
        return cell
    cell = cell.strip().strip(_QUOTES + ",; ")
    if len(cell) > 2 and cell[0] in "'\u2018" and cell[-1] in "'\u2019":
        cell = cell[1:-1]
    return _AFTERWORD.sub("", cell) if len(cell) < 200 else cell


def is_wordlike(cell: str) -> bool:
    return bool(_WORDLIKE.fullmatch(drop_accents(bare(cell))))


def sort_key(cell: str) -> str:
    return drop_accents(bare(cell)).upper()


def are_sorted(cells: Sequence[str]) -> bool:
    """Nearly: programs disagree about accents, and some lists go by length first."""
    steps = [a <= b or len(a) < len(b) for a, b in pairwise(map(sort_key, cells))]
    return len(steps) >= 2 and sum(steps) >= 0.9 * len(steps)


def variety(cells: Sequence[str]) -> float:
    """1 if all differ; near 0 for a column of word classes."""
    return len(set(cells)) / len(cells)


def case_of(cell: str) -> str:
    return "small" if cell.islower() else "capitals" if cell.isupper() else "mixed"


def usual_case(cells: Sequence[str]) -> str | None:
    for case, count in Counter(map(case_of, cells)).most_common(1):
        if count >= 0.75 * len(cells):
            return case
    return None
