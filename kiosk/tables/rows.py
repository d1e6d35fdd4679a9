"""One row of a table. It parses numbers and yes/no answers in the ways that people write them."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal

from kiosk.engine.messages import quoted
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _
from kiosk.tables.columns import plain

YES = frozenset({"1", "x", "v", "y", "yes", "true", "j", "ja", "waar", "✓", "✔"})
NO = frozenset({"", "0", "-", "n", "no", "false", "nee", "neen", "onwaar"})

# Matches 7, 007, 7.0 and 1 000. It refuses 1.000 and 1,000, which may mean one or a thousand.
_WHOLE_NUMBER = re.compile(r"['#+]?0*([0-9]{1,6}|[0-9]{1,3} [0-9]{3})(?:[.,](?!000$)0*)?")
_WITH_EXPONENT = re.compile(r"[0-9](?:[.,][0-9]{1,15})?[eE]\+?0*[0-5]")
_TOTAL = re.compile(r"(?:tota+l|[ao]antal|ma(?:x|ks)imum)(?:[\s:.].*)?", re.IGNORECASE)
# Matches what a spreadsheet shows for a failed formula, or for a column that is too narrow.
SPREADSHEET_ERROR = re.compile(r"#(?:[A-Z][A-Z/0.]+[!?]|N/[AB]|##+)")
_FORMULA_START = ("=", "+", "-", "@")


def marked_as_text(text: str) -> str:
    """Prefixes an apostrophe if a spreadsheet would run the text as a formula.

    `Row` removes the apostrophe when the file is read back.
    """
    return f"'{text}" if text.startswith(_FORMULA_START) else text


@dataclass(frozen=True)
class Row:
    line: int
    # Maps column names to cell texts. A short row lacks the last columns.
    cells: Mapping[str, str]
    # Maps column names to their headers as written in the file.
    headers: Mapping[str, str]

    def text(self, column: str) -> str:
        text = self.cells.get(column, "")
        if SPREADSHEET_ERROR.fullmatch(text):
            raise KioskError(
                _("Column {column} holds the spreadsheet error {text}.", **self.quote(column))
            )
        was_marked = text.startswith("'") and text[1:].startswith(_FORMULA_START)
        return text[1:] if was_marked else text

    def number(self, column: str) -> int:
        text = unicodedata.normalize("NFKC", self.text(column))
        # Unwrap ="007", which some programs write to make Excel keep leading zeros.
        text = re.sub(r'^="(.*)"$', r"\1", text)
        if _WITH_EXPONENT.fullmatch(text):
            text = f"{Decimal(text.replace(',', '.')).normalize():f}"
        if found := _WHOLE_NUMBER.fullmatch(text):
            return int(found[1].replace(" ", ""))
        if not text:
            raise KioskError(_("Column {column} is empty.", column=self.headers[column]))
        raise KioskError(
            _("Column {column} needs a whole number, not {text}.", **self.quote(column))
        )

    def optional_number(self, column: str) -> int | None:
        return None if self.text(column) in ("", "-") else self.number(column)

    def flag(self, column: str) -> bool:
        answer = plain(self.text(column))
        if answer not in YES | NO:
            raise KioskError(
                _("Column {column} needs yes or no, not {text}.", **self.quote(column))
            )
        return answer in YES

    def is_total(self, number_column: str) -> bool:
        """Whether this is a totals row below the table, rather than data."""
        has_label = any(map(_TOTAL.fullmatch, self.cells.values()))
        return has_label and not self.cells.get(number_column, "")[:1].isdigit()

    def quote(self, column: str) -> dict[str, str]:
        """Returns the values for {column} and {text} in an error message about this cell."""
        return {"column": self.headers[column], "text": quoted(self.cells.get(column, ""))}
