"""The state of a game. It is immutable: `apply` returns a new one."""

from collections import Counter
from collections.abc import Container, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property

from kiosk.engine.board import Board, Square
from kiosk.engine.classic.plays import Play
from kiosk.engine.corrections import Correction
from kiosk.engine.drawing import can_draw
from kiosk.engine.judging import Outcome, Verdict
from kiosk.engine.messages import RefusedError
from kiosk.engine.moves import Move, Placement
from kiosk.engine.rules import Rules
from kiosk.engine.tiles import spell_out
from kiosk.engine.vocabulary import Vocabulary, WordStatus

HIGHEST_PLAYER_NUMBER = 9999
# The value of `PinnedList.binds_up_to` for a list that is binding for every word.
ANY_LENGTH = 99


class Phase(StrEnum):
    READY = "ready"
    RACK = "rack"
    THINKING = "thinking"
    WRITING = "writing"
    COLLECTING = "collecting"
    LAID = "laid"
    BREAK = "break"
    # Classic games only: play has ended, and the leftover tiles must still be counted.
    SETTLING = "settling"
    RESULT = "result"
    FINISHED = "finished"


ON_THE_CLOCK = (Phase.THINKING, Phase.WRITING)
IN_A_TURN = (Phase.RACK, *ON_THE_CLOCK, Phase.COLLECTING)


@dataclass(frozen=True)
class PinnedList:
    """The word list that a game is played with."""

    name: str
    digest: str
    # A word of up to this many letters scores zero if the list lacks it. If the list lacks a longer
    # word, the jury decides.
    binds_up_to: int
    # True if the list spells words without hyphens and apostrophes (MAMAS for MAMA'S). The kiosk
    # then removes those characters from the word on each slip.
    joined: bool = False


@dataclass(frozen=True)
class ScriptedTurn:
    """The rack and the move of one turn of a stored game that is being replayed."""

    rack: str
    move: Move


@dataclass(frozen=True)
class Absence:
    """Says that a player is absent from turn number `first` through turn number `last`.

    If `last` is None, the absence lasts until the game ends. If `absent` is False, the player is
    present in those turns instead. If two Absences cover the same turn, the one entered later wins.
    """

    first: int
    last: int | None
    absent: bool = True

    def covers(self, number: int) -> bool:
        return self.first <= number and (self.last is None or number <= self.last)


@dataclass(frozen=True)
class Laid:
    placement: Placement
    # The squares on which a blank was swapped for the real letter.
    swapped: tuple[Square, ...]
    board_after: Board


