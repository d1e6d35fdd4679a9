"""Draws tiles. A blank on the board is round and red, so it is recognisable from far away."""

from functools import lru_cache

from kiosk.display import theme
from kiosk.display.drawing.area import Area
from kiosk.display.drawing.canvas import Canvas
from kiosk.display.drawing.elements import Element
from kiosk.views.wall import BLANK, TileView

# A tile's letter may be squeezed to this fraction of its width, so even W and IJ keep their height.
_SQUEEZE = 0.5


def draw_tile(canvas: Canvas, tile: TileView, area: Area, is_new: bool = False) -> None:
    """Draws a tile on the board: roughly square, with its value beside the letter."""
    canvas.elements.extend(_elements_of_tile(tile, area, is_new))


def draw_rack_tile(canvas: Canvas, tile: TileView, area: Area, capitals: float) -> None:
    """Draws a tile of the rack. Its value is below the letter, so that seven fit side by side."""
    face, ink = _draw_body(canvas, area, is_new=False), theme.INK
    if tile.letter == BLANK:
        # On the rack a blank is solid red, since the board's red ring would look like an O here.
        ink = theme.WHITE
        canvas.rectangle(face.inset(face.width * 0.05), theme.BLANK_INK, face.width * 0.08)
    value, letter = face.inset(face.width * 0.085, 0).cut_bottom(face.height * 0.25)
    _draw_letter(canvas, tile.letter, letter.part(0, 0.09, 1, 0.91), ink, capitals)
    value = value.part(0, 0, 0.98, 0.78)
    canvas.text(str(tile.value), value, ink, "right", capitals=value.height * 0.8)


def draw_plain_tile(canvas: Canvas, letter: str, area: Area) -> None:
    """Draws a tile without its value, for a rack that is still being entered."""
    face = _draw_body(canvas, area, is_new=False)
    ink = theme.BLANK_INK if letter == BLANK else theme.INK
    _draw_letter(canvas, letter, face.inset(face.width * 0.1), ink, face.height * 0.6)


@lru_cache(maxsize=512)
def _elements_of_tile(tile: TileView, area: Area, is_new: bool) -> list[Element]:
    """Returns the elements that make up a tile.

    The result is cached, because tiles are most of the drawing work. They look the same in every
    theme, so one cache serves all themes.
    """
    dark = theme.THEMES["dark"]
    canvas = Canvas(dark, dark.palette, unit=1)
    if tile.letter.islower():
        _draw_blank(canvas, tile.letter, area, is_new)
    else:
        _draw_letter_tile(canvas, tile, area, is_new)
    return canvas.elements


def _draw_letter_tile(canvas: Canvas, tile: TileView, area: Area, is_new: bool) -> None:
    face = _draw_body(canvas, area, is_new)
    inside = face.inset(max(1, face.width * 0.035), max(1, face.height * 0.04))
    beside, letter = inside.cut_right(inside.width * (0.32 if tile.value > 9 else 0.21))
    _draw_letter(canvas, tile.letter, letter.part(0, 0, 1, 0.92), theme.INK, face.height * 0.62)
    value = beside.cut_bottom(face.height * 0.3)[0]
    _draw_letter(canvas, str(tile.value), value, theme.INK, face.height * 0.23)


def _draw_blank(canvas: Canvas, letter: str, area: Area, is_new: bool) -> None:
    side = min(area.width, area.height)
    disc = area.centred(side, side)
    canvas.rectangle(disc, theme.BLANK_INK, side)
    canvas.rectangle(disc.inset(max(1, side * 0.09)), theme.GOLD if is_new else theme.WHITE, side)
    face = disc.centred(side * 0.52, side * 0.56)
    _draw_letter(canvas, letter.upper(), face, theme.BLANK_INK, side * 0.48)


def _draw_body(canvas: Canvas, area: Area, is_new: bool) -> Area:
    """Draws a tile without a letter, and returns the area of its face."""
    colour, edge = theme.NEW_TILE if is_new else theme.TILE
    rounding, rim = area.width * 0.12, max(1, round(area.width * (0.05 if is_new else 0.015)))
    lip = 0 if is_new else round(area.width * 0.035)
    face = Area(area.left + rim, area.top + rim, area.width - 2 * rim, area.height - 2 * rim - lip)
    canvas.rectangle(area, edge, rounding)
    canvas.rectangle(face, colour, rounding - rim)
    return face


def _draw_letter(
    canvas: Canvas, letter: str, area: Area, colour: theme.Colour, capitals: float
) -> None:
    canvas.text(letter, area, colour, "centre", capitals=capitals, squeeze=_SQUEEZE)
