"""The rules that can differ from one game to another."""

from dataclasses import dataclass
from enum import StrEnum

from kiosk.engine.board import Axis, Layout
from kiosk.engine.tiles import TileSet


class EndRacks(StrEnum):
    """How the tiles left on the racks are scored at the end."""

    # Each player loses the value of their own tiles. The player who first laid all their tiles
    # gains the sum of those values.
    STANDARD = "standard"
    # The player who first laid all their tiles gains twice the value of the others' tiles, and
    # nobody loses points.
    DOUBLED = "doubled"
    NONE = "none"


class BlankSwap(StrEnum):
    """Whether and when a player may take a blank from the board in exchange for its letter."""

    OFF = "off"
    AS_THE_TURN = "as-the-turn"
    BEFORE_A_MOVE = "before-a-move"


class Veto(StrEnum):
    """A house rule of the classic game, by which an opponent can have a word taken off the board.

    To do so, the opponent shows a better move that uses one of the word's squares. With MORE, that
    move must score more than the word did. With TWICE, it must score at least twice as much.
    """

    OFF = "off"
    MORE = "more"
    TWICE = "twice"


@dataclass(frozen=True)
class ClassicRules:
    """The rules that apply only to a classic game, including house rules."""

    has_clock: bool = False
    # Whether players can challenge a word. If not, an invalid word is refused when it is entered.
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
    # Up to and including this turn number, a rack needs two vowels and two consonants. In later
    # turns it needs one vowel and one consonant.
    two_of_each_until: int = 0
    keeps_leftovers: bool = False
    allows_short_racks: bool = False
    deals_one_blank: bool = False
    swaps_blanks: bool = True
    lays_top: bool = False
    axis: Axis = Axis.COLUMNS
    one_blank_a_word: bool = False
    # The rules of a classic game, or None for a duplicate game.
    classic: ClassicRules | None = None
