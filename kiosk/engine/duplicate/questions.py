"""The "?" on a slip. The word list answers it, or else the jury's ruling on the word."""

from dataclasses import dataclass

from kiosk.engine.game import Game, Turn
from kiosk.engine.judging import Verdict
from kiosk.engine.vocabulary import WordStatus


@dataclass(frozen=True)
class Question:
    player: int
    # Empty for a slip that has only points.
    word: str
    # None while the word waits for a ruling.
    is_good: bool | None


def questions(game: Game, turn: Turn) -> list[Question]:
    return [
        Question(player, word, _answer(game, word, turn.verdicts[player]))
        for player, word in turn.words_asked.items()
    ]


def _answer(game: Game, word: str, verdict: Verdict) -> bool | None:
    if verdict.slip.is_points_only:
        # The jury judged the word on paper.
        return not verdict.is_zero
    if not word.isalpha():
        return False
    status = game.word_status(word)
    return None if status is WordStatus.DOUBTFUL else status is WordStatus.GOOD
