"""Where everything is on a slip.

Printing and reading both use this layout. Positions are in mm from the top left. Clubs keep printed
slips in stock, so these positions must never change.
"""

from typing import NamedTuple


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def middle(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def corners(self) -> tuple[tuple[float, float], ...]:
        """The four corners, clockwise from the top left."""
        right, bottom = self.x + self.width, self.y + self.height
        return (self.x, self.y), (right, self.y), (right, bottom), (self.x, bottom)

    def grown(self, margin: float) -> "Box":
        x, y, width, height = self
        return Box(x - margin, y - margin, width + 2 * margin, height + 2 * margin)


PAGE = Box(0, 0, 297, 210)
SLIP = Box(0, 0, 148.5, 105)
SLIPS = tuple(SLIP._replace(x=x, y=y) for y in (0, SLIP.height) for x in (0, SLIP.width))

BOX_SIDE = 9
LINE_WIDTH = 0.3


def _row(x: float, y: float, count: int) -> tuple[Box, ...]:
    return tuple(Box(x + BOX_SIDE * place, y, BOX_SIDE, BOX_SIDE) for place in range(count))


def _column(x: float, y: float, count: int) -> tuple[Box, ...]:
    return tuple(Box(x, y + BOX_SIDE * place, BOX_SIDE, BOX_SIDE) for place in range(count))


SQUARE = _row(22, 6, 3)
ACROSS = _row(6.75, 18, 15)
# Fifteen boxes do not fit the slip's height, so the last six form a second column.
DOWN = _column(6.75, 18, 9) + _column(22, 45, 6)
CLAIMED = _row(101, 90, 3)
ASKS = Box(56, 90, BOX_SIDE, BOX_SIDE)
NO_WORD = Box(77, 90, BOX_SIDE, BOX_SIDE)
BOXES = (*SQUARE, *ACROSS, *DOWN[1:], *CLAIMED, ASKS, NO_WORD)

QR = Box(55, 41, 32, 32)
# The four square patterns by which the camera locates a slip, clockwise from the top left.
MARKERS = tuple(Box(x, y, 10, 10) for x, y in ((6.75, 5.5), (131.75, 5.5), (131.75, 89), (36, 89)))
# The number of different sets of corner markers. The player number selects the set, so two
# overlapping slips are not mistaken for one.
MARKER_SETS = 12

COMPACT_SLIP = Box(0, 0, 105, 74.25)
COMPACT_QR = Box(79.5, 26, 17.85, 17.85)


def marker_ids(player: int) -> range:
    """The ids of a player's markers in OpenCV's dictionary 4X4_50, in the order of `MARKERS`."""
    first = player % MARKER_SETS * len(MARKERS)
    return range(first, first + len(MARKERS))
