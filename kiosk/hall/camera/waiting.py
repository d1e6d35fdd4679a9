"""A slip that the camera has read and that waits for the jury.

The functions here change nothing, so any thread may call them.
"""

import uuid
from collections.abc import Container, Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Self

from kiosk.camera.recognition.deciding import read_slip
from kiosk.camera.recognition.hand import UNKNOWN_HAND, Hand
from kiosk.camera.recognition.reading import Doubt, Reading
from kiosk.camera.recognition.referee import Referee
from kiosk.camera.sighting import Sighting
from kiosk.engine.duplicate.best_slips import best_valid_score
from kiosk.engine.game import Game, Phase, Turn
from kiosk.engine.judging import Outcome, Slip
from kiosk.slips.code import SlipCode

# A turn's id and a player's number.
SlipKey = tuple[int, int]


class Status(StrEnum):
    JUDGED = "judged"
    SURE = "sure"
    UNSURE = "unsure"
    SECOND = "second"
    NO_CODE = "no-code"
    NO_TURN = "no-turn"
    LEFT_OUT = "left-out"


def new_id() -> str:
    return uuid.uuid4().hex


@dataclass(frozen=True, eq=False)
class WaitingSlip:
    turn_id: int
    player: int
    sighting: Sighting
    reading: Reading = field(default_factory=Reading)
    # The slip's score if the reading is sure, and otherwise 0.
    points: int = 0
    # An upper estimate of the slip's score. For a sure reading, it is the score of the move. For an
    # unsure reading, it is that score or the player's claim, whichever is larger.
    may_score: int = 0
    # The rack, the board and the rulings at the time of reading, to detect an outdated reading.
    read_with: object = None
    # True if this player has another slip for this turn. A person must decide which one counts.
    is_second: bool = False
    # The player's handwriting profile at the time when the slip came in.
    hand: Hand = UNKNOWN_HAND
    # A juror confirms a slip by this id. A slip gets a new id when a better picture replaces its
    # old one, so a juror cannot confirm a picture that they have not seen.
    id: str = field(default_factory=new_id)

    @property
    def key(self) -> SlipKey:
        return self.turn_id, self.player

    @property
    def was_badly_seen(self) -> bool:
        return Doubt.HIDDEN in self.reading.doubts or Doubt.POOR_PICTURE in self.reading.doubts

    def read(self, game: Game, word_list: Container[str]) -> Self:
        """Returns this slip with a new reading.

        This is too slow for the writer's thread, so call it on another thread.
        """
        turn, referee = game.turn(self.turn_id), Referee(word_list, game)
        reading = read_slip(self.sighting, referee, self.hand)
        verdict = None if reading.needs_typing else referee.verdict(reading, turn.number)
        potential = verdict.potential if verdict else 0
        return replace(
            self,
            reading=reading,
            points=verdict.points if verdict and reading.sure else 0,
            may_score=potential if reading.sure else max(potential, reading.claimed or 0),
            read_with=(turn.rack, turn.board, game.rulings),
        )

    def is_outdated(self, game: Game) -> bool:
        """Whether the rack, the board or the rulings have changed since it was read."""
        turn = game.turn(self.turn_id)
        return self.read_with != (turn.rack, turn.board, game.rulings)

    def reads_as(self, slip: Slip, game: Game) -> bool:
        """Whether the camera's reading matches `slip`.

        It ignores the "?" with which a player asks about their word. It compares the points that
        the player wrote only if `slip` has them.
        """
        read = self.reading.slip(game.rules.axis)
        return (
            read.word == slip.word.upper()
            and read.square == slip.square
            and read.direction == slip.direction
            and slip.claimed in (None, read.claimed)
        )

    def only_adds_its_word(self, turn: Turn) -> bool:
        """Whether the jury already entered the same points, so the reading only adds the word."""
        verdict = turn.verdicts.get(self.player)
        if self.is_second or verdict is None or verdict.outcome is not Outcome.ON_PAPER:
            return False
        return verdict.points == self.points

    def is_contested(self, turn: Turn) -> bool:
        """Whether the slip conflicts with another slip, or with what the jury has entered."""
        is_entered = self.player in turn.verdicts
        return self.is_second or (is_entered and not self.only_adds_its_word(turn))

    def needs_no_jury(self, turn: Turn) -> bool:
        """Whether the slip has a sure reading, scores points, and conflicts with nothing.

        Such a slip may be entered automatically. The caller must still check that it is not the
        highest slip.
        """
        return self.points > 0 and not self.is_contested(turn)


def open_turn(game: Game | None, code: SlipCode | None) -> Turn | None:
    """The turn that a slip with this code is for, if that turn takes slips now."""
    if game is None or code is None or game.phase is Phase.FINISHED or game.rules.classic:
        return None
    if code.turn > len(game.turns):
        return None
    turn = game.turn_numbered(code.turn)
    return turn if game.takes_slips(turn) else None


def status_of(code: SlipCode | None, game: Game | None, waiting: Iterable[WaitingSlip]) -> Status:
    if code is None:
        return Status.NO_CODE
    turn = open_turn(game, code)
    if turn is None:
        return Status.NO_TURN
    if slips := [slip for slip in waiting if slip.key == (turn.id, code.player)]:
        if any(slip.is_second for slip in slips):
            return Status.SECOND
        is_sure = slips[0].reading.sure and not slips[0].is_contested(turn)
        return Status.SURE if is_sure else Status.UNSURE
    return Status.JUDGED if code.player in turn.verdicts else Status.LEFT_OUT


def most_urgent_first(waiting: Iterable[WaitingSlip], game: Game) -> list[WaitingSlip]:
    """Sorts the slips for the jury. The turn that still needs its word laid comes first.

    Within a turn, the highest scores come first.
    """

    def order(slip: WaitingSlip) -> tuple[bool, bool, int, int]:
        turn = game.turn(slip.turn_id)
        is_laid = turn.laid is not None
        changes_nothing = is_laid and slip.only_adds_its_word(turn)
        return is_laid, changes_nothing, slip.turn_id, -slip.may_score

    return sorted(waiting, key=order)


def fewest_points_to_lead(turn: Turn) -> int:
    """Returns the lowest score that makes a slip the best of its turn.

    Before the word is laid, equalling the best valid slip is enough. Afterwards, the slip must beat
    the word laid.
    """
    if turn.laid:
        return turn.laid.placement.score + 1
    return best_valid_score(turn)
