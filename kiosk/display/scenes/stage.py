"""How the screen is divided between the board and the column beside it."""

from typing import NamedTuple

from kiosk.display.drawing.area import Area

# Width over height. A screen outside these gets empty bands.
_NARROWEST = 4 / 3
_WIDEST = 2.0
# In heights. To leave the column this width, squares grow a little narrower, as real ones are.
_NARROWEST_COLUMN = 0.41


class Stage(NamedTuple):
    screen: Area
    # The part that is used: within the margin, and of a shape that the scenes are made for.
    whole: Area

    @classmethod
    def on(cls, size: tuple[int, int], margin: float) -> "Stage":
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
        """Out to the edges of the screen."""
        return self.screen.cut_left(self._halves[1].left)[1]

    @property
    def _halves(self) -> tuple[Area, Area]:
        _left, _top, width, height = self.whole
        return self.whole.cut_left(min(height * 1.01, width - height * _NARROWEST_COLUMN))
