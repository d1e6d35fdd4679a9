"""An index of a turn's legal moves as players write them, searchable by points or by letters."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Self

from kiosk.engine.board import EMPTY, Axis, Board, Direction, Square
from kiosk.engine.moves import Move
from kiosk.engine.tiles import IJ


@dataclass(frozen=True)
class WrittenMoves:
    """The legal moves of a turn, as sorted lines of text.

    Players need not mark a blank, so one written move can have several scores. `by_score` lists the
    move under each of those scores.

    The moves are kept as text for speed. A rack with two blanks can have 100,000 moves. Unpickling
    that many objects from the search process would stall the thread that runs the game.
    """

    lines: str
    by_score: dict[int, str]

    @classmethod
    def of(cls, found: Iterable[tuple[Move, int]], board: Board) -> Self:
        scores = defaultdict(set)
        for (word, square, direction), score in found:
            scores[Move(word.upper(), square, direction)].add(score)
        columns = tuple(map("".join, zip(*board.rows, strict=True)))
        by_score = defaultdict(set)
        for move, its_scores in scores.items():
            for way in _ways_to_write(move, board, columns):
                for score in its_scores:
                    by_score[score].add(_line(way))
        every = set().union(*by_score.values())
        return cls(_text(every), {score: _text(lines) for score, lines in by_score.items()})

    def starting_with(self, letters: str, score: int | None = None) -> Iterator[Move]:
        """Yields the moves whose word starts with these letters, in alphabetical order."""
        text = self.lines if score is None else self.by_score.get(score, "")
        start = text.find(f"\n{letters}") + 1
        while 0 < start < len(text) and text.startswith(letters, start):
            end = text.index("\n", start)
            word, row, column, direction = text[start:end].split()
            yield Move(word, Square(int(row), int(column)), Direction(direction))
            start = end + 1


def _ways_to_write(move: Move, board: Board, columns: tuple[str, ...]) -> Iterator[Move]:
    """Yields each way in which a player could write this move.

    The game's first word can be written across or down. So can a move that lays a single tile.
    """
    yield move
    word, square, direction = move
    if not board.letters:
        yield Move(word, Axis.ROWS.turn(square), direction.crossing)
        return
    if direction is Direction.ACROSS:
        under = board.rows[square.row][square.column : square.column + len(word)]
    else:
        under = columns[square.column][square.row : square.row + len(word)]
    if under.count(EMPTY) == 1:
        offset, crossing = under.index(EMPTY), direction.crossing
        new = square.step(direction, offset)
        before, after = board.around(new, crossing)
        if before or after:
            formed = before + word[offset] + after
            yield Move(formed.upper(), new.step(crossing, -len(before)), crossing)


def _line(move: Move) -> str:
    """Formats a move as a line of the index. The IJ tile becomes the letters I and J."""
    word = move.word.replace(IJ, "IJ")
    return f"{word} {move.square.row:02} {move.square.column:02} {move.direction}"


def _text(lines: Iterable[str]) -> str:
    return "\n".join(["", *sorted(lines), ""])
