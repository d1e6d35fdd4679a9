"""What only leader and jury are shown."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from kiosk.views.wall import Page, WallView


@dataclass(frozen=True)
class TurnView:
    id: int
    number: int
    rack: str
    word_laid: str
    points: int
    cancelled: bool
    in_play: bool
    takes_slips: bool
    slips: int
    missing: tuple[int, ...]


@dataclass(frozen=True)
class SlipView:
    """What one player handed in for one turn, or did not."""

    turn: int
    turn_number: int
    player: int
    name: str
    # An outcome, or else "missing", "absent", "cancelled" or, while the turn is played, "awaited".
    state: str
    points: int = 0
    remark: str = ""
    is_in: bool = False
    written: str = ""
    word: str = ""
    square: str = ""
    direction: str = ""
    claimed: int | None = None
    late: bool = False
    asks: bool = False


@dataclass(frozen=True)
class MoveView:
    word: str
    square: str
    direction: str
    # Row, column and letter of each square, to show it on a board.
    letters: tuple[tuple[int, int, str], ...]
    outcome: str
    points: int
    tiles: int
    remark: str = ""
    # How many slips have it already.
    seen: int = 0

    @property
    def text(self) -> str:
        return f"{self.word} {self.square} {self.direction}"


@dataclass(frozen=True)
class PickListView:
    moves: tuple[MoveView, ...]
    # The list holds only moves from other slips, for now.
    is_searching: bool = False
    is_whole_claim: bool = False


@dataclass(frozen=True)
class WhoView:
    """The player whose number was typed, so that a wrong number shows before it is saved."""

    name: str
    is_unexpected: bool


@dataclass(frozen=True)
class OpennessView:
    mean_top: float
    dead_risk: float
    blocks: bool


@dataclass(frozen=True)
class CandidateView:
    move: MoveView
    players: tuple[int, ...]
    # Only among equal words, and once they have been played out.
    openness: OpennessView | None
    # The words on which the jury has yet to rule.
    waits_for: tuple[str, ...] = ()


@dataclass(frozen=True)
class WordView:
    word: str
    # "good", "doubtful", "unlisted" or "refused".
    status: str
    is_listed: bool
    # The jury's, if there is one.
    ruling: bool | None
    slips: int
    asked_by: tuple[int, ...]


@dataclass(frozen=True)
class FieldView:
    """A square. A small letter is a blank; `premium` is as in a layout, such as W3."""

    letter: str
    premium: str
    # What a move does here: "new", "used", "clash" with the tile that lies there, or nothing.
    role: str


@dataclass(frozen=True)
class BoardView:
    column_names: tuple[str, ...]
    row_names: tuple[str, ...]
    rows: tuple[tuple[FieldView, ...], ...]


@dataclass(frozen=True)
class ScanView:
    id: int
    source: str
    player: int
    turn_number: int
    by_camera: bool = False
    # Why it is no slip.
    problem: str = ""


@dataclass(frozen=True)
class DeskView:
    """Commands send `game` and `step` back, to show their age."""

    game: int
    step: str
    wall: WallView
    next_page: Page
    can_pause: bool
    back_does: str
    back_is_possible: bool
    turns: tuple[TurnView, ...]
    last_collected: int | None
    # The turn that this desk works on, and its newest slips.
    shown: TurnView | None
    slips: tuple[SlipView, ...]
    highest_is_in: bool
    # The jury had said so of a slip that has since been corrected or refused.
    highest_has_lapsed: bool
    candidates: tuple[CandidateView, ...]
    # Doubtful moves that would score more than the candidates.
    threats: tuple[CandidateView, ...]
    # Those that wait for a ruling, and those that players asked about in the turn shown.
    words: tuple[WordView, ...]
    scans: tuple[ScanView, ...]
    # At the break and the result: by player, the numbers of the turns whose slip is missing.
    owed: Mapping[int, Sequence[int]]


@dataclass(frozen=True)
class ChangeView:
    turn_number: int
    player: int
    name: str
    # None stands for no slip.
    before: int | None
    after: int | None


@dataclass(frozen=True)
class CorrectionView:
    what: str
    author: str
    reason: str
    changes: tuple[ChangeView, ...]
    after_check: bool


@dataclass(frozen=True)
class PreviewView:
    what: str
    changes: tuple[ChangeView, ...]
    maximum_before: int
    maximum_after: int


@dataclass(frozen=True)
class PlayerView:
    player: int
    name: str
    rank: int
    total: int
    percent: float
    # Per turn, a slip's state and points.
    marks: tuple[tuple[str, int], ...]


@dataclass(frozen=True)
class RecordView:
    """A whole game, in play or stored."""

    game: int
    is_finished: bool
    is_provisional: bool
    maximum: int
    turns: tuple[TurnView, ...]
