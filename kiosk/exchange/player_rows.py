"""Reads a club's results table: a row per player, with a column per turn or only a total."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

from kiosk.club.members import name_key
from kiosk.support.errors import KioskError, at_line
from kiosk.support.i18n import _
from kiosk.tables.columns import plain
from kiosk.tables.rows import Row
from kiosk.tables.table import Table

# Matches the labels of rows that are not players, such as "total" and "maximum".
_LABEL = re.compile(
    r"(?:tota+l|[ao]antal|ma(?:x|ks)(?:imum|ptn|punten|score|cum)?|tops?|topscore|gemiddelde?"
    r"|average|mean|moyenne|som|sum|(?:gelegd)?woord|word|trekking|rack|hoogste(?:score)?)"
)
_ABSENT = frozenset({"a", "afw", "afwezig", "abs", "absent", "ofwezich"})
_NO_SLIP = frozenset({"", "-", "/", "x", "\u2013"})
_UNKNOWN = "?"
# Points are whole numbers, so a total of 1.013 can only mean 1013.
_THOUSANDS = re.compile(r"^([1-9])[.,']([0-9]{3})$")


@dataclass(frozen=True)
class PlayerRow:
    line: int
    player: int
    name: str
    # Maps each turn number to the player's cell, converted to a row of a slips file.
    slips: dict[int, Row]
    total: int | None
    # Whether a "?" says that the points of some turn are not known.
    has_unknown: bool


def player_rows(
    path: Path, table: Table, numbers: Mapping[int, str], most: int
) -> Iterator[PlayerRow]:
    """Yields each player's row.

    If the table has no numbers, they are found by name in `numbers`.
    """
    rows: list[Row] = []
    known = set(map(plain, numbers.values()))
    for row in table.rows:
        if not _is_label(row, known) and _has_points(row):
            rows.append(row)
        if len(rows) > most:
            raise KioskError(_("A game has at most {limit} players.", limit=most))
    if not rows:
        raise KioskError(_("{file} holds no players.", file=path))
    number_column, name_column = _columns_of_players(table, rows)
    given = None if number_column else _numbers_by_name(rows, name_column, numbers)
    lines: dict[int, int] = {}
    for row in rows:
        with at_line(path, row.line):
            name = _name(row, name_column)
            player = row.number(number_column) if given is None else given[name_key(name)]
            if given is not None and not name:
                raise KioskError(_("The row has points, but no player."))
            if lines.setdefault(player, row.line) != row.line:
                raise KioskError(_("Line {line} has the same player.", line=lines[player]))
            has_unknown = any(row.text(column) == _UNKNOWN for column in _turn_columns(row))
            yield PlayerRow(row.line, player, name, _slips(row), _total(row), has_unknown)


def _turn_columns(row: Row) -> list[str]:
    return [column for column in row.headers if column.isdecimal()]


def _is_label(row: Row, known_names: set[str]) -> bool:
    """Whether a row is a label such as "Max" or "Total", and not a member with such a name."""
    columns = ("player", "number", "either", "name", "first_name")
    who = plain("".join(row.cells.get(column, "") for column in columns))
    return bool(_LABEL.fullmatch(who)) and who not in known_names


def _has_points(row: Row) -> bool:
    """Whether a row has any points. A club's table also lists members who did not play."""
    turns, total = _turn_columns(row), row.cells.get("total", "")
    # Treat a total of 0 as empty, since a formula gives that for a member who did not play.
    is_sum_of_nothing = turns and re.fullmatch(r"0(?:[.,]0*)?", total)
    cells = [*(row.cells.get(column, "") for column in turns), "" if is_sum_of_nothing else total]
    return any(plain(cell) not in _NO_SLIP | _ABSENT for cell in cells)


def _columns_of_players(table: Table, rows: list[Row]) -> tuple[str, str]:
    """Returns the column of player numbers, if any, and of names.

    A "Player" column may be either.
    """
    holds_names = any(re.search(r"[^\W\d_]{2}", row.cells.get("either", "")) for row in rows)
    name = "either" if holds_names and "name" not in table.headers else "name"
    # Beside a column "Player" with numbers, a bare "No." only counts the rows.
    likeliest_first = ("player", "number") if holds_names else ("player", "either", "number")
    return next((column for column in likeliest_first if column in table.headers), ""), name


def _name(row: Row, name_column: str) -> str:
    return " ".join(filter(None, map(row.text, ("first_name", "infix", name_column))))


def _numbers_by_name(
    rows: Iterable[Row], name_column: str, numbers: Mapping[int, str]
) -> dict[tuple[str, ...], int]:
    """Maps each name's key to a player number: a member's own, or else one that no member has."""
    holders: dict[tuple[str, ...], list[int]] = {}
    for number, name in numbers.items():
        holders.setdefault(name_key(name), []).append(number)
    free = (number for number in count(1) if number not in numbers)
    names = dict.fromkeys(name_key(_name(row, name_column)) for row in rows)
    return {
        name: holders[name][0] if len(holders.get(name, ())) == 1 else next(free) for name in names
    }


def _slips(row: Row) -> dict[int, Row]:
    slips = {}
    for column in _turn_columns(row):
        text = row.text(column)
        if plain(text) in _ABSENT:
            cells = {"absent": "yes"}
        elif plain(text) in _NO_SLIP or text == _UNKNOWN:
            continue
        else:
            cells = {"paper_points": text}
        slips[int(column)] = Row(row.line, cells, dict.fromkeys(cells, row.headers[column]))
    return slips


def _total(row: Row) -> int | None:
    whole = _THOUSANDS.sub(r"\1\2", row.text("total"))
    return replace(row, cells={"total": whole}).optional_number("total")
