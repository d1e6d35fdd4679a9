"""The evening on one page, to tape to the kiosk."""

from typing import NamedTuple

from reportlab.lib.colors import white

from kiosk.paper.pdf import GREEN, MARGIN, TINT, WIDTH, Pen, wrapped
from kiosk.support.i18n import _

_ROOM = WIDTH - 2 * MARGIN
_CASE_WIDTH, _PADDING = 50, 2.5
_SIZE, _LINE = 4.3, 5.0


class _Row(NamedTuple):
    case: str
    advice: str


def guide_pdf(club: str = "") -> bytes:
    pen = Pen(_("The evening"))
    pen.new_page()
    top = pen.heading(_("The evening"), _("The wall always says what NEXT will do."), club)
    for title, rows in _sections().items():
        pen.box(MARGIN, top, _ROOM, 7.5, fill=GREEN, edge=None)
        pen.text(MARGIN + _PADDING, top + 5.4, title, 4.8, bold=True, colour=white)
        top += 7.5
        for index, row in enumerate(rows):
            top = _draw_row(pen, top, row, is_tinted=bool(index % 2))
        top += 2.5
    return pen.finished()


def _draw_row(pen: Pen, top: float, row: _Row, is_tinted: bool) -> float:
    cases = wrapped(row.case, _SIZE, _CASE_WIDTH - 2 * _PADDING, bold=True)
    advice = wrapped(row.advice, _SIZE, _ROOM - _CASE_WIDTH - _PADDING)
    height = _LINE * max(len(cases), len(advice)) + 2
    if is_tinted:
        pen.box(MARGIN, top, _ROOM, height, fill=TINT, edge=None)
    for left, lines in ((_PADDING, cases), (_CASE_WIDTH, advice)):
        for number, line in enumerate(lines, 1):
            pen.text(MARGIN + left, top + _LINE * number, line, _SIZE, bold=lines is cases)
    return top + height


def _sections() -> dict[str, list[_Row]]:
    return {
        _("Before you begin"): [
            _Row(_("Switch on"), _("First the screen, then the kiosk. Wait for the welcome.")),
            _Row(_("Jury"), _("Open the address on the wall in a browser, and give the PIN.")),
        ],
        _("The leader, in each turn"): [
            _Row("1  " + _("NEXT"), _("Draws the tiles. From a real bag: scan or type them.")),
            _Row("2  " + _("NEXT"), _("Starts the clock. One beep: write. Three beeps: hand in.")),
            _Row("3  " + _("NEXT"), _("Lays the best word, once the jury is ready.")),
            _Row("4  " + _("NEXT"), _("Goes on to the next turn, the break or the result.")),
            _Row(_("PAUSE"), _("Stops the clock, and lets it run again.")),
            _Row(_("VIEW"), _("Shows the standings, the zeros, and the board again.")),
            _Row(_("Hold BACK"), _("Takes the last step back. No slip is lost.")),
        ],
        _("The jury, for each slip"): [
            _Row("1  " + _("Scan"), _("Or type the player's number and Enter. Highest first.")),
            _Row("2  " + _("Points"), _("Type the points on the slip; 0 for an empty slip.")),
            _Row(
                "3  " + _("Move"),
                _(
                    "Enter takes the yellow move, but only take it if the slip says exactly that."
                    " Otherwise type what it says: TAFEL H8 V. Never repair a slip."
                ),
            ),
            _Row("F8", _("The highest slip is in. Enter the others during the next turn.")),
        ],
        _("Something went wrong"): [
            _Row(
                _("A wrong slip, rack or word"),
                _("In the console, open Overview and choose the slip or the turn."),
            ),
            _Row(_("Someone leaves"), _("In Overview, choose the player and mark them absent.")),
            _Row(_("The power failed"), _("Switch on again; the game is kept. Press PAUSE.")),
            _Row(_("A device fails"), _("Play on. In the console, Kiosk says what to do.")),
        ],
        _("At the end"): [
            _Row(_("Hold NEXT"), _("Finishes the game, once every slip is in.")),
            _Row(_("Ranking and report"), _("In the console, under Club.")),
            _Row(
                _("Switch off"),
                _("Hold PAUSE and VIEW together. Pull the plug when the screen is dark."),
            ),
        ],
    }
