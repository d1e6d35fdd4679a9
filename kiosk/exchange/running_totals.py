"""Recognises a results table that has running totals, and works out each turn's points."""

from collections.abc import Sequence
from dataclasses import replace

from kiosk.support.errors import KioskError
from kiosk.support.i18n import _
from kiosk.tables.rows import Row

# A running total never goes down, but points per turn may also keep rising by chance. It no longer
# counts as chance once a player's numbers rise this many times.
_RISES_THAT_ARE_NO_CHANCE = 8


def are_running_totals(rows: Sequence[tuple[Sequence[int], int | None]]) -> bool:
    """Whether columns with headers such as "1" or "Beurt 1" hold running totals.

    `rows` has each player's numbers in the order of the turns, and their total if it is given.
    """
    if any(list(numbers) != sorted(numbers) for numbers, _total in rows):
        return False
    telling = [
        (numbers, total)
        for numbers, total in rows
        if total is not None and numbers and sum(numbers) != numbers[-1]
    ]
    if telling and all(total == numbers[-1] for numbers, total in telling):
        return True
    if any(total == sum(numbers) for numbers, total in telling):
        return False
    return any(len(set(numbers)) > _RISES_THAT_ARE_NO_CHANCE for numbers, _total in rows)


def as_points(row: Row, totals: dict[str, int | None]) -> Row:
    """Returns the row with its running totals turned into points per turn.

    For example, 20, 50, 65 becomes 20, 30, 15. `totals` has the running total in each turn's
    column, in turn order. None stands for an unknown total, which the file writes as "?".
    """
    cells = dict(row.cells)
    before: int | None = 0
    for column, total in totals.items():
        if total is None or before is None:
            cells[column] = "?"
        elif total < before:
            raise KioskError(
                _("The running total goes down in column {column}.", column=row.headers[column])
            )
        else:
            cells[column] = str(total - before)
        before = total
    # If the row has no total, use the last running total. Adding up the turns would not do, because
    # the points of a turn marked "?" are unknown.
    if before and not cells.get("total"):
        cells["total"] = str(before)
    return replace(row, cells=cells)
