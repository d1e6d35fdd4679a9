"""Reads the host's list of entrants."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from kiosk.club.members import LONGEST_TEXT, short_text
from kiosk.club.tournaments.entrant_list import (
    check_entrant_count,
    checked_entrant,
    checked_table,
)
from kiosk.engine.messages import quoted
from kiosk.exchange.entrant_columns import CATEGORY_HEADER, ENTRANT_COLUMNS, PRIVATE_HEADER
from kiosk.exchange.spellings import usual_spellings, whole_name
from kiosk.store.entrants import Entrant
from kiosk.support.errors import KioskError, at_line
from kiosk.support.i18n import _
from kiosk.tables.columns import plain
from kiosk.tables.rows import SPREADSHEET_ERROR, Row
from kiosk.tables.table import OTHER, Table, TableFile, read_table

_MOST_DETAILS = 30
# A category column has at most 20 distinct values, or 6 if they are all numbers. A column with more
# holds something else, such as ages or ratings.
_MOST_CATEGORIES, _MOST_NUMBERED_CATEGORIES = 20, 6
# Matches a team name that is only a letter or a number, such as "A" or "ploeg 2".
_TEAM_LETTER = re.compile(
    r"((ploeg|ploech|team) ?)?([A-Z]|\d{1,2}|[IV]{2,3})(e?[ -]?(ploeg|ploech|team))?", re.IGNORECASE
)
# The largest number of players in a real team.
_LARGEST_TEAM = 6


@dataclass(frozen=True)
class EntrantFile:
    entrants: list[Entrant]
    # The line number of each entrant.
    lines: list[int]
    # The headers of the extra columns that are kept.
    details: list[str]
    # The headers of the extra columns that are dropped, because they hold private data.
    private: list[str]


def read_entrants(file: TableFile) -> EntrantFile:
    table = read_table(file, ENTRANT_COLUMNS, with_others=True)
    with at_line(file.path, len(table.preamble) + 1):
        details, private = _further_columns(table)
    by_line = _entrants_by_line(table, details, file)
    entrants = _with_team_names(_in_usual_spellings(list(by_line.values()), details.values()))
    return EntrantFile(entrants, list(by_line), list(details.values()), private)


def looks_like_category(kind: str, entrants: Sequence[Entrant]) -> bool:
    values = {each.details[kind] for each in entrants if kind in each.details}
    most = _MOST_NUMBERED_CATEGORIES if all(map(str.isdigit, values)) else _MOST_CATEGORIES
    return _has_category_header(kind) and len(values) <= most


def _has_category_header(kind: str) -> bool:
    """Whether a header names a category, ignoring a remark in brackets as in "Reeks (A of B)"."""
    return bool(CATEGORY_HEADER.fullmatch(plain(kind.partition("(")[0])))


def _further_columns(table: Table) -> tuple[dict[str, str], list[str]]:
    """Sorts the extra columns into those to keep and those that hold private data.

    Returns a map from each kept column to its header, and a list of the private headers.
    """
    details: dict[str, str] = {}
    private = []
    for column, header in table.headers.items():
        if not column.startswith(OTHER):
            continue
        if PRIVATE_HEADER.fullmatch(plain(header)):
            private.append(header)
        elif (kind := _shortened(header.rstrip(": "))) in details.values():
            raise KioskError(_("There are two columns {header}.", header=quoted(header)))
        elif kind:
            details[column] = kind
        if len(details) > _MOST_DETAILS:
            raise KioskError(_("There are more than {limit} further columns.", limit=_MOST_DETAILS))
    return details, private


def _shortened(text: str) -> str:
    """Truncates the text of an extra column, so that a long remark does not fail the import."""
    return short_text(text[:LONGEST_TEXT])


def _entrants_by_line(
    table: Table, details: Mapping[str, str], file: TableFile
) -> dict[int, Entrant]:
    """Maps each line number of the file to the entrant on that line."""
    rows = (row for row in table.rows if not (row.is_total("table") or _is_empty_table(row)))
    listed = {}
    for row in rows:
        with at_line(file.path, row.line):
            listed[row.line] = _entrant(row, details)
        check_entrant_count(len(listed))
    if not listed:
        raise KioskError(_("{file} holds no entrants.", file=file.path))
    return listed


def _is_empty_table(row: Row) -> bool:
    """Whether a row has a table number and nothing else, which means that nobody sits there."""
    filled = {column for column, text in row.cells.items() if text}
    return filled == {"table"} and row.cells["table"][0].isdigit()


def _entrant(row: Row, details: Mapping[str, str]) -> Entrant:
    def label(column: str) -> str:
        return "" if row.text(column) == "-" else row.text(column)

    number = row.optional_number("table")
    table = 0 if number is None else checked_table(number)
    values = {
        kind: _shortened(label(column))
        for column, kind in details.items()
        # Skip a cell with a spreadsheet error such as "#N/A", unless the column is a category. In
        # that case keep it, so that the import stops and reports the error.
        if _has_category_header(kind) or not SPREADSHEET_ERROR.fullmatch(row.cells.get(column, ""))
    }
    return checked_entrant(Entrant(0, table, whole_name(row), label("club"), label("team"), values))


def _in_usual_spellings(listed: Sequence[Entrant], kinds: Iterable[str]) -> list[Entrant]:
    clubs = usual_spellings(each.club for each in listed)
    teams = usual_spellings(each.team for each in listed)
    values = {kind: usual_spellings(each.details.get(kind) for each in listed) for kind in kinds}
    return [
        replace(
            each,
            club=clubs[each.club] or "",
            team=teams[each.team] or "",
            details={kind: values[kind][value] or "" for kind, value in each.details.items()},
        )
        for each in listed
    ]


def _with_team_names(listed: Sequence[Entrant]) -> list[Entrant]:
    """Turns team names such as "A" into "Ronse A", if each club seems to have its own team A.

    It seems so when some team has too many players for one team, and they come from several clubs.
    """
    clubs_by_team: dict[str, list[str]] = {}
    for entrant in listed:
        if _TEAM_LETTER.fullmatch(entrant.team):
            clubs_by_team.setdefault(entrant.team, []).append(entrant.club)
    if not any(len(each) > _LARGEST_TEAM and len(set(each)) > 1 for each in clubs_by_team.values()):
        return list(listed)
    return [
        replace(each, team=f"{each.club} {each.team}".strip())
        if each.team in clubs_by_team
        else each
        for each in listed
    ]
