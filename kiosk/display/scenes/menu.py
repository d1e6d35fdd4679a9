"""The box's menu and its self-test, which take the whole wall."""

from dataclasses import replace
from math import ceil

from kiosk.display.drawing.area import Area
from kiosk.display.drawing.canvas import Canvas
from kiosk.display.drawing.paging import current_page, page_with
from kiosk.display.parts.heading import cut_heading, draw_heading
from kiosk.display.parts.jury_panel import draw_jury_panel
from kiosk.display.parts.marks import draw_mark
from kiosk.display.parts.prompts import draw_key_hints, draw_notice
from kiosk.display.scenes.layout import ScreenLayout
from kiosk.support.i18n import _
from kiosk.views.box import MenuItem, MenuView
from kiosk.views.wall import WallView

_ROWS = 7
_PER_PAGE = 2 * _ROWS


def draw_menu(canvas: Canvas, view: WallView, menu: MenuView, layout: ScreenLayout) -> None:
    unit, box = canvas.unit, view.box
    heading, rest = cut_heading(canvas, layout.page)
    keys, rest = rest.cut_bottom(9 * unit, canvas.gap)
    if box.keys:
        draw_key_hints(canvas, box.keys, keys)
    # Always reserve this strip for the typed number. Otherwise the items would move when a number
    # appears.
    strip, rest = rest.cut_bottom(16 * unit, unit)
    left, right = layout.beside_jury_panel(strip)
    draw_jury_panel(canvas, replace(box, keys=()), right)
    if view.notice:
        draw_notice(canvas, view.notice, left)
    elif menu.selected is not None:
        advice = _("Or give its number, and Enter.")
        canvas.paragraph(advice, left, 2.8 * unit, canvas.palette.quiet, "left", bold=False)
    counter = ""
    if not menu.items:
        canvas.paragraph(menu.text, rest.inset(4 * unit), 6 * unit, canvas.palette.accent)
    else:
        if menu.text:
            height = 11 if len(menu.items) > _ROWS // 2 else 22
            text, rest = rest.cut_top(height * unit, unit)
            canvas.paragraph(menu.text, text, 4.4 * unit, canvas.palette.accent, "left")
        counter = _draw_items(canvas, menu, rest)
    simulated = _("Simulated evening") if view.simulated else ""
    draw_heading(canvas, menu.title, " · ".join(filter(None, (simulated, counter))), heading)


def _draw_items(canvas: Canvas, menu: MenuView, area: Area) -> str:
    """Draws the page that has the selected item. Returns which page that is, such as "2/3"."""
    numbered = list(enumerate(menu.items))
    if menu.selected is None:
        page = current_page(canvas, numbered, _PER_PAGE)
    else:
        page = page_with(menu.selected, numbered, _PER_PAGE)
    columns = min(2, ceil(len(numbered) / _ROWS))
    rows = min(_ROWS, len(numbered))
    area = area.cut_top(min(area.height, rows * 12 * canvas.unit))[0]
    places = [
        row
        for column in area.columns(*[1] * columns, gap=canvas.gap)
        for row in column.rows(*[1] * rows, gap=0.7 * canvas.unit)
    ]
    digits = max(2, *(len(str(item.number or "")) for item in menu.items))
    for (index, item), place in zip(page.items, places, strict=False):
        _draw_item(canvas, item, digits, index == menu.selected, place)
    return page.counter


def _draw_item(canvas: Canvas, item: MenuItem, digits: int, is_selected: bool, area: Area) -> None:
    palette = canvas.palette
    canvas.rectangle(area, palette.accent if is_selected else palette.panel, canvas.unit)
    ink = palette.background if is_selected else palette.text
    capitals = area.height * 0.46
    front, label = area.inset(canvas.unit, 0).cut_left(capitals * digits, capitals * 0.8)
    if item.is_ticked is None:
        colour = ink if is_selected else palette.accent
        canvas.text(str(item.number), front, colour, "right", capitals=capitals)
    elif item.is_ticked:
        draw_mark(canvas, "accepted", front.inset(0, area.height * 0.1))
    else:
        empty = front.centred(capitals * 1.5, capitals * 1.5)
        canvas.rectangle(empty, palette.quiet, empty.width)
        canvas.rectangle(empty.inset(max(1, capitals / 8)), palette.panel, empty.width)
    canvas.paragraph(item.label, label, capitals, ink, "left", bold=is_selected)
