"""One whole picture of the wall, at any size."""

import io
from dataclasses import dataclass, replace

import pygame

from kiosk.display.drawing.canvas import Canvas
from kiosk.display.drawing.marks import Mark, paint
from kiosk.display.scenes.classic import draw_classic
from kiosk.display.scenes.lists import draw_between_turns
from kiosk.display.scenes.review import draw_review
from kiosk.display.scenes.stage import Stage
from kiosk.display.scenes.trouble import draw_lost, draw_trouble
from kiosk.display.scenes.turn import draw_turn
from kiosk.display.scenes.welcome import draw_welcome
from kiosk.display.theme import THEMES
from kiosk.support import i18n
from kiosk.views.wall import ThemeName, Trouble, WallView

FULL_HD = (1920, 1080)


@dataclass(frozen=True)
class Look:
    """What one screen does differently from the club's settings."""

    theme: ThemeName | None = None
    margin: int | None = None


@dataclass(frozen=True)
class Frame:
    """All that decides the picture, so that an equal frame need not be drawn again."""

    view: WallView | Trouble
    # The hall has fallen silent since it sent this view.
    is_lost: bool = False
    # How often long lists have turned their page.
    leaf: int = 0
    typed: str = ""
    look: Look = Look()


def compose(frame: Frame, size: tuple[int, int]) -> list[Mark]:
    view, look = frame.view, frame.look
    name, margin = (view.theme, view.margin) if isinstance(view, WallView) else ("dark", 0)
    theme = THEMES[look.theme or name]
    stage = Stage.on(size, margin if look.margin is None else look.margin)
    canvas = Canvas(theme, theme.tone, stage.unit, frame.leaf)
    canvas.box(stage.screen, theme.tone.ground)
    if isinstance(view, Trouble):
        draw_trouble(canvas, view, stage)
        return canvas.marks
    i18n.use(view.language)
    if frame.typed:
        view = replace(view, notice=f"{frame.typed}_")
    if frame.is_lost:
        draw_lost(canvas, view, stage)
    elif view.scene == "idle" and (view.page == "board" or not view.turn):
        draw_welcome(canvas, view, stage)
    elif view.classic:
        draw_classic(canvas, view, view.classic, stage)
    elif view.page == "review":
        draw_review(canvas, view, stage)
    elif view.page != "board" and view.scene in ("break", "result", "idle"):
        draw_between_turns(canvas, view, stage)
    else:
        draw_turn(canvas, view, stage)
    return canvas.marks


def picture(view: WallView, size: tuple[int, int] = FULL_HD) -> bytes:
    """The wall as a PNG. This needs no screen."""
    surface = pygame.Surface(size)
    paint(surface, compose(Frame(view), size))
    # pygame never lets go of the file, so only closing it frees its bytes.
    with io.BytesIO() as file:
        pygame.image.save(surface, file, "wall.png")
        return file.getvalue()
