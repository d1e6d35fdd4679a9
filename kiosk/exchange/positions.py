"""Reads positions for `kiosk solve`: one JSON object per line, with `id`, `board` and `rack`."""

import json
import sys
from dataclasses import dataclass
from pathlib import Path

from kiosk.engine.notation import parse_board, parse_rack
from kiosk.engine.rules import Rules
from kiosk.engine.tiles import BLANK
from kiosk.support.errors import KioskError, at_line
from kiosk.support.files import MEGABYTE, read_bytes
from kiosk.support.i18n import _
from kiosk.tables.textfiles import lines, tidied

LARGEST_FILE = 100 * MEGABYTE
MOST_LINES = 5_000_000


@dataclass(frozen=True)
class Position:
    """A validated position, kept as text because that takes far less memory than a `Board`."""

    id: object
    board: list[str]
    rack: str


def read_positions(path: Path, rules: Rules) -> list[Position]:
    """Reads and checks the whole file, so a bad line is reported before any answer is given."""
    positions, blanks = [], rules.tiles.full_bag()[BLANK]
    for number, line in enumerate(lines(_read_json_text(path), path, MOST_LINES), 1):
        if line.strip():
            with at_line(path, number):
                positions.append(_position(line, number, rules, blanks))
    if not positions:
        raise KioskError(_("{file} holds no positions.", file=path))
    return positions


def _read_json_text(path: Path) -> str:
    """Reads a JSON file as text. JSON is always Unicode, so slow encoding detection is skipped."""
    content = read_bytes(path, LARGEST_FILE)
    return tidied(content.decode(json.detect_encoding(content), errors="replace"))


def _position(line: str, number: int, rules: Rules, blanks: int) -> Position:
    try:
        fields = json.loads(line)
    except (ValueError, RecursionError):
        raise KioskError(_("The line is not a whole JSON object.")) from None
    match fields:
        case {"board": list(rows), "rack": str(text)} if all(isinstance(row, str) for row in rows):
            parse_board(rows, rules)
            rack = parse_rack(text, rules)
            if rack.count(BLANK) > blanks:
                raise KioskError(_("A rack holds at most {count} blanks.", count=blanks))
            # Many positions share the same rows, and `intern` stores each only once.
            return Position(_writable(fields.get("id", number)), [*map(sys.intern, rows)], rack)
    raise KioskError(_('A position needs "board", a list of rows, and "rack", a text.'))


def _writable(position_id: object) -> object:
    """Returns the id, or refuses it if JSON cannot hold it (NaN, or too deeply nested)."""
    try:
        if not isinstance(position_id, str | int):
            json.dumps(position_id, allow_nan=False)
    except (ValueError, RecursionError):
        raise KioskError(_("Give a text or a number as the id.")) from None
    return position_id