@dataclass(frozen=True)
class Turn:
    # `id` counts every rack drawn, including withdrawn ones; commands refer to a turn by it.
    # `number` is the turn number that is printed on the slips.
    id: int
    number: int
    board: Board
    rack: str
    verdicts: Mapping[int, Verdict] = field(default_factory=dict)
    # The players who were not in the game until their slip for this turn was entered.
    newcomers: frozenset[int] = frozenset()
    # Which turn the game had reached when this turn's verdicts last changed. It is 5, for example,
    # if a slip of turn 3 was corrected during turn 5. The wall uses it to show recent changes.
    judged_during: int = 0
    # Whether a buzzer signal has sounded in this turn. If so, the players have written on their
    # slips with this turn number, so the number cannot be given to another rack.
    signalled: bool = False
    # The jury can confirm that the turn's highest slip has been entered. This is that slip's score
    # at the time, or None until the jury confirms.
    confirmed_score: int | None = None
    laid: Laid | None = None
    # A cancelled turn's tiles went back into the bag, and it has no word on the board.
    cancelled: bool = False
    # A void turn counts for nobody, because its judging went wrong. Its word stays on the board.
    void: bool = False
    # What the player did in a classic game, or None in a duplicate game. In a classic game,
    # entering the rack is optional, so `rack` may be empty.
    play: Play | None = None

    @property
    def is_annulled(self) -> bool:
        """Whether the turn is cancelled or void, so that its slips do not count."""
        return self.cancelled or self.void

    @property
    def score(self) -> int:
        """The score of the word laid, or 0 if the turn has none or is void."""
        return self.laid.placement.score if self.laid and not self.void else 0

    @property
    def board_after(self) -> Board:
        return self.laid.board_after if self.laid else self.board

    def stock(self, rules: Rules) -> Counter[str]:
        """The tiles from which this turn's rack was drawn."""
        return rules.tiles.full_bag() - self.board.tiles()

    @cached_property
    def points(self) -> Mapping[int, int]:
        """Maps each player to the points that they get for this turn, once its word is laid."""
        if self.play:
            return {self.play.player: self.score + (self.play.bonus or 0)}
        if self.laid is None or self.void:
            return {}
        return {player: verdict.points for player, verdict in self.verdicts.items()}

    @cached_property
    def doubtful_words(self) -> frozenset[str]:
        return frozenset(
            word
            for verdict in self.verdicts.values()
            if verdict.outcome is Outcome.DOUBTFUL and not self.is_annulled
            for word in verdict.words_at_fault
        )

    # The properties below are cached, because the views read them for every turn after every slip.

    @cached_property
    def zeros(self) -> Mapping[int, Verdict]:
        if self.void:
            return {}
        return {player: each for player, each in self.verdicts.items() if each.is_zero}

    @cached_property
    def words_asked(self) -> Mapping[int, str]:
        """Maps each player who wrote a "?" to the word on their slip, sorted by player.

        The word is "" if the slip was entered as points only.
        """
        slips = {player: self.verdicts[player].slip for player in sorted(self.verdicts)}
        return {
            player: slip.word.upper()
            for player, slip in slips.items()
            if slip.asks and (slip.word or slip.is_points_only)
        }

    @cached_property
    def slips_by_word(self) -> Counter[str]:
        """Maps each word, cross words included, to the number of slips that form it."""
        placements = (each.placement for each in self.verdicts.values() if each.placement)
        return Counter(word for each in placements for word in set(each.words))

    @cached_property
    def wrote_the_word_laid(self) -> frozenset[int]:
        """The players whose slip has the move that was laid, ignoring which letters are blanks."""
        if self.laid is None:
            return frozenset()
        laid = _in_capitals(self.laid.placement.move)
        return frozenset(
            player
            for player, each in self.verdicts.items()
            if each.placement and _in_capitals(each.placement.move) == laid
        )

    @cached_property
    def highest_score(self) -> int:
        """The best score among the slips that are valid or that await a ruling."""
        return max((verdict.potential for verdict in self.verdicts.values()), default=0)

    @property
    def highest_is_in(self) -> bool:
        """Whether the jury has confirmed that the highest slip is entered.

        This becomes False again if that slip's word is then refused, or its points are lowered.
        """
        return self.confirmed_score is not None and self.highest_score >= self.confirmed_score


def _in_capitals(move: Move) -> Move:
    return Move(move.word.upper(), move.square, move.direction)


@dataclass(frozen=True)
class ClassicState:
    """The state that only a classic game has, apart from its turns."""

    is_stopped: bool = False
    # The tiles that each player was left with. None until they have been counted.
    end_racks: Mapping[int, str] | None = None
    penalties: Mapping[int, int] = field(default_factory=dict)
    # The undo stack: `Game.turns` as it was before each thing that the scorekeeper entered. BACK
    # restores the last item.
    earlier: tuple[tuple[Turn, ...], ...] = ()


@dataclass(frozen=True)
class SheetCheck:
    """A record that a player's score sheet was checked after the game."""

    author: str
    # The total that the player wrote on the sheet, if it was entered.
    written_total: int | None
    # The kiosk's total for the player at the time of the check. The current total may differ, after
    # a later ruling or correction.
    total_then: int


