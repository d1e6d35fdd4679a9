"""What the scorekeeper can ask. It is for the player to move, and a rack is always optional."""

from dataclasses import dataclass

from kiosk.engine.board import Square
from kiosk.engine.moves import Move


@dataclass(frozen=True)
class PlayWord:
    move: Move
    rack: str = ""
    # That evening's list and jury let it stand.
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
    """Of the last word. A record says how it ended; otherwise the list and the rules decide."""

    upheld: bool | None = None
    bonus: int | None = None


@dataclass(frozen=True)
class VetoWord:
    """Of the last word, with the better move that another player has. A record needs none."""

    better: Move | None


@dataclass(frozen=True)
class Penalise:
    """For overstepping the time, as tournaments do."""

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
