"""Assigns table numbers, keeping players of the same club apart."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from itertools import count, islice

from kiosk.club.members import alphabetical
from kiosk.store.entrants import Entrant


def with_tables(entrants: Sequence[Entrant], reserved: Collection[int] = ()) -> list[Entrant]:
    """Gives the lowest free tables to the entrants whose `table` is 0.

    Returns all entrants in their original order. The `reserved` tables are not given out.
    """
    club_at = {each.table: each.club for each in entrants if each.table and not each.is_withdrawn}
    waiting: dict[str, list[int]] = {}
    for index, entrant in enumerate(entrants):
        if not entrant.table:
            waiting.setdefault(entrant.club, []).append(index)
    to_seat = sum(map(len, waiting.values()))
    taken = {*club_at, *reserved}
    free = list(islice((table for table in count(1) if table not in taken), to_seat))
    seated = list(entrants)
    last_table: dict[str, int] = {}
    for table in free:
        neighbours = {club_at.get(table - 1), club_at.get(table + 1)} - {""}
        left = {club: len(players) for club, players in waiting.items() if players}
        tables_since = {club: table - last_table.get(club, -to_seat) for club in left}
        club = _next_club(left, tables_since, neighbours)
        index = waiting[club].pop(0)
        seated[index] = replace(entrants[index], table=table)
        club_at[table], last_table[club] = club, table
    return seated


def sorted_by_name(entrants: Iterable[Entrant]) -> list[Entrant]:
    return sorted(entrants, key=lambda entrant: (alphabetical(entrant.name), entrant.table))


def _next_club(
    left: dict[str, int], tables_since: dict[str, int], neighbours: set[str | None]
) -> str:
    """Picks the club for the next table.

    `left` maps each club to its number of unseated players.
    """
    allowed = [club for club in left if club not in neighbours] or list(left)
    largest = max(allowed, key=left.__getitem__)
    # If one club has over half of the unseated players, it must get this table. Otherwise two of
    # its players would end up as neighbours.
    if 2 * left[largest] > sum(left.values()):
        return largest
    return max(allowed, key=lambda club: left[club] * tables_since[club])
