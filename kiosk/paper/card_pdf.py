"""The leader's card: a barcode for each tile and for the buttons."""

from math import ceil

from kiosk.engine.tiles import BLANK, TileKind, TileSet
from kiosk.paper.pdf import GREEN, HEIGHT, MARGIN, QUIET, TILE, WIDTH, Pen
from kiosk.slips.card import CardCommand, card_code
from kiosk.support.i18n import _

# Only three, so that a laser's line does not reach a neighbour.
_COLUMNS = 3
_COLUMN = 64.7
_TILE = 12.5
_COMMAND_ROW = 24


def card_pdf(tiles: TileSet, club: str = "") -> bytes:
    pen = Pen(_("Leader's card"))
    pen.new_page()
    hint = _(
        "Scan each tile that is drawn, a double letter twice. A full rack appears on the wall."
    )
    top = pen.heading(_("Leader's card"), hint, club) + 2
    commands_top = HEIGHT - 10 - 2 * _COMMAND_ROW
    pitch = (commands_top - 3 - top) / ceil(len(tiles.kinds) / _COLUMNS)
    for index, kind in enumerate(tiles.kinds):
        row, column = divmod(index, _COLUMNS)
        _draw_tile(pen, MARGIN + column * _COLUMN, top + row * pitch, kind)
    pen.line(MARGIN, commands_top - 4, WIDTH - MARGIN, commands_top - 4, GREEN, 0.6)
    for index, (command, label) in enumerate(_labels().items()):
        row, column = divmod(index, _COLUMNS)
        left, y = MARGIN + 9 + column * _COLUMN, commands_top + row * _COMMAND_ROW
        pen.text(left + 17.25, y + 4, label, 4.2, bold=True, align="centre", room=50)
        pen.barcode(left, y + 6, card_code(command), height=11)
    return pen.finished()


def _draw_tile(pen: Pen, left: float, top: float, kind: TileKind) -> None:
    pen.box(left, top, _TILE, _TILE, fill=TILE, edge=QUIET, radius=1.2)
    middle = left + _TILE / 2
    if kind.letter == BLANK:
        pen.text(middle, top + 7.3, _("blank"), 3.2, bold=True, align="centre", room=_TILE - 2)
    else:
        pen.text(middle - 0.6, top + 8.9, kind.letter, 8.5, bold=True, align="centre")
        pen.text(left + _TILE - 0.8, top + _TILE - 1, str(kind.value), 2.4, align="right")
    pen.barcode(left + _TILE + 5.5, top, card_code(kind.letter), height=_TILE)


def _labels() -> dict[CardCommand, str]:
    return {
        CardCommand.ERASE_TILE: _("Erase the last tile"),
        CardCommand.ERASE_RACK: _("Erase all tiles"),
        CardCommand.NEXT: _("NEXT"),
        CardCommand.BACK: _("BACK"),
        CardCommand.VIEW: _("VIEW"),
        CardCommand.PAUSE: _("PAUSE"),
    }
