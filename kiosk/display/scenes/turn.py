"""The scenes of a turn, from the draw to the word laid: the board, with instructions beside it."""

from dataclasses import replace

from kiosk.display import theme
from kiosk.display.drawing.area import Area
from kiosk.display.drawing.canvas import Canvas
from kiosk.display.parts.announcements import cancellation
from kiosk.display.parts.board import draw_board
from kiosk.display.parts.clock import caption, draw_time
from kiosk.display.parts.heading import cut_heading, draw_heading
from kiosk.display.parts.jury_panel import draw_jury_panel, is_jury_at_work
from kiosk.display.parts.messages import draw_messages
from kiosk.display.parts.prompts import draw_prompt
from kiosk.display.parts.rack import draw_called_rack, draw_rack, rack_height
from kiosk.display.parts.word import draw_blank_instruction, draw_word, draw_word_line
from kiosk.display.scenes.layout import ScreenLayout
from kiosk.display.scenes.lists import draw_list
from kiosk.support.i18n import _
from kiosk.views.box import BoxView
from kiosk.views.wall import WallView, WordView

# The scenes in which the last word laid is highlighted, because players may still be laying it on
# their own boards.
_COPYING = ("laid", "ready", "rack", "break", "result")


def draw_turn(canvas: Canvas, view: WallView, layout: ScreenLayout) -> None:
    view = _with_first_advice(view)
    if view.page == "board":
        draw_board(canvas, view.board, layout.board, _word_to_copy(view))
    else:
        draw_list(canvas, view, layout.board.inset(canvas.unit, canvas.unit / 2))
    if palette := _signal(view):
        canvas = canvas.with_palette(palette)
        canvas.rectangle(layout.behind_column, palette.background)
    heading, rest = cut_heading(canvas, layout.column)
    draw_heading(canvas, _title(view), _("Maximum {points}", points=view.maximum), heading)
    rest = draw_prompt(canvas, view, rest)
    if view.scene == "ready":
        rest = _draw_waiting(canvas, view, rest)
    elif view.scene == "rack":
        rest = _draw_call(canvas, view, rest)
    elif view.scene == "collecting" and is_jury_at_work(view.box):
        rest = _draw_judging(canvas, view, rest)
    elif view.scene in ("thinking", "writing", "collecting"):
        rest = _draw_thinking(canvas, view, rest)
    elif view.last_word:
        rest = _draw_word_laid(canvas, view, view.last_word, rest)
    rest = draw_jury_panel(canvas, view.box, rest, is_large=view.scene == "collecting")
    draw_messages(canvas, view, rest)


def _with_first_advice(view: WallView) -> WallView:
    """Returns the view with a hint added that tells the jury how to begin.

    The hint disappears once the first slip is judged.
    """
    has_begun = is_jury_at_work(view.box) or any(each.total for each in view.standings)
    if view.scene != "collecting" or view.next_is_possible or has_begun:
        return view
    advice = _("Scan a slip, give its points, and Enter. Or type the word to lay: TAFEL H8 V")
    return replace(view, box=BoxView(text=advice))


def _word_to_copy(view: WallView) -> WordView | None:
    return view.last_word if view.scene in _COPYING and not view.follows_cancelled_turn else None


def _signal(view: WallView) -> theme.Palette | None:
    if view.clock.paused:
        return theme.PAUSED
    return {"writing": theme.FIRST_SIGNAL, "collecting": theme.SECOND_SIGNAL}.get(view.scene)


def _title(view: WallView) -> str:
    titles = {"break": _("Break"), "result": _("The end")}
    return titles.get(view.scene) or _("Turn {number}", number=view.turn)


# Each function below draws from the top of `area`, and returns the area that is left. While the
# jury works at the box, these functions use less height, so that the jury's panel fits below.


