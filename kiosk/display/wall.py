"""One whole picture of the wall, at any size."""

import io
from dataclasses import dataclass

import pygame
from pygame import Rect

from kiosk import i18n
from kiosk.display import theme
from kiosk.display.board import draw_board
from kiosk.display.lists import draw_standings, draw_zeros
from kiosk.display.painter import Painter, part
from kiosk.display.side import draw_side
from kiosk.i18n import _
from kiosk.views.wall import WallView

FULL_HD = (1920, 1080)


@dataclass(frozen=True)
class Frame:
    """All that decides the picture, so that an equal frame need not be drawn again."""

    # None while the hall cannot be reached.
    view: WallView | None
    # How often long lists have turned their page.
    leaf: int = 0
    typed: str = ""


def draw_wall(surface: pygame.Surface, frame: Frame) -> None:
    painter, view = Painter(surface), frame.view
    surface.fill(theme.BACKGROUND)
    margin = surface.get_height() // 54
    whole = surface.get_rect().inflate(-2 * margin, -2 * margin)
    if view is None:
        # Better than a frozen clock, which players would believe.
        painter.paragraph(_("No contact with the kiosk"), whole, whole.height // 8, theme.ACCENT)
        return
    i18n.use(view.language)
    board_side = min(whole.height, int(whole.width * 0.6))
    board = Rect(whole.left, whole.centery - board_side // 2, board_side, board_side)
    column = Rect(board.right + margin, board.top, whole.width - board_side - margin, board_side)
    footer = part(column, 0, 0.905, 1, 0.095)
    if view.scene in ("break", "result") and view.page != "board":
        _draw_between_turns(painter, view, whole, frame.leaf)
        footer.bottom = whole.bottom
    else:
        _draw_page(painter, view, board, frame.leaf)
        draw_side(painter, view, part(column, 0, 0, 1, 0.885), frame.leaf)
    _draw_next(painter, view, footer)
    if frame.typed or view.notice:
        banner = part(column, 0, 0.65, 1, 0.24)
        painter.box(banner, theme.TEXT, margin)
        text = f"{frame.typed}_" if frame.typed else view.notice
        painter.paragraph(text, banner.inflate(-margin * 2, -margin), banner.height // 4, theme.INK)


def picture(view: WallView, size: tuple[int, int] = FULL_HD) -> bytes:
    """The wall as a PNG. This needs no screen."""
    surface = pygame.Surface(size)
    draw_wall(surface, Frame(view))
    file = io.BytesIO()
    pygame.image.save(surface, file, "wall.png")
    return file.getvalue()


def _draw_page(painter: Painter, view: WallView, area: Rect, leaf: int) -> None:
    if view.page == "board":
        draw_board(painter, view.board, area)
    elif view.page == "standings":
        draw_standings(painter, view, part(area, 0.01, 0, 0.97, 1), 1, leaf)
    else:
        draw_zeros(painter, view, part(area, 0.01, 0, 0.97, 1), leaf)


def _draw_between_turns(painter: Painter, view: WallView, whole: Rect, leaf: int) -> None:
    """There is no rack or clock, so lists get the whole width."""
    above_footer = part(whole, 0, 0, 1, 0.89)
    if view.page == "zeros":
        draw_zeros(painter, view, above_footer, leaf)
    else:
        draw_standings(painter, view, above_footer, 2, leaf)
    if view.scene == "break":
        summary = _("Break after turn {number}", number=view.turn)
    else:
        summary = _("After turn {number}", number=view.turn)
    summary += " · " + _("Maximum {points}", points=view.maximum)
    painter.text(summary, part(whole, 0, 0.92, 0.54, 0.065), theme.ACCENT, bold=True)


def _draw_next(painter: Painter, view: WallView, rect: Rect) -> None:
    painter.box(rect, theme.PANEL, rect.height * 0.15, outline=max(1, rect.height // 30))
    key = _("Hold NEXT") if view.next_is_held else _("NEXT")
    if not view.next_is_possible:
        key = _("NEXT waits")
    painter.text(key, part(rect, 0.025, 0.06, 0.49, 0.36), theme.QUIET_TEXT)
    painter.text(view.next_does, part(rect, 0.025, 0.4, 0.95, 0.54), bold=True)
    painter.text(_aside(view), part(rect, 0.52, 0.06, 0.455, 0.36), theme.ACCENT, "right")


def _aside(view: WallView) -> str:
    if view.simulated:
        return _("Simulated evening")
    if view.scene == "collecting" and not view.standings:
        return _("or type the word: TAFEL H8 V")
    return {"idle": _("or the space bar"), "ready": _("or type the tiles")}.get(view.scene, "")
