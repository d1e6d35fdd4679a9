"""A classic game: the board, and beside it the scores, the clock and the last move."""

from kiosk.display import theme
from kiosk.display.drawing.area import Area
from kiosk.display.drawing.canvas import Canvas
from kiosk.display.parts.board import draw_board
from kiosk.display.parts.clock import draw_time
from kiosk.display.parts.heading import cut_heading, draw_heading
from kiosk.display.parts.jury_panel import draw_jury_panel
from kiosk.display.parts.prompts import draw_notice, draw_prompt
from kiosk.display.parts.word import draw_word, draw_word_line
from kiosk.display.scenes.layout import ScreenLayout
from kiosk.support.i18n import _
from kiosk.views.wall import ClassicView, SeatView, WallView

_SIGNALS = {1: theme.FIRST_SIGNAL, 2: theme.SECOND_SIGNAL}
# The height that the last move needs, in percent of the wall's height. If the jury's panel leaves
# less, the last move is hidden.
_LEAST_NEWS_HEIGHT = 12
_ARROW = ((0, 0), (1, 0.5), (0, 1))


def draw_classic(
    canvas: Canvas, view: WallView, classic: ClassicView, layout: ScreenLayout
) -> None:
    draw_board(canvas, view.board, layout.board, view.last_word)
    palette = theme.PAUSED if view.clock.paused else _SIGNALS.get(classic.signals)
    if palette:
        canvas = canvas.with_palette(palette)
        canvas.rectangle(layout.behind_column, palette.background)
    unit = canvas.unit
    heading, rest = cut_heading(canvas, layout.column)
    aside = _("{count} in the bag", count=classic.bag) if classic.bag else ""
    draw_heading(canvas, classic.title, aside, heading)
    rest = draw_prompt(canvas, view, rest)
    height = (8 if classic.has_clock else 10) * unit
    for seat in classic.seats:
        row, rest = rest.cut_top(height, unit * 0.7)
        _draw_seat(canvas, seat, row)
    if classic.has_clock:
        clock, rest = rest.cut_top(21.5 * unit, unit)
        draw_time(canvas, view.clock, clock)
    rest = draw_jury_panel(canvas, view.box, rest)
    if rest.height >= _LEAST_NEWS_HEIGHT * unit:
        _draw_news(canvas, view, classic, rest)


def _draw_seat(canvas: Canvas, seat: SeatView, area: Area) -> None:
    ink = theme.INK if seat.is_lit else canvas.palette.text
    canvas.rectangle(area, theme.WHITE if seat.is_lit else canvas.palette.panel, canvas.gap)
    inside = area.inset(canvas.gap, canvas.unit / 3)
    capitals = min(inside.height * 0.66, inside.width / 10)
    total, name = inside.cut_right(capitals * 3.2, canvas.unit)
    sign, name = name.cut_left(capitals * 0.5, canvas.unit)
    if seat.is_lit:
        canvas.shape(sign.centred(sign.width, capitals * 0.8), ink, _ARROW)
    canvas.paragraph(seat.name, name, capitals * 0.8, ink, "left", bold=seat.is_lit)
    canvas.text(str(seat.total), total, ink, "right", capitals=capitals)


def _draw_news(canvas: Canvas, view: WallView, classic: ClassicView, area: Area) -> None:
    unit, word = canvas.unit, view.last_word
    if view.notice:
        draw_notice(canvas, view.notice, area.cut_top(min(area.height, 30 * unit))[0])
    elif word is None:
        canvas.paragraph(classic.news, area, 5 * unit, canvas.palette.accent)
    else:
        caption, place = area.cut_top(6.5 * unit, unit / 2)
        canvas.paragraph(classic.news, caption, 3.4 * unit, canvas.palette.accent, "left")
        if place.height > 22 * unit:
            draw_word(
                canvas, word, place.cut_top(min(place.height, 34 * unit, place.width * 0.8))[0]
            )
        else:
            draw_word_line(canvas, word, place.cut_top(min(place.height, 9 * unit))[0])
