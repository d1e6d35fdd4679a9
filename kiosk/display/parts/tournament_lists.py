"""A tournament's long lists: who sits where, everyone's points by table number, and rankings."""

from collections.abc import Sequence
from math import ceil

from kiosk.display import theme
from kiosk.display.drawing import lettering
from kiosk.display.drawing.area import Area
from kiosk.display.drawing.canvas import SQUEEZE, Canvas
from kiosk.display.drawing.lettering import Face
from kiosk.display.drawing.paging import ListPage, current_page, page_with
from kiosk.display.parts.standings import draw_no_standings
from kiosk.support.i18n import _
from kiosk.views.tournament import LineView, RankingView

# The most rows per column. With this limit, 165 players take four pages in two columns, or three
# pages in three columns.
_MOST_ROWS = 21
# A column is divided into at least this many rows, even for a short list. With fewer rows, the
# letters would be too large for the column's width.
_FEWEST_ROWS = 13
# The greatest width of a column, in percent of the wall's height. In a wider one, the points would
# stand too far from the name.
_WIDEST_COLUMN = 105
# The height of a column's header, in percent of the wall's height.
_HEADER_HEIGHT = 3.4
# The minimum height of a row, in percent of the wall's height.
_LOWEST_ROW = 3.8
# The minimum width of a row, as a multiple of the height of its capital letters.
_PLAIN_ROW = 22
# The minimum width, in the same unit, of a row that shows both a table number and a rank.
_ROOMY_ROW = 25
# A long name may shrink to this fraction of its row's font size.
_SMALLEST_NAME = 0.85


def draw_seating(canvas: Canvas, lines: Sequence[LineView], area: Area, columns: int) -> str:
    """Draws one page of the list of who sits where. Returns which page, such as "2/3"."""
    rows = _even_rows(len(lines), columns)
    page = current_page(canvas, lines, rows * columns)
    names = [line.name for line in lines]
    for column, in_column in _in_columns(canvas, page, area, columns, rows):
        header, places = _header_and_rows(canvas, column, rows)
        initials = f"{in_column[0].name[0]} \N{EN DASH} {in_column[-1].name[0]}".upper()
        _draw_header(canvas, header, initials, _("Table"))
        for line, place in zip(in_column, places, strict=False):
            capitals, inside = _draw_row(canvas, place)
            table, name = inside.cut_right(capitals * 3, capitals * 0.4)
            is_namesake = line.club and names.count(line.name) > 1
            text = f"{line.name} ({line.club})" if is_namesake else line.name
            _draw_name(canvas, text, name, capitals)
            canvas.text(str(line.table), table, canvas.palette.accent, "right", capitals=capitals)
    return page.counter


def draw_by_table(canvas: Canvas, overall: RankingView, area: Area) -> str:
    """Draws everyone's rank and points, sorted by table number so that they are easy to find.

    Returns which page is shown, as a text such as "2/3".
    """
    lines = sorted(overall.lines, key=lambda line: line.table or 0)
    if not lines:
        draw_no_standings(canvas, area)
    rows = _even_rows(len(lines), 2)
    page = current_page(canvas, lines, 2 * rows)
    for column, in_column in _in_columns(canvas, page, area, 2, rows):
        header, places = _header_and_rows(canvas, column, rows)
        tables = _("Table {first} to {last}", first=in_column[0].table, last=in_column[-1].table)
        _draw_header(canvas, header, tables, f"{_('Points')} · {_('Place')}")
        for line, place in zip(in_column, places, strict=False):
            capitals, inside = _draw_row(canvas, place, _ROOMY_ROW)
            table, rest = inside.cut_left(capitals * 2.6, capitals * 0.6)
            rank, rest = rest.cut_right(capitals * 3.7, capitals * 0.8)
            canvas.text(str(line.table), table, canvas.palette.accent, "right", capitals=capitals)
            _draw_name_and_score(canvas, line, rest, capitals)
            # Write the rank with a "#", so that nobody takes it for a table number or for points.
            _draw_place(canvas, line, _("#{place}", place=line.place), rank, capitals)
    return page.counter


def draw_rankings(
    canvas: Canvas, rankings: Sequence[RankingView], area: Area, columns: int
) -> tuple[str, str]:
    """Draws the current page of the full rankings.

    Returns the title of the ranking on that page, and a page counter such as "2/5". The counter
    runs over all rankings, so it shows that more will follow.
    """
    pages: list[tuple[RankingView, int, ListPage[LineView]]] = []
    for ranking in rankings:
        rows = _even_rows(len(ranking.lines), columns)
        for first in range(0, max(1, len(ranking.lines)), rows * columns):
            pages.append((ranking, rows, page_with(first, ranking.lines, rows * columns)))
    shown = current_page(canvas, pages, 1)
    ranking, rows, page = shown.items[0]
    for column, in_column in _in_columns(canvas, page, area, columns, rows):
        header, places = _header_and_rows(canvas, column, rows)
        _draw_header(canvas, header, _("Place"), ranking.measure)
        _draw_by_place(canvas, in_column, places)
    return ranking.title, shown.counter


