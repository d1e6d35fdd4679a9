"""Text and boxes that stay inside the rectangle they are given."""

from functools import lru_cache
from typing import Literal

import pygame
from pygame import Rect

from kiosk import fonts
from kiosk.display import theme
from kiosk.display.theme import Colour

Align = Literal["left", "centre", "right"]

# The font's size, and the height of its capitals, as parts of a line's height and of that size.
_SIZE_OF_LINE = 0.8
_CAPITALS_OF_SIZE = 0.668
# Text shrinks to this part of its size before it is cut short.
_SMALLEST = 0.5


class Painter:
    def __init__(self, surface: pygame.Surface) -> None:
        if not pygame.font.get_init():
            pygame.font.init()
            _font.cache_clear()
        self.surface = surface

    def box(self, rect: Rect, colour: Colour, rounding: float = 0, outline: int = 0) -> None:
        pygame.draw.rect(self.surface, colour, rect, outline, border_radius=int(rounding))

    def text(
        self,
        text: str,
        rect: Rect,
        colour: Colour = theme.TEXT,
        align: Align = "left",
        bold: bool = False,
    ) -> None:
        """One line, as large as the rectangle allows, with its capitals centred in height."""
        picture, size = _fitted(text, rect.width, int(rect.height * _SIZE_OF_LINE), colour, bold)
        spare = rect.width - picture.get_width()
        left = rect.left + {"left": 0, "centre": spare // 2, "right": spare}[align]
        baseline = rect.centery + round(size * _CAPITALS_OF_SIZE / 2)
        self.surface.blit(picture, (left, baseline - _font(size, bold).get_ascent()))

    def paragraph(self, text: str, rect: Rect, line_height: int, colour: Colour) -> None:
        """Centred, and in smaller letters if it would not fit."""
        lines = wrap(text, rect.width, line_height)
        while len(lines) * line_height > rect.height and line_height > 8:
            line_height = int(line_height * 0.9)
            lines = wrap(text, rect.width, line_height)
        top = rect.centery - len(lines) * line_height // 2
        for number, line in enumerate(lines):
            row = Rect(rect.left, top + number * line_height, rect.width, line_height)
            self.text(line, row, colour, "centre", bold=True)


def wrap(text: str, width: int, line_height: int) -> list[str]:
    font = _font(int(line_height * _SIZE_OF_LINE), bold=True)
    lines: list[str] = []
    for word in text.split():
        if lines and font.size(f"{lines[-1]} {word}")[0] <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def part(rect: Rect, left: float, top: float, width: float, height: float) -> Rect:
    """A rectangle within another, in fractions of it."""
    return Rect(
        rect.left + round(rect.width * left),
        rect.top + round(rect.height * top),
        round(rect.width * width),
        round(rect.height * height),
    )


@lru_cache(maxsize=64)
def _font(size: int, bold: bool) -> pygame.font.Font:
    return pygame.font.Font(fonts.BOLD if bold else fonts.REGULAR, max(1, size))


@lru_cache(maxsize=256)
def _fitted(
    text: str, width: int, size: int, colour: Colour, bold: bool
) -> tuple[pygame.Surface, int]:
    natural = _font(size, bold).size(text)[0]
    if natural > width:
        size = max(int(size * _SMALLEST), size * width // natural - 1)
    font = _font(size, bold)
    while len(text) > 1 and font.size(text)[0] > width:
        text = text[:-2] + "…"
    # SDL refuses to render text without width.
    return font.render(text if font.size(text)[0] else " ", True, colour), size
