"""Everything in which one game of duplicate may differ from another."""

from dataclasses import dataclass

from kiosk.engine.board import Axis, Layout
from kiosk.engine.tiles import TileSet


@dataclass(frozen=True)
class Rules:
    """A rule set. The defaults are those of Dutch and Flemish clubs."""

    name: str
    layout: Layout
    tiles: TileSet
    rack_size: int = 7
    full_rack_bonus: int = 50
    first_signal: float = 150
    second_signal: float = 180
    turn_limit: int | None = 22
    break_after: int | None = 10
    # Through this turn a fair rack has two vowels and two consonants; after it, one of each.
    two_of_each_until: int = 0
    keeps_leftovers: bool = False
    allows_short_racks: bool = False
    deals_one_blank: bool = False
    swaps_blanks: bool = True
    lays_top: bool = False
    axis: Axis = Axis.COLUMNS
