"""What the players are shown. Until a game is finished, that is no move but those laid."""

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
    """On the board a small letter is a blank; on the rack `BLANK` is."""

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
    """The names follow the club's axis: either the columns or the rows have the letters."""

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

    It names players, and no word but a refused one: a word that is good, or that was written
    on the wrong square, could still be played.
    """

    turn: int
    # Its slips were judged so recently that the hall must still be told.
    is_news: bool = True
    finders: tuple[int, ...] = ()
    # They reached the maximum with another move. Whether they beat it is not told.
    others_at_maximum: tuple[int, ...] = ()
    solo: int | None = None
    zeros: tuple[int, ...] = ()
    refused_words: tuple[str, ...] = ()
    # The answers to a "?" on the slip.
    asked_and_good: tuple[int, ...] = ()
    asked_and_refused: tuple[int, ...] = ()
    # Drink vouchers that this turn wins for whoever drew the first rack.
    vouchers: int = 0
    # The turn counts for nobody. Such a report names no players.
    is_void: bool = False


@dataclass(frozen=True)
class CorrectionView:
    """What the after-check changed in the last game."""

    player: int
    # None for a total that stood for unknown turns.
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
    # How the jury reaches the console, best first.
    addresses: tuple[str, ...]
    wifi: str
    # Something that the club must see to, such as a game without a backup elsewhere.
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
    # It is this player's turn or, once the game is over, they have won.
    is_lit: bool


@dataclass(frozen=True)
class ClassicView:
    """A classic game. It has no field for a rack."""

    title: str
    seats: tuple[SeatView, ...]
    bag: int
    # What was done last, or how the game is rated.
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
    # Each letter with the word that calls it: ("A", "Amsterdam").
    alphabet: tuple[tuple[str, str], ...]
    clock: ClockView
    last_word: WordView | None
    # The turn just before this one was cancelled, so the players skip a slip.
    follows_cancelled_turn: bool
    maximum: int
    standings: tuple[StandingView, ...]
    provisional: bool
    # The latest turn first.
    reports: tuple[ReportView, ...]
    # Who draws the first rack of this game or, between games, of the next.
    first_drawer: str
    welcome: WelcomeView
    # None until the game is finished and the computer has gone through it.
    review: tuple[MissedTop, ...] | None
    next_does: str
    next_is_held: bool
    next_is_possible: bool
    notice: str
    classic: ClassicView | None = None
    tournament: TournamentView | None = None
    box: BoxView = field(default_factory=BoxView)


@dataclass(frozen=True)
class Trouble:
    """What the wall says instead of a view, such as why the kiosk cannot start."""

    title: str
    lines: tuple[str, ...] = ()
