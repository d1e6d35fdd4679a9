"""The commands of a classic game.

A move is made for the player whose turn it is. Giving that player's rack is always optional.
"""

from dataclasses import dataclass

from kiosk.engine.board import Square
from kiosk.engine.moves import Move


@dataclass(frozen=True)
class PlayWord:
    move: Move
    rack: str = ""
    # True for a move imported from a game file. Its word was allowed then, so it is not looked up.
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
    """Challenges the last word. If `upheld` is None, the word list decides the outcome.

    `upheld` is given when a game is imported, because the game file records the outcome.
    """

    upheld: bool | None = None
    bonus: int | None = None


@dataclass(frozen=True)
class VetoWord:
    """A veto: takes the last word off the board, because an opponent shows a `better` move.

    `better` is None if the veto is imported from a game file that does not give the opponent's
    move.
    """

    better: Move | None


@dataclass(frozen=True)
class Penalise:
    """Deducts points from a player who used too much time, as is done in tournaments."""

    player: int
    points: int


@dataclass(frozen=True)
class SettleRacks:
    """Records each player's leftover tiles at the end of the game.

    If `racks` is empty, leftover tiles do not affect the scores.
    """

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
