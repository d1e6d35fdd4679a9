"""Reads a club's results table: a row per player, with a column per turn or only a total."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path

from kiosk.club.members import name_key
from kiosk.engine.messages import quoted
from kiosk.exchange.game_columns import RUNNING_TOTAL_COLUMNS
from kiosk.exchange.running_totals import are_running_totals, as_points
from kiosk.support.errors import KioskError, at_line, located
from kiosk.support.i18n import _
from kiosk.tables.columns import plain
from kiosk.tables.rows import Row
from kiosk.tables.table import Table

# Matches words that never occur in a name. A row with such a word, like "Maximale score", is not a
# player's row.
_LABEL_WORD = re.compile(
    r"(?:sub|eind)?tota+l\w*|[ao]antal\w*|ma(?:x|ks)im(?:um|aal|ale)\w*|gemiddeld\w*|average"
    r"|moyenne|mediaan|(?:ma(?:x|ks)|top)?(?:ptn|punten|scores?|cum)|cumul\w*|beurt(?:en)?"
    r"|(?:gelegd)?woord(?:en)?|trekking|hoogste\w*|laagste\w*|percentage|computer|nullen|solos"
)
# A row is not a player's if the name in it is just one of these words.
_SHORT_LABELS = frozenset({"tops", "tot", "gem", "som", "sum", "mean", "min", "word", "rack", "%"})
# These labels also occur in names, such as Max Peeters and Jan Top. They count as a label only if
# they are the row's whole name.
_LABELS_OR_NAMES = frozenset({"max", "maks", "top"})
_WHO = ("table", "player", "number", "either", "first_name", "infix", "name")
_NUMBER_AND_NAME = re.compile(r"([0-9]{1,4})(?:[ .:)-]+([^\W\d_].*))?")

_ABSENT = frozenset({"a", "afw", "afwezig", "abs", "absent", "ofwezich"})
_DASH = re.compile(r"[-/xX\u2010-\u2015\u2212]+")
_UNKNOWN = "?"
# Points are whole numbers, so a total of 1.013 can only mean 1013.
_THOUSANDS = re.compile(r"^([1-9])[.,']([0-9]{3})$")


@dataclass(frozen=True)
class Numbering:
    """Who has which player number: the club's members, or a tournament's entrants."""

    names: Mapping[int, str] = field(default_factory=dict)
    is_by_table: bool = False


@dataclass(frozen=True)
class PlayerRow:
    line: int
    player: int
    name: str
    # The player's slip for each turn number: their points, or that they were absent. Each has the
    # form of a row in a file of slips.
    slips: dict[int, Row]
    total: int | None
    # True if the row has a "?" for some turn, which means that those points are not known.
    has_unknown: bool
    # The turns with a dash, in which the player is known to have scored nothing.
    dashes: frozenset[int]


def player_rows(
    path: Path, table: Table, numbering: Numbering, most: int
) -> tuple[list[PlayerRow], list[str]]:
    """Returns the players' rows, and a list of warnings.

    Rows such as "Maximum" or "Total" are not players, and are skipped. Skipping a row called "Max"
    or "Top" gives a warning, since that may be a player's name.
    """
    rows: list[Row] = []
    warnings = []
    known = set(map(name_key, numbering.names.values()))
    for row in filter(_has_points, table.rows):
        label = _label(row, known)
        if not label:
            rows.append(row)
        elif plain(label) in _LABELS_OR_NAMES:
            sentence = _(
                "The row {label} is passed over. If it is a player, give the full name.",
                label=quoted(label),
            )
            warnings.append(located(path, row.line, sentence))
        if len(rows) > most:
            raise KioskError(_("A game has at most {limit} players.", limit=most))
    if not rows:
        raise KioskError(_("{file} holds no players.", file=path))
    rows = _with_points_per_turn(path, table, rows)
    return list(_players(path, table, rows, numbering)), warnings


def _with_points_per_turn(path: Path, table: Table, rows: list[Row]) -> list[Row]:
    """Returns the rows with each turn's own points, converting them if they hold running totals."""
    numbers, totals = [], []
    for row in rows:
        with at_line(path, row.line):
            numbers.append(_numbers(row))
            totals.append(_total(row))
    known = [[each for each in row.values() if each is not None] for row in numbers]
    is_said = table.kind is RUNNING_TOTAL_COLUMNS
    if not (is_said or are_running_totals(list(zip(known, totals, strict=True)))):
        return rows
    converted = []
    for row, running in zip(rows, numbers, strict=True):
        with at_line(path, row.line):
            converted.append(as_points(row, running))
    return converted


def _numbers(row: Row) -> dict[str, int | None]:
    """Maps each turn's column to the points or running total in it, in the order of the turns.

    A "?" gives None. A turn without points is left out.
    """
    return {
        column: None if row.text(column) == _UNKNOWN else _number(row, column)
        for column in sorted(_turn_columns(row), key=int)
        if not _is_without_points(row.text(column))
    }


