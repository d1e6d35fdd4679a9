"""The barcode card: one side for a slip's points and the commands, and one for spelling.

Both sides have three columns. The middle column sits half a row lower, and each barcode is less
than half a row high. So a scanner's horizontal laser line never crosses a barcode in the next
column.
"""

from collections.abc import Sequence
from string import ascii_uppercase

from reportlab.lib.colors import Color, white

from kiosk.engine.tiles import BLANK, TileSet
from kiosk.paper.pdf import GREEN, INK, LINE, MARGIN, QUIET, RED, TILE, TINT, WIDTH, Pen, wrapped
from kiosk.slips.card import CardCommand, card_code
from kiosk.support.i18n import _

# What a code stands for: a character or a command.
_Meaning = str | CardCommand

# These positions and sizes are in mm.
_COLUMN_LEFTS = (10, 76, 142)
_CELL_WIDTH = 58
_KEY_WIDTH = 13
_BARS_LEFT = 18
_POINTS_ROW = 26.5
_BUTTONS_GAP = 13
_SPELLING_ROW = 17.2

# The digits are laid out as on a telephone. The layout limits the harm of scanning a neighbouring
# code by mistake: no code next to Enter saves a slip, and YES is far from NO.
_POINTS_ROWS: tuple[Sequence[_Meaning], ...] = (
    "123",
    "456",
    "789",
    (CardCommand.ERASE_TILE, "0", CardCommand.ENTER),
    (BLANK, CardCommand.CORRECT_LAST, CardCommand.ERASE_RACK),
    (CardCommand.YES, CardCommand.PILE, CardCommand.NO),
)
# The codes that advance or undo the game are at the very bottom, furthest from the digits.
_BUTTON_ROWS = (
    (CardCommand.MENU, CardCommand.VIEW, CardCommand.PAUSE),
    (CardCommand.BACK, CardCommand.NEXT, CardCommand.NEXT_HELD),
)
_BESIDE_THE_LETTERS = (
    *"1234567890 ",
    CardCommand.ENTER,
    CardCommand.ERASE_TILE,
    CardCommand.ERASE_RACK,
)
_SPELLING_ROWS = len(_BESIDE_THE_LETTERS)


def card_pdf(tiles: TileSet, club: str = "") -> bytes:
    pen = Pen(_("Scan card"))
    _draw_points_side(pen, club)
    # Always include A to Z, which name squares, even if the tile set lacks some of those letters.
    others = [kind.letter for kind in tiles.kinds if kind.letter not in ascii_uppercase + BLANK]
    letters = [*ascii_uppercase, *others, BLANK]
    per_page = 2 * _SPELLING_ROWS
    for first in range(0, len(letters), per_page):
        _draw_spelling_side(pen, club, letters[first : first + per_page])
    return pen.finished()


def _draw_points_side(pen: Pen, club: str) -> None:
    how = _("Scan a slip, then its points digit by digit, then Enter. Hold the scanner close.")
    keys = _(
        "On a keyboard or number pad, while nothing is typed: * is the pile, / corrects the "
        "last slip, + is yes, - is no, and 0 Enter is the menu."
    )
    top = _start_page(pen, _("Scan card: points"), club, how, keys)
    for row, meanings in enumerate(_POINTS_ROWS):
        _draw_row(pen, meanings, top + row * _POINTS_ROW, GREEN)
    top += len(_POINTS_ROWS) * _POINTS_ROW + _BUTTONS_GAP
    pen.text(_COLUMN_LEFTS[0], top - 2, _("The leader's buttons"), 4.2, bold=True, colour=RED)
    for row, meanings in enumerate(_BUTTON_ROWS):
        _draw_row(pen, meanings, top + row * _POINTS_ROW, RED)
    back = _("BACK undoes a step of the game. In the menu, it only goes back.")
    under_back = top + len(_BUTTON_ROWS) * _POINTS_ROW - 1
    for row, line in enumerate(wrapped(back, 3.4, _CELL_WIDTH)):
        pen.text(_COLUMN_LEFTS[0], under_back + 4.2 * row, line, 3.4, colour=RED)


def _draw_spelling_side(pen: Pen, club: str, letters: Sequence[str]) -> None:
    how = _("A move: the word, the square, H or V, and Enter. TAFELH8V needs no spaces.")
    more = _("Put ? before the letter that is a blank. For a rack, scan each tile that is drawn.")
    top = _start_page(pen, _("Scan card: spelling"), club, how, more)
    columns = (letters[:_SPELLING_ROWS], letters[_SPELLING_ROWS:], _BESIDE_THE_LETTERS)
    for column, meanings in enumerate(columns):
        for row, meaning in enumerate(meanings):
            y = top + row * _SPELLING_ROW + _stagger(column, _SPELLING_ROW)
            _draw_small_cell(pen, meaning, _COLUMN_LEFTS[column], y)


