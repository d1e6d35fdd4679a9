"""The review after the game: each best move that the players missed, on that turn's board."""

from kiosk.display.drawing.area import Area
from kiosk.display.drawing.canvas import Canvas
from kiosk.display.drawing.paging import current_page
from kiosk.display.parts.board import draw_board
from kiosk.display.parts.heading import cut_heading, draw_heading
from kiosk.display.parts.jury_panel import draw_jury_panel
from kiosk.display.parts.prompts import draw_notice, draw_prompt
from kiosk.display.parts.rack import draw_rack, rack_height
from kiosk.display.parts.word import draw_word, draw_word_line
from kiosk.display.scenes.layout import ScreenLayout
from kiosk.support.i18n import _, ngettext
from kiosk.views.wall import MissedTop, WallView

# The height needed to show the best move and the word laid, in percent of the wall's height. If
# less is left under the rack, the rack is left out to make room.
_LEAST_HEIGHT = 40


def draw_review(canvas: Canvas, view: WallView, layout: ScreenLayout) -> None:
    heading, rest = cut_heading(canvas, layout.column)
    rest = draw_jury_panel(canvas, view.box, draw_prompt(canvas, view, rest))
    if view.notice:
        notice, rest = rest.cut_bottom(18 * canvas.unit, canvas.unit)
        draw_notice(canvas, view.notice, notice)
    if not view.review:
        draw_board(canvas, view.board, layout.board)
        draw_heading(canvas, _("Review"), "", heading)
        is_pending = view.review is None
        text = _("The computer is looking for the tops") if is_pending else _("No top was missed")
        canvas.paragraph(text, rest, 5 * canvas.unit, canvas.palette.accent)
        return
    page = current_page(canvas, view.review, 1)
    missed = page.items[0]
    before = [tile for tile in view.board.tiles if tile.turn < missed.top.turn]
    draw_board(canvas, view.board, layout.board, missed.top, [*before, *missed.top_tiles])
    title = _("Turn {number}", number=missed.top.turn)
    draw_heading(canvas, title, " ".join((_("Review"), page.counter)), heading)
    _draw_missed_top(canvas, missed, rest)


def _draw_missed_top(canvas: Canvas, missed: MissedTop, area: Area) -> None:
    rack, rest = area.cut_top(rack_height(canvas, missed.rack, area.width), canvas.unit)
    if rest.height >= _LEAST_HEIGHT * canvas.unit:
        draw_rack(canvas, missed.rack, rack)
    else:
        rest = area
    label, top, loss, other_label, laid = rest.rows(4, 22, 6, 4, 5, gap=canvas.unit / 2)
    canvas.text(_("The computer's top"), label, canvas.palette.quiet, bold=False)
    draw_word(canvas, missed.top, top)
    text = ngettext(
        "{count} point more than the room",
        "{count} points more than the room",
        missed.top.points - missed.found_points,
    )
    canvas.text(text, loss, canvas.palette.accent, "centre")
    canvas.text(
        _("Laid in turn {number}", number=missed.laid.turn),
        other_label,
        canvas.palette.quiet,
        bold=False,
    )
    draw_word_line(canvas, missed.laid, laid)
