"""Draws a word with its square, direction and points.

It also draws the instruction for each blank in the word: leave it, or swap it for a real letter.
"""

from kiosk.display import theme
from kiosk.display.drawing import lettering
from kiosk.display.drawing.area import Area
from kiosk.display.drawing.canvas import SQUEEZE, Canvas
from kiosk.display.drawing.lettering import Face
from kiosk.display.parts.tiles import draw_tile
from kiosk.support.i18n import _, ngettext
from kiosk.views.wall import BlankView, TileView, WordView

_ACROSS = ((0, 0.37), (0.5, 0.37), (0.5, 0.08), (1, 0.5), (0.5, 0.92), (0.5, 0.63), (0, 0.63))
_DOWN = tuple((y, x) for x, y in _ACROSS)
_SQUEEZE = 0.7
# The minimum letter height, in percent of the wall's height. A word that does not fit at this
# height is split over two lines.
_LOWEST_CAPITALS = 5.0


def draw_word(canvas: Canvas, word: WordView, area: Area) -> None:
    """Draws the word in very large letters, with its square and its points under it."""
    plate, below = area.rows(1, 1, gap=canvas.unit)
    _draw_letters(
        canvas, word.word.upper(), canvas.panel(plate, theme.GOLD).inset(plate.width / 80, 0)
    )
    place, points = below.columns(5, 3, gap=canvas.unit)
    figure, caption = canvas.panel(place).rows(8, 3)
    _draw_place(canvas, word, figure)
    direction = _("across") if word.is_across else _("down")
    canvas.text(direction, caption, canvas.palette.quiet, "centre")
    figure, caption = canvas.panel(points).rows(8, 3)
    capitals = figure.height * 0.78
    canvas.text(str(word.points), figure, align="centre", capitals=capitals, squeeze=_SQUEEZE)
    canvas.text(ngettext("point", "points", word.points), caption, canvas.palette.quiet, "centre")


def draw_word_line(canvas: Canvas, word: WordView, area: Area) -> None:
    """Draws a word, its square and its points compactly, side by side."""
    inside = canvas.panel(area).inset(0, -canvas.unit / 2)
    capitals = min(inside.height * 0.6, inside.width / 16)
    inside = inside.centred(inside.width, capitals / 0.6)
    points, rest = inside.cut_right(capitals * 2.6)
    place, letters = rest.cut_right(capitals * 4, capitals / 3)
    canvas.text(
        word.word.upper(), letters, canvas.palette.accent, capitals=capitals, squeeze=_SQUEEZE
    )
    _draw_place(canvas, word, place.centred(place.width, capitals / 0.78))
    canvas.text(str(word.points), points, align="right", capitals=capitals)


def draw_blank_instruction(canvas: Canvas, blank: BlankView, area: Area) -> None:
    inside = canvas.panel(area, theme.WHITE).inset(0, -canvas.unit / 2)
    sign, text = inside.cut_left(min(inside.height, inside.width / 6), canvas.gap)
    tile = TileView(blank.letter if blank.swapped else blank.letter.lower(), blank.value)
    draw_tile(canvas, tile, sign.centred(sign.width, sign.width), is_new=True)
    canvas.paragraph(instruction(blank), text, 3.3 * canvas.unit, theme.INK, "left")


def instruction(blank: BlankView) -> str:
    letter, square = blank.letter, blank.square
    if blank.swapped:
        return _("{square}: lay a real {letter}, blank goes back", square=square, letter=letter)
    return _("{square}: the blank stays, as {letter}", square=square, letter=letter)


def _draw_letters(canvas: Canvas, word: str, area: Area) -> None:
    lowest = Face.with_capitals(_LOWEST_CAPITALS * canvas.unit, bold=True)
    lines = [word]
    if lettering.advance(word, lowest) * _SQUEEZE > area.width:
        half = len(word) // 2
        lines = [f"{word[:half]}-", word[half:]]
    widest = max(lettering.advance(line, lowest) for line in lines)
    natural = lowest.capitals * area.width / widest
    # Find the tallest letters that fit the width. A long word may be narrowed more than usual, to
    # `_SQUEEZE` of its width, so that its letters stay tall.
    fitting = min(natural / _SQUEEZE, max(natural / SQUEEZE, 1.5 * lowest.capitals))
    for line, row in zip(lines, area.rows(*[1] * len(lines)), strict=True):
        capitals = min(row.height * 0.76, fitting)
        canvas.text(line, row, theme.INK, "centre", capitals=capitals, squeeze=_SQUEEZE)


def _draw_place(canvas: Canvas, word: WordView, area: Area) -> None:
    """Draws the word's square and an arrow for its direction, centred."""
    capitals = min(area.height * 0.78, area.width / 3)
    gap = capitals * 0.2
    natural = lettering.ink(word.square, Face.with_capitals(capitals, bold=True)).width
    both = area.centred(min(area.width, natural + gap + capitals + 1), area.height)
    arrow, square = both.cut_right(capitals, gap)
    canvas.text(word.square, square, capitals=capitals, squeeze=_SQUEEZE)
    outline = _ACROSS if word.is_across else _DOWN
    canvas.shape(arrow.centred(capitals, capitals), canvas.palette.accent, outline)
