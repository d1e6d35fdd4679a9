"""The lists on the wall: the standings, the result, and who scored zero in each turn.

While turns are being played, a list is drawn instead of the board. In the break and after the last
turn, it fills the wall.
"""

from kiosk.display.drawing.area import Area
from kiosk.display.drawing.canvas import Canvas
from kiosk.display.drawing.entries import Entry, draw_entries
from kiosk.display.parts.announcements import zeros_of_all_turns
from kiosk.display.parts.heading import cut_heading, draw_heading
from kiosk.display.parts.jury_panel import draw_jury_panel, is_jury_at_work
from kiosk.display.parts.messages import draw_messages
from kiosk.display.parts.prompts import draw_prompt
from kiosk.display.parts.standings import draw_podium, draw_standings, provisional
from kiosk.display.parts.tournament_lists import draw_by_table
from kiosk.display.scenes.layout import ScreenLayout
from kiosk.support.i18n import _
from kiosk.views.wall import WallView


def draw_list(canvas: Canvas, view: WallView, area: Area) -> None:
    heading, body = cut_heading(canvas, area)
    if view.page == "zeros":
        draw_heading(canvas, _("Zeros"), "", heading)
        _draw_zeros(canvas, view, body)
        return
    if view.tournament and view.tournament.rankings:
        counter = draw_by_table(canvas, view.tournament.rankings[0], body)
    else:
        counter = draw_standings(canvas, view, body)
    draw_heading(canvas, provisional(view, _("Standings")), counter, heading)


def draw_between_turns(canvas: Canvas, view: WallView, layout: ScreenLayout) -> None:
    """Draws the standings, the result or the zeros over the whole width of the wall.

    The jury may still be judging slips, so its panel and the announcements stay visible.
    """
    heading, rest = cut_heading(canvas, layout.page)
    if is_jury_at_work(view.box):
        strip, body = rest.cut_bottom(26 * canvas.unit, canvas.unit)
        left, right = layout.beside_jury_panel(strip)
    else:
        strip, body = rest.cut_bottom(11 * canvas.unit, canvas.unit)
        right, left = strip.cut_right(strip.width * 0.3, 2 * canvas.gap)
    draw_jury_panel(canvas, view.box, draw_prompt(canvas, view, right))
    draw_messages(canvas, view, left)
    counter = ""
    if view.page == "zeros":
        title = _("Zeros")
        _draw_zeros(canvas, view, body)
    elif view.scene == "break":
        title = provisional(view, _("Break: standings"))
        counter = draw_standings(canvas, view, body, columns=2)
    else:
        title = provisional(view, _("Result"))
        if view.standings:
            podium, body = body.columns(9, 11, gap=2 * canvas.gap)
            draw_podium(canvas, view, podium)
        counter = draw_standings(canvas, view, body)
    asides = (
        _("After turn {number}", number=view.turn),
        _("Maximum {points}", points=view.maximum),
        counter,
    )
    draw_heading(canvas, title, " · ".join(filter(None, asides)), heading)


def _draw_zeros(canvas: Canvas, view: WallView, area: Area) -> None:
    entries = zeros_of_all_turns(view)
    draw_entries(canvas, entries or [Entry("", _("No zeros"))], area, 3.8 * canvas.unit)
