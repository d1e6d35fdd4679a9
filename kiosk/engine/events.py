"""What has happened in a game: facts, from which a replay needs no list and no randomness.

The store keeps each event under its class name, so these names and fields are a file format.
"""

from dataclasses import dataclass

from kiosk.engine.game import Phase, PinnedList
from kiosk.engine.judging import Slip
from kiosk.engine.moves import Move
from kiosk.engine.rules import Rules
from kiosk.engine.standings import Standing


@dataclass(frozen=True)
class GameStarted:
    rules: Rules
    word_list: PinnedList
    simulated: bool = False
    # As 2027-01-31, or empty if nobody knows.
    day: str = ""


@dataclass(frozen=True)
class RackDrawn:
    turn: int
    rack: str


@dataclass(frozen=True)
class RackWithdrawn:
    turn: int


@dataclass(frozen=True)
class ClockStarted:
    turn: int


@dataclass(frozen=True)
class FirstSignalGiven:
    turn: int


@dataclass(frozen=True)
class TimeEnded:
    turn: int


@dataclass(frozen=True)
class ClockReset:
    turn: int


@dataclass(frozen=True)
class WordsLookedUp:
    listed: dict[str, bool]


@dataclass(frozen=True)
class SlipEntered:
    turn: int
    player: int
    slip: Slip


@dataclass(frozen=True)
class SlipRemoved:
    turn: int
    player: int


@dataclass(frozen=True)
class WordRuled:
    word: str
    accepted: bool


@dataclass(frozen=True)
class HighestConfirmed:
    turn: int


@dataclass(frozen=True)
class WordLaid:
    turn: int
    move: Move


@dataclass(frozen=True)
class TurnCancelled:
    turn: int


@dataclass(frozen=True)
class TurnReopened:
    turn: int


@dataclass(frozen=True)
class MovedOn:
    phase: Phase


@dataclass(frozen=True)
class GameFinished:
    maximum: int
    standings: tuple[Standing, ...]


@dataclass(frozen=True)
class PlayerEntered:
    player: int
    name: str


@dataclass(frozen=True)
class PlayerRemoved:
    player: int


TurnEvent = (
    ClockStarted
    | FirstSignalGiven
    | TimeEnded
    | ClockReset
    | SlipEntered
    | SlipRemoved
    | HighestConfirmed
    | WordLaid
    | TurnCancelled
    | TurnReopened
)
Event = (
    GameStarted
    | RackDrawn
    | RackWithdrawn
    | TurnEvent
    | WordsLookedUp
    | WordRuled
    | MovedOn
    | GameFinished
    | PlayerEntered
    | PlayerRemoved
)
