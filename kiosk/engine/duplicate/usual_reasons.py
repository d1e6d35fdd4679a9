"""Works out the reason for a correction from the old and the new slip, where possible."""

from itertools import product

from kiosk.engine.board import Direction, Square
from kiosk.engine.game import Turn
from kiosk.engine.judging import Outcome, Verdict
from kiosk.engine.messages import IllegalMoveError, Message, message
from kiosk.engine.moves import Move, place
from kiosk.engine.rules import Rules


def usual_reason(old: Verdict, new: Verdict, turn: Turn, rules: Rules) -> Message | None:
    """Returns why a slip's points change from `old` to `new`, or None if it cannot tell."""
    word = new.slip.word
    if new.outcome is Outcome.LATE:
        return message("Handed in late")
    if new.words_at_fault or (word and not word.isalpha()):
        return message("Word not allowed")
    if new.outcome is Outcome.ZERO and word:
        fits = _fits_somewhere(word, turn, rules)
        return message("Wrong square") if fits else message("Word cannot be laid")
    if old.outcome is Outcome.ON_PAPER and new.outcome in (Outcome.VALID, Outcome.ON_PAPER):
        return message("Wrong sum")
    is_same_word = word and word.upper() == old.slip.word.upper()
    is_elsewhere = (old.slip.square, old.slip.direction) != (new.slip.square, new.slip.direction)
    return message("Wrong square") if is_same_word and is_elsewhere else None


def _fits_somewhere(word: str, turn: Turn, rules: Rules) -> bool:
    lines = range(rules.layout.size)
    for row, column, direction in product(lines, lines, Direction):
        try:
            place(Move(word, Square(row, column), direction), turn.board, turn.rack, rules)
        except IllegalMoveError:
            continue
        return True
    return False
