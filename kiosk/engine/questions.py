"""The "?" on a slip. The word list answers it, or else the jury's ruling on the word."""

from dataclasses import dataclass

from kiosk.engine.game import Game, Turn
from kiosk.engine.judging import WordStatus


@dataclass(frozen=True)
class Question:
    player: int
    word: str
    # None while the word waits for a ruling.
    is_good: bool | None


def questions(game: Game, turn: Turn) -> list[Question]:
    return [
        Question(player, word, _answer(game, word)) for player, word in turn.words_asked.items()
    ]


def _answer(game: Game, word: str) -> bool | None:
    if not word.isalpha():
        return False
    status = game.word_status(word)
    return None if status is WordStatus.DOUBTFUL else status is WordStatus.GOOD
