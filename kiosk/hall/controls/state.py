"""What the state machine remembers, what it may look at, and what one step gives.

Every text in here may go on the wall. None may hold a slip's word or points.
"""

import math
from collections.abc import Callable, Collection, Container, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from kiosk.engine.game import Game, Phase, Turn
from kiosk.engine.moves import Move
from kiosk.hall.machine import MachineState
from kiosk.hall.requests import Command
from kiosk.hall.tournament import HallTournament
from kiosk.store.tournaments import Tournament
from kiosk.support.presses import Button
from kiosk.views.box import Mark
from kiosk.views.jury import ScanView
from kiosk.views.wall import Page

_ACCEPTED_SECONDS = 5
_REFUSED_SECONDS = 20


@dataclass(frozen=True)
class Situation:
    """The evening as it is when an input comes."""

    game_id: int
    # The last game, also once it is finished.
    game: Game | None
    # Names this point of the evening; see `Recorder.step`.
    step: str
    now: float
    clock_is_running: bool
    today: date
    machine: MachineState
    word_list: Container[str]
    # The scores of a turn's known moves, or None while the search is not done.
    known_scores: Callable[[Turn], Collection[int] | None]
    has_sheet_scanner: bool = False
    has_waiting_slips: bool = False
    # The setting `camera.accept_sure`.
    accepts_sure: bool = False
    # None on a club evening.
    tournament: HallTournament | None = None
    tournaments_on_offer: tuple[Tournament, ...] = ()

    @property
    def in_play(self) -> Game | None:
        return self.game if self.game and self.game.phase is not Phase.FINISHED else None


@dataclass(frozen=True)
class PendingSlip:
    turn_id: int
    player: int
    # The jury asked to correct this slip, so it is not asked whether to replace it.
    is_correction: bool = False
    # It was not scanned: the player's own number was typed.
    by_number: bool = False
    since: float = math.inf


@dataclass(frozen=True)
class LastSlip:
    turn_id: int
    player: int
    # None if it was entered with its move.
    points: int | None


@dataclass(frozen=True)
class Action:
    """What an entry, an answer or an item of the menu leads to."""

    command: Command | None = None
    # Shown with a tick once the command has been carried out.
    text: str = ""
    entered: LastSlip | None = None
    ruled: str = ""
    # A slip that then waits for its points, or a question that is asked next.
    pending: PendingSlip | None = None
    question: "Question | None" = None


class AnsweredBy(Enum):
    """YES and NO, from the card or the keys, answer any question. This says what else does."""

    # An objection to an entry. Enter insists.
    ENTER = auto()
    # A ruling on a slip's word. The buttons stay the leader's, who may press NEXT at any moment.
    NOTHING_ELSE = auto()
    # The room waits for the answer. NEXT is yes, and BACK is no.
    BUTTONS = auto()


@dataclass(frozen=True)
class Question:
    text: str
    yes: Action
    # None: the entry is dropped, and can be typed again.
    no: Action | None = None
    answered_by: AnsweredBy = AnsweredBy.ENTER

    @property
    def on_buttons(self) -> bool:
        return self.answered_by is AnsweredBy.BUTTONS


@dataclass(frozen=True)
class Item:
    label: str
    # A function, because the screens for the date lead to each other without end.
    leads_to: "Action | SelfTest | Callable[[], Menu]"


@dataclass(frozen=True)
class Menu:
    title: str
    text: str = ""
    items: tuple[Item, ...] = ()
    selected: int = 0
    # For a screen on which something is typed. It raises KioskError for a line that is no use.
    read_line: "Callable[[str], Action | Menu] | None" = None
    is_main: bool = False


@dataclass(frozen=True)
class SelfTest:
    """What has been heard so far. Meanwhile no press, scan or key reaches the game."""

    # The console shows its own test. One that was chosen in the menu is shown on the wall.
    by_console: bool = False
    started_at: float = 0
    ends_at: float = 0
    buttons: frozenset[Button] = frozenset()
    scanned: str = ""
    filmed: str = ""
    has_keys: bool = False


