"""Tiles. On the board a blank is round and red, so that from the back row it is no letter tile."""

from functools import lru_cache

from kiosk.display import theme
from kiosk.display.drawing.area import Area
from kiosk.display.drawing.canvas import Canvas
from kiosk.display.drawing.marks import Mark
from kiosk.views.wall import BLANK, TileView

# On a tile even W and IJ keep their full height.
_SQUEEZE = 0.5


def draw_tile(canvas: Canvas, tile: TileView, area: Area, is_new: bool = False) -> None:
    """As on the board: about square, with the value tucked in beside the letter."""
    canvas.marks.extend(_marks_of_tile(tile, area, is_new))


def draw_rack_tile(canvas: Canvas, tile: TileView, area: Area, capitals: float) -> None:
    """Taller than wide, with the value below the letter, so that seven fit beside the board."""
    face, ink = _draw_body(canvas, area, is_new=False), theme.INK
    if tile.letter == BLANK:
        # Not a ring, which would pass for an O.
        ink = theme.WHITE
        canvas.box(face.inset(face.width * 0.05), theme.BLANK_INK, face.width * 0.08)
    value, letter = face.inset(face.width * 0.085, 0).cut_bottom(face.height * 0.25)
    _draw_letter(canvas, tile.letter, letter.part(0, 0.09, 1, 0.91), ink, capitals)
    value = value.part(0, 0, 0.98, 0.78)
    canvas.text(str(tile.value), value, ink, "right", capitals=value.height * 0.8)


@lru_cache(maxsize=512)
def _marks_of_tile(tile: TileView, area: Area, is_new: bool) -> list[Mark]:
    """Kept, since the tiles are most of a picture and look the same in every theme."""
    dark = theme.THEMES["dark"]
    canvas = Canvas(dark, dark.tone, unit=1)
    if tile.letter.islower():
        _draw_blank(canvas, tile.letter, area, is_new)
    else:
        _draw_letter_tile(canvas, tile, area, is_new)
    return canvas.marks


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
    canvas.box(disc, theme.BLANK_INK, side)
    canvas.box(disc.inset(max(1, side * 0.09)), theme.GOLD if is_new else theme.WHITE, side)
    face = disc.centred(side * 0.52, side * 0.56)
    _draw_letter(canvas, letter.upper(), face, theme.BLANK_INK, side * 0.48)


def _draw_body(canvas: Canvas, area: Area, is_new: bool) -> Area:
    """Gives the face."""
    colour, edge = theme.NEW_TILE if is_new else theme.TILE
    rounding, rim = area.width * 0.12, max(1, round(area.width * (0.05 if is_new else 0.015)))
    lip = 0 if is_new else round(area.width * 0.035)
    face = Area(area.left + rim, area.top + rim, area.width - 2 * rim, area.height - 2 * rim - lip)
    canvas.box(area, edge, rounding)
    canvas.box(face, colour, rounding - rim)
    return face


def _draw_letter(
    canvas: Canvas, letter: str, area: Area, colour: theme.Colour, capitals: float
) -> None:
    canvas.text(letter, area, colour, "centre", capitals=capitals, squeeze=_SQUEEZE)
