"""Splits long lists into pages that turn automatically, so that every player gets shown."""

from collections.abc import Sequence
from math import ceil
from typing import Generic, NamedTuple, TypeVar

from kiosk.display.drawing.area import Area
from kiosk.display.drawing.canvas import Canvas

_Item = TypeVar("_Item")


class ListPage(NamedTuple, Generic[_Item]):
    """One page of a long list."""

    items: Sequence[_Item]
    number: int
    total: int

    @property
    def counter(self) -> str:
        return f"{self.number + 1}/{self.total}" if self.total > 1 else ""


def current_page(canvas: Canvas, items: Sequence[_Item], per_page: int) -> ListPage[_Item]:
    """Returns the page of a list to show now. After the last page it wraps to the first."""
    pages = ceil(len(items) / per_page) or 1
    return page_with(canvas.pages_turned % pages * per_page, items, per_page)


def page_with(index: int, items: Sequence[_Item], per_page: int) -> ListPage[_Item]:
    """Returns the page that contains the item with this index."""
    number, pages = index // per_page, ceil(len(items) / per_page) or 1
    return ListPage(items[number * per_page : (number + 1) * per_page], number, pages)


def draw_scroll_bar(canvas: Canvas, page: ListPage[_Item], area: Area) -> None:
    """Draws a scroll bar that shows the current page, for lists without room for a text "2/3"."""
    if page.total > 1:
        canvas.rectangle(area.centred(max(1, area.width / 4), area.height), canvas.palette.quiet)
        canvas.rectangle(
            area.rows(*[1] * page.total)[page.number], canvas.palette.accent, area.width
        )
