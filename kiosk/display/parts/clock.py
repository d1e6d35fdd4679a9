"""Draws the clock, with a caption that tells the players what to do."""

from kiosk.display.drawing.area import Area
from kiosk.display.drawing.canvas import Canvas
from kiosk.support.i18n import _
from kiosk.views.wall import ClockView, WallView

# The height of the digits and some space above and below them, in percent of the wall's height.
_DIGITS_HEIGHT = 19.5
# The width of one digit, as a multiple of the digits' height.
_DIGIT = 0.92
# The width of the colon, as a multiple of the digits' height.
_COLON = 0.42


def draw_time(canvas: Canvas, clock: ClockView, area: Area) -> Area:
    """Draws the time left, as digits and as a shrinking bar. Returns the area below them."""
    digits, rest = area.cut_top(_DIGITS_HEIGHT * canvas.unit, canvas.unit / 2)
    bar, rest = rest.cut_top(canvas.unit * 0.8)
    _draw_digits(canvas, clock, digits)
    _draw_bar(canvas, clock, bar)
    return rest


def caption(view: WallView) -> str:
    if view.clock.paused:
        return _("Clock stopped: press PAUSE (F2)")
    if view.scene == "collecting":
        return _("Hand in your slip")
    return _("Write down your word") if view.scene == "writing" else _("Thinking time")


def _draw_digits(canvas: Canvas, clock: ClockView, area: Area) -> None:
    """Draws each digit at a fixed position.

    Digits differ in width, so the time would otherwise jitter as it counts down.
    """
    minutes, seconds = divmod(clock.seconds_left, 60)
    digits, capitals = f"{minutes}:{seconds:02}", area.height * 0.84
    widths = [_COLON if digit == ":" else _DIGIT for digit in digits]
    places = area.centred(min(area.width, sum(widths) * capitals), area.height).columns(*widths)
    for digit, place in zip(digits, places, strict=True):
        inside = place.inset(place.width * 0.04, 0)
        canvas.text(digit, inside, align="centre", capitals=capitals, squeeze=0.4)


def _draw_bar(canvas: Canvas, clock: ClockView, area: Area) -> None:
    share = min(1, clock.seconds_left / max(1, clock.seconds_in_all))
    canvas.rectangle(area, canvas.palette.panel)
    canvas.rectangle(area.part(0, 0, share, 1), canvas.palette.text)
