"""The master board and its tiles."""

from collections.abc import Sequence

import pygame
from pygame import Rect

from kiosk.display import theme
from kiosk.display.painter import Painter, part
from kiosk.i18n import _
from kiosk.views.wall import SquareView, TileView

# The band with the coordinates, in squares.
_EDGE = 0.7


def draw_board(painter: Painter, rows: Sequence[Sequence[SquareView]], area: Rect) -> None:
    cell = int(area.width / (len(rows) + _EDGE))
    edge, gap = int(cell * _EDGE), max(1, cell // 30)
    left, top = area.left + edge, area.top + edge
    for index in range(len(rows)):
        above = Rect(left + index * cell, area.top, cell, edge)
        beside = Rect(area.left, top + index * cell + (cell - edge) // 2, edge - 2 * gap, edge)
        painter.text(chr(ord("A") + index), above, align="centre", bold=True)
        painter.text(str(index + 1), beside, align="centre", bold=True)
    for y, row in enumerate(rows):
        for x, square in enumerate(row):
            rect = Rect(left + x * cell, top + y * cell, cell - gap, cell - gap)
            if square.tile:
                draw_tile(painter, square.tile, rect, square.is_new)
            else:
                _draw_square(painter, square, rect)


def draw_tile(painter: Painter, tile: TileView, rect: Rect, is_new: bool = False) -> None:
    rounding = rect.width * 0.12
    painter.box(rect, theme.NEW_TILE if is_new else theme.TILE, rounding)
    if is_new:
        inset = -max(2, rect.width // 16)
        painter.box(rect.inflate(inset, inset), theme.INK, rounding, max(1, rect.width // 28))
    if tile.letter.isupper():
        # The value moves the letter aside a little.
        painter.text(
            tile.letter, part(rect, 0.03, -0.03, 0.8, 0.96), theme.INK, "centre", bold=True
        )
        painter.text(str(tile.value), part(rect, 0.69, 0.62, 0.24, 0.34), theme.INK, "right")
    else:
        ring = max(1, rect.width // 18)
        pygame.draw.circle(painter.surface, theme.BLANK_INK, rect.center, rect.width * 0.44, ring)
        face = part(rect, 0.15, 0.1, 0.7, 0.8)
        painter.text(tile.letter.upper(), face, theme.BLANK_INK, "centre", bold=True)


def _draw_square(painter: Painter, square: SquareView, rect: Rect) -> None:
    if square.word_factor > 1:
        colour, ink = theme.DOUBLE_WORD if square.word_factor == 2 else theme.HIGHER_WORD
        label = _("{factor}W", factor=square.word_factor)
    elif square.letter_factor > 1:
        colour, ink = theme.DOUBLE_LETTER if square.letter_factor == 2 else theme.HIGHER_LETTER
        label = _("{factor}L", factor=square.letter_factor)
    else:
        colour, ink, label = theme.PLAIN_SQUARE, theme.TEXT, ""
    painter.box(rect, colour, rect.width * 0.05)
    painter.text(label, part(rect, 0, 0.29, 1, 0.42), ink, "centre")
