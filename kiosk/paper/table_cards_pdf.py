"""Table cards: two on an A4, each folded along its middle so that it stands."""

from collections.abc import Sequence

from kiosk.paper.pdf import GREEN, HEIGHT, MARGIN, QUIET, WIDTH, Pen
from kiosk.store.entrants import Entrant
from kiosk.support.i18n import _

_CARDS_ON_A_PAGE = 2
# The height of one side of a folded card.
_FACE_HEIGHT = HEIGHT / _CARDS_ON_A_PAGE / 2
_NUMBER_WIDTH = 68


def table_cards_pdf(entrants: Sequence[Entrant], tournament: str) -> bytes:
    pen = Pen(_("Table cards"))
    for index, entrant in enumerate(entrants):
        place = index % _CARDS_ON_A_PAGE
        if place == 0:
            pen.new_page()
            pen.canvas.setDash(1, 2)
            pen.line(0, HEIGHT / 2, WIDTH, HEIGHT / 2, QUIET)
            pen.canvas.setDash()
        fold = (2 * place + 1) * _FACE_HEIGHT
        pen.line(0, fold, WIDTH, fold)
        for is_back in (False, True):
            pen.canvas.saveState()
            pen.canvas.translate(WIDTH if is_back else 0, -fold)
            pen.canvas.rotate(180 if is_back else 0)
            _draw_face(pen, entrant, tournament)
            pen.canvas.restoreState()
    return pen.finished()


def _draw_face(pen: Pen, entrant: Entrant, tournament: str) -> None:
    """Draws one side of a table card, with y = 0 at the fold."""
    middle = MARGIN + _NUMBER_WIDTH / 2
    pen.text(middle, 17, _("Table"), 6, colour=QUIET, align="centre")
    pen.text(middle, 52, str(entrant.table), 40, bold=True, align="centre", room=_NUMBER_WIDTH)
    left = MARGIN + _NUMBER_WIDTH + 8
    room = WIDTH - MARGIN - left
    pen.line(left - 4, 12, left - 4, 62, GREEN, 0.8)
    pen.text(left, 30, entrant.name, 12, bold=True, room=room)
    pen.text(left, 42, entrant.team or entrant.club, 7.5, room=room)
    pen.text(left, 60, tournament, 4.5, colour=GREEN, room=room)
