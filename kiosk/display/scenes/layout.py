"""How the screen is divided between the board and the column beside it."""

from typing import NamedTuple

from kiosk.display.drawing.area import Area

# The narrowest aspect ratio of a scene. A narrower screen gets empty bands above and below.
_NARROWEST = 4 / 3
# The widest aspect ratio of a scene. A wider screen gets empty bands at the sides.
_WIDEST = 2.0
# The minimum width of the column beside the board, as a fraction of the wall's height. If the
# screen is too narrow for both, the board is made narrower.
_NARROWEST_COLUMN = 0.41
# The width of the jury's panel, in percent of the wall's height. It equals the width of the column
# beside the board on a 16:9 screen.
_JURY_PANEL_WIDTH = 73


class ScreenLayout(NamedTuple):
    screen: Area
    # The part of the screen that is used: all but the margin and any empty bands.
    whole: Area

    @classmethod
    def on(cls, size: tuple[int, int], margin: float) -> "ScreenLayout":
        screen = Area(0, 0, *size)
        seen = screen.inset(screen.width * margin / 100, screen.height * margin / 100)
        width = min(seen.width, seen.height * _WIDEST)
        return cls(screen, seen.centred(width, min(seen.height, width / _NARROWEST)))

    @property
    def unit(self) -> float:
        return self.whole.height / 100

    @property
    def page(self) -> Area:
        return self.whole.inset(2 * self.unit, 1.5 * self.unit)

    @property
    def board(self) -> Area:
        return self._halves[0].inset(0.8 * self.unit)

    @property
    def column(self) -> Area:
        return self._halves[1].inset(1.4 * self.unit, 1.2 * self.unit)

    @property
    def behind_column(self) -> Area:
        """The column's background, which runs on to the edges of the screen."""
        return self.screen.cut_left(self._halves[1].left)[1]

    def beside_jury_panel(self, strip: Area) -> tuple[Area, Area]:
        """Splits a full-width strip into (left, right). The right part is for the jury's panel."""
        right, left = strip.cut_right(_JURY_PANEL_WIDTH * self.unit, 2 * self.unit)
        return left, right

    @property
    def _halves(self) -> tuple[Area, Area]:
        _left, _top, width, height = self.whole
        return self.whole.cut_left(min(height * 1.01, width - height * _NARROWEST_COLUMN))