def _start_page(pen: Pen, title: str, club: str, how: str, more: str) -> float:
    """Starts a page with its heading, and returns the y at which the barcodes start."""
    pen.new_page()
    y = pen.heading(title, how, club)
    for line in wrapped(more, 3.7, WIDTH - 2 * MARGIN):
        pen.text(MARGIN, y + 0.5, line, 3.7, colour=QUIET)
        y += 5
    return y


def _stagger(column: int, row_height: float) -> float:
    return row_height / 2 if column == 1 else 0


def _draw_row(pen: Pen, meanings: Sequence[_Meaning], top: float, colour: Color) -> None:
    for column, meaning in enumerate(meanings):
        y = top + _stagger(column, _POINTS_ROW)
        _draw_large_cell(pen, meaning, _COLUMN_LEFTS[column], y, colour)


def _draw_large_cell(pen: Pen, meaning: _Meaning, left: float, top: float, colour: Color) -> None:
    """Draws one cell with a barcode.

    For a command, it also draws the name above the barcode and the keyboard key to its left.
    """
    if isinstance(meaning, CardCommand):
        name, key = _names_and_keys()[meaning]
        size = 9 if len(key) == 1 else 4.2
    else:
        name = _("The player's question mark") if meaning == BLANK else ""
        key, size = meaning, 16
    _draw_key(pen, meaning, [key], size, left, top, height=21)
    pen.box(left, top, _CELL_WIDTH, 21, edge=colour, radius=2)
    room = _CELL_WIDTH - _KEY_WIDTH - 3
    middle = left + (_KEY_WIDTH + _CELL_WIDTH) / 2
    pen.text(middle, top + 4.8, name, 4.4, bold=True, colour=colour, align="centre", room=room)
    pen.barcode(left + _BARS_LEFT, top + 6.4, card_code(meaning), height=12)


def _draw_small_cell(pen: Pen, meaning: _Meaning, left: float, top: float) -> None:
    if name := _short_names().get(meaning):
        _draw_key(pen, meaning, name.split(maxsplit=1), 3.8, left, top, height=12)
    else:
        _draw_key(pen, meaning, [str(meaning)], 9.5, left, top, height=12)
    pen.box(left, top, _CELL_WIDTH, 12, edge=LINE, radius=2)
    pen.barcode(left + _BARS_LEFT, top + 2, card_code(meaning), height=8)


def _draw_key(
    pen: Pen, meaning: _Meaning, lines: list[str], size: float, x: float, y: float, height: float
) -> None:
    """Draws the coloured label at the left of a cell. Enter is green, as it is scanned most."""
    fill, ink = TINT, INK
    if meaning is CardCommand.ENTER:
        fill, ink = GREEN, white
    elif isinstance(meaning, str) and meaning.isalpha():
        fill = TILE
    pen.box(x, y, _KEY_WIDTH, height, fill=fill, edge=None, radius=2)
    middle, room = x + _KEY_WIDTH / 2, _KEY_WIDTH - 1.5
    baseline = y + height / 2 + size / 3 - size * (len(lines) - 1) / 2
    for line in lines:
        pen.text(middle, baseline, line, size, bold=True, colour=ink, align="centre", room=room)
        baseline += size


def _names_and_keys() -> dict[CardCommand, tuple[str, str]]:
    return {
        CardCommand.ENTER: ("ENTER", "Enter"),
        CardCommand.ERASE_TILE: (_("Erase one"), "Backsp."),
        CardCommand.ERASE_RACK: (_("Erase all"), "Esc"),
        CardCommand.CORRECT_LAST: (_("Correct the last slip"), "/"),
        CardCommand.PILE: (_("PILE"), "*"),
        CardCommand.YES: (_("Yes").upper(), "+"),
        CardCommand.NO: (_("No").upper(), "-"),
        CardCommand.MENU: (_("Menu").upper(), "0 Enter"),
        CardCommand.NEXT: (_("NEXT"), "F1"),
        CardCommand.NEXT_HELD: (_("Hold NEXT"), "F1 …"),
        CardCommand.PAUSE: (_("PAUSE"), "F2"),
        CardCommand.BACK: (_("Hold BACK"), "F3 …"),
        CardCommand.VIEW: (_("VIEW"), "F4"),
    }


def _short_names() -> dict[_Meaning, str]:
    names: dict[_Meaning, str] = {" ": _("Space"), BLANK: "? " + _("blank")}
    return names | {command: name for command, (name, _key) in _names_and_keys().items()}
