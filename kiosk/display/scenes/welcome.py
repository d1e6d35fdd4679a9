"""The welcome scene: the club, the date, who draws first, and the last game's corrections."""

from functools import lru_cache

import segno

from kiosk.display import theme
from kiosk.display.drawing.area import Area
from kiosk.display.drawing.canvas import Canvas
from kiosk.display.drawing.entries import Entry
from kiosk.display.parts.board import Grid, premium_colours
from kiosk.display.parts.jury_panel import draw_jury_panel
from kiosk.display.parts.messages import draw_fitted_entries
from kiosk.display.parts.prompts import draw_notice, draw_prompt
from kiosk.display.parts.tiles import draw_tile
from kiosk.display.scenes.layout import ScreenLayout
from kiosk.support.i18n import _
from kiosk.views.wall import CorrectionView, WallView, WelcomeView

_BANNER_ROWS = 3
_BANNER_COLUMNS = 15


def draw_welcome(canvas: Canvas, view: WallView, layout: ScreenLayout) -> None:
    welcome, unit = view.welcome, canvas.unit
    is_crowded = welcome.corrections or welcome.warning
    banner, rest = layout.page.cut_top((21 if is_crowded else 30) * unit, canvas.gap)
    _draw_banner(canvas, view, banner)
    # Always reserve room for the jury's panel. It appears when a member's slip is scanned to mark
    # them present, and the rest of the wall should not move then.
    foot, rest = rest.cut_bottom(23 * unit, unit)
    left, right = layout.beside_jury_panel(foot)
    draw_jury_panel(canvas, view.box, draw_prompt(canvas, view, right))
    left = left.cut_bottom(16 * unit)[0]
    if view.notice:
        draw_notice(canvas, view.notice, left)
    elif welcome.addresses:
        _draw_way_to_console(canvas, welcome, left)
    if welcome.warning:
        warning, rest = rest.cut_bottom(10 * unit, unit)
        _draw_warning(canvas, welcome.warning, warning)
    if welcome.corrections:
        rest, corrections = rest.columns(2, 3, gap=2 * canvas.gap)
        title, body = corrections.cut_top(6 * unit, unit / 2)
        canvas.text(_("Corrections to the last game"), title)
        draw_fitted_entries(canvas, [_entry(each) for each in welcome.corrections], body)
    club, date, drawer = rest.rows(5, 2, 4 if view.first_drawer else 1.5)
    canvas.paragraph(welcome.club or _("Duplicate Scrabble"), club, 9 * unit)
    canvas.text(welcome.date, date, canvas.palette.quiet, "centre", bold=False)
    if view.first_drawer:
        text = _("{player} draws the first tiles", player=view.first_drawer)
        canvas.paragraph(text, drawer, 4.6 * unit, canvas.palette.accent)


def _draw_warning(canvas: Canvas, warning: str, area: Area) -> None:
    inside = canvas.panel(area, theme.GOLD)
    sign, text = inside.cut_left(inside.height, canvas.gap)
    canvas.rectangle(sign, theme.INK, sign.width)
    canvas.text("!", sign, theme.GOLD, "centre")
    canvas.paragraph(warning, text, 3.4 * canvas.unit, theme.INK, "left")


def _entry(correction: CorrectionView) -> Entry:
    turn = _("turn {number}", number=correction.turn) if correction.turn else _("total")
    change = _("from {before} to {after} points.", before=correction.before, after=correction.after)
    player = _("Player {number}", number=correction.player)
    return Entry(f"{player}, {turn}:", f"{change} {correction.reason}")


def _draw_banner(canvas: Canvas, view: WallView, area: Area) -> None:
    """Draws a banner: the middle rows of the club's board, with a greeting in tiles."""
    greeting, size = view.welcome.greeting, len(view.board.row_names)
    columns = max(len(greeting), _BANNER_COLUMNS, round(area.width / area.height * _BANNER_ROWS))
    columns += (columns - len(greeting)) % 2
    step = area.width // columns
    used = area.centred(step * columns, step * _BANNER_ROWS)
    grid = Grid(used.left, used.top, step, step, max(1, step // 30))
    premiums = {(each.row, each.column): each for each in view.board.premiums}
    canvas.rectangle(grid.square(0, 0, _BANNER_ROWS, columns).inset(-grid.line), canvas.theme.grid)
    for row in range(_BANNER_ROWS):
        for column in range(columns):
            # Count outwards from the middle, so that the banner is symmetrical at any width.
            outwards = abs(2 * column + 1 - columns) // 2
            premium = premiums.get((size // 2 - 1 + row, size // 2 + outwards))
            colour = premium_colours(premium)[0] if premium else canvas.theme.square
            canvas.rectangle(grid.square(row, column), colour)
    for column, tile in enumerate(greeting, (columns - len(greeting)) // 2):
        draw_tile(canvas, tile, grid.square(1, column))


def _draw_way_to_console(canvas: Canvas, welcome: WelcomeView, area: Area) -> None:
    code, text = area.cut_left(area.height, canvas.gap)
    # The QR code holds the last address, which is the numeric one. Some tablets cannot resolve the
    # host name.
    _draw_qr(canvas, welcome.addresses[-1], code)
    lines = [_("Wi-Fi: {name}", name=welcome.wifi)] if welcome.wifi else []
    lines += dict.fromkeys((welcome.addresses[0], welcome.addresses[-1]))
    heading, *rows = text.rows(1, 1, 1, 1)
    canvas.text(_("Console for the jury"), heading, canvas.palette.quiet, bold=False)
    for line, row in zip(lines, rows, strict=False):
        canvas.text(line, row)


def _draw_qr(canvas: Canvas, address: str, area: Area) -> None:
    matrix = _qr_dots(address)
    dot = area.width // len(matrix)
    paper = area.centred(dot * len(matrix), dot * len(matrix))
    canvas.rectangle(paper, theme.WHITE)
    for y, row in enumerate(matrix):
        for x, is_dark in enumerate(row):
            if is_dark:
                canvas.rectangle(
                    Area(paper.left + x * dot, paper.top + y * dot, dot, dot), theme.INK
                )


@lru_cache(maxsize=2)
def _qr_dots(address: str) -> tuple[tuple[int, ...], ...]:
    """Returns the QR code's dots.

    The result is cached, since making a QR code takes as long as painting the whole wall.
    """
    return tuple(tuple(row) for row in segno.make_qr(address).matrix_iter(border=2))
