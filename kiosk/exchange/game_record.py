"""Parses a game file and a slips file, without trying any move on a board."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from pathlib import Path

from kiosk.club.days import parse_day
from kiosk.engine.board import Axis
from kiosk.engine.messages import quoted
from kiosk.engine.notation import parse_word
from kiosk.engine.rules import Rules
from kiosk.engine.rulesets import DUPLICATE, FRENCH, rule_set
from kiosk.exchange.game_columns import (
    FRENCH_RACK,
    GAME_COLUMNS,
    GRID_COLUMNS,
    MOVE_COLUMNS,
    REFERENCE,
    RUNNING_TOTAL_COLUMNS,
    SLIP_COLUMNS,
    TOTAL_COLUMNS,
)
from kiosk.exchange.player_rows import Numbering, player_rows
from kiosk.exchange.squares import SquareNotation, gives_directions, uses_both_orders
from kiosk.settings.rule_files import parse_rules
from kiosk.support.errors import KioskError, at_line, located
from kiosk.support.i18n import _, later
from kiosk.tables.columns import plain
from kiosk.tables.rows import YES, Row
from kiosk.tables.table import Table, TableFile, read_table

# What people type in the column for the word, if a slip has none.
NO_WORD = ("", "-", "/")
MOST_TURNS = 200
MOST_PLAYERS = 2000

_FACT = re.compile(r"#\s*(rules|turns|simulated|first draw)\s*:\s*([\w-]+)", re.IGNORECASE)
_DAY = re.compile(r"#\s*(day)\s*:\s*(\w.*)", re.IGNORECASE)
_RULE = re.compile(r"#\s*rule\s*:\s*(.+)", re.IGNORECASE)


@dataclass(frozen=True)
class WrittenTotal:
    line: int
    points: int
    # True if the file marks some of the player's turns as unknown. Those turns stay unknown even if
    # the known turns already add up to the total.
    has_unknown: bool
    # The turns for which the file has a dash, which says that the player scored nothing.
    dashes: frozenset[int] = frozenset()


@dataclass
class GameRecord:
    game_file: Path
    slips_file: Path
    # Whether the letter of a square names its column or its row in these files.
    axis: Axis = Axis.COLUMNS
    # Whether the game file uses French notation, in which H4 is across and 4H is down.
    is_game_by_order: bool = False
    # Whether the slips file uses French notation.
    are_slips_by_order: bool = False
    rules: Rules = DUPLICATE
    day: date | None = None
    simulated: bool = False
    # The number of the player who drew the first rack.
    first_drawer: int | None = None
    turns: list[tuple[int, Row]] = field(default_factory=list)
    # Maps (turn, player) to the row of that slip.
    slips: dict[tuple[int, int], Row] = field(default_factory=dict)
    # Whether the slips come from a table with a row for each player.
    has_player_rows: bool = False
    totals: dict[int, WrittenTotal] = field(default_factory=dict)
    names: dict[int, str] = field(default_factory=dict)
    rulings: dict[str, bool] = field(default_factory=dict)
    # Maps a word to whether it was in the word list that the game was played with.
    listed: dict[str, bool] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)

    @property
    def game_squares(self) -> SquareNotation:
        return SquareNotation(self.axis, self.rules.layout.size, self.is_game_by_order)

    @property
    def slip_squares(self) -> SquareNotation:
        return SquareNotation(self.axis, self.rules.layout.size, self.are_slips_by_order)


def read_record(
    game: TableFile,
    slips: TableFile | None,
    rules: Rules | None = None,
    axis: Axis = Axis.COLUMNS,
    numbering: Numbering | None = None,
) -> GameRecord:
    """Parses a game's files.

    If `rules` is None, a comment such as ``# rules: french`` in the game file selects the rules.
    `numbering` supplies the player numbers if a results table has only names.
    """
    record = GameRecord(game.path, (slips or game).path, axis, rules=rules or DUPLICATE)
    table = read_table(game, GAME_COLUMNS)
    if rules is None and plain(table.headers["rack"]) == FRENCH_RACK:
        record.rules = FRENCH
    _take_comments(record, table.preamble, keeps_rules=rules is not None)
    if record.rules.classic:
        raise KioskError(_("A classic game needs a GCG file, whose name ends in .gcg."))
    is_below_total = False
    for row in table.rows:
        with at_line(game.path, row.line):
            if _is_sum_of_turns(row):
                is_below_total = True
            # Below the total, skip rows without a rack or a word. The program Eliot ends its files
            # with lines like "Rack 0: AEINRST".
            elif row.text("rack") or row.text("word") or not is_below_total:
                _take_turn(record, row)
    record.turns.sort(key=lambda turn: (turn[0], turn[1].line))
    # Drop empty rows at the end: a score sheet has turn numbers printed for turns never played.
    while record.turns and _is_unused(record.turns[-1][1]):
        record.turns.pop()
    if not record.turns:
        raise KioskError(_("{file} holds no turns.", file=game.path))
    rows = [row for _number, row in record.turns]
    if not gives_directions(rows) and any(row.text("square") for row in rows):
        # The file gives no directions, so it may use French notation, where H4 is across and 4H is
        # down. Assume that it does if squares are written both ways. A wrong guess is safe here:
        # the words would not fit on the board, and the import would fail. `_take_slips` does not
        # guess like this, because a slip with the wrong direction would silently score zero.
        record.is_game_by_order = _has_references(record, table) or uses_both_orders(rows)
        if not record.is_game_by_order:
            _require(game.path, table, {later("Direction"): ("direction",)})
    if slips:
        table = read_table(slips, SLIP_COLUMNS, GRID_COLUMNS, RUNNING_TOTAL_COLUMNS, TOTAL_COLUMNS)
        if table.kind is SLIP_COLUMNS:
            _take_slips(record, slips, table)
        else:
            _take_player_rows(record, table, numbering or Numbering())
    return record


def _take_player_rows(record: GameRecord, table: Table, numbering: Numbering) -> None:
    if "word" in table.headers:
        _require(record.slips_file, table, {later("Turn"): ("turn",)})
    _require_every_turn(record, table)
    record.has_player_rows = True
    rows, record.warnings = player_rows(record.slips_file, table, numbering, MOST_PLAYERS)
    for each in rows:
        record.names[each.player] = each.name
        record.slips |= {(turn, each.player): row for turn, row in each.slips.items()}
        if each.total is not None:
            is_unknown = each.has_unknown or not each.slips
            record.totals[each.player] = WrittenTotal(
                each.line, each.total, is_unknown, each.dashes
            )
        elif each.has_unknown:
            cause = _("A row with a ? for a turn needs its total.")
            raise KioskError(located(record.slips_file, each.line, cause))


def _require_every_turn(record: GameRecord, table: Table) -> None:
    """Refuses a results table that has no column for one of the game's turns.

    Otherwise a misspelt header would silently lose everyone's points for that turn.
    """
    given = {int(column) for column in table.headers if column.isdecimal()}
    # A table with a column of totals needs no columns for the game's last turns, since the totals
    # include their points.
    last = max(given, default=0) if "total" in table.headers else MOST_TURNS
    needed = {
        str(number): (str(number),)
        for number, row in record.turns
        if number <= last and not any(row.cells.get(each) for each in ("cancelled", "void"))
    }
    _require(record.slips_file, table, needed)


def _take_slips(record: GameRecord, file: TableFile, table: Table) -> None:
    # A slips file may give only points. If it has a word, square or direction column, it must give
    # whole moves.
    if table.headers.keys() & {"word", "square", "direction"}:
        _require(file.path, table, MOVE_COLUMNS)
    for row in table.rows:
        with at_line(file.path, row.line):
            _take_slip(record, row)
    has_words = any(row.cells.get("word", "") not in NO_WORD for row in record.slips.values())
    if not has_words and "claimed" in table.headers and "paper_points" not in table.headers:
        record.slips = {key: _as_judged_on_paper(row) for key, row in record.slips.items()}
    rows = record.slips.values()
    if not gives_directions(rows) and any(row.cells.get("square") for row in rows):
        record.are_slips_by_order = record.is_game_by_order or _has_references(record, table)
        if not record.are_slips_by_order:
            _require(file.path, table, {later("Direction"): ("direction",)})


def _as_judged_on_paper(row: Row) -> Row:
    """Turns a row's claimed points into points on paper. Used for a file that has no words."""
    cells = {**row.cells, "paper_points": row.cells.get("claimed", ""), "claimed": ""}
    return Row(row.line, cells, {**row.headers, "paper_points": row.headers["claimed"]})


