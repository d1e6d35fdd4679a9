"""How names and labels are written in a list of members or of entrants."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable

from kiosk.exchange.member_columns import FIRST_NAMES
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _
from kiosk.tables.columns import plain
from kiosk.tables.rows import Row
from kiosk.tables.table import TableFile
from kiosk.tables.textfiles import EXCEL_ENCODINGS, decode
from kiosk.tables.workbooks import is_workbook

_WORD = re.compile(r"[^\W\d_]{2,}")
_WORD_IN_BYTES = re.compile(rb"[A-Za-z\x80-\xff]+")


def whole_name(row: Row) -> str:
    first_names = [text for text in map(row.text, FIRST_NAMES) if text]
    first = first_names[0] if first_names else ""
    infix, last, name = row.text("infix"), row.text("last"), row.text("name")
    if name and last:
        # If there is a surname column, the "Naam" (name) column holds the first name or the whole
        # name.
        if plain(last) in plain(name) and " " in name:
            return name
        is_only_initials = first == row.text("initials")
        return _joined(name if is_only_initials else first, infix, last)
    # If there is a first-name column, "Naam" holds the whole name or, in Flemish lists, the
    # surname.
    whole = name.casefold()
    for part in map(str.casefold, first_names):
        if whole.startswith(part + " ") or whole.endswith(" " + part):
            return name
    return _joined(first, infix, last or name)


def _joined(*parts: str) -> str:
    return " ".join(part for part in parts if part)


def usual_spellings(labels: Iterable[str | None]) -> dict[str | None, str | None]:
    """Maps each club, team or category name to its usual spelling in the file.

    For example, ``ronse`` and ``Ronse.`` become ``Ronse``.
    """
    counts = Counter(label for label in labels if label is not None)

    def bare(label: str) -> str:
        return unicodedata.normalize("NFKC", label).rstrip(".")

    def oddness(label: str) -> tuple[int, bool, bool]:
        """A sort key: the most frequent spelling comes first.

        In a tie, "Ronse" comes before "Ronse." and "ronse".
        """
        return -counts[label], label != bare(label), not label.istitle()

    usual: dict[str, str] = {}
    spellings: dict[str | None, str | None] = {None: None}
    for label in sorted(counts, key=oddness):
        spellings[label] = usual.setdefault(bare(label).casefold(), label)
    return spellings


def refuse_misread_names(file: TableFile, known_names: Iterable[str]) -> None:
    """Refuses a text file if a wrong guess at its encoding garbles a name, as AndrÄ for André.

    A CSV file does not state its encoding, and a short file gives little to guess from. A guess is
    wrong if the file's bytes hold one of `known_names`, but the decoded text does not.
    """
    if is_workbook(file.content) or file.content.isascii():
        return
    in_bytes = set(_WORD_IN_BYTES.findall(file.content))
    words = (word for name in known_names for word in _WORD.findall(f"{name} {name.upper()}"))
    in_the_file = [
        word
        for word in words
        if not word.isascii()
        if any(word.encode(encoding, "replace") in in_bytes for encoding in EXCEL_ENCODINGS)
    ]
    as_read = set(_WORD.findall(decode(file.content, file.path))) if in_the_file else set()
    for word in in_the_file:
        if word not in as_read:
            raise KioskError(
                _(
                    "The accents in {file} cannot be read with certainty: {name} would be spelt"
                    " differently. Save the file as a workbook or as CSV UTF-8.",
                    file=file.path,
                    name=word,
                )
            )
