"""Lists that turn their own pages, so that nobody is left out."""

from collections.abc import Sequence
from math import ceil
from typing import Generic, NamedTuple, TypeVar

from kiosk.display.drawing.area import Area
from kiosk.display.drawing.canvas import Canvas

_Item = TypeVar("_Item")


class Leaf(NamedTuple, Generic[_Item]):
    """The page of a list that shows now."""

    items: Sequence[_Item]
    number: int
    of: int

    @property
    def counter(self) -> str:
        return f"{self.number + 1}/{self.of}" if self.of > 1 else ""


def leaf_of(canvas: Canvas, items: Sequence[_Item], per_page: int) -> Leaf[_Item]:
    pages = ceil(len(items) / per_page) or 1
    number = canvas.leaf % pages
    return Leaf(items[number * per_page : (number + 1) * per_page], number, pages)


def draw_scroll_bar(canvas: Canvas, leaf: Leaf[_Item], area: Area) -> None:
    """Where a counter has no room."""
    if leaf.of > 1:
        canvas.box(area.centred(max(1, area.width / 4), area.height), canvas.tone.quiet)
        canvas.box(area.rows(*[1] * leaf.of)[leaf.number], canvas.tone.accent, area.width)
