"""Identifies a table's columns by the headers that people give them."""

import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from kiosk.engine.messages import quoted
from kiosk.engine.notation import drop_accents
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _

_STREET, _HOUSE_NUMBER = {"straat", "straatnaam", "street"}, {"nr", "no", "nummer", "number"}


def plain(text: str) -> str:
    """Drops case, accents, spaces and punctuation: ``Coördinaat:`` becomes ``coordinaat``."""
    text = drop_accents(unicodedata.normalize("NFKC", text)).casefold().strip()
    return re.sub(r"[\W_]", "", text) or text


@dataclass(frozen=True)
class Columns:
    """The columns that one kind of table has, such as a member list, and how to recognise them.

    `headers` maps each column to the headers that people may give it, best first. For example, if a
    file has both ``Lidnummer`` and ``Nr``, then ``Lidnummer`` is the member's number. Headers that
    are equally good share one string, with spaces between them. A header that fits two columns is
    given to the column that is listed first.
    """

    headers: Mapping[str, Sequence[str]]
    # The columns that a table must have. Each entry lists alternatives, of which one is enough. Its
    # key is the name to use in the error message, not yet translated.
    required: Mapping[str, Sequence[str]]
    # Matches numbered headers, such as "Turn 7". The pattern's capture group names the column.
    numbered: re.Pattern[str] | None = None
    # A function that merges a two-line header into one line. It takes the file's first lines and
    # returns them merged. The default changes nothing.
    join_header: Callable[[Sequence[Sequence[str]]], Sequence[Sequence[str]]] = list

    def lacking(self, cells: Sequence[str]) -> list[str]:
        found = self._candidates(cells)
        return [title for title, group in self.required.items() if found.keys().isdisjoint(group)]

    def count_in(self, cells: Sequence[str]) -> int:
        """Counts the cells that are known headers.

        Numbered headers such as "7" are not counted, since a data row holds numbers too.
        """
        return len(self._candidates(cells).keys() & self.headers.keys())

    def positions(self, cells: Sequence[str]) -> dict[str, int]:
        found = self._candidates(cells)
        for first, *others in found.values():
            if others:
                raise KioskError(
                    _(
                        "The columns {first} and {second} mean the same; rename or remove one.",
                        first=quoted(cells[first]),
                        second=quoted(cells[others[0]]),
                    )
                )
        return {column: positions[0] for column, positions in found.items()}

    def _candidates(self, cells: Sequence[str]) -> dict[str, list[int]]:
        plain_headers = [_header(cell) if cell else "" for cell in cells]
        # Collect the headers that no column has taken yet. Skip "Nr" after "Straat" (street), where
        # it is a house number.
        free = {
            position: header
            for position, (before, header) in enumerate(pairwise(["", *plain_headers]))
            if header and not (before in _STREET and header in _HOUSE_NUMBER)
        }
        found: dict[str, list[int]] = {}
        for position, cell in enumerate(cells):
            if self.numbered and (
                match := self.numbered.fullmatch(unicodedata.normalize("NFKC", cell))
            ):
                found.setdefault(match[1], []).append(position)
        for column, groups in self.headers.items():
            for group in map(str.split, groups):
                if positions := [position for position, header in free.items() if header in group]:
                    found[column] = positions
                    free = {each: free[each] for each in free if each not in positions}
                    break
        return found


def _header(cell: str) -> str:
    """Normalises a header, and drops a remark in brackets as in ``Naam (verplicht)``."""
    # Reduce any header with a percent sign to "%". Otherwise "Totaal %" would lose its sign, and be
    # taken for the column "Totaal".
    if "%" in cell:
        return "%"
    return plain(re.sub(r"(?<=\w)\s*\([^()]*\)\s*$", "", cell[:100]))
