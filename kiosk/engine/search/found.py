"""The results of a search: moves with their scores."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from operator import neg
from typing import NamedTuple

from kiosk.engine.board import Direction, Square
from kiosk.engine.moves import Move


class ScoredMove(NamedTuple):
    move: Move
    score: int


def in_order(moves: Iterable[ScoredMove]) -> list[ScoredMove]:
    """Sorts by score, highest first, and then in reading order.

    The C search and the Python search both use this, so they return the same order.
    """
    return sorted(moves, key=_place_in_order)


def _place_in_order(found: ScoredMove) -> tuple[int, Square, Direction, str]:
    (word, square, direction), score = found
    return -score, square, direction, word


class MoveList:
    """All legal moves of a position. A move becomes a Python object only when it is asked for.

    A MoveList can be pickled and sent to another process, since it holds no reference to the word
    list.
    """

    def __init__(
        self, scores: Sequence[int], move_at: Callable[[int], ScoredMove], score_sum: int
    ) -> None:
        """`scores` has every move's score, highest first. `move_at(n)` gives the nth move."""
        self._scores, self._move_at = scores, move_at
        self.score_sum = score_sum

    def __len__(self) -> int:
        return len(self._scores)

    def __iter__(self) -> Iterator[ScoredMove]:
        for score in self.scores():
            yield from self.scoring(score)

    @property
    def top_score(self) -> int:
        return self._scores[0] if self._scores else 0

    def tops(self) -> list[ScoredMove]:
        return self.scoring(self.top_score)

    def scoring(self, lowest: int, highest: int | None = None) -> list[ScoredMove]:
        """Returns the moves that score from `lowest` through `highest`.

        If `highest` is None, it returns the moves that score exactly `lowest`.
        """
        numbers = self._numbers(lowest, lowest if highest is None else highest)
        return in_order(map(self._move_at, numbers))

    def scores(self) -> dict[int, int]:
        """Maps each score to the number of moves with that score, highest score first."""
        counts, number = {}, 0
        while number < len(self):
            score = self._scores[number]
            counts[score] = len(self._numbers(score, score))
            number += counts[score]
        return counts

    def _numbers(self, lowest: int, highest: int) -> range:
        return range(
            bisect_left(self._scores, -highest, key=neg),
            bisect_right(self._scores, -lowest, key=neg),
        )
