"""Parses a word's square and direction, in each of the notations that clubs use in tables."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass

from kiosk.engine.board import Axis, Direction, Square
from kiosk.engine.messages import UnreadableError, quoted
from kiosk.engine.notation import parse_direction, parse_square
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _
from kiosk.tables.rows import Row

# A cell with only these characters counts as empty.
_EMPTY = " -/."
# The characters that may separate a square from its direction.
_BETWEEN = " -/.,:()"
_LONGEST_CELL = 20


@dataclass(frozen=True)
class SquareNotation:
    """How one file writes its squares."""

    axis: Axis
    board_size: int
    # True for French notation: the letter names the row, H4 is across and 4H is down.
    is_by_order: bool = False

    def read(self, row: Row) -> tuple[Square | None, Direction | None]:
        """Returns the row's square and direction, each None if the row leaves it out."""
        text, in_column = (row.text(column).strip(_EMPTY) for column in ("square", "direction"))
        direction = parse_direction(in_column) if in_column else None
        if not text:
            return None, direction
        if self.is_by_order:
            by_order = Direction.DOWN if text[0].isdigit() else Direction.ACROSS
            return parse_square(text, Axis.ROWS), by_order
        readings = list(_with_direction(text, self.axis))
        if not readings:
            return parse_square(text, self.axis), direction
        # "H8V" can be square H8 with direction V, or direction H with square 8V. Prefer the one
        # whose square is on the board.
        square, on_square = max(readings, key=lambda reading: self.is_on_board(reading[0]))
        if direction not in (None, on_square):
            raise KioskError(
                _(
                    "The square {square} and the direction {direction} contradict each other.",
                    square=quoted(text),
                    direction=quoted(in_column),
                )
            )
        return square, on_square

    def is_on_board(self, square: Square) -> bool:
        return max(square) < self.board_size


def gives_directions(rows: Iterable[Row]) -> bool:
    """Whether any row gives a direction, in its own column or together with the square."""
    return any(
        _cell(row, "direction") or any(_with_direction(_cell(row, "square"), Axis.COLUMNS))
        for row in rows
    )


def uses_both_orders(rows: Iterable[Row]) -> bool:
    """Whether some squares begin with their letter, and some with their number."""
    squares = filter(None, (_cell(row, "square") for row in rows))
    return len({square[0].isdigit() for square in squares}) == 2


def _cell(row: Row, column: str) -> str:
    return row.cells.get(column, "").strip(_EMPTY)


def _with_direction(text: str, axis: Axis) -> Iterator[tuple[Square, Direction]]:
    """Yields each way to parse the text as a square with a direction before or after it."""
    if len(text) > _LONGEST_CELL or len(re.findall("[A-Za-z]", text)) < 2:
        return
    for cut in range(1, len(text)):
        front, back = text[:cut].strip(_BETWEEN), text[cut:].strip(_BETWEEN)
        for square, direction in ((front, back), (back, front)):
            with suppress(UnreadableError):
                yield parse_square(square, axis), parse_direction(direction)
