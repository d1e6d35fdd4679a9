"""The part of the wall that serves as the screen for a jury that works at the box.

From the top, it shows how many slips are in, whose slips are missing, whose slip is highest, what
is being entered, and the box's answer. It stands just above the text that says what NEXT does.

The panel keeps its height from one slip to the next, so that nothing on the wall moves while the
players think. Only a long text makes the panel grow.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from kiosk.display.drawing import lettering
from kiosk.display.drawing.area import Area
from kiosk.display.drawing.canvas import Align, Canvas, paragraph_height
from kiosk.display.drawing.lettering import LINE, Face
from kiosk.display.parts.marks import draw_mark
from kiosk.display.parts.typed_line import draw_line, draw_name, has_line
from kiosk.support.i18n import _, ngettext
from kiosk.views.box import BoxView, SlipCount, SlipOwner


class _Sizes(NamedTuple):
    """The heights of the panel's rows, in percent of the wall's height."""

    heading: float
    missing: float
    # The height to leave free above the panel, for the rest of the wall. To achieve that, the list
    # of missing slips may be moved up into the heading's row.
    kept_free: float
    highest: float
    line: float
    answer: float
    largest_mark: float
    # The smallest letter height. If the text does not fit at this size, the panel grows.
    smallest_capitals: float


_SMALL = _Sizes(4.0, 4.2, 22, 4, 7.6, 4.2, 8, 2.2)
_LARGE = _Sizes(5.2, 7.6, 0, 6, 10.5, 6.5, 10, 2.7)
_SMALL_AND_NARROW = _Sizes(3.4, 6.0, 14, 3.4, 6.8, 3.4, 5, 1.8)
_LARGE_AND_NARROW = _Sizes(3.8, 8.8, 0, 4, 8, 4.4, 5.6, 1.9)

_PADDING = 0.8
_SMALLEST_NUMBERS = 1.7
_MOST_NUMBERS = 16


def is_jury_at_work(box: BoxView) -> bool:
    return replace(box, menu=None) != BoxView()


def draw_jury_panel(canvas: Canvas, box: BoxView, area: Area, is_large: bool = False) -> Area:
    """Draws the panel at the bottom of the area, if the jury is at work.

    Returns the area above it.
    """
    if not is_jury_at_work(box):
        return area
    # After a signal, the column beside the board changes colour. The panel keeps its usual colours.
    canvas, unit = canvas.with_palette(canvas.theme.palette), canvas.unit
    sizes = _sizes(canvas, area, is_large)
    margin, padding = round(unit), round(_PADDING * unit)
    heights = _row_heights(canvas, box, sizes, area.inset(margin, padding))
    panel, above = area.cut_bottom(sum(heights) + 2 * padding, unit)
    border = max(1, unit / 5)
    canvas.rectangle(panel, canvas.palette.quiet, unit)
    canvas.rectangle(panel.inset(border), canvas.palette.panel, unit - border)

    heading, missing, highest, entry = panel.inset(margin, padding).rows(*heights)
    if heading.height:
        rest = _draw_heading(canvas, box, heading)
        if box.count and _names_players(box.count):
            if missing.height:
                _draw_missing(canvas, box.count, missing, "left")
            else:
                _draw_missing(canvas, box.count, rest, "right")
    if box.highest and highest.height:
        _draw_highest(canvas, box.highest, highest)
    if not has_line(box):
        _draw_answer(canvas, box, sizes, entry)
    elif box.text or box.mark:
        line, answer = entry.cut_top(min(sizes.line * unit, entry.height * 0.7))
        draw_line(canvas, box, line.inset(0, unit / 4))
        _draw_answer(canvas, box, sizes, answer)
    else:
        draw_line(canvas, box, entry.inset(0, unit))
    return above


def _sizes(canvas: Canvas, area: Area, is_large: bool) -> _Sizes:
    if canvas.is_narrow(area.width):
        return _LARGE_AND_NARROW if is_large else _SMALL_AND_NARROW
    return _LARGE if is_large else _SMALL


def _row_heights(canvas: Canvas, box: BoxView, sizes: _Sizes, room: Area) -> list[int]:
    """Returns the pixel heights of the rows: heading, missing players, highest slip and entry."""
    unit = canvas.unit
    text_width = room.width - (round((sizes.largest_mark + 1) * unit) if box.mark else 0)
    text = paragraph_height(box.text, text_width, sizes.smallest_capitals * unit)
    line = sizes.line * unit if has_line(box) else 0
    entry = min(room.height, round(max((sizes.line + sizes.answer) * unit, line + text)))
    wanted = {
        "heading": sizes.heading if box.count or box.pending or box.is_pile else 0,
        "highest": sizes.highest if box.highest else 0,
        "missing": sizes.missing if box.count and _names_players(box.count) else 0,
    }
    # The row for the typed entry and its answer gets its height first. The other rows get theirs in
    # the order of `wanted`, and a row that no longer fits is left out.
    given, free = {}, room.height - entry
    for row, size in wanted.items():
        height = round(size * unit)
        kept_free = sizes.kept_free * unit if row == "missing" else 0
        given[row] = height if height + kept_free <= free else 0
        free -= given[row]
    return [given["heading"], given["missing"], given["highest"], entry]


def _draw_heading(canvas: Canvas, box: BoxView, area: Area) -> Area:
    """Draws the panel's heading, and returns the part of its row that is still free."""
    palette, capitals = canvas.palette, area.height / LINE
    is_short = canvas.is_narrow(area.width)
    face = Face.with_capitals(capitals, bold=True)
    if box.is_pile:
        width = min(lettering.advance(_("PILE"), face) + capitals, area.width * 0.36)
        tag, area = area.cut_right(width, canvas.unit)
        canvas.rectangle(tag, palette.accent, capitals / 3)
        canvas.text(_("PILE"), tag.inset(capitals / 3, 0), palette.background, "centre")
    title = _title(box.pending, box.count, is_short)
    left, rest = area.cut_left(min(area.width, lettering.advance(title, face)), canvas.gap)
    canvas.text(title, left)
    return rest


