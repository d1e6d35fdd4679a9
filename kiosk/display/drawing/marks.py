"""A picture is a list of marks. Comparing two lists tells what must be painted again."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame

from kiosk.display.drawing import lettering
from kiosk.display.drawing.area import Area
from kiosk.display.drawing.lettering import Face
from kiosk.display.theme import Colour

# Corners, in fractions of the area that the shape fills.
Outline = tuple[tuple[float, float], ...]

# pygame draws jagged edges, so curves and slopes are drawn larger and scaled down.
_OVERSAMPLING = 4


class Box(NamedTuple):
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
    # Exactly where the ink goes.
    area: Area
    colour: Colour
    text: str
    face: Face

    def paint(self, surface: pygame.Surface) -> None:
        picture = lettering.picture(self.text, self.face, self.colour, self.area.width)
        surface.blit(picture, self.area)


Mark = Box | Shape | Text


def paint(
    surface: pygame.Surface, marks: Sequence[Mark], before: Sequence[Mark] = ()
) -> pygame.Rect:
    """Turn a surface that shows `before` into one that shows `marks`. Gives what changed."""
    changed = surface.get_rect()
    if before:
        areas = [pygame.Rect(mark.area) for mark in set(marks).symmetric_difference(before)]
        changed = areas[0].unionall(areas) if areas else pygame.Rect(0, 0, 0, 0)
        marks = [mark for mark in marks if changed.colliderect(mark.area)]
    surface.set_clip(changed)
    for mark in marks:
        mark.paint(surface)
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
    # Run-length encoded, its solid middle is copied rather than blended.
    box.set_alpha(255, pygame.RLEACCEL)
    return box


@lru_cache(maxsize=32)
def _polygon(width: int, height: int, colour: Colour, outline: Outline) -> pygame.Surface:
    large = _clear(width, height, colour)
    corners = [(x * large.get_width(), y * large.get_height()) for x, y in outline]
    pygame.draw.polygon(large, colour, corners)
    return pygame.transform.smoothscale(large, (width, height))


def _clear(width: int, height: int, colour: Colour) -> pygame.Surface:
    """Transparent, yet of this colour, so that scaling leaves no dark fringe."""
    surface = pygame.Surface((width * _OVERSAMPLING, height * _OVERSAMPLING), pygame.SRCALPHA)
    surface.fill((*colour, 0))
    return surface
