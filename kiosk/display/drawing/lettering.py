"""Measures, wraps and renders text in the wall's fonts."""

import math
from functools import lru_cache
from typing import NamedTuple

import pygame

from kiosk.display.drawing.area import Area
from kiosk.display.theme import WHITE, Colour
from kiosk.support.fonts import Font
from kiosk.support.fonts.runs import runs

# A line is this many times as high as a capital, which leaves room for accents and descenders.
LINE = 1.7
NO_BREAK = "\u00a0"

_CAPITALS_OF_SIZE = 0.668
_UNASSIGNED = "\u0378"


class Face(NamedTuple):
    size: int
    bold: bool

    @classmethod
    def with_capitals(cls, height: float, bold: bool) -> "Face":
        return cls(max(1, math.ceil(height / _CAPITALS_OF_SIZE)), bold)

    @property
    def capitals(self) -> float:
        return self.size * _CAPITALS_OF_SIZE


@lru_cache(maxsize=4096)
def advance(text: str, face: Face) -> int:
    """The width of the text in pixels, including the space around its letters."""
    return sum(font.size(part)[0] for font, part in _runs(text, face))


@lru_cache(maxsize=4096)
def ink(text: str, face: Face) -> Area:
    """Returns the smallest rectangle around the text's pixels.

    Its position is measured from the left end of the text's baseline, so `top` is usually negative.
    """
    left, top, width, height = _rendered(text, face, WHITE).get_bounding_rect()
    return Area(left, top - _ascent(text, face), width, height)


@lru_cache(maxsize=256)
def picture(text: str, face: Face, colour: Colour, width: int) -> pygame.Surface:
    """The text, cropped to its pixels and squeezed to this width."""
    left, top, natural, height = ink(text, face)
    rendered = _rendered(text, face, colour)
    cropped = rendered.subsurface(left, top + _ascent(text, face), natural, height)
    return pygame.transform.smoothscale(cropped, (width, height))


def pieces(word: str, face: Face, width: float) -> list[str]:
    """Breaks a word into pieces that fit `width`. It prefers to break after a hyphen."""
    if len(word) < 2 or advance(word, face) <= width:
        return [word]
    end = 1
    while advance(word[: end + 1], face) <= width:
        end += 1
    end = word.rfind("-", 0, end) + 1 or end
    return [word[:end], *pieces(word[end:], face, width)]


def wrap(text: str, face: Face, width: float) -> list[str]:
    """Break at spaces, but not at `NO_BREAK`. A word that is too wide gets a line to itself."""
    lines: list[str] = []
    for word in filter(None, text.split(" ")):
        if lines and advance(f"{lines[-1]} {word}", face) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def shortened(text: str, face: Face, width: float) -> str:
    """Returns the text if it fits `width`.

    Otherwise it cuts the text short and adds an ellipsis.
    """
    if advance(text, face) <= width:
        return text
    while text and advance(f"{text}…", face) > width:
        text = text[:-1].rstrip()
    return f"{text}…"


def _rendered(text: str, face: Face, colour: Colour) -> pygame.Surface:
    """Renders a text whose parts may need different fonts.

    The parts are drawn side by side, with their baseline at `_ascent` from the top.
    """
    ascent = _ascent(text, face)
    parts = [
        (font.render(part, True, colour), ascent - font.get_ascent())
        for font, part in _runs(text, face)
    ]
    if len(parts) == 1:
        return parts[0][0]
    width = sum(part.get_width() for part, _top in parts)
    height = max((top + part.get_height() for part, top in parts), default=0)
    line, left = pygame.Surface((width, height), pygame.SRCALPHA), 0
    for part, top in parts:
        # This blend mode copies the pixels, with their transparency, onto the empty surface.
        line.blit(part, (left, top), special_flags=pygame.BLEND_RGBA_MAX)
        left += part.get_width()
    return line


def _ascent(text: str, face: Face) -> int:
    return max((font.get_ascent() for font, _part in _runs(text, face)), default=0)


def _runs(text: str, face: Face) -> list[tuple[pygame.font.Font, str]]:
    line = "".join(char if char.isprintable() else " " for char in text)
    parts = [(_opened(font, face.size), part) for font, part in runs(line, face.bold, _has)]
    # pygame refuses to render a text without width, such as an accent by itself.
    return [(font, part) for font, part in parts if font.size(part)[0]]


@lru_cache(maxsize=48)
def _opened(font: Font, size: int) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(font.path, max(1, round(size * font.scale)))


@lru_cache(maxsize=2048)
def _has(font: Font, character: str) -> bool:
    # A font draws an empty rectangle for a character that it lacks, and pygame then gives that
    # rectangle's measures. So compare with the measures of `_UNASSIGNED`, which no font has.
    opened = _opened(font, 200)
    return opened.metrics(character) not in ([None], opened.metrics(_UNASSIGNED))
