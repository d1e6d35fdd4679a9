"""A rectangle of whole pixels, and the ways to divide it."""

from itertools import accumulate, pairwise
from typing import NamedTuple


class Area(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.left + self.width

    @property
    def bottom(self) -> int:
        return self.top + self.height

    def inset(self, sideways: float, vertically: float | None = None) -> "Area":
        x, y = round(sideways), round(sideways if vertically is None else vertically)
        return Area(self.left + x, self.top + y, self.width - 2 * x, self.height - 2 * y)

    def part(self, left: float, top: float, width: float, height: float) -> "Area":
        """A part of this area. All four numbers are fractions of its width or height."""
        return Area(
            self.left + round(self.width * left),
            self.top + round(self.height * top),
            round(self.width * width),
            round(self.height * height),
        )

    def centred(self, width: float, height: float) -> "Area":
        x, y = round(width), round(height)
        return Area(self.left + (self.width - x) // 2, self.top + (self.height - y) // 2, x, y)

    def cut_top(self, height: float, gap: float = 0) -> tuple["Area", "Area"]:
        """Cuts a strip off the top, and returns (strip, rest).

        The other `cut_` methods work alike.
        """
        used = round(height) + round(gap)
        rest = Area(self.left, self.top + used, self.width, self.height - used)
        return Area(self.left, self.top, self.width, round(height)), rest

    def cut_bottom(self, height: float, gap: float = 0) -> tuple["Area", "Area"]:
        rest, piece = self.cut_top(self.height - round(height) - round(gap), gap)
        return piece, rest

    def cut_left(self, width: float, gap: float = 0) -> tuple["Area", "Area"]:
        used = round(width) + round(gap)
        rest = Area(self.left + used, self.top, self.width - used, self.height)
        return Area(self.left, self.top, round(width), self.height), rest

    def cut_right(self, width: float, gap: float = 0) -> tuple["Area", "Area"]:
        rest, piece = self.cut_left(self.width - round(width) - round(gap), gap)
        return piece, rest

    def rows(self, *weights: float, gap: float = 0) -> list["Area"]:
        spans = _divide(self.top, self.height, weights, round(gap))
        return [Area(self.left, top, self.width, height) for top, height in spans]

    def columns(self, *weights: float, gap: float = 0) -> list["Area"]:
        spans = _divide(self.left, self.width, weights, round(gap))
        return [Area(left, self.top, width, self.height) for left, width in spans]


def _divide(start: int, length: int, weights: tuple[float, ...], gap: int) -> list[tuple[int, int]]:
    """Divides a length in proportion to the weights. Returns the start and length of each part."""
    whole = sum(weights) or 1
    edges = [round((length + gap) * used / whole) for used in accumulate(weights, initial=0.0)]
    return [(start + first, last - first - gap) for first, last in pairwise(edges)]
