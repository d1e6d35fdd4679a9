"""A slip that the camera has seen, and the rules for accepting one unseen."""

import uuid
from dataclasses import dataclass, field

from kiosk.camera.recognition.deciding import read_slip
from kiosk.camera.recognition.reading import Reading
from kiosk.camera.recognition.referee import Referee
from kiosk.camera.sighting import Sighting
from kiosk.engine.game import Game, Turn
from kiosk.engine.judging import Outcome, Slip


@dataclass
class Waiting:
    turn_id: int
    player: int
    sighting: Sighting
    # The player has another slip in this turn, which this one would replace.
    is_second: bool = False
    # Also the id of the request that enters it, so that confirming twice is harmless.
    id: str = field(default_factory=lambda: uuid.uuid4().hex)
    reading: Reading = field(default_factory=Reading)
    # What a sure reading scores.
    points: int = 0
    _read_against: object = None

    @property
    def key(self) -> tuple[int, int]:
        return self.turn_id, self.player

    def read(self, referee: Referee, game: Game) -> None:
        """Again only after a correction of the rack or the board, or a ruling."""
        turn = game.turn(self.turn_id)
        against = (turn.rack, turn.board, game.rulings)
        if against != self._read_against:
            self.reading, self._read_against = read_slip(self.sighting, referee), against
            verdict = referee.verdict(self.reading, turn.number) if self.reading.sure else None
            self.points = verdict.points if verdict else 0

    def reads_as(self, slip: Slip, game: Game) -> bool:
        """Points and a "?" that a juror left out at the desk make no difference."""
        read = self.reading.slip(game.rules.axis)
        same_move = (read.word, read.square, read.direction) == (
            slip.word.upper(),
            slip.square,
            slip.direction,
        )
        return same_move and slip.claimed in (None, read.claimed)


def is_outdone(points: int, turn: Turn) -> bool:
    """Whether a slip with these points cannot become the word laid, nor beat it."""
    if turn.laid:
        return points <= turn.score
    valid = (each for each in turn.verdicts.values() if each.outcome is Outcome.VALID)
    return any(verdict.points > points for verdict in valid)
