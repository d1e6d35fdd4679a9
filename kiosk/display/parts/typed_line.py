"""Draws what is being entered at the box: a slip's player and the typed text, or a rack.

The typed text is shown as one dot per character, so that the players cannot read it.
"""

from math import ceil

from kiosk.display.drawing import lettering
from kiosk.display.drawing.area import Area
from kiosk.display.drawing.canvas import SQUEEZE, Canvas
from kiosk.display.drawing.lettering import Face
from kiosk.display.parts.tiles import draw_plain_tile
from kiosk.support.i18n import _
from kiosk.views.box import BoxView

# The minimum height of a name's capital letters, in percent of the wall's height.
_SMALLEST_CAPITALS = 2.0
_DOTS_IN_A_ROW = 20


def has_line(box: BoxView) -> bool:
    return bool(box.pending or box.dots or box.tiles)


def draw_line(canvas: Canvas, box: BoxView, area: Area) -> None:
    if box.tiles:
        _draw_tiles(canvas, box.tiles, area)
    elif box.pending is None:
        _draw_dots(canvas, box.dots, area.inset(0, area.height * 0.15))
    else:
        rest = _draw_number(canvas, box.pending.player, area)
        name, dots = rest.rows(6, 5)
        draw_name(canvas, box.pending.name or _("Player {number}", number=box.pending.player), name)
        _draw_dots(canvas, box.dots, dots)


def _draw_number(canvas: Canvas, player: int, area: Area) -> Area:
    """Draws a player's number at the left, at full height. Returns the area to its right."""
    number, palette = str(player), canvas.palette
    width = area.height * (0.45 + 0.42 * max(2, len(number)))
    plate, rest = area.cut_left(min(width, area.width * 0.34), canvas.unit)
    canvas.rectangle(plate, palette.accent, area.height * 0.14)
    inside = plate.inset(plate.width * 0.07, 0)
    capitals = area.height * 0.64
    canvas.text(number, inside, palette.background, "centre", capitals=capitals, squeeze=0.6)
    return rest


def draw_name(canvas: Canvas, name: str, area: Area) -> None:
    """Draws a player's name.

    A long name is cut short rather than made tiny. The number beside it still identifies the
    player.
    """
    smallest = Face.with_capitals(_SMALLEST_CAPITALS * canvas.unit, bold=True)
    canvas.text(lettering.shortened(name, smallest, area.width / SQUEEZE), area)


def _draw_dots(canvas: Canvas, count: int, area: Area) -> None:
    """Draws a dot for each typed character and then a cursor, wrapping onto further rows."""
    places = count + 1
    row_count = ceil(places / _DOTS_IN_A_ROW)
    per_row = min(places, _DOTS_IN_A_ROW)
    step = int(min(area.height / row_count, area.width / per_row))
    block = area.centred(area.width, step * row_count)
    diameter = step * 0.74
    for index in range(places):
        row, column = divmod(index, per_row)
        place = Area(block.left + column * step, block.top + row * step, step, step)
        dot = place.centred(diameter, diameter)
        if index < count:
            canvas.rectangle(dot, canvas.palette.text, diameter)
        else:
            canvas.rectangle(dot.cut_bottom(max(1, diameter / 5))[0], canvas.palette.quiet)


def _draw_tiles(canvas: Canvas, tiles: str, area: Area) -> None:
    step = int(min(area.height, area.width / len(tiles)))
    height = min(area.height, step * 1.4)
    for index, letter in enumerate(tiles):
        place = Area(area.left + index * step, area.top, step, area.height)
        draw_plain_tile(canvas, letter, place.centred(step * 0.93, height))
