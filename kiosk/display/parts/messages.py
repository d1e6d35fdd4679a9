"""The part of the wall for messages.

A notice, such as why a button did nothing, takes all of it. Without a notice, it shows the
announcements about the last turn and the players with the most points.
"""

from collections.abc import Sequence

from kiosk.display.drawing.area import Area
from kiosk.display.drawing.canvas import Canvas
from kiosk.display.drawing.entries import Entry, draw_entries, height_of_entries
from kiosk.display.parts.announcements import announcements
from kiosk.display.parts.prompts import draw_notice
from kiosk.display.parts.standings import draw_standing, provisional
from kiosk.support.i18n import _
from kiosk.views.wall import WallView

# The letter heights to try, in percent of the wall's height. The largest that fits the text on one
# page is used.
_CAPITALS = (3.4, 3.0, 2.7, 2.4)
# The letter heights to try in a narrow column.
_NARROW_CAPITALS = (2.8, 2.5, 2.2)
# The height that one line of text needs, in percent of the wall's height.
_LEAST_HEIGHT = 7.5
_LEADER_ROW = 5.2
_LEADERS_TITLE = 4.0


def draw_messages(canvas: Canvas, view: WallView, area: Area) -> None:
    # Draw nothing if no room is left. That happens when a long question enlarges the jury's panel.
    if area.height < _LEAST_HEIGHT * canvas.unit:
        return
    if view.notice:
        draw_notice(canvas, view.notice, area)
        return
    rest = draw_fitted_entries(canvas, announcements(view), area)
    if view.last_word and view.page == "board" and not canvas.is_narrow(area.width):
        _draw_leaders(canvas, view, rest)


def draw_fitted_entries(canvas: Canvas, entries: Sequence[Entry], area: Area) -> Area:
    """Draws the entries in the largest size that fits on one page. Returns the area left below."""
    if not entries:
        return area
    for size in _NARROW_CAPITALS if canvas.is_narrow(area.width) else _CAPITALS:
        height = height_of_entries(canvas, entries, area.width, size * canvas.unit)
        if height <= area.height:
            break
    used, rest = area.cut_top(min(height, area.height), canvas.unit)
    draw_entries(canvas, entries, used, size * canvas.unit)
    return rest


def _draw_leaders(canvas: Canvas, view: WallView, area: Area) -> None:
    """Draws the players with the most points, or nothing if fewer than three rows fit.

    Tied players are all shown or all left out.
    """
    title, rest = area.cut_top(_LEADERS_TITLE * canvas.unit)
    room = max(0, int(rest.height / (_LEADER_ROW * canvas.unit)))
    left_out = {standing.rank for standing in view.standings[room:]}
    leaders = [standing for standing in view.standings[:room] if standing.rank not in left_out]
    if room >= 3 and leaders:
        canvas.text(provisional(view, _("Standings")), title, canvas.palette.quiet, bold=False)
        rows = rest.rows(*[1] * room, gap=canvas.unit * 0.4)
        for standing, row in zip(leaders, rows, strict=False):
            draw_standing(canvas, standing, row)
