"""The data that players see. Until a game is finished, it reveals no move that was not laid."""

from dataclasses import dataclass, field
from typing import Literal

from kiosk.views.box import BoxView
from kiosk.views.tournament import TournamentView

Scene = Literal[
    "idle",
    "ready",
    "rack",
    "thinking",
    "writing",
    "collecting",
    "laid",
    "break",
    "result",
    "classic",
]
Page = Literal["board", "standings", "zeros", "review", "seating", "ranking", "prizes"]
ThemeName = Literal["dark", "light"]

BLANK = "?"
WIDEST_MARGIN = 10


@dataclass(frozen=True)
class TileView:
    """A tile. A blank is a lower-case letter on the board, and `BLANK` on the rack."""

    letter: str
    value: int


@dataclass(frozen=True)
class PlacedTile(TileView):
    row: int
    column: int
    turn: int


@dataclass(frozen=True)
class PremiumView:
    row: int
    column: int
    factor: int
    of_word: bool


@dataclass(frozen=True)
class BoardView:
    """The board. Either its columns or its rows are named by letters, as the club has set."""

    column_names: tuple[str, ...]
    row_names: tuple[str, ...]
    premiums: tuple[PremiumView, ...]
    tiles: tuple[PlacedTile, ...]


@dataclass(frozen=True)
class ClockView:
    seconds_left: int
    paused: bool
    seconds_in_all: int = 0


@dataclass(frozen=True)
class BlankView:
    letter: str
    square: str
    swapped: bool
    # The value of the letter that the blank stands for.
    value: int


@dataclass(frozen=True)
class WordView:
    turn: int
    word: str
    square: str
    row: int
    column: int
    direction: str
    points: int
    blanks: tuple[BlankView, ...]

    @property
    def is_across(self) -> bool:
        return self.direction == "H"


@dataclass(frozen=True)
class StandingView:
    rank: int
    player: int
    name: str
    total: int
    percent: float


@dataclass(frozen=True)
class ReportView:
    """The jury's report on a turn whose word is laid.

    The report lists players by number. The only words in it are refused words. It never shows a
    valid word, even one written on the wrong square, because that word could be played later.
    """

    turn: int
    # True if the wall should still show this report. It does so for the latest turn with a word
    # laid, and for a turn whose verdicts changed recently.
    is_news: bool = True
    finders: tuple[int, ...] = ()
    # The players who wrote another move than the one laid, and scored at least as much. The wall
    # does not say whether they scored more.
    others_at_maximum: tuple[int, ...] = ()
    solo: int | None = None
    zeros: tuple[int, ...] = ()
    refused_words: tuple[str, ...] = ()
    # The players who put a "?" on their slip, split by whether their word was valid.
    asked_and_good: tuple[int, ...] = ()
    asked_and_refused: tuple[int, ...] = ()
    # The number of drink vouchers won. By club custom, the member who drew the first rack wins them
    # if a player lays all of its tiles.
    vouchers: int = 0
    # True if the turn counts for nobody. The report then names no players.
    is_void: bool = False


@dataclass(frozen=True)
class CorrectionView:
    """A correction that was made to a player's points after the last game had finished."""

    player: int
    # The turn whose points changed. None if the change is to a total that was entered directly.
    turn: int | None
    before: int
    after: int
    reason: str


@dataclass(frozen=True)
class WelcomeView:
    greeting: tuple[TileView, ...]
    club: str
    date: str
    corrections: tuple[CorrectionView, ...]
    # The web addresses of the console, best first.
    addresses: tuple[str, ...]
    wifi: str
    # A problem that the club must fix, such as a game that has no external backup.
    warning: str = ""


@dataclass(frozen=True)
class MissedTop:
    rack: tuple[TileView, ...]
    top: WordView
    top_tiles: tuple[PlacedTile, ...]
    found_points: int
    laid: WordView


@dataclass(frozen=True)
class SeatView:
    name: str
    total: int
    # True to highlight the player: it is their turn or, once the game is over, they have won.
    is_lit: bool


@dataclass(frozen=True)
class ClassicView:
    """A classic game as the wall shows it. Racks are secret, so it has no field for one."""

    title: str
    seats: tuple[SeatView, ...]
    bag: int
    # A sentence on the last move. Once the game is over, it says how good the players' combined
    # score is.
    news: str
    has_clock: bool
    # How many signals have sounded in this turn.
    signals: int


@dataclass(frozen=True)
class WallView:
    language: str
    theme: ThemeName
    # Percent of the screen that stays empty at each edge.
    margin: int
    simulated: bool
    scene: Scene
    page: Page
    turn: int
    board: BoardView
    rack: tuple[TileView, ...]
    # The spelling alphabet, as pairs such as ("A", "Amsterdam").
    alphabet: tuple[tuple[str, str], ...]
    clock: ClockView
    last_word: WordView | None
    # True if the previous turn was cancelled. Slips have the turn number printed on them, so the
    # players must skip the slip of that turn.
    follows_cancelled_turn: bool
    maximum: int
    standings: tuple[StandingView, ...]
    provisional: bool
    # The jury's reports, latest turn first.
    reports: tuple[ReportView, ...]
    # The name of the member who draws the first rack. Between games, this is for the next game.
    first_drawer: str
    welcome: WelcomeView
    # The turns in which the computer found a better move than the players. None until the game is
    # finished and analysed.
    review: tuple[MissedTop, ...] | None
    next_does: str
    next_is_held: bool
    next_is_possible: bool
    notice: str
    classic: ClassicView | None = None
    tournament: TournamentView | None = None
    box: BoxView = field(default_factory=BoxView)

    @property
    def is_between_play(self) -> bool:
        """Whether it is the break, the result, or the time between games."""
        return self.scene in ("break", "result", "idle")


@dataclass(frozen=True)
class Trouble:
    """A message that the wall shows instead of the game, such as why the kiosk cannot start."""

    title: str
    lines: tuple[str, ...] = ()
