"""The state of a game of duplicate. It is never changed: `apply` gives a new one."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

from kiosk.engine.board import Board, Square
from kiosk.engine.drawing import can_draw
from kiosk.engine.judging import Verdict, WordStatus
from kiosk.engine.messages import RefusedError
from kiosk.engine.moves import Placement
from kiosk.engine.rules import Rules
from kiosk.engine.tiles import spell_out

HIGHEST_PLAYER_NUMBER = 9999
ANY_LENGTH = 99


class Phase(StrEnum):
    READY = "ready"
    RACK = "rack"
    THINKING = "thinking"
    WRITING = "writing"
    COLLECTING = "collecting"
    LAID = "laid"
    BREAK = "break"
    RESULT = "result"
    FINISHED = "finished"


ON_THE_CLOCK = (Phase.THINKING, Phase.WRITING)
IN_A_TURN = (Phase.RACK, *ON_THE_CLOCK, Phase.COLLECTING)


@dataclass(frozen=True)
class PinnedList:
    """The word list that a game is played with."""

    name: str
    digest: str
    # A word of at most this many letters that the list lacks is a zero; a longer one is doubtful.
    binds_up_to: int


@dataclass(frozen=True)
class Laid:
    placement: Placement
    # Where a blank made way for the real letter.
    swapped: tuple[Square, ...]
    board_after: Board


@dataclass(frozen=True)
class Turn:
    # Commands name the id. It differs from the number on the slips once a rack is withdrawn.
    id: int
    number: int
    board: Board
    rack: str
    verdicts: Mapping[int, Verdict] = field(default_factory=dict)
    # Once a signal has sounded, the slips with this number have been written on.
    signalled: bool = False
    # The highest score among the slips when the jury said that none would beat it.
    confirmed_score: int | None = None
    laid: Laid | None = None
    cancelled: bool = False

    @property
    def score(self) -> int:
        return self.laid.placement.score if self.laid else 0

    @property
    def highest_score(self) -> int:
        """Of the slips that are valid, or may yet be."""
        return max((verdict.potential for verdict in self.verdicts.values()), default=0)

    @property
    def highest_is_in(self) -> bool:
        """The jury's word lapses when the slip that it was about is corrected or refused."""
        return self.confirmed_score is not None and self.highest_score >= self.confirmed_score


@dataclass(frozen=True)
class Game:
    rules: Rules
    word_list: PinnedList
    simulated: bool = False
    phase: Phase = Phase.READY
    turns: tuple[Turn, ...] = ()
    racks_drawn: int = 0
    # Players whom the jury has entered, with or without a name. A slip enrols its player too.
    names: Mapping[int, str] = field(default_factory=dict)
    # What the word list said of each word so far, and what the jury ruled.
    listed: Mapping[str, bool] = field(default_factory=dict)
    rulings: Mapping[str, bool] = field(default_factory=dict)

    @cached_property
    def laid_turns(self) -> tuple[Turn, ...]:
        return tuple(turn for turn in self.turns if turn.laid)

    @cached_property
    def words_laid(self) -> frozenset[str]:
        return frozenset(
            word for turn in self.turns if turn.laid for word in turn.laid.placement.words
        )

    @cached_property
    def players(self) -> tuple[int, ...]:
        return tuple(sorted(set(self.names).union(*(turn.verdicts for turn in self.turns))))

    @property
    def board(self) -> Board:
        if not self.turns:
            return Board.empty(self.rules.layout.size)
        last = self.turns[-1]
        return last.laid.board_after if last.laid else last.board

    @property
    def stock(self) -> Counter[str]:
        """Every tile that is not on the board."""
        return self.rules.tiles.full_bag() - self.board.tiles()

    @property
    def leftovers(self) -> str:
        """The tiles that stay on the rack for the next turn."""
        if self.rules.keeps_leftovers and self.turns and (laid := self.turns[-1].laid):
            return spell_out(Counter(self.turns[-1].rack) - laid.placement.tiles())
        return ""

    @property
    def maximum(self) -> int:
        return sum(turn.score for turn in self.turns)

    @property
    def next_number(self) -> int:
        return len(self.turns) + 1

    @property
    def phase_after_turn(self) -> Phase:
        if len(self.turns) == self.rules.turn_limit or not can_draw(self.stock, self.rules):
            return Phase.RESULT
        return Phase.BREAK if len(self.turns) == self.rules.break_after else Phase.READY

    def turn(self, turn_id: int) -> Turn:
        for turn in self.turns:
            if turn.id == turn_id:
                return turn
        raise RefusedError("That rack is not part of this game.")

    def turn_numbered(self, number: int) -> Turn:
        if not 1 <= number <= len(self.turns):
            raise RefusedError("Turn {number} has not been played.", number=number)
        return self.turns[number - 1]

    def word_status(self, word: str) -> WordStatus:
        if word in self.words_laid:
            return WordStatus.GOOD
        if word in self.rulings:
            return WordStatus.GOOD if self.rulings[word] else WordStatus.REFUSED
        if self.listed.get(word):
            return WordStatus.GOOD
        is_bound = len(word) <= self.word_list.binds_up_to
        return WordStatus.UNLISTED if is_bound else WordStatus.DOUBTFUL