@dataclass(frozen=True)
class Feedback:
    mark: Mark
    text: str
    until: float


@dataclass(frozen=True)
class Claim:
    desk: str
    until: float


@dataclass(frozen=True)
class State:
    # The game's id, its racks drawn and its phase when the last input came.
    moment: tuple[int, int, Phase | None] = (0, 0, None)
    # The id of the tournament for which `page` was chosen, or 0.
    tournament: int = 0
    page: Page = "board"

    # The one line buffer, which keyboard, number pad and card all write to.
    line: str = ""
    # How many characters at the end of the line came from keys. A scanner in keyboard mode types
    # its codes there.
    keyed: int = 0
    # When such a scanner last ended a code with Enter.
    code_ended_at: float = -math.inf
    # The last line that was refused, for the up arrow.
    refused_line: str = ""
    # In French duplicate the card starts a rack with the leftover tiles, unless they were erased.
    has_begun_rack: bool = False
    last_input_at: float = -math.inf

    pending: PendingSlip | None = None
    last_slip: LastSlip | None = None
    is_pile: bool = False
    question: Question | None = None
    # When a question last appeared or was answered. A key that is hit twice must count once.
    question_at: float = -math.inf
    # The word of the last ruling that was given at the box, which the menu can take back.
    last_ruled: str = ""
    # A word to lay that did not match its slip. The jury must spell it twice to insist.
    mismatch: Move | None = None
    menu: Menu | None = None
    self_test: SelfTest | None = None
    feedback: Feedback | None = None

    # By button: when it last did something, the step in which it went down, and its last hold.
    acted_at: Mapping[Button, float] = field(default_factory=dict)
    pressed_in: Mapping[Button, str] = field(default_factory=dict)
    held_at: Mapping[Button, float] = field(default_factory=dict)

    # By scanner. A scanner without a claim belongs to the box.
    claims: Mapping[str, Claim] = field(default_factory=dict)
    # Scans that a desk may take, the oldest first. They are not stored: the paper is still there.
    scans: tuple[ScanView, ...] = ()
    scans_seen: int = 0
    # The player whose score sheet was scanned last. The after-check's page opens that sheet.
    last_sheet: int = 0
    sheets_scanned: int = 0

    def desk_of(self, scanner: str) -> str | None:
        return self.claims[scanner].desk if scanner in self.claims else None

    def without_line(self) -> "State":
        return replace(self, line="", keyed=0)


class Result(NamedTuple):
    """`state` holds once the command has been carried out; see `step.failed` for when it is not."""

    state: State
    command: Command | None = None
    # Why a button, or something from the console, did nothing.
    refusal: str = ""
    # The command comes from a line, an answer or the menu, and not from a plain button.
    is_entry: bool = False


def do(state: State, action: Action, now: float) -> Result:
    state = replace(
        accept(state, action.text, now).without_line(),
        pending=action.pending,
        last_slip=action.entered or state.last_slip,
        last_ruled=action.ruled or state.last_ruled,
        mismatch=None,
        question=None,
        menu=None,
    )
    if action.question:
        state = ask(state, action.question, now).state
    return Result(state, action.command, is_entry=True)


def accept(state: State, text: str, now: float) -> State:
    feedback = Feedback("accepted", text, now + _ACCEPTED_SECONDS) if text else None
    return replace(state, feedback=feedback)


def ask(state: State, question: Question, now: float) -> Result:
    feedback = Feedback("question", question.text, math.inf)
    return Result(
        replace(state.without_line(), question=question, question_at=now, feedback=feedback)
    )


def without_question(state: State) -> State:
    return replace(state, question=None, feedback=None) if state.question else state


def refuse(state: State, text: str, now: float) -> Result:
    """The line is cleared, as nobody can see which dot is wrong. The slip stays pending."""
    feedback = Feedback("refused", text, now + _REFUSED_SECONDS)
    state = replace(state, refused_line=state.line, question=None, feedback=feedback)
    return Result(state.without_line())
