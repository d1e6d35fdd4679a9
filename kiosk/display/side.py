"""The column beside the board: turn, rack, clock, last word and the leading players."""

from pygame import Rect

from kiosk.display import theme
from kiosk.display.board import draw_tile
from kiosk.display.lists import draw_standing, page_of, zero_lines
from kiosk.display.painter import Painter, part
from kiosk.i18n import _, ngettext
from kiosk.views.wall import BlankView, WallView, WordLaidView

_RACK_PLACES = 7
_LINES = 4


def draw_side(painter: Painter, view: WallView, area: Rect, leaf: int) -> None:
    if view.scene in ("idle", "break", "result"):
        title = {"idle": _("Welcome"), "break": _("Break"), "result": _("The end")}[view.scene]
        maximum = _("Maximum {points}", points=view.maximum)
        painter.text(title, part(area, 0, 0.25, 1, 0.2), theme.ACCENT, "centre", bold=True)
        subtitle = _("Duplicate Scrabble") if view.scene == "idle" else maximum
        painter.text(subtitle, part(area, 0, 0.46, 1, 0.09), align="centre")
        return
    _draw_heading(painter, view, part(area, 0, 0, 1, 0.085))
    _draw_rack(painter, view, part(area, 0, 0.11, 1, 0.135))
    middle, bottom = part(area, 0, 0.27, 1, 0.45), part(area, 0, 0.74, 1, 0.26)
    if view.scene == "laid" and view.last_word:
        _draw_word_laid(painter, view.last_word, middle)
        _draw_last_zeros(painter, view, bottom, leaf)
        return
    _draw_clock(painter, view, part(middle, 0, 0, 1, 0.8))
    painter.text(
        _turn_before(view), part(middle, 0, 0.85, 1, 0.14), theme.ACCENT, "centre", bold=True
    )
    if view.last_word:
        _draw_leaders(painter, view, bottom)


def _draw_heading(painter: Painter, view: WallView, rect: Rect) -> None:
    turn = _("Turn {number}", number=view.turn)
    painter.text(turn, part(rect, 0, 0, 0.42, 1), bold=True)
    maximum = _("Maximum {points}", points=view.maximum)
    painter.text(maximum, part(rect, 0.44, 0.12, 0.56, 0.76), theme.QUIET_TEXT, "right")


def _draw_rack(painter: Painter, view: WallView, rect: Rect) -> None:
    places = max(_RACK_PLACES, len(view.rack))
    pitch = rect.width / (places - 0.07)
    side = min(int(pitch * 0.93), rect.height)
    for index in range(places):
        place = Rect(rect.left + int(index * pitch), rect.centery - side // 2, side, side)
        if index < len(view.rack):
            draw_tile(painter, view.rack[index], place)
        else:
            painter.box(place, theme.PANEL, side * 0.12)


def _draw_clock(painter: Painter, view: WallView, rect: Rect) -> None:
    captions = {
        "ready": _("The tiles are being drawn"),
        "rack": _("Take these tiles"),
        "thinking": _("Thinking time"),
        "writing": _("Write down your word"),
        "collecting": _("Hand in your slip"),
    }
    caption = _("Clock stopped: press PAUSE (F2)") if view.clock.paused else captions[view.scene]
    # Each signal is visible too, for those who do not hear it.
    ground, ink = {
        "writing": (theme.ACCENT, theme.INK),
        "collecting": theme.HIGHER_WORD,
    }.get(view.scene, (theme.PANEL, theme.TEXT))
    painter.box(rect, ground, rect.height * 0.06)
    minutes, seconds = divmod(view.clock.seconds_left, 60)
    digits = f"{minutes}:{seconds:02}"
    # A place for each digit, or the clock would jiggle as their widths change.
    widths = [0.1 if digit == ":" else 0.22 for digit in digits]
    left = (1 - sum(widths)) / 2
    for digit, width in zip(digits, widths, strict=True):
        painter.text(digit, part(rect, left, -0.06, width, 0.92), ink, "centre", bold=True)
        left += width
    painter.text(caption, part(rect, 0.03, 0.77, 0.94, 0.19), ink, "centre", bold=True)


def _place_of(word: WordLaidView) -> str:
    if word.direction == "H":
        return _("{square} across", square=word.square)
    return _("{square} down", square=word.square)


def _points_of(word: WordLaidView) -> str:
    return ngettext("{count} point", "{count} points", word.points)


def _draw_word_laid(painter: Painter, word: WordLaidView, rect: Rect) -> None:
    painter.box(rect, theme.PANEL, rect.height * 0.05)
    top = 0.02 if word.blanks else 0.12
    word_line = part(rect, 0.03, top, 0.94, 0.32)
    painter.text(word.word.upper(), word_line, theme.ACCENT, "centre", bold=True)
    place_line = part(rect, 0.03, top + 0.31, 0.94, 0.22)
    painter.text(_place_of(word), place_line, align="centre", bold=True)
    painter.text(_points_of(word), part(rect, 0.03, top + 0.53, 0.94, 0.17), align="centre")
    for index, blank in enumerate(word.blanks):
        line = part(rect, 0.03, 0.75 + 0.115 * index, 0.94, 0.115)
        painter.text(_instruction(blank), line, theme.ACCENT, "centre")


def _instruction(blank: BlankView) -> str:
    letter, square = blank.letter, blank.square
    if blank.swapped:
        return _("{square}: lay a real {letter}, blank goes back", square=square, letter=letter)
    return _("{square}: the blank stays, as {letter}", square=square, letter=letter)


def _turn_before(view: WallView) -> str:
    if view.follows_cancelled_turn:
        return _("Turn {last} was cancelled: take slip {this}", last=view.turn - 1, this=view.turn)
    word = view.last_word
    return f"{word.word.upper()} · {_place_of(word)} · {_points_of(word)}" if word else ""


def _draw_last_zeros(painter: Painter, view: WallView, rect: Rect, leaf: int) -> None:
    if not (view.zeros and view.zeros[0].players):
        _draw_leaders(painter, view, rect)
        return
    height = rect.height // _LINES
    lines, counter = page_of(
        zero_lines(view.zeros[0], int(rect.width * 0.88), height), _LINES, leaf
    )
    for row, line in enumerate(lines):
        painter.text(line, part(rect, 0, row / _LINES, 0.89, 1 / _LINES), bold=True)
    painter.text(counter, part(rect, 0.9, 0.8, 0.1, 0.17), theme.QUIET_TEXT, "right")


def _draw_leaders(painter: Painter, view: WallView, rect: Rect) -> None:
    if not view.standings:
        return
    title = _("{title} (provisional)", title=_("Standings")) if view.provisional else _("Standings")
    painter.text(title, part(rect, 0, 0, 1, 0.19), theme.QUIET_TEXT)
    for row, standing in enumerate(view.standings[:3]):
        draw_standing(painter, standing, part(rect, 0, 0.23 + row * 0.26, 1, 0.24))