def _draw_waiting(canvas: Canvas, view: WallView, area: Area) -> Area:
    text, rest = _("The tiles are being drawn"), area
    if word := _word_to_copy(view):
        if not is_jury_at_work(view.box):
            line, rest = rest.cut_top(7 * canvas.unit, canvas.unit)
            canvas.paragraph(text, line, 3.8 * canvas.unit, canvas.palette.accent, "left")
        label, rest = rest.cut_top(4.4 * canvas.unit)
        text = _("Laid in turn {number}", number=word.turn)
        canvas.text(text, label, canvas.palette.quiet, bold=False)
        return _draw_word_laid(canvas, view, word, rest)
    rack, rest = area.cut_top(rack_height(canvas, (), area.width), canvas.gap)
    draw_rack(canvas, (), rack)
    if view.follows_cancelled_turn:
        text = cancellation(view)
    elif view.first_drawer and view.turn == 1:
        text = _("{player} draws the first tiles", player=view.first_drawer)
    share = 0.35 if is_jury_at_work(view.box) else 0.55
    line, rest = rest.cut_top(rest.height * share, canvas.gap)
    canvas.paragraph(text, line, 5.6 * canvas.unit, canvas.palette.accent)
    return rest


def _draw_call(canvas: Canvas, view: WallView, area: Area) -> Area:
    unit, is_jury_busy = canvas.unit, is_jury_at_work(view.box)
    if canvas.is_narrow(area.width):
        rack, rest = area.cut_top((52.5 if is_jury_busy else 68.5) * unit, unit / 2)
    elif is_jury_busy:
        rack, rest = area.cut_top(46 * unit, unit)
    else:
        line, rest = area.cut_top(6 * unit, unit)
        canvas.text(_("Take these tiles"), line, canvas.palette.accent)
        rack, rest = rest.cut_top(52 * unit, canvas.gap)
    draw_called_rack(canvas, view, rack)
    return rest


def _draw_judging(canvas: Canvas, view: WallView, area: Area) -> Area:
    """Draws the rack but not the clock (now at 0:00), to make room for the jury's panel."""
    rack, rest = area.cut_top(rack_height(canvas, view.rack, area.width), canvas.gap)
    draw_rack(canvas, view.rack, rack)
    line, rest = rest.cut_top((5 if canvas.is_narrow(area.width) else 8) * canvas.unit, canvas.unit)
    canvas.paragraph(caption(view), line, 4.6 * canvas.unit)
    if view.follows_cancelled_turn:
        line, rest = rest.cut_top(5 * canvas.unit, canvas.unit / 2)
        canvas.paragraph(cancellation(view), line, 3.2 * canvas.unit, canvas.palette.accent)
    return rest


def _draw_thinking(canvas: Canvas, view: WallView, area: Area) -> Area:
    unit, is_narrow = canvas.unit, canvas.is_narrow(area.width)
    is_jury_busy = is_jury_at_work(view.box)
    rack, rest = area.cut_top(rack_height(canvas, view.rack, area.width), canvas.gap)
    draw_rack(canvas, view.rack, rack)
    rest = draw_time(canvas, view.clock, rest)
    # The caption is the text under the clock. While the jury works at the box there is little room,
    # so it is left out in two cases: it only says "Thinking time", or there is a notice to show.
    is_plain_thinking = view.scene == "thinking" and not view.clock.paused
    has_caption = not (is_jury_busy and (is_plain_thinking or view.notice))
    if has_caption:
        line, rest = rest.cut_top((5.7 if is_narrow else 8.2) * unit, unit / 2)
        canvas.paragraph(caption(view), line, 4.2 * unit)
    else:
        rest = rest.cut_top(unit)[1]
    if view.notice:
        return rest
    line, below = rest.cut_top((5 if is_narrow else 6.6) * unit, unit * 0.6)
    if view.follows_cancelled_turn:
        canvas.paragraph(cancellation(view), line, 3.2 * unit, canvas.palette.accent)
        return below
    is_cramped = is_jury_busy and (is_narrow or has_caption)
    if view.last_word and not is_cramped:
        draw_word_line(canvas, view.last_word, line)
        return below
    return rest


def _draw_word_laid(canvas: Canvas, view: WallView, word: WordView, area: Area) -> Area:
    unit, is_jury_busy = canvas.unit, is_jury_at_work(view.box)
    height = 28 if view.scene == "ready" else 38
    if is_jury_busy:
        height = 24 if word.blanks else 28
    place, rest = area.cut_top(min(height * unit, area.width * 0.8), unit)
    draw_word(canvas, word, place)
    for blank in word.blanks:
        line, rest = rest.cut_top((7.5 if is_jury_busy else 9) * unit, unit)
        draw_blank_instruction(canvas, blank, line)
    return rest
