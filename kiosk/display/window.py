"""The wall's process: a window, redrawn only when its picture changes."""

import time

import pygame

from kiosk.display.keyboard import Keyboard
from kiosk.display.link import HallLink
from kiosk.display.wall import Frame, draw_wall
from kiosk.i18n import _
from kiosk.processes import without_library_chatter

PAGE_SECONDS = 8

_WINDOW_SIZE = (1280, 720)
_SMALLEST_SIZE = (320, 180)
_WAIT_MILLISECONDS = 40


def has_screen() -> bool:
    """Without a screen SDL does not fail: it silently draws into memory."""
    try:
        with without_library_chatter():
            pygame.display.init()
    except pygame.error:
        return False
    return pygame.display.get_driver() not in ("offscreen", "dummy", "evdev")


def show_wall(link: HallLink, fullscreen: bool) -> None:
    """Returns when the window is closed."""
    pygame.display.set_caption(_("Duplicate Scrabble"))
    _open_window(fullscreen)
    keyboard = Keyboard()
    drawn: Frame | None = None
    paging, paging_since = None, 0.0
    while True:
        events = [pygame.event.wait(_WAIT_MILLISECONDS), *pygame.event.get()]
        now, view = time.monotonic(), link.view
        may_type = view is not None and view.scene in ("ready", "collecting")
        for event in events:
            if event.type == pygame.QUIT:
                return
            if event.type == pygame.KEYDOWN and event.key == pygame.K_F11:
                fullscreen, drawn = not fullscreen, None
                _open_window(fullscreen)
            if event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
                drawn = None
            for keyed in keyboard.handle(event, now):
                link.send(keyed)
        for hold in keyboard.tick(now, may_type):
            link.send(hold)
        if view and paging != (view.scene, view.page):
            paging, paging_since = (view.scene, view.page), now
        leaf = int((now - paging_since) / PAGE_SECONDS)
        frame = Frame(view, leaf, keyboard.line.upper() if may_type else "")
        if frame != drawn:
            _present(frame)
            drawn = frame


def _open_window(fullscreen: bool) -> None:
    if fullscreen:
        pygame.display.set_mode(pygame.display.get_desktop_sizes()[0], pygame.FULLSCREEN)
    else:
        pygame.display.set_mode(_WINDOW_SIZE, pygame.RESIZABLE)
    pygame.mouse.set_visible(not fullscreen)


def _present(frame: Frame) -> None:
    surface = pygame.display.get_surface()
    if surface.get_width() >= _SMALLEST_SIZE[0] and surface.get_height() >= _SMALLEST_SIZE[1]:
        draw_wall(surface, frame)
    pygame.display.flip()
