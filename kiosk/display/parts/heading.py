"""A title, with a smaller remark at its right."""

from kiosk.display.drawing import lettering
from kiosk.display.drawing.area import Area
from kiosk.display.drawing.canvas import Canvas
from kiosk.display.drawing.lettering import Face

_HEIGHT = 8.0


def cut_heading(canvas: Canvas, area: Area) -> tuple[Area, Area]:
    return area.cut_top(_HEIGHT * canvas.unit, canvas.unit)


def draw_heading(canvas: Canvas, title: str, aside: str, area: Area) -> None:
    capitals = area.height * 0.66
    natural = lettering.advance(title, Face.with_capitals(capitals, bold=True))
    left, right = area.cut_left(min(natural, area.width * (0.62 if aside else 1)), canvas.gap)
    canvas.text(title, left, capitals=capitals)
    canvas.paragraph(aside, right, capitals * 0.62, canvas.palette.quiet, "right", bold=False)
