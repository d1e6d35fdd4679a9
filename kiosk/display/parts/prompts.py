"""What the wall tells the leader: what the buttons will do, and why a press was refused."""

from collections.abc import Sequence
from math import ceil

from kiosk.display import theme
from kiosk.display.drawing import lettering
from kiosk.display.drawing.area import Area
from kiosk.display.drawing.canvas import Canvas
from kiosk.display.drawing.lettering import LINE, Face
from kiosk.support.i18n import _
from kiosk.views.box import KeyHint
from kiosk.views.wall import WallView

# The prompt's usual height, in percent of the wall's height.
_HEIGHT = 7.2
# The prompt's height in a narrow column.
_NARROW_HEIGHT = 8.8
# The prompt's height in a narrow column, if the hints for the keys need two rows.
_TWO_ROWS_HEIGHT = 12.0
# A narrow column has room for this many key hints side by side.
_NARROW_HINTS = 2


def draw_prompt(canvas: Canvas, view: WallView, area: Area) -> Area:
    """Draws what the buttons do at the bottom of the area, and returns the area above it."""
    keys, height = view.box.keys, _HEIGHT
    if canvas.is_narrow(area.width):
        height = _TWO_ROWS_HEIGHT if len(keys) > _NARROW_HINTS else _NARROW_HEIGHT
    prompt, above = area.cut_bottom(height * canvas.unit, canvas.unit)
    if keys:
        draw_key_hints(canvas, keys, prompt)
    else:
        _draw_next(canvas, view, prompt)
    return above


def draw_key_hints(canvas: Canvas, keys: Sequence[KeyHint], area: Area) -> None:
    per_row = min(len(keys), _NARROW_HINTS) if canvas.is_narrow(area.width) else len(keys)
    places = [
        place
        for row in area.rows(*[1] * ceil(len(keys) / per_row), gap=canvas.unit / 2)
        for place in row.columns(*[1] * per_row, gap=canvas.unit)
    ]
    for hint, place in zip(keys, places, strict=False):
        key, action = _draw_stripe(canvas, place, canvas.palette.accent).rows(4, 5)
        canvas.text(hint.key, key, canvas.palette.accent)
        canvas.text(hint.does, action)


def draw_notice(canvas: Canvas, text: str, area: Area) -> None:
    inside = canvas.panel(area, canvas.palette.text)
    ink = theme.WHITE if canvas.palette.text == theme.INK else theme.INK
    canvas.paragraph(text, inside, 4 * canvas.unit, ink)


def _draw_next(canvas: Canvas, view: WallView, area: Area) -> None:
    palette, name, aside = canvas.palette, _name_of_next(view), _aside(view)
    inside = _draw_stripe(canvas, area, palette.accent if view.next_is_possible else palette.quiet)
    if not aside:
        key, action = inside.rows(2, 3)
    elif canvas.is_narrow(area.width):
        key, action, remark = inside.rows(3, 4, 3)
        canvas.text(aside, remark, palette.accent, bold=False)
    else:
        above, action = inside.rows(2, 3)
        width = lettering.advance(name, Face.with_capitals(above.height / LINE, bold=False))
        key, remark = above.cut_left(min(width, above.width / 2), canvas.gap)
        canvas.text(aside, remark, palette.accent, "right", bold=False)
    canvas.text(name, key, palette.quiet, bold=False)
    canvas.text(view.next_does, action)


def _draw_stripe(canvas: Canvas, area: Area, colour: theme.Colour) -> Area:
    """Draws a coloured stripe at the left of the area, and returns the area to its right."""
    stripe, rest = area.cut_left(0.6 * canvas.unit, canvas.unit)
    canvas.rectangle(stripe, colour)
    return rest


def _name_of_next(view: WallView) -> str:
    if not view.next_is_possible:
        return _("NEXT waits")
    return _("Hold NEXT") if view.next_is_held else _("NEXT")


def _aside(view: WallView) -> str:
    if view.simulated:
        return _("Simulated evening")
    menu = _("Menu: hold VIEW")
    if view.scene == "idle":
        return " · ".join((_("or the space bar"), menu))
    if view.scene == "ready":
        return _("or type or scan the tiles")
    return menu if view.scene in ("collecting", "laid", "break", "result") else ""
