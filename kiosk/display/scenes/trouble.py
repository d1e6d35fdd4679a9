"""The wall when the hall does not answer. It hides the clock, which would stand still."""

from kiosk.display import theme
from kiosk.display.drawing.canvas import Canvas
from kiosk.display.parts.board import draw_board
from kiosk.display.scenes.layout import ScreenLayout
from kiosk.support.i18n import _
from kiosk.views.wall import Trouble, WallView


def draw_trouble(canvas: Canvas, trouble: Trouble, layout: ScreenLayout) -> None:
    unit = canvas.unit
    height = min(layout.page.height, (22 + 14 * len(trouble.lines)) * unit)
    title, body = layout.page.centred(layout.page.width * 0.92, height).cut_top(20 * unit, 2 * unit)
    canvas.paragraph(trouble.title, title, 7 * unit, canvas.palette.accent)
    for line, row in zip(trouble.lines, body.rows(*[1] * len(trouble.lines)), strict=True):
        canvas.paragraph(line, row, 3.4 * unit, bold=False)


def draw_lost(canvas: Canvas, view: WallView, layout: ScreenLayout) -> None:
    """Draws the "connection lost" scene.

    The board stays, so that the players can go on thinking.
    """
    draw_board(canvas, view.board, layout.board)
    canvas = canvas.with_palette(theme.PAUSED)
    canvas.rectangle(layout.behind_column, canvas.palette.background)
    _above, title, advice, _below = layout.column.inset(canvas.gap).rows(1, 2, 2, 1)
    canvas.paragraph(_("No contact with the kiosk"), title, 7 * canvas.unit)
    text = _("This board may be behind. The wall keeps trying.")
    canvas.paragraph(text, advice, 3.8 * canvas.unit, canvas.palette.quiet, bold=False)