@dataclass(frozen=True)
class Game:
    rules: Rules
    word_list: PinnedList
    simulated: bool = False
    # An ISO date, such as 2027-01-31, or empty if unknown.
    day: str = ""
    # The id of the member who draws the first rack.
    first_drawer: int | None = None
    script: tuple[ScriptedTurn, ...] = ()
    phase: Phase = Phase.READY
    turns: tuple[Turn, ...] = ()
    racks_drawn: int = 0
    # Maps each registered player to their name, which may be empty. A player who only handed in a
    # slip is not in here; `players` lists everyone.
    names: Mapping[int, str] = field(default_factory=dict)
    # Maps the number of each player who is a club member to their permanent member id.
    members: Mapping[int, int] = field(default_factory=dict)
    absences: Mapping[int, tuple[Absence, ...]] = field(default_factory=dict)
    # For each word looked up so far: whether the word list has it.
    listed: Mapping[str, bool] = field(default_factory=dict)
    # For each word that the jury ruled on: whether the jury accepted it.
    rulings: Mapping[str, bool] = field(default_factory=dict)
    # For each player whose total was entered directly: that total minus the points of their known
    # turns. This is what they scored in all their unknown turns together.
    rest_of_total: Mapping[int, int] = field(default_factory=dict)
    checked_sheets: Mapping[int, SheetCheck] = field(default_factory=dict)
    corrections: tuple[Correction, ...] = ()
    # How often the result was recorded: once when the game finished, and once per change since.
    results: int = 0
    classic: ClassicState = field(default_factory=ClassicState)
    events_applied: int = field(default=0, compare=False)

    @cached_property
    def laid_turns(self) -> tuple[Turn, ...]:
        return tuple(turn for turn in self.turns if turn.laid)

    @cached_property
    def counted_turns(self) -> tuple[Turn, ...]:
        """The turns that count for the result. Each has a word laid and is not void."""
        return tuple(turn for turn in self.laid_turns if not turn.void)

    @cached_property
    def words_laid(self) -> frozenset[str]:
        """The words formed by the moves laid. They count as valid for the rest of the game.

        Empty in a classic game, where an invalid word stays on the board if nobody challenges it.
        """
        if self.rules.classic:
            return frozenset()
        return frozenset(
            word for turn in self.turns if turn.laid for word in turn.laid.placement.words
        )

    @cached_property
    def players(self) -> tuple[int, ...]:
        return tuple(sorted(set(self.names).union(*(turn.verdicts for turn in self.turns))))

    @property
    def is_over(self) -> bool:
        """Whether play has ended. The result may not be final yet."""
        return self.phase in (Phase.RESULT, Phase.FINISHED)

    @property
    def after_check(self) -> tuple[Correction, ...]:
        """The corrections that changed someone's points after the game was finished."""
        return tuple(
            each
            for each in self.corrections
            if each.after_check and each.changes and not each.adds_a_slip
        )

    @property
    def scripted(self) -> ScriptedTurn | None:
        """The stored rack and move for the current or next turn, if an old game is played again.

        None in an ordinary game.
        """
        played = len(self.laid_turns)
        return self.script[played] if played < len(self.script) else None

    @property
    def board(self) -> Board:
        return self.turns[-1].board_after if self.turns else Board.empty(self.rules.layout.size)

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
        has_more = self.scripted if self.script else can_draw(self.stock, self.rules)
        if len(self.turns) == self.rules.turn_limit or not has_more:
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

    def is_in_play(self, turn: Turn) -> bool:
        """A turn is in play from the draw of its rack until its word is laid."""
        return turn is self.turns[-1] and self.phase in IN_A_TURN

    def takes_slips(self, turn: Turn) -> bool:
        """A turn takes slips once its clock has started, unless it is cancelled."""
        if turn.cancelled:
            return False
        waits_for_clock = self.is_in_play(turn) and self.phase is Phase.RACK
        return turn.signalled or not waits_for_clock

    def is_absent(self, player: int, number: int) -> bool:
        marks = reversed(self.absences.get(player, ()))
        return next((mark.absent for mark in marks if mark.covers(number)), False)

    def is_unknown(self, player: int, turn: Turn) -> bool:
        """Whether this is an unknown turn for the player: only their total was entered."""
        if player not in self.rest_of_total or player in turn.verdicts:
            return False
        counts = turn.laid is not None and not turn.void
        return counts and not self.is_absent(player, turn.number)

    def points_in_unknown_turns(self, player: int) -> int:
        return max(0, self.rest_of_total.get(player, 0))

    def expected(self, turn: Turn) -> frozenset[int]:
        """The players who owe a slip in this turn."""
        if turn.play:
            return frozenset()
        absent = (player for player in self.absences if self.is_absent(player, turn.number))
        return frozenset(self.players).difference(absent)

    def vocabulary(self, word_list: Container[str]) -> Vocabulary:
        """Returns the game's vocabulary: the given word list, combined with the game's rulings."""
        return replace(self.recorded_vocabulary, word_list=word_list)

    @cached_property
    def recorded_vocabulary(self) -> Vocabulary:
        """The vocabulary of the words already looked up in this game. It needs no word list."""
        rulings = {**self.rulings, **dict.fromkeys(self.words_laid, True)}
        return Vocabulary((), self.rules.tiles, self.word_list.binds_up_to, rulings, self.listed)

    def word_status(self, word: str) -> WordStatus:
        """Returns the status of a word that this game has already looked up."""
        return self.recorded_vocabulary.status(word)
