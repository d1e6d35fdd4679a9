"""The board: its squares, its premium squares (such as triple word), and the tiles on it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from string import ascii_uppercase
from typing import NamedTuple, Self

from kiosk.engine.tiles import tile_of

EMPTY = "."


class Direction(StrEnum):
    ACROSS = "H"
    DOWN = "V"

    @property
    def crossing(self) -> "Direction":
        return Direction.DOWN if self is Direction.ACROSS else Direction.ACROSS


class Square(NamedTuple):
    """A square, counted from 0 at the top left: ``Square(7, 3)`` is D8. Sorts in reading order."""

    row: int
    column: int

    def step(self, direction: Direction, distance: int = 1) -> "Square":
        if direction is Direction.ACROSS:
            return Square(self.row, self.column + distance)
        return Square(self.row + distance, self.column)

    def __str__(self) -> str:
        return f"{chr(ord('A') + self.column)}{self.row + 1}"


class Axis(StrEnum):
    """Says whether the letter of a square, such as the D of D8, names its column or its row.

    Unless the user says otherwise, the letters in a file name columns.
    """

    COLUMNS = "columns"
    ROWS = "rows"

    def turn(self, square: Square) -> Square:
        """Swaps a square's row and column if the rows are lettered, and otherwise keeps it."""
        return square if self is Axis.COLUMNS else Square(square.column, square.row)

    def name_of(self, square: Square) -> str:
        return str(self.turn(square))

    def labels(self, size: int) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """Returns the labels of the columns and the labels of the rows."""
        letters = tuple(ascii_uppercase[:size])
        numbers = tuple(str(number) for number in range(1, size + 1))
        return (letters, numbers) if self is Axis.COLUMNS else (numbers, letters)


class Premium(NamedTuple):
    letter: int = 1
    word: int = 1


@dataclass(frozen=True)
class Layout:
    """The premium squares, one string per row: ``L2`` is double letter, ``W3`` triple word."""

    rows: tuple[str, ...]

    @property
    def size(self) -> int:
        return len(self.rows)

    @property
    def centre(self) -> Square:
        return Square(self.size // 2, self.size // 2)

    @cached_property
    def premiums(self) -> dict[Square, Premium]:
        return {
            Square(row, column): _premium(mark)
            for row, marks in enumerate(self.rows)
            for column, mark in enumerate(marks.split())
        }


def _premium(mark: str) -> Premium:
    if mark.startswith("L"):
        return Premium(letter=int(mark[1:]))
    if mark.startswith("W"):
        return Premium(word=int(mark[1:]))
    return Premium()


@dataclass(frozen=True)
class Board:
    """The tiles on the board, as one string per row, with ``.`` for an empty square."""

    rows: tuple[str, ...]

    @classmethod
    def empty(cls, size: int) -> Self:
        return cls((EMPTY * size,) * size)

    @cached_property
    def letters(self) -> dict[Square, str]:
        """The letter on each occupied square."""
        return {
            Square(row, column): letter
            for row, line in enumerate(self.rows)
            for column, letter in enumerate(line)
            if letter != EMPTY
        }

    def __contains__(self, square: Square) -> bool:
        return 0 <= square.row < len(self.rows) and 0 <= square.column < len(self.rows)

    def tiles(self) -> Counter[str]:
        return Counter(map(tile_of, self.letters.values()))

    def with_letters(self, letters: Mapping[Square, str]) -> "Board":
        rows = [list(line) for line in self.rows]
        for square, letter in letters.items():
            rows[square.row][square.column] = letter
        return Board(tuple("".join(line) for line in rows))

    def around(self, square: Square, direction: Direction) -> tuple[str, str]:
        """The unbroken runs of letters just before and just after a square."""
        return self._run(square, direction, -1)[::-1], self._run(square, direction, 1)

    def _run(self, square: Square, direction: Direction, step: int) -> str:
        run = ""
        while (square := square.step(direction, step)) in self.letters:
            run += self.letters[square]
        return run
