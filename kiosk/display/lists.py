"""Standings and zeros. A list that does not fit turns its own pages, so nobody is left out."""

from collections.abc import Sequence
from math import ceil
from typing import TypeVar

from pygame import Rect

from kiosk.display import theme
from kiosk.display.painter import Painter, part, wrap
from kiosk.i18n import _, percent
from kiosk.views.wall import StandingView, WallView, ZerosView

_Item = TypeVar("_Item")

_ROWS = 13
_LONGEST_NAME = 24


def draw_standings(painter: Painter, view: WallView, area: Rect, columns: int, leaf: int) -> None:
    title = _("Result") if view.scene in ("result", "idle") else _("Standings")
    if view.provisional:
        title = _("{title} (provisional)", title=title)
    columns = min(columns, ceil(len(view.standings) / _ROWS)) or 1
    shown, counter = page_of(view.standings, _ROWS * columns, leaf)
    body = _draw_title(painter, title, counter, area)
    for index, standing in enumerate(shown):
        column, row = divmod(index, _ROWS)
        width = (1 - 0.02 * (columns - 1)) / columns
        rect = part(body, column * (width + 0.02), row / _ROWS, width, 0.94 / _ROWS)
        draw_standing(painter, standing, rect)


def draw_standing(painter: Painter, standing: StandingView, rect: Rect) -> None:
    painter.box(rect, theme.PANEL, rect.height * 0.15)
    line = part(rect, 0, 0.08, 1, 0.84)
    colour = theme.ACCENT if standing.rank == 1 else theme.TEXT
    name = _("Player {number}", number=standing.player)
    if standing.name:
        # Cut here, or the painter would cut off the number.
        cut = "…" if len(standing.name) > _LONGEST_NAME else ""
        name = f"{standing.name[:_LONGEST_NAME]}{cut} ({standing.player})"
    painter.text(f"{standing.rank}.", part(line, 0, 0, 0.1, 1), colour, "right", bold=True)
    painter.text(name, part(line, 0.125, 0, 0.47, 1), colour)
    painter.text(str(standing.total), part(line, 0.6, 0, 0.13, 1), colour, "right", bold=True)
    painter.text(percent(standing.percent), part(line, 0.75, 0, 0.23, 1), colour, "right")


def draw_zeros(painter: Painter, view: WallView, area: Rect, leaf: int) -> None:
    height = int(area.height * 0.88 / _ROWS)
    lines = []
    for zeros in view.zeros:
        if zeros.players:
            lines.append((_("Turn {number}", number=zeros.turn), theme.ACCENT))
            lines += [(line, theme.TEXT) for line in zero_lines(zeros, area.width, height)]
    shown, counter = page_of(lines or [(_("No zeros"), theme.TEXT)], _ROWS, leaf)
    body = _draw_title(painter, _("Zeros"), counter, area)
    for row, (line, colour) in enumerate(shown):
        rect = Rect(body.left, body.top + row * height, body.width, height)
        painter.text(line, rect, colour, bold=True)


def zero_lines(zeros: ZerosView, width: int, height: int) -> list[str]:
    text = _("Zero: {players}", players=", ".join(map(str, zeros.players)))
    lines = wrap(text, width, height)
    if zeros.refused_words:
        lines += wrap(_("Refused: {words}", words=", ".join(zeros.refused_words)), width, height)
    return lines


def page_of(items: Sequence[_Item], size: int, leaf: int) -> tuple[Sequence[_Item], str]:
    """The page to show after `leaf` page turns, and "2/3" if there is more than one."""
    pages = ceil(len(items) / size) or 1
    page = leaf % pages
    return items[page * size : (page + 1) * size], f"{page + 1}/{pages}" if pages > 1 else ""


def _draw_title(painter: Painter, title: str, counter: str, area: Rect) -> Rect:
    painter.text(title, part(area, 0, 0, 0.82, 0.1), bold=True)
    painter.text(counter, part(area, 0.84, 0.015, 0.16, 0.07), theme.QUIET_TEXT, "right")
    return part(area, 0, 0.12, 1, 0.88)
