"""Everything in which one game may differ from another."""

from dataclasses import dataclass
from enum import StrEnum

from kiosk.engine.board import Axis, Layout
from kiosk.engine.tiles import TileSet


class EndRacks(StrEnum):
    """What the tiles do that are left on the racks."""

    # Each player loses their value, and the player who is out gains them all.
    STANDARD = "standard"
    # The player who is out gains them twice, and nobody loses.
    DOUBLED = "doubled"
    NONE = "none"


class BlankSwap(StrEnum):
    """Taking a blank from the board in exchange for its letter."""

    OFF = "off"
    AS_THE_TURN = "as-the-turn"
    BEFORE_A_MOVE = "before-a-move"


class Veto(StrEnum):
    """What another player must score on the same spot to have a word taken back."""

    OFF = "off"
    MORE = "more"
    TWICE = "twice"


@dataclass(frozen=True)
class ClassicRules:
    """The ordinary game, and its house rules."""

    has_clock: bool = False
    # Without challenges, a word that is not good is refused as it is entered.
    challenges: bool = True
    challenge_bonus: int = 0
    # The game ends when everyone has passed this many times in a row.
    passes: int = 2
    plays_on: bool = False
    end_racks: EndRacks = EndRacks.STANDARD
    blank_swap: BlankSwap = BlankSwap.OFF
    veto: Veto = Veto.OFF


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
    one_blank_a_word: bool = False
    # None for duplicate.
    classic: ClassicRules | None = None
