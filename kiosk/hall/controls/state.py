"""The state machine's types: its state, its view of the game, and the result of one step.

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
from kiosk.hall import steps
from kiosk.hall.camera.waiting import WaitingSlip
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
    """A read-only view of the evening at the moment when an input arrives."""

    game_id: int
    # The latest game, whether it is in play or finished.
    game: Game | None
    # An id of the current point in the game; see `Recorder.step`.
    step: str
    now: float
    clock_is_running: bool
    today: date
    machine: MachineState
    word_list: Container[str]
    # Returns the scores that a turn's legal moves can have, or None until the search is done.
    known_scores: Callable[[Turn], Collection[int] | None]
    # Returns the name that a player has in the game, or will get with their first slip.
    name_of: Callable[[int], str]
    has_sheet_scanner: bool = False
    waiting_slips: tuple[WaitingSlip, ...] = ()
    # The setting `camera.accept_sure`.
    accepts_sure: bool = False
    # The tournament being played, or None on an ordinary club evening.
    tournament: HallTournament | None = None
    tournaments_on_offer: tuple[Tournament, ...] = ()

    @property
    def in_play(self) -> Game | None:
        return self.game if self.game and self.game.phase is not Phase.FINISHED else None

    @property
    def is_in_a_turn(self) -> bool:
        return steps.is_in_a_turn(self.game, self.clock_is_running)

    @property
    def pages(self) -> tuple[Page, ...]:
        return steps.pages_of(self.game, self.tournament, self.game_id)

    @property
    def first_page(self) -> Page:
        return steps.first_page(self.game) if self.in_play else self.pages[0]


@dataclass(frozen=True)
class PendingSlip:
    turn_id: int
    player: int
    name: str
    # True if the jury chose to correct this slip, so replacing it needs no confirmation.
    is_correction: bool = False
    # True if the slip was selected by typing the player's number, and not by scanning it.
    by_number: bool = False
    since: float = math.inf


@dataclass(frozen=True)
class LastSlip:
    turn_id: int
    player: int
    # The points entered, or None if the slip was entered as a move.
    points: int | None


@dataclass(frozen=True)
class Action:
    """What happens after a line is entered, a question is answered, or a menu item is chosen."""

    command: Command | None = None
    # The text that the wall shows, after a check mark, once the command has been carried out.
    text: str = ""
    entered: LastSlip | None = None
    ruled: str = ""
    # The slip that waits for its points after this action, if any.
    pending: PendingSlip | None = None
    # The question to ask after this action, if any.
    question: "Question | None" = None


class AnsweredBy(Enum):
    """What can answer a question, besides a scanned or typed YES or NO, which always can."""

    # For a warning about an entry: Enter confirms the entry.
    ENTER = auto()
    # For a ruling on a slip's word: only YES and NO answer. The buttons keep their usual function,
    # because the leader may need NEXT meanwhile.
    NOTHING_ELSE = auto()
    # For a question that holds up the game: NEXT is yes, and BACK is no.
    BUTTONS = auto()


@dataclass(frozen=True)
class Question:
    text: str
    yes: Action
    # The action for "no". With None, the entry is just dropped and can be typed again.
    no: Action | None = None
    answered_by: AnsweredBy = AnsweredBy.ENTER

    @property
    def on_buttons(self) -> bool:
        return self.answered_by is AnsweredBy.BUTTONS


@dataclass(frozen=True)
class Item:
    label: str
    # What choosing this item does. A submenu is given as a function that builds it when it is
    # opened. The date menus lead to each other endlessly, so they cannot be built in advance.
    leads_to: "Action | SelfTest | Callable[[], Menu]"
    # The number of the player or the turn that this item is about. People type that number to
    # choose it. Any other item is chosen by its place in the list.
    number: int | None = None


@dataclass(frozen=True)
class Menu:
    title: str
    text: str = ""
    items: tuple[Item, ...] = ()
    selected: int = 0
    # Parses the line on a screen that takes typed input. It raises KioskError for an invalid line.
    read_line: "Callable[[str], Action | Menu] | None" = None
    is_main: bool = False
    # True if the two items are "No" and "Yes", in that order.
    is_yes_or_no: bool = False

    @property
    def numbers(self) -> list[int]:
        """The number that chooses each item."""
        return [item.number or place for place, item in enumerate(self.items, 1)]


@dataclass(frozen=True)
class SelfTest:
    """The inputs seen so far in a self-test. During the test, no input reaches the game."""

    # True if the console started the test and shows it. A test from the menu is shown on the wall.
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
    # The game's id, its number of racks drawn, and its phase, at the time of the last input.
    moment: tuple[int, int, Phase | None] = (0, 0, None)
    # The id of the tournament for which `page` was chosen, or 0.
    tournament: int = 0
    page: Page = "board"

    # The line being typed. Keyboard, number pad and scan card all add to it.
    line: str = ""
    # How many characters at the end of `line` came from keystrokes. A scanner in keyboard mode also
    # sends keystrokes, so these characters may be a barcode.
    keyed: int = 0
    # The time at which a scanner in keyboard mode last ended a code with Enter.
    code_ended_at: float = -math.inf
    # The last line that was refused, which the up arrow recalls.
    refused_line: str = ""
    # A scan was just refused. Until this time, the next typed line is assumed to be that slip's
    # points or move. See `refuse_scan`.
    refused_scan_until: float = -math.inf
    # Under French rules the tiles that were not laid stay on the rack, so the first tile that is
    # scanned is added to them. This becomes True once that has happened, or once the leader has
    # erased the rack to start with seven new tiles.
    has_begun_rack: bool = False
    last_input_at: float = -math.inf

    pending: PendingSlip | None = None
    last_slip: LastSlip | None = None
    is_pile: bool = False
    question: Question | None = None
    # When a question last appeared or was answered, so that a double keystroke can be ignored.
    question_at: float = -math.inf
    # The word most recently ruled on at the box, so that the menu can undo that ruling.
    last_ruled: str = ""
    # The last word to lay that was refused because it does not score the points entered for its
    # slip. If the jury types the same move again, it was no typo.
    mismatch: Move | None = None
    menu: Menu | None = None
    self_test: SelfTest | None = None
    feedback: Feedback | None = None

    # Until this time, scanning BACK undoes nothing. The juror probably meant it for a menu or a
    # question that has just closed.
    back_is_guarded_until: float = -math.inf
    # For each button: the time at which a press last took effect.
    acted_at: Mapping[Button, float] = field(default_factory=dict)
    # For each button: the value of `Situation.step` when it was pressed.
    pressed_in: Mapping[Button, str] = field(default_factory=dict)
    # For each button: the time at which it was last held.
    held_at: Mapping[Button, float] = field(default_factory=dict)

    # Maps each scanner to the desk's claim on it. An unclaimed scanner belongs to the box.
    claims: Mapping[str, Claim] = field(default_factory=dict)
    # The scans that a desk may take, oldest first. They are not saved, as slips can be rescanned.
    scans: tuple[ScanView, ...] = ()
    scans_seen: int = 0
    # The player whose score sheet was scanned last. The after-check's page opens that sheet.
    last_sheet: int = 0
    sheets_scanned: int = 0

    @property
    def is_stray_key(self) -> bool:
        """Whether the line is a single keystroke, which may be an accident."""
        return len(self.line) == self.keyed == 1

    def without_line(self) -> "State":
        return replace(self, line="", keyed=0)

    def without_question(self) -> "State":
        return replace(self, question=None, feedback=None) if self.question else self

    def without_entry(self) -> "State":
        """Drops the typed line and the open question."""
        return self.without_question().without_line()

    def without_refused_scan(self) -> "State":
        return replace(self, refused_scan_until=-math.inf)

    def without_slip(self) -> "State":
        """Drops the pending slip and ends pile mode, so that the next points go to no slip."""
        return replace(self, pending=None, is_pile=False)


class Result(NamedTuple):
    """The result of one step.

    `state` is the next state if `command` succeeds. If it fails, `step.failed` gives the state.
    """

    state: State
    command: Command | None = None
    # The reason, if a button press or an input from the console was refused.
    refusal: str = ""
    # True if the command comes from a typed line, an answer or the menu. False for a button press.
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


def refuse(state: State, text: str, now: float) -> Result:
    """Shows a refusal on the wall and clears the typed line. A pending slip stays pending.

    Keeping the line would not help: the wall shows it as dots, so nobody could find the typo.
    """
    feedback = Feedback("refused", text, now + _REFUSED_SECONDS)
    state = replace(state, refused_line=state.line, question=None, feedback=feedback)
    return Result(state.without_line())


def refuse_scan(state: State, text: str, now: float) -> Result:
    """Refuses a scan, and drops the pending slip.

    The scan may have been of a slip. A juror who misses the refusal will type that slip's points
    next. Those must not go to the slip scanned before, nor be taken for a player's number or a
    choice in the menu.
    """
    state = replace(state.without_slip(), refused_scan_until=now + _REFUSED_SECONDS)
    return refuse(state, text, now)


def refuse_keeping_line(state: State, text: str, now: float) -> Result:
    """Like `refuse`, for when the line holds the tiles of a rack, which must not be lost."""
    return Result(replace(refuse(state, text, now).state, line=state.line))