def _players(
    path: Path, table: Table, rows: list[Row], numbering: Numbering
) -> Iterator[PlayerRow]:
    columns = _columns_of_players(table, rows, numbering.is_by_table)
    written = []
    for row in rows:
        with at_line(path, row.line):
            written.append(_number_and_name(row, *columns))
    by_name = _numbers_by_name(written, numbering.names)
    lines: dict[int, int] = {}
    for row, (number, name) in zip(rows, written, strict=True):
        with at_line(path, row.line):
            player = by_name[name_key(name)] if number is None else number
            if lines.setdefault(player, row.line) != row.line:
                raise KioskError(_("Line {line} has the same player.", line=lines[player]))
            cells = {int(column): row.text(column) for column in _turn_columns(row)}
            dashes = frozenset(turn for turn, text in cells.items() if _DASH.fullmatch(text))
            has_unknown = _UNKNOWN in cells.values()
            yield PlayerRow(row.line, player, name, _slips(row), _total(row), has_unknown, dashes)


def _turn_columns(row: Row) -> list[str]:
    return [column for column in row.headers if column.isdecimal()]


def _label(row: Row, known_names: set[tuple[str, ...]]) -> str:
    """Returns the row's label, such as "Maximum", or "" if the row is a player's."""
    cells = [cell for column in _WHO if (cell := row.cells.get(column, "")) not in ("", "0", "-")]
    text = " ".join(cells) or row.cells.get("place", "")
    if name_key(text) in known_names:
        return ""
    has_number = any(map(str.isdecimal, cells))
    words = [] if has_number else map(plain, re.findall(r"\w+", text))
    is_label = plain(text) in _SHORT_LABELS | _LABELS_OR_NAMES
    return text if is_label or any(map(_LABEL_WORD.fullmatch, words)) else ""


def _is_without_points(cell: str) -> bool:
    return not cell or bool(_DASH.fullmatch(cell)) or plain(cell) in _ABSENT


def _has_points(row: Row) -> bool:
    """Whether a row has any points. A club's table also lists members who did not play."""
    turns, total = _turn_columns(row), row.cells.get("total", "")
    # For a member who did not play, a sum formula shows a total of 0. Treat that as no points.
    is_sum_of_nothing = turns and re.fullmatch(r"0(?:[.,]0*)?", total)
    cells = [*(row.cells.get(column, "") for column in turns), "" if is_sum_of_nothing else total]
    return not all(map(_is_without_points, cells))


def _columns_of_players(table: Table, rows: list[Row], is_by_table: bool) -> tuple[str, str]:
    """Returns the names of two columns: the one with player numbers, and the one with names.

    The first is "" if the table has no numbers. A column headed "Player" may hold either.
    """
    holds_names = any(re.search(r"[^\W\d_]{2}", row.cells.get("either", "")) for row in rows)
    name = "either" if holds_names and "name" not in table.headers else "name"
    # If the "Player" column holds numbers, prefer it to "No.", which then only numbers the rows.
    likeliest_first = ["player", "number"] if holds_names else ["player", "either", "number"]
    # In a tournament each player has their own table, so try the "Table" column first. At a club
    # evening players may share a table, so try it last.
    likeliest_first.insert(0 if is_by_table else len(likeliest_first), "table")
    return next((column for column in likeliest_first if column in table.headers), ""), name


def _number_and_name(row: Row, number_column: str, name_column: str) -> tuple[int | None, str]:
    """Returns the player's number and name as written. A cell such as "7 An Claes" gives both."""
    name = " ".join(filter(None, map(row.text, ("first_name", "infix", name_column))))
    if (number := row.optional_number(number_column)) is not None:
        return number, name
    if both := _NUMBER_AND_NAME.fullmatch(name):
        return int(both[1]), both[2] or ""
    if not name:
        raise KioskError(_("The row has points, but no player."))
    return None, name


def _numbers_by_name(
    written: Sequence[tuple[int | None, str]], names: Mapping[int, str]
) -> dict[tuple[str, ...], int]:
    """Gives a player number to each player for whom the file has only a name.

    A member or entrant gets their own number from `names`, unless the file uses that number for
    someone else. Everyone else gets an unused number. The result is keyed by `name_key`.
    """
    taken = {number for number, _name in written}
    holders: dict[tuple[str, ...], list[int]] = {}
    for number, name in names.items():
        holders.setdefault(name_key(name), []).append(number)
    own = {key: held[0] for key, held in holders.items() if len(held) == 1 and held[0] not in taken}
    free = (number for number in count(1) if number not in names and number not in taken)
    keys = dict.fromkeys(name_key(name) for number, name in written if number is None)
    return {key: own.get(key) or next(free) for key in keys}


def _slips(row: Row) -> dict[int, Row]:
    slips = {}
    for column in _turn_columns(row):
        text = row.text(column)
        if plain(text) in _ABSENT:
            cells = {"absent": "yes"}
        elif _is_without_points(text) or text == _UNKNOWN:
            continue
        else:
            cells = {"paper_points": text}
        slips[int(column)] = Row(row.line, cells, dict.fromkeys(cells, row.headers[column]))
    return slips


def _total(row: Row) -> int | None:
    return None if _is_without_points(row.text("total")) else _number(row, "total")


def _number(row: Row, column: str) -> int:
    whole = _THOUSANDS.sub(r"\1\2", row.text(column))
    return replace(row, cells={column: whole}).number(column)
