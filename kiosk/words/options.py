"""The choices that a club has in how its list is read."""

from dataclasses import dataclass
from enum import StrEnum

from kiosk.support.errors import KioskError
from kiosk.support.i18n import _

SHORTEST, LONGEST = 2, 21
EVERY_COLUMN = 0


class Capitals(StrEnum):
    """Whether an entry with a capital is a name, to be left out, or a word."""

    # A name or an abbreviation if the list is written in small letters, else a word.
    AUTO = "auto"
    NAMES = "names"
    WORDS = "words"


@dataclass(frozen=True)
class ReadingOptions:
    # Take reünie as REUNIE; else leave it out.
    accents: bool = True
    # Take auto's and mee-eten as AUTOS and MEEETEN; else leave them out.
    joined: bool = False
    shortest: int = SHORTEST
    longest: int = 15
    capitals: Capitals = Capitals.AUTO
    # Counted from 1, or EVERY_COLUMN. None lets the reader find out.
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
    """A number, a spreadsheet's letter, "all", or nothing."""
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
