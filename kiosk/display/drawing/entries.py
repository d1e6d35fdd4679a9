"""A panel of labelled entries, such as "Zero: 4, 17", over as many pages as they need."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from kiosk.display.drawing import lettering
from kiosk.display.drawing.area import Area
from kiosk.display.drawing.canvas import SQUEEZE, Canvas
from kiosk.display.drawing.lettering import LINE, Face
from kiosk.display.drawing.paging import current_page, draw_scroll_bar

# A heading such as "Turn 3" normally gets a line of its own. If a page has fewer lines than this,
# and the entries need several pages, the heading shares a line with the label after it.
_LINES_FOR_HEADINGS = 4
_ENDLESS_PAGE = 1_000_000


class Entry(NamedTuple):
    """A label and its text, such as "Zero:" and "no. 4, 17", under a heading such as "Turn 3".

    If the text runs over several pages, each page repeats the heading and the label.
    """

    label: str
    text: str = ""
    heading: str = ""


class _Line(NamedTuple):
    label: tuple[str, ...] = ()
    text: tuple[str, ...] = ()
    heading: str = ""
    indent: int = 0


def draw_entries(canvas: Canvas, entries: Sequence[Entry], area: Area, capitals: float) -> None:
    inside, face = canvas.panel(area), Face.with_capitals(capitals, bold=True)
    per_page = max(1, int(inside.height / (capitals * LINE)))
    pages = _paginate(tuple(entries), face, inside.width, per_page)
    is_cramped = len(pages) > 1 or len(pages[0]) > per_page
    if is_cramped and per_page < _LINES_FOR_HEADINGS:
        pages = _paginate(tuple(map(_on_one_line, entries)), face, inside.width, per_page)
    page = current_page(canvas, pages, 1)
    lines = page.items[0]
    for line, row in zip(lines, inside.rows(*[1] * max(per_page, len(lines))), strict=False):
        if line.heading:
            _draw_heading(canvas, line.heading, row, capitals * 0.85)
        label, row = " ".join(line.label), row.cut_left(line.indent)[1]
        canvas.text(label, row, canvas.palette.accent, capitals=capitals)
        _label, rest = row.cut_left(lettering.advance(f"{label} ", face) if label else 0)
        canvas.text(" ".join(line.text), rest, capitals=capitals)
    bar = area.inset(0.4 * canvas.unit, canvas.gap).cut_right(0.7 * canvas.unit)[0]
    draw_scroll_bar(canvas, page, bar)


def height_of_entries(canvas: Canvas, entries: Sequence[Entry], width: int, capitals: float) -> int:
    """The height that the panel needs to show all these entries on one page."""
    face, inside = Face.with_capitals(capitals, bold=True), width - 2 * round(canvas.gap)
    (lines,) = _paginate(tuple(entries), face, inside, _ENDLESS_PAGE)
    return ceil(len(lines) * capitals * LINE) + 2 * round(canvas.unit) + 1


def _on_one_line(entry: Entry) -> Entry:
    return Entry(f"{entry.heading} · {entry.label}", entry.text) if entry.heading else entry


def _draw_heading(canvas: Canvas, heading: str, row: Area, capitals: float) -> None:
    width = lettering.advance(heading, Face.with_capitals(capitals, bold=False))
    text, rule = row.cut_left(min(width, row.width), canvas.unit)
    canvas.text(heading, text, canvas.palette.quiet, bold=False, capitals=capitals)
    canvas.rectangle(rule.centred(rule.width, max(1, canvas.unit / 8)), canvas.palette.quiet)


@lru_cache(maxsize=16)
def _paginate(
    entries: tuple[Entry, ...], face: Face, width: int, per_page: int
) -> list[list[_Line]]:
    pages: list[list[_Line]] = [[]]
    last_heading = ""
    for label, text, heading in entries:
        opening, words = _words(label, face, width), _words(text, face, width)
        while True:
            page, lines = pages[-1], _lines(opening, words, face, width)
            if heading and not (page and heading == last_heading):
                lines.insert(0, _Line(heading=heading))
            taken = _lines_for_page(lines, per_page - len(page), per_page)
            page += taken
            words = words[sum(len(line.text) for line in taken) :]
            if taken == lines:
                break
            pages.append([])
        last_heading = heading
    return pages


def _lines_for_page(lines: list[_Line], room: int, per_page: int) -> list[_Line]:
    """Returns as many of an entry's `lines` as go on the current page, which may be none.

    The page has `per_page` lines in all, of which `room` are still free.
    """
    if len(lines) <= room:
        return lines
    through_first_text = next((at for at, line in enumerate(lines, 1) if line.text), len(lines))
    # Put at least one line of text on an empty page, or paging would never end.
    if room == per_page:
        return lines[: max(room, through_first_text)]
    # A short entry is not split: it moves to the next page as a whole.
    if len(lines) < per_page or through_first_text > room:
        return []
    return lines[:room]


def _words(text: str, face: Face, width: int) -> list[str]:
    words = filter(None, text.split(" "))
    return [piece for word in words for piece in lettering.pieces(word, face, width / SQUEEZE)]


def _lines(label: list[str], words: list[str], face: Face, width: int) -> list[_Line]:
    """Wrap one entry. Its later lines are indented, so that they do not look like new entries."""
    space = lettering.advance(" ", face)
    lines: list[_Line] = []
    used = 0
    for position, word in enumerate(label + words):
        length = lettering.advance(word, face)
        if not lines or used + length > width:
            used = max(0, min(round(face.capitals), width - length)) if lines else 0
            lines.append(_Line(indent=used))
        used += length + space
        line = lines[-1]
        if position < len(label):
            lines[-1] = line._replace(label=(*line.label, word))
        else:
            lines[-1] = line._replace(text=(*line.text, word))
    return lines
