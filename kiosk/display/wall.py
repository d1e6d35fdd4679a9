"""Composes one complete picture of the wall, at any size."""

import io
from dataclasses import dataclass

import pygame

from kiosk.display.drawing.canvas import Canvas
from kiosk.display.drawing.elements import Element, paint
from kiosk.display.scenes.classic import draw_classic
from kiosk.display.scenes.duplicate import draw_duplicate
from kiosk.display.scenes.layout import ScreenLayout
from kiosk.display.scenes.menu import draw_menu
from kiosk.display.scenes.tournament import draw_tournament, has_own_page
from kiosk.display.scenes.trouble import draw_lost, draw_trouble
from kiosk.display.scenes.welcome import draw_welcome
from kiosk.display.theme import THEMES
from kiosk.support import i18n
from kiosk.views.wall import ThemeName, Trouble, WallView

FULL_HD = (1920, 1080)


@dataclass(frozen=True)
class Overrides:
    """A theme or margin for one screen, which overrides the club's settings."""

    theme: ThemeName | None = None
    margin: int | None = None


@dataclass(frozen=True)
class Frame:
    """Everything that the picture depends on.

    If a frame equals the previous one, nothing is redrawn.
    """

    view: WallView | Trouble
    # True if the hall has stopped answering, so that the view may be out of date.
    is_lost: bool = False
    # A list that is too long for its area is shown one page at a time. This counts how often the
    # wall has moved to the next page.
    pages_turned: int = 0
    overrides: Overrides = Overrides()


def compose(frame: Frame, size: tuple[int, int]) -> list[Element]:
    view, overrides = frame.view, frame.overrides
    name, margin = (view.theme, view.margin) if isinstance(view, WallView) else ("dark", 0)
    theme = THEMES[overrides.theme or name]
    layout = ScreenLayout.on(size, margin if overrides.margin is None else overrides.margin)
    canvas = Canvas(theme, theme.palette, layout.unit, frame.pages_turned)
    canvas.rectangle(layout.screen, theme.palette.background)
    if isinstance(view, Trouble):
        draw_trouble(canvas, view, layout)
        return canvas.elements
    i18n.use(view.language)
    if frame.is_lost:
        draw_lost(canvas, view, layout)
    elif view.box.menu:
        draw_menu(canvas, view, view.box.menu, layout)
    elif view.tournament and has_own_page(view):
        draw_tournament(canvas, view, view.tournament, layout)
    elif view.scene == "idle" and (view.page == "board" or not view.turn):
        draw_welcome(canvas, view, layout)
    elif view.classic:
        draw_classic(canvas, view, view.classic, layout)
    else:
        draw_duplicate(canvas, view, layout)
    return canvas.elements


def picture(view: WallView, size: tuple[int, int] = FULL_HD) -> bytes:
    """The wall as a PNG. This needs no screen."""
    surface = pygame.Surface(size)
    paint(surface, compose(Frame(view), size))
    # pygame never releases its reference to the file. Close the file, so that its memory is freed.
    with io.BytesIO() as file:
        pygame.image.save(surface, file, "wall.png")
        return file.getvalue()
