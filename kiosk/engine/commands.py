"""What can be asked of a game. `turn` is always a turn's id."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from kiosk.engine.classic.commands import ClassicCommand
from kiosk.engine.corrections import Signed
from kiosk.engine.game import Absence
from kiosk.engine.judging import Slip
from kiosk.engine.moves import Move


@dataclass(frozen=True)
class DrawRack:
    number: int
    rack: str
    # From a game file. That does not say when a French rack went back into the bag whole, so
    # such a rack need only be in the bag, and need not hold the last turn's leftovers.
    from_record: bool = False


@dataclass(frozen=True)
class WithdrawRack(Signed):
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
class EnterSlip(Signed):
    turn: int
    player: int
    slip: Slip
    replace: bool = False


@dataclass(frozen=True)
class RemoveSlip(Signed):
    turn: int
    player: int


@dataclass(frozen=True)
class RuleOnWord(Signed):
    word: str
    # None withdraws the ruling.
    accepted: bool | None


@dataclass(frozen=True)
class ConfirmHighest:
    turn: int


@dataclass(frozen=True)
class LayWord:
    turn: int
    move: Move
    # Laying accepts every word that the move forms, so one that the list lacks needs this.
    accepts_unlisted: bool = False


@dataclass(frozen=True)
class CancelTurn(Signed):
    """Takes the turn's word off the board, so no later word may depend on it."""

    turn: int


@dataclass(frozen=True)
class VoidTurn(Signed):
    """The turn counts for nobody, and its word stays on the board. `void=False` undoes that."""

    turn: int
    void: bool = True


@dataclass(frozen=True)
class ReopenTurn(Signed):
    """Take back the last turn's word, or its cancellation."""

    turn: int


@dataclass(frozen=True)
class MoveOn:
    """From the word laid or the break to whatever comes next."""


@dataclass(frozen=True)
class EndGame(Signed):
    """Go to the result early."""


@dataclass(frozen=True)
class FinishGame:
    """Make the result final."""


@dataclass(frozen=True)
class EnterPlayer(Signed):
    player: int
    name: str = ""
    member: int | None = None


@dataclass(frozen=True)
class RemovePlayer(Signed):
    player: int


@dataclass(frozen=True)
class MarkAbsence(Signed):
    player: int
    absence: Absence


@dataclass(frozen=True)
class AwardPoints(Signed):
    """Give points by hand, whatever the slip says. Entering or removing the slip undoes this."""

    turn: int
    player: int
    points: int


@dataclass(frozen=True)
class GiveTotal(Signed):
    """The player's total, which stands for the turns without a slip. Those are then unknown."""

    player: int
    total: int


@dataclass(frozen=True)
class SheetLine:
    turn: int
    slip: Slip
    # Needed only where points change for a reason that the kiosk cannot tell.
    reason: str = ""


@dataclass(frozen=True)
class CheckSheet(Signed):
    """A player's score sheet after the game, with the lines that the kiosk lacks or has wrong.

    It is signed with a name alone: a reason goes with its line.
    """

    player: int
    # The total that the player wrote. It changes no points, unless `total_stands`.
    total: int | None = None
    lines: tuple[SheetLine, ...] = ()
    total_stands: bool = False
    # On words of these lines that the list lacks.
    rulings: Mapping[str, bool] = field(default_factory=dict)
    # Who it is, for a player who is not in the game yet.
    name: str = ""
    member: int | None = None


@dataclass(frozen=True)
class CorrectRack(Signed):
    turn: int
    rack: str
    # Also reset the clock, because the players have been thinking about the wrong tiles.
    restart: bool = False
    # The word laid, if that must change with the rack.
    move: Move | None = None
    accepts_unlisted: bool = False


@dataclass(frozen=True)
class CorrectWord(Signed):
    """Replace the word laid. A cancelled turn that gets a word counts again."""

    turn: int
    move: Move
    accepts_unlisted: bool = False


@dataclass(frozen=True)
class CorrectDay:
    """For a game in play that was started while the kiosk's date was wrong."""

    # As 2027-01-31.
    day: str


@dataclass(frozen=True)
class Several:
    """Commands that are carried out in this order, all of them or none."""

    commands: tuple["Command", ...]


TurnCommand = (
    WithdrawRack
    | StartClock
    | GiveFirstSignal
    | EndTime
    | ResetClock
    | ConfirmHighest
    | LayWord
    | ReopenTurn
)
LeaderCommand = DrawRack | TurnCommand | MoveOn | EndGame | FinishGame
JuryCommand = (
    EnterSlip
    | RemoveSlip
    | AwardPoints
    | GiveTotal
    | RuleOnWord
    | VoidTurn
    | EnterPlayer
    | RemovePlayer
    | MarkAbsence
)
BoardRepair = CorrectRack | CorrectWord | CancelTurn
Command = (
    LeaderCommand | JuryCommand | BoardRepair | ClassicCommand | CorrectDay | CheckSheet | Several
)
