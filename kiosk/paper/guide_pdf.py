"""A one-page guide to running the evening, to tape to the kiosk."""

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
        _("The leader, in each turn"): [
            _Row("1  " + _("NEXT"), _("Draws the tiles. From a real bag: scan or type them.")),
            _Row("2  " + _("NEXT"), _("Starts the clock. One beep: write. Three beeps: hand in.")),
            _Row("3  " + _("NEXT"), _("Once the word is laid: on to the next turn.")),
            _Row(_("PAUSE"), _("Stops the clock, and lets it run again.")),
            _Row(_("VIEW"), _("Shows the standings, the zeros, and the board again.")),
            _Row(_("Hold BACK"), _("Takes the last step back. No slip is lost.")),
        ],
        _("The jury: check each slip on paper, the highest first"): [
            _Row("1  " + _("Scan the slip"), _("The wall shows whose slip it is.")),
            _Row("2  " + _("Points, Enter"), _("With the card or the keys. A wrong slip gets 0.")),
            _Row(
                "3  " + _("Lay the word"),
                _(
                    "The wall names the highest slip. Spell its move, and Enter: TAFEL H8 V."
                    " Enter the other slips during the next turn."
                ),
            ),
            _Row(_("The wall asks"), _("Read the question. The wall says which key is yes.")),
            _Row(_("PILE or *"), _("Each next slip gets the same points. Once more ends it.")),
            _Row(_("CORRECT or /"), _("Give the last slip other points. Or scan any slip again.")),
        ],
        _("The menu: hold VIEW"): [
            _Row(_("In the menu"), _("VIEW moves down, PAUSE up. NEXT chooses, BACK closes.")),
            _Row(_("It offers"), _("Cancel or void a turn, end early, self-test, date, language.")),
        ],
        _("At the end"): [
            _Row(_("Hold NEXT"), _("Finishes the game. If slips are missing, use the menu.")),
            _Row(_("Ranking and report"), _("Put a USB stick in, and save them in the menu.")),
            _Row(_("Switch off"), _("In the menu. Pull the plug when the screen is dark.")),
        ],
        _("Something went wrong"): [
            _Row(_("The power failed"), _("Switch on again; the game is kept. Press PAUSE.")),
            _Row(
                _("A device fails"), _("Play on, and plug it in again. A keyboard can do it all.")
            ),
            _Row(_("With a tablet"), _("Open the address on the welcome, and give the PIN.")),
        ],
    }
