"""Draws the rack.

A new rack is shown large, with a text such as "A for Amsterdam" under each tile. The code names
that text the tile's *call*. While the players think, the rack is smaller and has no calls.
"""

from collections.abc import Iterator, Sequence
from math import ceil

from kiosk.display.drawing.area import Area
from kiosk.display.drawing.canvas import Canvas
from kiosk.display.parts.tiles import draw_rack_tile
from kiosk.support.i18n import _
from kiosk.views.wall import BLANK, TileView, WallView

# The height of a tile's letter, in percent of the wall's height.
_CAPITALS = 8.1
# The height of a tile, in the same unit.
_TILE_HEIGHT = 14.2
# The minimum width of a tile, in the same unit.
_NARROWEST_TILE = 9.0
# The least width and height of a tile together with the words that the leader calls out for it,
# such as "A van Amsterdam". Both are in percent of the wall's height.
_NARROWEST_CALL = 17.0
_LOWEST_CALL = 16.5

_PLACES = 7


def rack_height(canvas: Canvas, rack: Sequence[TileView], width: int) -> float:
    rows = _rows(canvas, max(_PLACES, len(rack)), width, _NARROWEST_TILE)
    return rows * _TILE_HEIGHT * canvas.unit + (rows - 1) * _spacing(canvas)


def draw_rack(canvas: Canvas, rack: Sequence[TileView], area: Area) -> None:
    """Draws the rack. If it has fewer than seven tiles, the empty places are shown too."""
    places = max(_PLACES, len(rack))
    rows = _rows(canvas, places, area.width, _NARROWEST_TILE)
    for index, place in enumerate(_places(places, rows, area, _spacing(canvas))):
        place = place.centred(min(place.width, place.height), place.height)
        if index < len(rack):
            draw_rack_tile(canvas, rack[index], place, _CAPITALS * canvas.unit)
        else:
            canvas.rectangle(place, canvas.palette.panel, place.width * 0.12)


def draw_called_rack(canvas: Canvas, view: WallView, area: Area) -> None:
    places, words = max(_PLACES, len(view.rack)), dict(view.alphabet)
    rows_with_room = max(1, int(area.height / (_LOWEST_CALL * canvas.unit)))
    rows = min(rows_with_room, _rows(canvas, places, area.width, _NARROWEST_CALL))
    for tile, place in zip(view.rack, _places(places, rows, area, canvas.unit), strict=False):
        call_height = min(place.height * 0.3, place.height - _TILE_HEIGHT * canvas.unit)
        call, above = place.cut_bottom(call_height)
        body = above.centred(min(above.width, above.height * 0.86), above.height)
        draw_rack_tile(canvas, tile, body, _CAPITALS / _TILE_HEIGHT * body.height)
        _draw_call(canvas, tile.letter, words.get(tile.letter), call.inset(canvas.unit / 2, 0))


def _draw_call(canvas: Canvas, letter: str, word: str | None, area: Area) -> None:
    if letter == BLANK or word is None:
        text = _("blank") if letter == BLANK else letter
    elif area.width < _NARROWEST_CALL * canvas.unit * 0.75:
        text = word
    else:
        text = _("{letter} for {word}", letter=letter, word=word)
    if area.height < 6 * canvas.unit:
        canvas.text(text, area, align="centre", capitals=min(2.1 * canvas.unit, area.height / 1.6))
        return
    # Put "A for" and "Amsterdam" on separate lines, so that a long word needs no smaller font.
    opening, closing = area.rows(2, 3)
    named = word or text
    canvas.text(
        text.removesuffix(named).strip(), opening, canvas.palette.quiet, "centre", bold=False
    )
    canvas.text(named, closing, align="centre", capitals=2.6 * canvas.unit, squeeze=0.72)


def _spacing(canvas: Canvas) -> float:
    return 0.5 * canvas.unit


def _rows(canvas: Canvas, places: int, width: int, narrowest: float) -> int:
    return ceil(places / max(1, int(width / (narrowest * canvas.unit))))


def _places(count: int, rows: int, area: Area, gap: float) -> Iterator[Area]:
    """Yields `count` equal areas in reading order, with a shorter last row centred."""
    per_row = ceil(count / rows)
    width = int((area.width - (per_row - 1) * round(gap)) / per_row)
    for number, row in enumerate(area.rows(*[1] * rows, gap=gap)):
        here = min(per_row, count - number * per_row)
        filled = row.centred(here * (width + round(gap)) - round(gap), row.height)
        yield from filled.columns(*[1] * here, gap=gap)