def _title(pending: SlipOwner | None, count: SlipCount | None, is_short: bool) -> str:
    if pending and (count is None or count.turn != pending.turn):
        return _("Turn {number}", number=pending.turn)
    if count is None:
        return ""
    if count.missing:
        total = count.entered + len(count.missing)
        if is_short:
            return _("Turn {number}", number=count.turn) + f": {count.entered}/{total}"
        return _(
            "Turn {turn}: {count} of {total}", turn=count.turn, count=count.entered, total=total
        )
    # Nobody is known to be missing, so show no total. In the first turn the kiosk may not know yet
    # how many slips to expect.
    return ngettext(
        "Turn {turn}: {count} slip", "Turn {turn}: {count} slips", count.entered, turn=count.turn
    )


def _names_players(count: SlipCount) -> bool:
    return bool(count.missing or count.for_the_jury)


def _wordings(count: SlipCount) -> Iterator[str]:
    """Yields texts that say which slips are not judged yet. The caller shows the first that fits.

    First come texts such as "To the jury: no. 3, 7", for slips that the camera has read and the
    jury must check. Then come "Missing: no. 4, 9" and the shorter "2 to go".
    """
    to_pull = count.for_the_jury
    for named in range(min(len(to_pull), _MOST_NUMBERS), 0, -1):
        numbers = ", ".join(map(str, to_pull[:named]))
        more = f" (+{len(to_pull) - named})" if named < len(to_pull) else ""
        yield _("To the jury: no. {numbers}", numbers=numbers + more)
    if count.missing:
        yield _("Missing: no. {numbers}", numbers=", ".join(map(str, count.missing)))
        yield _("{count} to go", count=len(count.missing))


def _draw_missing(canvas: Canvas, count: SlipCount, area: Area, align: Align) -> None:
    """Draws whose slips are not judged yet, in the first text of `_wordings` that fits."""
    smallest = _SMALLEST_NUMBERS * canvas.unit
    for text in _wordings(count):
        if paragraph_height(text, area.width, smallest) <= area.height:
            canvas.paragraph(text, area, 2.8 * canvas.unit, canvas.palette.quiet, align)
            return


def _draw_highest(canvas: Canvas, highest: SlipOwner, area: Area) -> None:
    label = _("Highest: no. {number}", number=highest.player)
    width = lettering.advance(label, Face.with_capitals(area.height / LINE, bold=True))
    left, rest = area.cut_left(min(width, area.width * 0.6), canvas.gap)
    canvas.text(label, left, canvas.palette.accent)
    draw_name(canvas, highest.name, rest)


def _draw_answer(canvas: Canvas, box: BoxView, sizes: _Sizes, area: Area) -> None:
    """Draws the box's answer: a tick, a cross or a question mark, and a text.

    A text without a mark is advice, and is drawn dimmed.
    """
    text, capitals = box.text, 1.5 * sizes.smallest_capitals * canvas.unit
    if box.mark:
        badge, rest = area.cut_left(min(area.height, sizes.largest_mark * canvas.unit), canvas.unit)
        draw_mark(canvas, box.mark, badge)
        canvas.paragraph(text, rest, capitals, align="left")
        return
    canvas.paragraph(
        text or _("Scan a slip"), area, capitals * 0.85, canvas.palette.quiet, "left", bold=False
    )