def draw_leaders(canvas: Canvas, rankings: Sequence[RankingView], area: Area) -> None:
    """Draws one ranking at a time. It moves on to the next whenever the wall's lists turn a page.

    A ranking of players shows only as many of the best players as fit. A ranking of teams shows
    every team, over several pages if needed.
    """
    title, body = area.cut_top(5 * canvas.unit, 0.4 * canvas.unit)
    rows = int(body.height / (_LOWEST_ROW * canvas.unit))
    pages = [
        (ranking, ranking.lines[first : first + rows])
        for ranking in rankings
        if rows >= 3 and ranking.lines
        for first in range(0, len(ranking.lines) if _is_of_teams(ranking) else 1, rows)
    ]
    if pages:
        ranking, lines = current_page(canvas, pages, 1).items[0]
        share = 0.55 if _is_of_teams(ranking) else 0.3
        measure, name = title.cut_right(title.width * share, canvas.unit)
        canvas.text(ranking.title, name)
        capitals = 2 * canvas.unit
        canvas.text(ranking.measure, measure, canvas.palette.quiet, "right", capitals=capitals)
        _draw_by_place(canvas, lines, body.rows(*[1] * rows, gap=0.3 * canvas.unit))


def _is_of_teams(ranking: RankingView) -> bool:
    return ranking.lines[0].table is None


def _even_rows(count: int, columns: int) -> int:
    """Returns the number of rows per column, for a list of `count` items.

    The items are spread evenly over as few pages as possible. That leaves the fewest rows on a
    page, and so allows the largest letters.
    """
    pages = ceil(count / (_MOST_ROWS * columns)) or 1
    return max(_FEWEST_ROWS, ceil(count / (pages * columns)))


def _in_columns(
    canvas: Canvas, page: ListPage[LineView], area: Area, columns: int, rows: int
) -> list[tuple[Area, Sequence[LineView]]]:
    parts = [page.items[first : first + rows] for first in range(0, len(page.items), rows)]
    # A short list gets fewer and wider columns, which allows larger letters.
    if page.total == 1:
        columns = max(1, len(parts))
        area = area.centred(min(area.width, columns * _WIDEST_COLUMN * canvas.unit), area.height)
    return list(zip(area.columns(*[1] * columns, gap=canvas.gap), parts, strict=False))


def _header_and_rows(canvas: Canvas, column: Area, rows: int) -> tuple[Area, list[Area]]:
    header, body = column.cut_top(_HEADER_HEIGHT * canvas.unit, 0.3 * canvas.unit)
    return header, body.rows(*[1] * rows, gap=0.3 * canvas.unit)


def _draw_header(canvas: Canvas, area: Area, left: str, right: str) -> None:
    first, second = area.inset(0.7 * canvas.unit, 0).columns(1, 1, gap=canvas.unit)
    canvas.text(left, first, canvas.palette.accent)
    canvas.text(right, second, canvas.palette.quiet, "right", bold=False, capitals=2 * canvas.unit)


def _draw_row(canvas: Canvas, area: Area, capitals_wide: int = _PLAIN_ROW) -> tuple[float, Area]:
    """Draws a row's background. Returns the height for its capitals, and the area for its texts."""
    canvas.rectangle(area, canvas.palette.panel, 0.6 * canvas.unit)
    return min(area.height * 0.64, area.width / capitals_wide), area.inset(0.7 * canvas.unit, 0)


def _draw_by_place(canvas: Canvas, lines: Sequence[LineView], places: Sequence[Area]) -> None:
    for line, place in zip(lines, places, strict=False):
        capitals, inside = _draw_row(canvas, place)
        rank, rest = inside.cut_left(capitals * 3, capitals * 0.6)
        _draw_place(canvas, line, str(line.place or "\N{EN DASH}"), rank, capitals)
        _draw_name_and_score(canvas, line, rest, capitals)


def _draw_place(canvas: Canvas, line: LineView, text: str, area: Area, capitals: float) -> None:
    medal = theme.MEDALS.get(line.place or 0) if line.score else None
    canvas.rectangle(area, medal or canvas.palette.background, 0.6 * canvas.unit)
    ink = theme.INK if medal else canvas.palette.text
    canvas.text(text, area.inset(2, 1), ink, "centre", capitals=capitals)


def _draw_name(canvas: Canvas, name: str, area: Area, capitals: float) -> None:
    """Draws a name.

    A long name gets a smaller font. If it does not fit in the smallest readable font, it is cut
    short.
    """
    smallest = Face.with_capitals(capitals * _SMALLEST_NAME, bold=False)
    canvas.text(
        lettering.shortened(name, smallest, area.width / SQUEEZE),
        area,
        bold=False,
        capitals=capitals,
    )


def _draw_name_and_score(canvas: Canvas, line: LineView, area: Area, capitals: float) -> None:
    score, name = area.cut_right(capitals * (6 if line.score is None else 3.3), capitals * 0.5)
    _draw_name(canvas, line.name, name, capitals)
    if line.score is None:
        canvas.text(_("too few"), score, canvas.palette.quiet, "right", capitals=capitals * 0.8)
    else:
        canvas.text(str(line.score), score, align="right", capitals=capitals)
