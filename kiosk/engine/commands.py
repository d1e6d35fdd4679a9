"""What can be asked of a game. `turn` is always a turn's id."""

from dataclasses import dataclass

from kiosk.engine.judging import Slip
from kiosk.engine.moves import Move


@dataclass(frozen=True)
class DrawRack:
    number: int
    rack: str
    # A record does not show which French racks went back whole, so it is held only to the bag.
    from_record: bool = False


@dataclass(frozen=True)
class WithdrawRack:
    turn: int


@dataclass(frozen=True)
class StartClock:
    turn: int


@dataclass(frozen=True)
class GiveFirstSignal:
    turn: int


@dataclass(frozen=True)
class EndTime:
    turn: int


@dataclass(frozen=True)
class ResetClock:
    turn: int


@dataclass(frozen=True)
class EnterSlip:
    turn: int
    player: int
    slip: Slip
    replace: bool = False


@dataclass(frozen=True)
class RemoveSlip:
    turn: int
    player: int


@dataclass(frozen=True)
class RuleOnWord:
    word: str
    accepted: bool


@dataclass(frozen=True)
class ConfirmHighest:
    turn: int


@dataclass(frozen=True)
class LayWord:
    turn: int
    move: Move


@dataclass(frozen=True)
class CancelTurn:
    turn: int


@dataclass(frozen=True)
class ReopenTurn:
    """Take back the last turn's word, or its cancellation."""

    turn: int


@dataclass(frozen=True)
class MoveOn:
    """From the word laid or the break to whatever comes next."""


@dataclass(frozen=True)
class EndGame:
    """Go to the result early."""


@dataclass(frozen=True)
class FinishGame:
    """Make the result final."""


@dataclass(frozen=True)
class EnterPlayer:
    player: int
    name: str = ""


@dataclass(frozen=True)
class RemovePlayer:
    player: int


TurnCommand = (
    WithdrawRack
    | StartClock
    | GiveFirstSignal
    | EndTime
    | ResetClock
    | ConfirmHighest
    | LayWord
    | CancelTurn
    | ReopenTurn
)
JuryCommand = EnterSlip | RemoveSlip | RuleOnWord | EnterPlayer | RemovePlayer
Command = DrawRack | TurnCommand | JuryCommand | MoveOn | EndGame | FinishGame
