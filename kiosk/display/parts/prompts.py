"""What the wall tells the leader: what NEXT will do, and why it did not."""

from kiosk.display import theme
from kiosk.display.drawing.area import Area
from kiosk.display.drawing.canvas import Canvas
from kiosk.support.i18n import _
from kiosk.views.wall import WallView


def next_height(canvas: Canvas, view: WallView, width: int) -> float:
    is_stacked = _aside(view) and canvas.is_narrow(width)
    return (8.8 if is_stacked else 7.2) * canvas.unit


def draw_next(canvas: Canvas, view: WallView, area: Area) -> None:
    palette, aside = canvas.palette, _aside(view)
    stripe, inside = area.cut_left(0.6 * canvas.unit, canvas.unit)
    canvas.rectangle(stripe, palette.accent if view.next_is_possible else palette.quiet)
    if not aside:
        key, action = inside.rows(2, 3)
    elif canvas.is_narrow(area.width):
        key, action, remark = inside.rows(3, 4, 3)
        canvas.text(aside, remark, palette.accent, bold=False)
    else:
        above, action = inside.rows(2, 3)
        key, remark = above.columns(1, 1, gap=canvas.unit)
        canvas.text(aside, remark, palette.accent, "right", bold=False)
    canvas.text(_key(view), key, palette.quiet, bold=False)
    canvas.text(view.next_does, action)


def draw_notice(canvas: Canvas, text: str, area: Area) -> None:
    inside = canvas.panel(area, canvas.palette.text)
    ink = theme.WHITE if canvas.palette.text == theme.INK else theme.INK
    canvas.paragraph(text, inside, 4 * canvas.unit, ink)


def _key(view: WallView) -> str:
    if not view.next_is_possible:
        return _("NEXT waits")
    return _("Hold NEXT") if view.next_is_held else _("NEXT")


def _aside(view: WallView) -> str:
    if view.simulated:
        return _("Simulated evening")
    if view.scene == "collecting" and not view.standings:
        return _("or type the word: TAFEL H8 V")
    return {"idle": _("or the space bar"), "ready": _("or type the tiles")}.get(view.scene, "")
