"""The box's answer to an entry: a tick, a cross or a question mark."""

from kiosk.display import theme
from kiosk.display.drawing.area import Area
from kiosk.display.drawing.canvas import Canvas
from kiosk.views.box import Mark

_TICK = ((0, 0.56), (0.16, 0.4), (0.37, 0.6), (0.84, 0.1), (1, 0.26), (0.37, 0.92))
_CROSS = (
    *((0.18, 0), (0.5, 0.32), (0.82, 0), (1, 0.18), (0.68, 0.5), (1, 0.82)),
    *((0.82, 1), (0.5, 0.68), (0.18, 1), (0, 0.82), (0.32, 0.5), (0, 0.18)),
)


def draw_mark(canvas: Canvas, mark: Mark, area: Area) -> None:
    """Draws a tick, a cross or a question mark, so that colour is not the only difference."""
    side = min(area.width, area.height)
    badge = area.centred(side, side)
    sign = badge.centred(side * 0.62, side * 0.62)
    if mark == "accepted":
        canvas.rectangle(badge, theme.ACCEPTED, side)
        canvas.shape(sign, theme.INK, _TICK)
    elif mark == "refused":
        canvas.rectangle(badge, theme.REFUSED)
        canvas.shape(sign, theme.WHITE, _CROSS)
    else:
        canvas.rectangle(badge, theme.QUESTION, side * 0.28)
        canvas.text("?", badge, theme.INK, "centre", capitals=side * 0.68)
