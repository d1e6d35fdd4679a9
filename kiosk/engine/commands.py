"""The commands that can be given to a game. A `turn` field always holds a turn's id."""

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
    # True if the rack comes from a game file, or was prepared for a tournament. This matters only
    # under French rules: the kiosk then checks that the tiles are in the stock, and nothing else.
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
    # True accepts the word, False refuses it, and None withdraws the ruling.
    accepted: bool | None


@dataclass(frozen=True)
class ConfirmHighest:
    turn: int


@dataclass(frozen=True)
class LayWord:
    turn: int
    move: Move
    # True allows a move that forms a word that the word list lacks. Laying the move makes that word
    # valid. With False, such a move is refused.
    accepts_unlisted: bool = False


@dataclass(frozen=True)
class CancelTurn(Signed):
    """Cancels a turn and takes its word off the board. Refused if a later word depends on it."""

    turn: int


@dataclass(frozen=True)
class VoidTurn(Signed):
    """Makes a turn count for nobody, but leaves its word on the board. `void=False` undoes that."""

    turn: int
    void: bool = True


@dataclass(frozen=True)
class ReopenTurn(Signed):
    """Reopens the last turn, by undoing the laying of its word or its cancellation."""

    turn: int


@dataclass(frozen=True)
class MoveOn:
    """Advances from a finished turn, or from the break, to the next phase."""


@dataclass(frozen=True)
class EndGame(Signed):
    """Ends play early, and goes to the result."""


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
    """Gives a player `points` for a turn, whatever their slip says.

    If the slip is entered or removed afterwards, these points are dropped.
    """

    turn: int
    player: int
    points: int


@dataclass(frozen=True)
class GiveTotal(Signed):
    """Sets a player's total directly. Each turn that lacks their slip becomes an unknown turn."""

    player: int
    total: int


@dataclass(frozen=True)
class SheetLine:
    turn: int
    slip: Slip
    # The reason for the correction, if this line of the score sheet changes the player's points. It
    # may be empty if the kiosk can work out the reason itself.
    reason: str = ""


@dataclass(frozen=True)
class CheckSheet(Signed):
    """Records that a player's score sheet was checked after the game.

    `lines` has the turns for which the kiosk had no slip, or a wrong one. The signature `by` needs
    only an author, because each line has its own `reason`.
    """

    player: int
    # The total that the player wrote on the sheet. If `total_stands` is true, it becomes the
    # player's total in the result. Otherwise it is stored, but does not affect the result.
    total: int | None = None
    lines: tuple[SheetLine, ...] = ()
    total_stands: bool = False
    # The jury's rulings on words in these lines that are not in the word list.
    rulings: Mapping[str, bool] = field(default_factory=dict)
    # The player's name. `name` and `member` are used only if the player is not in the game yet.
    name: str = ""
    member: int | None = None


@dataclass(frozen=True)
class CorrectRack(Signed):
    turn: int
    rack: str
    # If true, the clock is reset too, because the players were thinking about the wrong tiles.
    restart: bool = False
    # The new word laid. It is needed if the old word cannot be made from the new rack.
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
    """Corrects the date of the game in play. Use it if the game started with a wrong date."""

    # An ISO date, such as 2027-01-31.
    day: str


@dataclass(frozen=True)
class Several:
    """Several commands, carried out in order. If one is refused, none takes effect."""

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
