"""Draws the standings, and the podium of the best three."""

from itertools import groupby
from math import ceil
from operator import attrgetter

from kiosk.display import theme
from kiosk.display.drawing.area import Area
from kiosk.display.drawing.canvas import Canvas
from kiosk.display.drawing.lettering import NO_BREAK
from kiosk.display.drawing.paging import current_page
from kiosk.support.i18n import _, percent
from kiosk.views.tournament import TournamentView
from kiosk.views.wall import StandingView, WallView

# The rows per column. Two such columns show a typical club of 25 players on one page.
_ROWS = 13
# Rows are stretched to fill their column, but never taller than if it had this many rows.
_FEWEST_ROWS = 8
_STEP_HEIGHTS = {1: 0.62, 2: 0.5, 3: 0.4}
# The ranks on a podium, from left to right.
PODIUM_ORDER = (2, 1, 3)


def provisional(view: WallView | TournamentView, title: str) -> str:
    return _("{title} (provisional)", title=title) if view.provisional else title


def draw_standings(canvas: Canvas, view: WallView, area: Area, columns: int = 1) -> str:
    """Draws one page of the standings. Returns which page that is, as a text such as "2/3"."""
    page = current_page(canvas, view.standings, _ROWS * columns)
    columns = min(columns, ceil(len(view.standings) / _ROWS)) or 1
    rows = min(_ROWS, max(_FEWEST_ROWS, ceil(len(view.standings) / columns)))
    area = area.centred(min(area.width, columns * 110 * canvas.unit), area.height)
    places = [
        row
        for column in area.columns(*[1] * columns, gap=canvas.gap)
        for row in column.rows(*[1] * rows, gap=canvas.unit * 0.4)
    ]
    for standing, place in zip(page.items, places, strict=False):
        draw_standing(canvas, standing, place)
    if not view.standings:
        draw_no_standings(canvas, area)
    return page.counter


def draw_no_standings(canvas: Canvas, area: Area) -> None:
    canvas.paragraph(_("No slips have been judged"), area, 5 * canvas.unit, canvas.palette.quiet)


def draw_standing(canvas: Canvas, standing: StandingView, area: Area) -> None:
    canvas.rectangle(area, canvas.palette.panel, canvas.unit)
    capitals = min(area.height * 0.52, area.width / 24)
    rank, rest = area.cut_left(capitals * 2.7, capitals * 0.5)
    share, rest = rest.cut_right(capitals * 5.2, capitals * 0.9)
    total, name = rest.cut_right(capitals * 3.1, capitals * 0.5)
    medal = theme.MEDALS.get(standing.rank) if standing.total else None
    if medal:
        canvas.rectangle(rank, medal, canvas.unit)
    ink = theme.INK if medal else canvas.palette.quiet
    canvas.text(str(standing.rank), rank.inset(1), ink, "centre", capitals=capitals)
    canvas.paragraph(_name(standing), name, capitals, align="left", bold=False)
    canvas.text(str(standing.total), total, align="right", capitals=capitals)
    share = share.part(0, 0, 0.93, 1)
    text = percent(standing.percent)
    canvas.text(text, share, canvas.palette.quiet, "right", bold=False, capitals=capitals * 0.88)


def draw_podium(canvas: Canvas, view: WallView, area: Area) -> None:
    """Draws the podium.

    Players with the same rank stand on the same step. A step shows two names at a time, and moves
    on to the next two whenever the wall's lists go to their next page.
    """
    winners = (standing for standing in view.standings if standing.rank in _STEP_HEIGHTS)
    steps = [list(sharing) for _rank, sharing in groupby(winners, key=attrgetter("rank"))]
    columns = dict(zip(PODIUM_ORDER, area.columns(1, 1, 1, gap=canvas.unit), strict=True))
    for sharing in steps:
        standing, shown = sharing[0], current_page(canvas, sharing, 2).items
        column = columns[standing.rank]
        step, above = column.cut_bottom(column.height * _STEP_HEIGHTS[standing.rank], canvas.unit)
        names = " & ".join(each.name or _name(each).replace(" ", NO_BREAK) for each in shown)
        canvas.paragraph(names, above.inset(canvas.unit / 2, 0), column.width / 7.4, at_bottom=True)
        inside = canvas.panel(step, theme.MEDALS[standing.rank])
        rank, total, share = inside.cut_top(min(inside.height, 29 * canvas.unit))[0].rows(9, 4, 3)
        canvas.text(str(standing.rank), rank, theme.INK, "centre", capitals=rank.height * 0.72)
        canvas.text(str(standing.total), total, theme.INK, "centre")
        canvas.text(percent(standing.percent), share, theme.INK, "centre", bold=False)


def _name(standing: StandingView) -> str:
    if standing.name:
        return f"{standing.name} ({standing.player})"
    return _("Player {number}", number=standing.player)
