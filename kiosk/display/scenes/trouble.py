"""When there is no view to show. Never a frozen clock, which players would believe."""

from kiosk.display import theme
from kiosk.display.drawing.canvas import Canvas
from kiosk.display.parts.board import draw_board
from kiosk.display.scenes.stage import Stage
from kiosk.support.i18n import _
from kiosk.views.wall import Trouble, WallView


def draw_trouble(canvas: Canvas, trouble: Trouble, stage: Stage) -> None:
    unit = canvas.unit
    height = min(stage.page.height, (22 + 14 * len(trouble.lines)) * unit)
    title, body = stage.page.centred(stage.page.width * 0.92, height).cut_top(20 * unit, 2 * unit)
    canvas.paragraph(trouble.title, title, 7 * unit, canvas.tone.accent)
    for line, row in zip(trouble.lines, body.rows(*[1] * len(trouble.lines)), strict=True):
        canvas.paragraph(line, row, 3.4 * unit, bold=False)


def draw_lost(canvas: Canvas, view: WallView, stage: Stage) -> None:
    """The board stays, so that the room can go on thinking."""
    draw_board(canvas, view.board, stage.board)
    canvas = canvas.toned(theme.PAUSED)
    canvas.box(stage.behind_column, canvas.tone.ground)
    _above, title, advice, _below = stage.column.inset(canvas.gap).rows(1, 2, 2, 1)
    canvas.paragraph(_("No contact with the kiosk"), title, 7 * canvas.unit)
    text = _("This board may be behind. The wall keeps trying.")
    canvas.paragraph(text, advice, 3.8 * canvas.unit, canvas.tone.quiet, bold=False)
