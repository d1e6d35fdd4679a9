"""The club's score sheet, blank or filled in: an A4 for each player."""

from collections.abc import Sequence
from itertools import accumulate

from kiosk.club.documents import Document, shown
from kiosk.club.score_sheets import ScoreSheet, SheetLine, sheet_header
from kiosk.paper.pdf import BOTTOM, INK, MARGIN, QUIET, RED, TINT, WIDTH, Pen, text_width, wrapped
from kiosk.slips.sheet_code import sheet_code
from kiosk.support.i18n import _, percent

_ROOM = WIDTH - 2 * MARGIN
_WIDTHS = (14, 19, 11, 62, 19, 19, 19, 19)
_EDGES = tuple(accumulate(_WIDTHS, initial=MARGIN))
_WORD, _POINTS = 3, 4
# The barcode goes between the title and the club's name.
_BARCODE_LEFT = MARGIN + 76
_HEADER_HEIGHT = 7
_MOST_LINES_ON_A_PAGE = 28
_REMARK_SIZE, _REMARK_PITCH = 3.3, 4.4


def score_sheets_pdf(sheets: Sequence[ScoreSheet], about: Document) -> bytes:
    pen = Pen(about.title)
    for sheet in sheets:
        for first in range(0, max(1, len(sheet.lines)), _MOST_LINES_ON_A_PAGE):
            lines = sheet.lines[first : first + _MOST_LINES_ON_A_PAGE]
            top = _start_page(pen, sheet, about) + _HEADER_HEIGHT
            # Rows are taller on a blank sheet, for writing in. A filled sheet needs room for
            # remarks.
            pitch = min(7 if sheet.score else 10, (BOTTOM - 20 - top) / max(1, len(lines)))
            _draw_grid(pen, top, pitch, len(lines))
            for index, line in enumerate(lines):
                _draw_line(pen, top + (index + 0.5) * pitch + 1.4, line)
        _draw_remarks(pen, top + pitch * len(lines) + 4, sheet, about)
    return pen.finished()


def _start_page(pen: Pen, sheet: ScoreSheet, about: Document) -> float:
    pen.new_page()
    top = pen.heading(_("Score sheet"), about.subtitle, about.club, about.warning)
    boxes = [(_("No."), shown(sheet.player), 19), (_("Name"), sheet.name, 87)]
    if sheet.score:
        standing = sheet.score.standing
        boxes += [(_("Place"), str(standing.rank), 19), ("%", percent(standing.percent), 26)]
    else:
        boxes.append((_("Date"), "", 45))
        if sheet.player:
            pen.barcode(_BARCODE_LEFT, 11, sheet_code(sheet.player), 10)
    boxes.append((_("POINTS"), str(sheet.score.standing.total) if sheet.score else "", 31))
    left = MARGIN
    for label, value, width in boxes:
        pen.box(left, top, width, 15, fill=TINT if sheet.score and label == _("POINTS") else None)
        pen.text(left + 1.5, top + 3.8, label, 2.9, colour=QUIET)
        pen.text(left + 1.5, top + 12, value, 6, bold=True, room=width - 3)
        left += width
    return top + 19


def _draw_grid(pen: Pen, top: float, pitch: float, lines: int) -> None:
    above, bottom = top - _HEADER_HEIGHT, top + pitch * lines
    pen.box(MARGIN, above, _ROOM, _HEADER_HEIGHT, fill=TINT, edge=None)
    pen.box(MARGIN, top, _WIDTHS[0], pitch * lines, fill=TINT, edge=None)
    for title, left, width in zip(sheet_header(), _EDGES, _WIDTHS, strict=False):
        pen.text(left + width / 2, top - 2.3, title, 3.2, bold=True, align="centre", room=width - 2)
        is_heavy = left in (_EDGES[_POINTS], _EDGES[_POINTS + 2])
        pen.line(left, above, left, bottom, INK if is_heavy else QUIET, 0.4 if is_heavy else 0.15)
    for line in range(lines):
        pen.line(MARGIN, top + line * pitch, MARGIN + _ROOM, top + line * pitch, QUIET, 0.15)
    pen.box(MARGIN, above, _ROOM, bottom - above)


def _draw_line(pen: Pen, baseline: float, line: SheetLine) -> None:
    for column, (cell, left, width) in enumerate(zip(line.cells(), _EDGES, _WIDTHS, strict=False)):
        text, colour = shown(cell), RED if column == _POINTS and line.remark else INK
        if column == _WORD:
            pen.text(left + 2.5, baseline, text, 4, room=width - 5)
        elif column < _WORD:
            pen.text(left + width / 2, baseline, text, 4, bold=not column, align="centre")
        else:
            is_own = column == _POINTS
            pen.text(left + width - 2, baseline, text, 4, bold=is_own, colour=colour, align="right")
    # Points that the player claimed wrongly are shown struck through.
    if line.claimed is not None:
        start, claimed = _EDGES[_POINTS] + 1.5, str(line.claimed)
        end = start + min(7, text_width(claimed, 3.2))
        pen.text(start, baseline, claimed, 3.2, colour=QUIET, room=7)
        pen.line(start - 0.3, baseline - 0.3, end + 0.3, baseline - 1.9, RED, 0.25)


def _draw_remarks(pen: Pen, top: float, sheet: ScoreSheet, about: Document) -> None:
    """Draw the jury's box under the table. Remarks that do not fit go on another page."""
    said = [*((str(line.turn), line.remark) for line in sheet.lines), ("", sheet.remark)]
    remarks = [
        ("" if index else turn, text)
        for turn, remark in said
        for index, text in enumerate(wrapped(remark, _REMARK_SIZE, _ROOM - 18))
    ]
    while True:
        fitting = int((BOTTOM - top - 7) / _REMARK_PITCH)
        here, remarks = remarks[:fitting], remarks[fitting:]
        pen.box(MARGIN, top, _ROOM, max(16, 7 + len(here) * _REMARK_PITCH))
        pen.text(MARGIN + 1.5, top + 3.8, _("For the jury and the after-check"), 2.9, colour=QUIET)
        for index, (turn, text) in enumerate(here):
            baseline = top + 9 + index * _REMARK_PITCH
            pen.text(
                MARGIN + 7, baseline, turn, _REMARK_SIZE, bold=True, colour=RED, align="centre"
            )
            pen.text(MARGIN + 14, baseline, text, _REMARK_SIZE, room=_ROOM - 16)
        if not remarks:
            return
        top = _start_page(pen, sheet, about)
