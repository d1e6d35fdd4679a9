"""The data that only the leader and the jury may see."""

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
    # True while the players are still thinking or writing in this turn.
    is_being_played: bool
    takes_slips: bool
    slips: int
    missing: tuple[int, ...]


@dataclass(frozen=True)
class SlipView:
    """One player's slip for one turn, or the lack of one."""

    turn: int
    turn_number: int
    player: int
    name: str
    # The slip's outcome, such as "valid". If the player has no slip, it is "missing", "absent" or
    # "unknown", or "awaited" while the players are still thinking or writing. In a cancelled or
    # void turn, it is "cancelled" or "void".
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
    # True if the jury judged the slip on paper. `claimed` then holds the points that the jury gave.
    is_points_only: bool = False
    # True if the slip was entered as points only, and scored more than 0. The jury may then still
    # enter its word, without the name and reason that a correction needs.
    may_get_its_word: bool = False


@dataclass(frozen=True)
class MoveView:
    word: str
    square: str
    direction: str
    # The row, column and letter of each square of the move, for showing it on a board.
    letters: tuple[tuple[int, int, str], ...]
    outcome: str
    points: int
    tiles: int
    remark: str = ""
    # How many slips of this turn already have this move.
    seen: int = 0

    @property
    def text(self) -> str:
        return f"{self.word} {self.square} {self.direction}"


@dataclass(frozen=True)
class PickListView:
    moves: tuple[MoveView, ...]
    # True until the move search has ended. Until then the list holds only moves from other slips.
    is_searching: bool = False
    # True if the juror has finished typing the points. For example, 28 is finished if no move
    # scores 280 or more.
    is_whole_claim: bool = False


@dataclass(frozen=True)
class WhoView:
    """The player whose number was typed, shown so that a typo is noticed before saving."""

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
    # How well players can score in the next turn if this word is laid. None if no other word has
    # the same score, or while it is still being computed.
    openness: OpennessView | None
    # The words of this move that still need a ruling from the jury.
    waits_for: tuple[str, ...] = ()


@dataclass(frozen=True)
class PaperScoreView:
    """A score that the jury gave on paper, with the players who got it. Their words are unknown."""

    points: int
    players: tuple[int, ...]


@dataclass(frozen=True)
class WordView:
    word: str
    # The status is "good", "doubtful", "unlisted" or "refused".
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
    """One square of the board. A lower-case letter is a blank; `premium` is a code such as W3."""

    letter: str
    premium: str
    # What the move shown does on this square. "new": it lays a tile. "used": it uses the tile that
    # lies here. "clash": its letter differs from that tile. Otherwise "".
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
    # The error message, if the barcode is not a valid slip code.
    problem: str = ""


@dataclass(frozen=True)
class DeskView:
    """The desk page's data.

    `step` identifies the point that the game has reached. The page sends `game` and `step` along
    with each command, so that a command from an outdated page can be refused.
    """

    game: int
    step: str
    wall: WallView
    next_page: Page
    can_pause: bool
    back_does: str
    back_is_possible: bool
    # The scanned slips that wait for this desk, oldest first.
    scans: tuple[ScanView, ...]
    # The scanners whose scans go to this desk. A scanner that no desk has claimed sends its scans
    # to the box.
    own_scanners: tuple[str, ...]
    # The scanners that other desks have claimed.
    scanners_of_others: tuple[str, ...]
    # For each scanner that this desk has not claimed: its newest scan that is still waiting.
    offered_scans: tuple[ScanView, ...]

    # The fields below are set only during a duplicate game.
    turns: tuple[TurnView, ...] = ()
    last_collected: int | None = None
    # The turn that this desk works on.
    shown: TurnView | None = None
    # The newest slips of the turn `shown`.
    slips: tuple[SlipView, ...] = ()
    # The words that wait for a ruling, and those that players asked about in the turn shown.
    words: tuple[WordView, ...] = ()
    # Maps each player to the turn numbers of their missing slips. It is filled only during the
    # break and while the result is shown.
    owed: Mapping[int, Sequence[int]] = field(default_factory=dict)

    # The fields below are set only between the second signal and the laying of the word.
    highest_is_in: bool = False
    # True if the jury confirmed the highest slip, but that slip was then corrected or refused.
    highest_has_lapsed: bool = False
    # The best valid moves on the slips entered. Empty if a points-only slip scores more.
    candidates: tuple[CandidateView, ...] = ()
    # The turn's best score and the players who have it, if their slips were entered as points only.
    # Otherwise None.
    highest_on_paper: PaperScoreView | None = None
    # Doubtful moves that would score more than any valid slip.
    threats: tuple[CandidateView, ...] = ()


@dataclass(frozen=True)
class ChangeView:
    # The turn whose points changed. None if the change is to a total that was entered directly.
    turn_number: int | None
    player: int
    name: str
    # The points before and after the change. None means that there was no slip.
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
    # The state and the points of the player's slip in each turn.
    marks: tuple[tuple[str, int], ...]


@dataclass(frozen=True)
class RecordView:
    """A whole game, in play or stored."""

    game: int
    is_finished: bool
    is_provisional: bool
    maximum: int
    turns: tuple[TurnView, ...]
