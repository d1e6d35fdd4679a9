"""What the scorekeeper can ask. It is for the player to move, and a rack is always optional."""

from dataclasses import dataclass

from kiosk.engine.board import Square
from kiosk.engine.moves import Move


@dataclass(frozen=True)
class PlayWord:
    move: Move
    rack: str = ""
    # From a game file: the word was allowed then, so it is not looked up.
    from_record: bool = False


@dataclass(frozen=True)
class Exchange:
    count: int
    tiles: str = ""
    rack: str = ""


@dataclass(frozen=True)
class Pass:
    rack: str = ""


@dataclass(frozen=True)
class SwapBlank:
    square: Square


@dataclass(frozen=True)
class Challenge:
    """Challenge the last word. A game file gives the outcome; otherwise the word list decides."""

    upheld: bool | None = None
    bonus: int | None = None


@dataclass(frozen=True)
class VetoWord:
    """Take the last word back by showing a better move. A game file need not give that move."""

    better: Move | None


@dataclass(frozen=True)
class Penalise:
    """Take points from a player who overstepped the time, as tournaments do."""

    player: int
    points: int


@dataclass(frozen=True)
class SettleRacks:
    """The tiles left, by player. Without any, the racks are not counted."""

    racks: dict[int, str]


@dataclass(frozen=True)
class TakeBack:
    pass


ClassicCommand = (
    PlayWord
    | Exchange
    | Pass
    | SwapBlank
    | Challenge
    | VetoWord
    | Penalise
    | SettleRacks
    | TakeBack
)
