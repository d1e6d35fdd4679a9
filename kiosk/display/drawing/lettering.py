"""Measures, wraps and renders text in the wall's font."""

import math
import unicodedata
from functools import lru_cache
from typing import NamedTuple

import pygame

from kiosk.display.drawing.area import Area
from kiosk.display.theme import WHITE, Colour
from kiosk.support import fonts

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
    return _font(face).size(_printable(text))[0]


@lru_cache(maxsize=4096)
def ink(text: str, face: Face) -> Area:
    """Returns the bounding box of the text's pixels, relative to the start of its baseline."""
    left, top, width, height = _rendered(text, face, WHITE).get_bounding_rect()
    return Area(left, top - _font(face).get_ascent(), width, height)


@lru_cache(maxsize=256)
def picture(text: str, face: Face, colour: Colour, width: int) -> pygame.Surface:
    """The text, cropped to its pixels and squeezed to this width."""
    left, top, natural, height = ink(text, face)
    rendered = _rendered(text, face, colour)
    cropped = rendered.subsurface(left, top + _font(face).get_ascent(), natural, height)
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
    return _font(face).render(_printable(text) or " ", True, colour)


@lru_cache(maxsize=32)
def _font(face: Face) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(fonts.BOLD if face.bold else fonts.REGULAR, face.size)


def _printable(text: str) -> str:
    return "".join(map(_nearest_glyph, unicodedata.normalize("NFC", text)))


@lru_cache(maxsize=1024)
def _nearest_glyph(character: str) -> str:
    """Returns a character that the font can draw.

    If the font lacks a character, such as ễ, its accents are removed.
    """
    if character.isspace() or not character.isprintable():
        return " "
    font = _font(Face(200, bold=True))
    for candidate in (character, unicodedata.normalize("NFKD", character)[0]):
        if font.metrics(candidate) not in ([None], font.metrics(_UNASSIGNED)):
            return candidate
    return "" if unicodedata.combining(character) else "?"
