"""The choices that a club has in how its list is read."""

from dataclasses import dataclass
from enum import StrEnum

from kiosk.support.errors import KioskError
from kiosk.support.i18n import _

SHORTEST, LONGEST = 2, 21
EVERY_COLUMN = 0


class Capitals(StrEnum):
    """Whether an entry with a capital letter is left out as a name, or kept as a word."""

    # If the list is in lower case, an entry with a capital is left out as a name or an
    # abbreviation. In any other list it is kept as a word.
    AUTO = "auto"
    NAMES = "names"
    WORDS = "words"


@dataclass(frozen=True)
class ReadingOptions:
    # If true, reünie is imported as REUNIE. If false, words with accents are left out.
    accents: bool = True
    # If true, auto's and mee-eten are imported as AUTOS and MEEETEN. If false, they are left out.
    joined: bool = False
    shortest: int = SHORTEST
    longest: int = 15
    capitals: Capitals = Capitals.AUTO
    # The column with the words, counted from 1, or EVERY_COLUMN. None means detect it.
    column: int | None = None

    def __post_init__(self) -> None:
        if not SHORTEST <= self.shortest <= self.longest <= LONGEST:
            raise KioskError(
                _(
                    "Give lengths from {least} to {most} letters, the shortest first.",
                    least=SHORTEST,
                    most=LONGEST,
                )
            )


def parse_column(text: str) -> int | None:
    """Parses a column given as a number, a spreadsheet letter or "all". Empty text gives None."""
    text = text.strip().upper()
    if not text:
        return None
    if text in ("ALL", "ALLE"):
        return EVERY_COLUMN
    if len(text) == 1 and "A" <= text <= "Z":
        return ord(text) - ord("A") + 1
    if text.isdecimal() and len(text) < 4 and int(text):
        return int(text)
    raise KioskError(_('Give the column as a number, a letter or "all".'))
