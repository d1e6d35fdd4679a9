"""A document as plain tables. The PDF, workbook, CSV and web pages are all made from it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property

from kiosk.engine.game import Game
from kiosk.support.i18n import percent, short_date

# A float in a cell is always a percentage.
Cell = str | int | float | date | None


@dataclass(frozen=True)
class Link:
    """A cell that names a member or a game. On the website it can link to their page."""

    text: str
    kind: str
    id: int


@dataclass(frozen=True)
class Listing:
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[Cell | Link]]
    note: str = ""
    # If true, this table starts on a new page in a PDF, so that the club can hang it up separately.
    has_own_pages: bool = False

    @cached_property
    def numeric_columns(self) -> set[int]:
        cells = (cell for row in self.rows for cell in enumerate(row))
        return {column for column, cell in cells if isinstance(cell, int | float)}

    def without_empty_columns(self) -> "Listing":
        used = [
            column
            for column in range(len(self.header))
            if not self.rows or any(row[column] not in (None, "") for row in self.rows)
        ]
        rows = [[row[column] for column in used] for row in self.rows]
        return replace(self, header=[self.header[column] for column in used], rows=rows)


@dataclass(frozen=True)
class Document:
    title: str
    subtitle: str
    club: str
    listings: Sequence[Listing]
    # A prominent notice for the reader, such as that the game was simulated.
    warning: str = ""
    # The game whose board is shown.
    board_of: Game | None = None


def shown(cell: Cell | Link) -> str:
    match cell:
        case None:
            return ""
        case Link():
            return cell.text
        case float():
            return percent(cell)
        case date():
            return short_date(cell)
        case _:
            return str(cell)
