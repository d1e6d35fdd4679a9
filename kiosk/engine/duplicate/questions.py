"""A "?" on a slip asks whether its word is valid. The word list or a jury ruling answers it."""

from dataclasses import dataclass

from kiosk.engine.game import Game, Turn
from kiosk.engine.judging import Verdict
from kiosk.engine.vocabulary import WordStatus


@dataclass(frozen=True)
class Question:
    player: int
    # Empty if the slip was entered as points only, without its word.
    word: str
    # Whether the word is valid, or None while it waits for a ruling.
    is_good: bool | None


def questions(game: Game, turn: Turn) -> list[Question]:
    return [
        Question(player, word, _answer(game, word, turn.verdicts[player]))
        for player, word in turn.words_asked.items()
    ]


def _answer(game: Game, word: str, verdict: Verdict) -> bool | None:
    if verdict.slip.is_points_only:
        # The jury judged this slip on paper. If the jury gave it points, the word is valid.
        return not verdict.is_zero
    if not word.isalpha():
        return False
    status = game.word_status(word)
    return None if status is WordStatus.DOUBTFUL else status is WordStatus.GOOD
