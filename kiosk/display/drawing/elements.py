"""The elements of which a picture of the wall is made: rectangles, shapes and texts.

A picture is a list of elements. Only the area where two pictures differ is painted again.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame

from kiosk.display.drawing import lettering
from kiosk.display.drawing.area import Area
from kiosk.display.drawing.lettering import Face
from kiosk.display.theme import Colour

# The corners of a polygon, as (x, y) in fractions of the area that it fills.
Outline = tuple[tuple[float, float], ...]

# pygame draws jagged edges, so curves and slopes are drawn larger and scaled down.
_OVERSAMPLING = 4


class Rectangle(NamedTuple):
    area: Area
    colour: Colour
    radius: int = 0

    def paint(self, surface: pygame.Surface) -> None:
        if self.radius:
            _left, _top, width, height = self.area
            surface.blit(_rounded(width, height, self.colour, self.radius), self.area)
        else:
            surface.fill(self.colour, self.area)


class Shape(NamedTuple):
    area: Area
    colour: Colour
    outline: Outline

    def paint(self, surface: pygame.Surface) -> None:
        _left, _top, width, height = self.area
        surface.blit(_polygon(width, height, self.colour, self.outline), self.area)


class Text(NamedTuple):
    # The smallest area around the text's pixels.
    area: Area
    colour: Colour
    text: str
    face: Face

    def paint(self, surface: pygame.Surface) -> None:
        picture = lettering.picture(self.text, self.face, self.colour, self.area.width)
        surface.blit(picture, self.area)


Element = Rectangle | Shape | Text


def paint(
    surface: pygame.Surface, elements: Sequence[Element], before: Sequence[Element] = ()
) -> pygame.Rect:
    """Paints `elements` on a surface that now shows `before`. Returns the area that changed."""
    changed = surface.get_rect()
    if before:
        areas = [
            pygame.Rect(element.area) for element in set(elements).symmetric_difference(before)
        ]
        changed = areas[0].unionall(areas) if areas else pygame.Rect(0, 0, 0, 0)
        elements = [element for element in elements if changed.colliderect(element.area)]
    surface.set_clip(changed)
    for element in elements:
        element.paint(surface)
    surface.set_clip(None)
    return changed


@lru_cache(maxsize=32)
def _rounded(width: int, height: int, colour: Colour, radius: int) -> pygame.Surface:
    large = _clear(2 * radius, 2 * radius, colour)
    pygame.draw.ellipse(large, colour, large.get_rect())
    disc = pygame.transform.smoothscale(large, (2 * radius, 2 * radius))
    box = pygame.Surface((width, height), pygame.SRCALPHA)
    box.fill(colour)
    for x, from_x in ((0, 0), (width - radius, radius)):
        for y, from_y in ((0, 0), (height - radius, radius)):
            box.blit(disc, (x, y), (from_x, from_y, radius, radius), pygame.BLEND_RGBA_MIN)
    # Enable run-length encoding: SDL then copies the opaque pixels, which is faster than blending.
    box.set_alpha(255, pygame.RLEACCEL)
    return box


@lru_cache(maxsize=32)
def _polygon(width: int, height: int, colour: Colour, outline: Outline) -> pygame.Surface:
    large = _clear(width, height, colour)
    corners = [(x * large.get_width(), y * large.get_height()) for x, y in outline]
    pygame.draw.polygon(large, colour, corners)
    return pygame.transform.smoothscale(large, (width, height))


def _clear(width: int, height: int, colour: Colour) -> pygame.Surface:
    """Returns a fully transparent surface.

    Its pixels have the RGB values of `colour`, so that a shape drawn on it gets no dark edges when
    it is scaled down.
    """
    surface = pygame.Surface((width * _OVERSAMPLING, height * _OVERSAMPLING), pygame.SRCALPHA)
    surface.fill((*colour, 0))
    return surface
