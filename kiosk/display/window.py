"""The wall's process: a window in which only what changes is painted again."""

import os
import time
from typing import Literal

import pygame

from kiosk.display.drawing.elements import Element, paint
from kiosk.display.keyboard import Keyboard
from kiosk.display.link import HallLink
from kiosk.display.page_turner import PageTurner
from kiosk.display.wall import Frame, Overrides, compose
from kiosk.support.i18n import _
from kiosk.support.processes import without_library_chatter
from kiosk.views.wall import WallView

# How the wall is shown. With "tile", it opens as a plain window, and the compositor sway stretches
# that window over a whole screen.
Shape = Literal["window", "fullscreen", "tile"]

_WINDOW_SIZE = (1280, 720)
_SMALLEST_SIZE = (320, 180)
_POLL_SECONDS = 0.04
_TURNING_KEYS = {pygame.K_LEFT: -1, pygame.K_PAGEUP: -1, pygame.K_RIGHT: 1, pygame.K_PAGEDOWN: 1}


def has_screen() -> bool:
    """Whether a real screen is available.

    Without a screen SDL may still start, with a video driver that only draws into memory. So the
    driver's name is checked too.
    """
    try:
        with without_library_chatter():
            pygame.display.init()
    except pygame.error:
        return False
    return pygame.display.get_driver() not in ("offscreen", "dummy", "evdev")


def show_wall(link: HallLink, shape: Shape, overrides: Overrides | None = None) -> None:
    """Shows the wall in a window, and returns when that is closed."""
    window, keyboard, turner = _Window(shape), Keyboard(), PageTurner()
    while True:
        now, (view, is_lost) = time.monotonic(), link.latest()
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                return
            if event.type == pygame.KEYDOWN and event.key in _TURNING_KEYS:
                turner.turn_by_hand(now, _TURNING_KEYS[event.key])
            window.handle(event)
            for keyed in keyboard.handle(event, now):
                link.send(keyed)
        for hold in keyboard.holds(now):
            link.send(hold)
        pages_turned = turner.pages_turned(now, view) if isinstance(view, WallView) else 0
        window.show(Frame(view, is_lost, pages_turned, overrides or Overrides()))
        # Sleeping is cheaper than pygame.event.wait, which wakes up every millisecond.
        time.sleep(_POLL_SECONDS)


class _Window:
    def __init__(self, shape: Shape) -> None:
        if pygame.display.get_driver() == "x11":
            # With acceleration on, SDL loads OpenGL (about 100 MB) just to copy the picture to the
            # window. Turning it off saves that memory, except under Wayland, where SDL always needs
            # OpenGL.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        pygame.display.set_caption(_("Duplicate Scrabble"))
        self._frame: Frame | None = None
        self._elements: list[Element] = []
        self._open(shape)

    def handle(self, event: pygame.event.Event) -> None:
        if event.type == pygame.KEYDOWN and event.key == pygame.K_F11 and self._shape != "tile":
            self._open("fullscreen" if self._shape == "window" else "window")
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self._frame, self._elements = None, []

    def show(self, frame: Frame) -> None:
        surface = pygame.display.get_surface()
        width, height = surface.get_size()
        if frame != self._frame and width >= _SMALLEST_SIZE[0] and height >= _SMALLEST_SIZE[1]:
            elements = compose(frame, (width, height))
            pygame.display.update(paint(surface, elements, self._elements))
            self._frame, self._elements = frame, elements

    def _open(self, shape: Shape) -> None:
        if shape == "fullscreen":
            pygame.display.set_mode(pygame.display.get_desktop_sizes()[0], pygame.FULLSCREEN)
        else:
            pygame.display.set_mode(_WINDOW_SIZE, pygame.RESIZABLE)
        pygame.mouse.set_visible(shape == "window")
        self._shape, self._frame, self._elements = shape, None, []
