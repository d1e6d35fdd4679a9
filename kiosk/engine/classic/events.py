"""The events of a classic game. They are stored, so renaming a class or field breaks old games."""

from dataclasses import dataclass

from kiosk.engine.board import Square
from kiosk.engine.moves import Move


@dataclass(frozen=True)
class TurnOpened:
    turn: int
    player: int


@dataclass(frozen=True)
class WordPlayed:
    move: Move
    rack: str


@dataclass(frozen=True)
class TilesExchanged:
    count: int
    tiles: str
    rack: str


@dataclass(frozen=True)
class TurnPassed:
    rack: str


@dataclass(frozen=True)
class BlankSwapped:
    square: Square


@dataclass(frozen=True)
class WordWithdrawn:
    by_veto: bool


@dataclass(frozen=True)
class ChallengeFailed:
    bonus: int


@dataclass(frozen=True)
class PlayerPenalised:
    player: int
    points: int


@dataclass(frozen=True)
class PlayStopped:
    """The game was ended before any player was out of tiles."""


@dataclass(frozen=True)
class RacksSettled:
    racks: dict[int, str]


@dataclass(frozen=True)
class TakenBack:
    pass


ClassicEvent = (
    TurnOpened
    | WordPlayed
    | TilesExchanged
    | TurnPassed
    | BlankSwapped
    | WordWithdrawn
    | ChallengeFailed
    | PlayerPenalised
    | PlayStopped
    | RacksSettled
    | TakenBack
)
