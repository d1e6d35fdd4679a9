"""Judges a possible reading against the game. Without a game, it only looks up the word."""

from collections.abc import Container
from dataclasses import dataclass
from typing import NamedTuple

from kiosk.camera.recognition.reading import Doubt, Reading
from kiosk.engine.game import Game
from kiosk.engine.judging import Outcome, Verdict, judge


class Opinion(NamedTuple):
    objection: Doubt | None
    # What the move scores, if it fits.
    score: int | None = None


@dataclass(frozen=True)
class Referee:
    words: Container[str]
    game: Game | None = None

    def opinion(self, reading: Reading, turn: int) -> Opinion:
        if self.game is None:
            return Opinion(None if reading.word in self.words else Doubt.UNLISTED)
        verdict = self.verdict(reading, turn)
        if verdict is None:
            return Opinion(Doubt.NOT_PLAYED)
        objections = {Outcome.VALID: None, Outcome.DOUBTFUL: Doubt.UNLISTED}
        score = verdict.placement.score if verdict.placement else None
        return Opinion(objections.get(verdict.outcome, Doubt.ZERO), score)

    def verdict(self, reading: Reading, number: int) -> Verdict | None:
        game = self.game
        if game is None or not 1 <= number <= len(game.turns):
            return None
        turn, status = game.turn_numbered(number), game.vocabulary(self.words).status
        return judge(reading.slip(game.rules.axis), turn.board, turn.rack, game.rules, status)