def _has_references(record: GameRecord, table: Table) -> bool:
    """Whether the squares are in French notation, in which H4 is across and 4H is down.

    In Dutch files, H8 and 8H say nothing about the direction.
    """
    if "direction" in table.headers:
        return False
    is_french = record.rules.tiles == FRENCH.tiles
    return is_french or plain(table.headers["square"]) in REFERENCE.split()


def _require(path: Path, table: Table, columns: Mapping[str, tuple[str]]) -> None:
    if lacking := [_(title) for title, (name,) in columns.items() if name not in table.headers]:
        cause = _("The header lacks: {columns}.", columns=", ".join(lacking))
        raise KioskError(located(path, len(table.preamble) + 1, cause))


def _take_comments(record: GameRecord, preamble: list[str], keeps_rules: bool) -> None:
    """Read the lines above the header, such as ``# day: 2025-10-01``."""
    facts: list[tuple[str, int, str]] = []
    rule_lines: dict[int, str] = {}
    for line, text in enumerate(preamble, 1):
        if found := _FACT.match(text) or _DAY.match(text):
            facts.append((found[1].lower(), line, found[2]))
        elif found := _RULE.match(text):
            rule_lines[line] = found[1]
    # Sort the facts, so that "rules" is applied before "turns", which overrides its turn limit.
    for key, line, value in sorted(facts):
        if key == "rules" and keeps_rules:
            continue
        with at_line(record.game_file, line):
            _take_fact(record, key, value)
    if rule_lines and not keeps_rules:
        with at_line(record.game_file, min(rule_lines)):
            own = parse_rules("\n".join([f'base = "{record.rules.name}"', *rule_lines.values()]))
        record.rules = replace(own, turn_limit=record.rules.turn_limit)


