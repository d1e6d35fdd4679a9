"""What a player did with a turn."""

from dataclasses import dataclass
from enum import StrEnum

from kiosk.engine.board import Square
from kiosk.engine.moves import Placement


class Kind(StrEnum):
    # The player has yet to move.
    OPEN = "open"
    WORD = "word"
    WITHDRAWN = "withdrawn"
    VETOED = "vetoed"
    EXCHANGE = "exchange"
    PASS = "pass"
    BLANK_SWAP = "blank swap"


@dataclass(frozen=True)
class Play:
    player: int
    kind: Kind = Kind.OPEN
    # The word played. It is kept here even if it was taken off the board again.
    placement: Placement | None = None
    # The number of tiles exchanged.
    exchanged: int = 0
    # The tiles exchanged. Empty if the player did not name them.
    exchanged_tiles: str = ""
    swapped: Square | None = None
    # The bonus points that this word earned by surviving a challenge. None if it was not
    # challenged.
    bonus: int | None = None
