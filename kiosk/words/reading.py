"""The playable words in a text file with one entry a line."""

import io
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from kiosk.engine.notation import drop_accents
from kiosk.errors import KioskError
from kiosk.i18n import _

_WORD = re.compile(r"[A-Za-z]{2,21}")
_COLUMNS = re.compile(r"[\t;,]|/[A-Za-z]")


def playable_words(text: str, path: Path) -> set[str]:
    """Capitals without accents. Entries with a hyphen, apostrophe, space or digit are left out.

    In a list of small letters, an entry with a capital is a name or an abbreviation and is left
    out too. A list that is written in capitals says nothing of the kind.
    """
    small: set[str] = set()
    capitalised: set[str] = set()
    others: Counter[str] = Counter()
    for entry in _entries(text):
        if _WORD.fullmatch(entry):
            (small if entry.islower() else capitalised).add(entry.upper())
        else:
            others["columns" if _COLUMNS.search(entry) else "unplayable"] += 1
    count = len(small) + len(capitalised)
    if not count or others.total() > count or others["columns"] > count / 10:
        raise KioskError(_("{file} is not a list with one word a line.", file=path))
    return small if len(small) > len(capitalised) else small | capitalised


def _entries(text: str) -> Iterator[str]:
    for line in io.StringIO(text):
        # A spreadsheet adds quotes and empty cells.
        entry = line.strip(' \t\n";,')
        if entry and not entry.startswith("#"):
            yield drop_accents(entry)
