"""What a search gives: moves with their scores."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from typing import NamedTuple, Protocol

from kiosk.engine.board import Direction, Square
from kiosk.engine.moves import Move


class ScoredMove(NamedTuple):
    move: Move
    score: int


def in_order(moves: Iterable[ScoredMove]) -> list[ScoredMove]:
    """Highest first, and equal scores in reading order: the same whichever search found them."""
    return sorted(moves, key=_place_in_order)


def _place_in_order(found: ScoredMove) -> tuple[int, Square, Direction, str]:
    (word, square, direction), score = found
    return -score, square, direction, word


class HighestFirst(Protocol):
    def __len__(self) -> int: ...

    def __getitem__(self, number: int, /) -> ScoredMove: ...


class MoveList:
    """Every legal move of a position. Only those that are asked for become objects.

    It can be pickled, and refers to no word list.
    """

    def __init__(self, moves: HighestFirst, score_sum: int) -> None:
        self._moves = moves
        self.score_sum = score_sum

    def __len__(self) -> int:
        return len(self._moves)

    def __iter__(self) -> Iterator[ScoredMove]:
        for score in self.scores():
            yield from self.scoring(score)

    @property
    def top_score(self) -> int:
        return self._moves[0].score if self._moves else 0

    def tops(self) -> list[ScoredMove]:
        return self.scoring(self.top_score)

    def scoring(self, lowest: int, highest: int | None = None) -> list[ScoredMove]:
        """The moves with just this score, or with one from `lowest` through `highest`."""
        numbers = self._numbers(lowest, lowest if highest is None else highest)
        return in_order(self._moves[number] for number in numbers)

    def scores(self) -> dict[int, int]:
        """How many moves have each score, the highest first."""
        counts, number = {}, 0
        while number < len(self):
            score = self._moves[number].score
            counts[score] = len(self._numbers(score, score))
            number += counts[score]
        return counts

    def _numbers(self, lowest: int, highest: int) -> range:
        return range(
            bisect_left(self._moves, -highest, key=_falling),
            bisect_right(self._moves, -lowest, key=_falling),
        )


def _falling(found: ScoredMove) -> int:
    return -found.score
