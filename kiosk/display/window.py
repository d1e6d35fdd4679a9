"""The wall's process: a window in which only what changes is painted again."""

import os
import time

import pygame

from kiosk.display.drawing.marks import Mark, paint
from kiosk.display.keyboard import Keyboard
from kiosk.display.leaves import Leaves
from kiosk.display.link import HallLink
from kiosk.display.wall import Frame, Look, compose
from kiosk.support.i18n import _
from kiosk.support.processes import without_library_chatter
from kiosk.views.wall import WallView

_WINDOW_SIZE = (1280, 720)
_SMALLEST_SIZE = (320, 180)
_LOOK_SECONDS = 0.04
_TURNING_KEYS = {pygame.K_LEFT: -1, pygame.K_PAGEUP: -1, pygame.K_RIGHT: 1, pygame.K_PAGEDOWN: 1}


def has_screen() -> bool:
    """Without a screen SDL does not fail: it silently draws into memory."""
    try:
        with without_library_chatter():
            pygame.display.init()
    except pygame.error:
        return False
    return pygame.display.get_driver() not in ("offscreen", "dummy", "evdev")


def show_wall(link: HallLink, fullscreen: bool, look: Look | None = None) -> None:
    """Returns when the window is closed."""
    window, keyboard, leaves = _Window(fullscreen), Keyboard(), Leaves()
    while True:
        now, (view, is_lost) = time.monotonic(), link.latest()
        may_type = isinstance(view, WallView) and view.scene in ("ready", "collecting")
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                return
            if event.type == pygame.KEYDOWN and event.key in _TURNING_KEYS:
                leaves.turn(now, _TURNING_KEYS[event.key])
            window.handle(event)
            for keyed in keyboard.handle(event, now):
                link.send(keyed)
        for hold in keyboard.tick(now, may_type):
            link.send(hold)
        leaf = leaves.at(now, view) if isinstance(view, WallView) else 0
        typed = keyboard.line.upper() if may_type else ""
        window.show(Frame(view, is_lost, leaf, typed, look or Look()))
        # pygame.event.wait would wake every millisecond.
        time.sleep(_LOOK_SECONDS)


class _Window:
    def __init__(self, fullscreen: bool) -> None:
        if pygame.display.get_driver() == "x11":
            # Else SDL loads OpenGL, some 100 MB, only to copy the picture. Wayland needs it.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        pygame.display.set_caption(_("Duplicate Scrabble"))
        self._frame: Frame | None = None
        self._marks: list[Mark] = []
        self._open(fullscreen)

    def handle(self, event: pygame.event.Event) -> None:
        if event.type == pygame.KEYDOWN and event.key == pygame.K_F11:
            self._open(not self._fullscreen)
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self._frame, self._marks = None, []

    def show(self, frame: Frame) -> None:
        surface = pygame.display.get_surface()
        width, height = surface.get_size()
        if frame != self._frame and width >= _SMALLEST_SIZE[0] and height >= _SMALLEST_SIZE[1]:
            marks = compose(frame, (width, height))
            pygame.display.update(paint(surface, marks, self._marks))
            self._frame, self._marks = frame, marks

    def _open(self, fullscreen: bool) -> None:
        if fullscreen:
            pygame.display.set_mode(pygame.display.get_desktop_sizes()[0], pygame.FULLSCREEN)
        else:
            pygame.display.set_mode(_WINDOW_SIZE, pygame.RESIZABLE)
        pygame.mouse.set_visible(not fullscreen)
        self._fullscreen, self._frame, self._marks = fullscreen, None, []