def _take_fact(record: GameRecord, key: str, value: str) -> None:
    try:
        match key:
            case "rules":
                record.rules = rule_set(value)
            case "turns":
                record.rules = replace(record.rules, turn_limit=abs(int(value)) or None)
            case "day":
                record.day = parse_day(value)
            case "simulated":
                record.simulated = plain(value) in YES
            case "first draw":
                record.first_drawer = int(value)
    except ValueError as error:
        raise KioskError(_("{text} is no value for {key}.", text=quoted(value), key=key)) from error


def _take_turn(record: GameRecord, row: Row) -> None:
    record.turns.append((row.number("turn"), row))
    if len(record.turns) > MOST_TURNS:
        raise KioskError(_("A game has at most {limit} turns.", limit=MOST_TURNS))
    _take_words(record, row)


def _take_slip(record: GameRecord, row: Row) -> None:
    if row.is_total("turn") and not row.text("square"):
        return
    turn, player = row.number("turn"), row.number("player")
    earlier = record.slips.setdefault((turn, player), row)
    if earlier is not row:
        raise KioskError(
            _("Line {line} has a slip of the same player and turn.", line=earlier.line)
        )
    record.names[player] = record.names.get(player) or row.text("name")
    if (total := row.optional_number("sheet_total")) is not None:
        record.totals[player] = WrittenTotal(row.line, total, has_unknown=True)
    if len(record.names) > MOST_PLAYERS:
        raise KioskError(_("A game has at most {limit} players.", limit=MOST_PLAYERS))
    _take_words(record, row)


def _take_words(record: GameRecord, row: Row) -> None:
    for column, answers, is_good in (
        ("accepted", record.rulings, True),
        ("refused", record.rulings, False),
        ("listed", record.listed, True),
        ("unlisted", record.listed, False),
    ):
        for text in re.findall(r"[^\s,;]+", row.text(column)):
            word = parse_word(text).upper()
            if answers.setdefault(word, is_good) != is_good:
                raise KioskError(_("{word} is both accepted and refused.", word=word))


def _is_sum_of_turns(row: Row) -> bool:
    """Whether a row only adds up the scores, with or without a label such as "Total"."""
    has_only_a_score = {column for column, cell in row.cells.items() if cell} == {"score"}
    return has_only_a_score or (row.is_total("turn") and not row.text("square"))


def _is_unused(row: Row) -> bool:
    return not (row.text("rack") or row.text("word") or row.flag("cancelled"))
