"""The events of a game. Replaying them needs no word list and no random numbers.

The store saves each event under its class name. Renaming a class or a field therefore breaks stored
games.
"""

from dataclasses import dataclass, field

from kiosk.engine.classic.events import ClassicEvent
from kiosk.engine.corrections import Signed
from kiosk.engine.duplicate.tallies import Tally
from kiosk.engine.game import Absence, Phase, PinnedList, ScriptedTurn
from kiosk.engine.judging import Slip
from kiosk.engine.moves import Move
from kiosk.engine.rules import Rules
from kiosk.engine.standings import Standing


@dataclass(frozen=True)
class GameStarted:
    rules: Rules
    word_list: PinnedList
    simulated: bool = False
    # An ISO date, such as 2027-01-31, or empty if unknown.
    day: str = ""
    # The rulings that the club remembers from earlier games.
    rulings: dict[str, bool] = field(default_factory=dict)
    first_drawer: int | None = None
    script: tuple[ScriptedTurn, ...] = ()


@dataclass(frozen=True)
class DayCorrected:
    # An ISO date, such as 2027-01-31.
    day: str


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
class SlipEntered(Signed):
    turn: int
    player: int
    slip: Slip


@dataclass(frozen=True)
class SlipRemoved(Signed):
    turn: int
    player: int


@dataclass(frozen=True)
class WordRuled(Signed):
    word: str
    # True accepts the word, False refuses it, and None withdraws the ruling.
    accepted: bool | None
    # The other ways to lay the word, if the tile set has an IJ tile. The ruling applies to each.
    other_spellings: tuple[str, ...] = ()


@dataclass(frozen=True)
class HighestConfirmed:
    turn: int


@dataclass(frozen=True)
class WordLaid:
    turn: int
    move: Move


@dataclass(frozen=True)
class TurnCancelled(Signed):
    turn: int


@dataclass(frozen=True)
class TurnVoided(Signed):
    turn: int
    # True makes the turn count for nobody, and False makes it count again.
    void: bool = True


@dataclass(frozen=True)
class TurnReopened(Signed):
    turn: int


@dataclass(frozen=True)
class MovedOn(Signed):
    phase: Phase


@dataclass(frozen=True)
class GameFinished:
    """Records the result. It is recorded again after each correction to the finished game."""

    maximum: int
    standings: tuple[Standing, ...]
    tallies: tuple[Tally, ...] = ()
    opened_with_full_rack: bool = False


@dataclass(frozen=True)
class PlayerEntered(Signed):
    player: int
    name: str
    member: int | None = None


@dataclass(frozen=True)
class PlayerRemoved(Signed):
    player: int


@dataclass(frozen=True)
class AbsenceMarked(Signed):
    player: int
    absence: Absence


@dataclass(frozen=True)
class PointsAwarded(Signed):
    turn: int
    player: int
    points: int


@dataclass(frozen=True)
class TotalGiven(Signed):
    player: int
    total: int


@dataclass(frozen=True)
class SheetChecked(Signed):
    """A player's score sheet was checked. Any changes are separate events, just before this one."""

    player: int
    written_total: int | None = None


@dataclass(frozen=True)
class RackCorrected(Signed):
    turn: int
    rack: str
    # The word laid, if that was corrected together with the rack.
    move: Move | None = None


@dataclass(frozen=True)
class WordCorrected(Signed):
    turn: int
    move: Move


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
    | TurnVoided
    | TurnReopened
    | PointsAwarded
    | RackCorrected
    | WordCorrected
)
Event = (
    GameStarted
    | DayCorrected
    | RackDrawn
    | RackWithdrawn
    | TurnEvent
    | WordsLookedUp
    | WordRuled
    | MovedOn
    | GameFinished
    | PlayerEntered
    | PlayerRemoved
    | AbsenceMarked
    | TotalGiven
    | SheetChecked
    | ClassicEvent
)
