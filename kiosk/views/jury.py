"""What only leader and jury are shown."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from kiosk.views.wall import Page, WallView


@dataclass(frozen=True)
class TurnView:
    id: int
    number: int
    rack: str
    word_laid: str
    points: int
    cancelled: bool
    void: bool
    in_play: bool
    # In play, and its time is not up yet.
    is_being_played: bool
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
    # The slip's outcome, or "cancelled" or "void" for its turn. Without a slip it is "missing",
    # "absent" or, while the turn is being played, "awaited".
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
    # The jury judged it on paper. `claimed` then has the points that the jury gave.
    is_points_only: bool = False
    # Such a slip that scores can be given its word without a signature.
    may_get_its_word: bool = False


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
    # Until the search has ended, the list holds only moves from other slips.
    is_searching: bool = False
    # No move scores so much that another digit could belong to the points.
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
    # Only if several words score the same, and once the computer has tried what follows each.
    openness: OpennessView | None
    # The words on which the jury has yet to rule.
    waits_for: tuple[str, ...] = ()


@dataclass(frozen=True)
class PaperScoreView:
    """Points that the jury gave on paper, to slips whose word the kiosk does not know."""

    points: int
    players: tuple[int, ...]


@dataclass(frozen=True)
class WordView:
    word: str
    # "good", "doubtful", "unlisted" or "refused".
    status: str
    is_listed: bool
    # Whether the jury accepted the word, or None without a ruling.
    ruling: bool | None
    slips: int
    asked_by: tuple[int, ...]
    # What the kiosk knows of a word that the list lacks, such as "plural of DUB".
    hint: str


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
    # Why the code cannot be read as a slip's.
    problem: str = ""


@dataclass(frozen=True)
class DeskView:
    """A command sends `game` and `step` back, so that the hall can refuse one from an old page."""

    game: int
    step: str
    wall: WallView
    next_page: Page
    can_pause: bool
    back_does: str
    back_is_possible: bool
    # Scans that a desk may take, the oldest first.
    scans: tuple[ScanView, ...]
    # The scanners that this desk has claimed, and those of other desks. The rest work for the box.
    own_scanners: tuple[str, ...]
    scanners_of_others: tuple[str, ...]
    # The last waiting slip of each scanner that this desk could claim.
    offered_scans: tuple[ScanView, ...]

    # These are filled in during a game of duplicate.
    turns: tuple[TurnView, ...] = ()
    last_collected: int | None = None
    # The turn that this desk works on, and its newest slips.
    shown: TurnView | None = None
    slips: tuple[SlipView, ...] = ()
    # The words that wait for a ruling, and those that players asked about in the turn shown.
    words: tuple[WordView, ...] = ()
    # At the break and the result: by player, the numbers of the turns whose slip is missing.
    owed: Mapping[int, Sequence[int]] = field(default_factory=dict)

    # These are filled in between the second signal and the laying of the word.
    highest_is_in: bool = False
    # The jury said that the highest slip was in, but that slip has been corrected or refused.
    highest_has_lapsed: bool = False
    # The best moves that the kiosk knows. There are none if a slip judged on paper scores more.
    candidates: tuple[CandidateView, ...] = ()
    # The slips judged on paper that no other valid slip beats.
    highest_on_paper: PaperScoreView | None = None
    # Doubtful moves that would score more than any valid slip.
    threats: tuple[CandidateView, ...] = ()


@dataclass(frozen=True)
class ChangeView:
    # None for a total that stood for unknown turns.
    turn_number: int | None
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
    is_after_check: bool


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
