"""A turn, from the draw to the word laid: the board, and beside it what to do now."""

from kiosk.display import theme
from kiosk.display.drawing.area import Area
from kiosk.display.drawing.canvas import Canvas
from kiosk.display.parts.announcements import cancellation
from kiosk.display.parts.board import draw_board
from kiosk.display.parts.clock import draw_clock
from kiosk.display.parts.heading import cut_heading, draw_heading
from kiosk.display.parts.messages import draw_messages
from kiosk.display.parts.prompts import draw_next, next_height
from kiosk.display.parts.rack import draw_called_rack, draw_rack, rack_height
from kiosk.display.parts.word import draw_blank_instruction, draw_word, draw_word_line
from kiosk.display.scenes.layout import ScreenLayout
from kiosk.display.scenes.lists import draw_list
from kiosk.support.i18n import _
from kiosk.views.wall import WallView, WordView

# The scenes in which players may still be copying the last word.
_COPYING = ("laid", "ready", "rack", "break", "result")


def draw_turn(canvas: Canvas, view: WallView, layout: ScreenLayout) -> None:
    if view.page == "board":
        draw_board(canvas, view.board, layout.board, _word_to_copy(view))
    else:
        draw_list(canvas, view, layout.board.inset(canvas.unit, canvas.unit / 2))
    if palette := _signal(view):
        canvas = canvas.with_palette(palette)
        canvas.rectangle(layout.behind_column, palette.background)
    heading, rest = cut_heading(canvas, layout.column)
    draw_heading(canvas, _title(view), _("Maximum {points}", points=view.maximum), heading)
    footer, rest = rest.cut_bottom(next_height(canvas, view, rest.width), canvas.unit)
    draw_next(canvas, view, footer)
    if view.scene == "ready":
        rest = _draw_waiting(canvas, view, rest)
    elif view.scene == "rack":
        rest = _draw_call(canvas, view, rest)
    elif view.scene in ("thinking", "writing", "collecting"):
        rest = _draw_thinking(canvas, view, rest)
    elif view.last_word:
        rest = _draw_word_laid(canvas, view.last_word, rest, 38)
    draw_messages(canvas, view, rest)


def _word_to_copy(view: WallView) -> WordView | None:
    return view.last_word if view.scene in _COPYING and not view.follows_cancelled_turn else None


def _signal(view: WallView) -> theme.Palette | None:
    if view.clock.paused:
        return theme.PAUSED
    return {"writing": theme.FIRST_SIGNAL, "collecting": theme.SECOND_SIGNAL}.get(view.scene)


def _title(view: WallView) -> str:
    titles = {"break": _("Break"), "result": _("The end")}
    return titles.get(view.scene) or _("Turn {number}", number=view.turn)


# Each of these draws from the top of the area, and gives what is left of it.


def _draw_waiting(canvas: Canvas, view: WallView, area: Area) -> Area:
    caption = _("The tiles are being drawn")
    if word := _word_to_copy(view):
        line, rest = area.cut_top(7 * canvas.unit, canvas.unit)
        canvas.paragraph(caption, line, 3.8 * canvas.unit, canvas.palette.accent, "left")
        label, rest = rest.cut_top(4.4 * canvas.unit)
        text = _("Laid in turn {number}", number=word.turn)
        canvas.text(text, label, canvas.palette.quiet, bold=False)
        return _draw_word_laid(canvas, word, rest, 28)
    rack, rest = area.cut_top(rack_height(canvas, (), area.width), canvas.gap)
    draw_rack(canvas, (), rack)
    if view.follows_cancelled_turn:
        caption = cancellation(view)
    elif view.first_drawer and view.turn == 1:
        caption = _("{player} draws the first tiles", player=view.first_drawer)
    line, rest = rest.cut_top(rest.height * 0.55, canvas.gap)
    canvas.paragraph(caption, line, 5.6 * canvas.unit, canvas.palette.accent)
    return rest


def _draw_call(canvas: Canvas, view: WallView, area: Area) -> Area:
    """A narrow column needs more rows of tiles, and leaves the announcements only two lines."""
    if canvas.is_narrow(area.width):
        rest, rack = area.cut_bottom(9.6 * canvas.unit, canvas.unit / 2)
    else:
        line, rest = area.cut_top(6 * canvas.unit, canvas.unit)
        canvas.text(_("Take these tiles"), line, canvas.palette.accent)
        rack, rest = rest.cut_top(52 * canvas.unit, canvas.gap)
    draw_called_rack(canvas, view, rack)
    return rest


def _draw_thinking(canvas: Canvas, view: WallView, area: Area) -> Area:
    rack, rest = area.cut_top(rack_height(canvas, view.rack, area.width), canvas.gap)
    draw_rack(canvas, view.rack, rack)
    is_narrow = canvas.is_narrow(area.width)
    clock, rest = rest.cut_top((26.5 if is_narrow else 29.5) * canvas.unit, canvas.unit / 2)
    draw_clock(canvas, view, clock)
    if view.notice or not (view.follows_cancelled_turn or view.last_word):
        return rest
    line, rest = rest.cut_top((5 if is_narrow else 6.6) * canvas.unit, canvas.unit * 0.6)
    if view.follows_cancelled_turn:
        canvas.paragraph(cancellation(view), line, 3.2 * canvas.unit, canvas.palette.accent)
    elif view.last_word:
        draw_word_line(canvas, view.last_word, line)
    return rest


def _draw_word_laid(canvas: Canvas, word: WordView, area: Area, height: float) -> Area:
    place, rest = area.cut_top(min(height * canvas.unit, area.width * 0.8), canvas.unit)
    draw_word(canvas, word, place)
    for blank in word.blanks:
        line, rest = rest.cut_top(9 * canvas.unit, canvas.unit)
        draw_blank_instruction(canvas, blank, line)
    return rest
