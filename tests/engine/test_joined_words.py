from dataclasses import replace

import pytest

from kiosk.engine import commands
from kiosk.engine.apply import replay
from kiosk.engine.duplicate.questions import questions
from kiosk.engine.judging import Outcome
from kiosk.engine.lexicon import Lexicon
from kiosk.engine.messages import RefusedError
from kiosk.engine.notation import parse_move
from tests.clubs import CHAIR
from tests.support import ClassicTable, Table

WORDS = Lexicon.of(["MAMAS", "MAMA", "MEEETEN"])


def joined(table):
    started, *rest = table.history
    table.history = [replace(started, word_list=replace(started.word_list, joined=True)), *rest]
    table.game, table.words = replay(table.history), WORDS
    return table


@pytest.mark.parametrize(
    ("rack", "word", "points"),
    [("MAMASEN", "MAMA'S", 24), ("MAMA?EN", "MAMA\u2019(S)", 16), ("MEEETEN", "MEE-ETEN", 74)],
)
def test_a_slip_and_a_word_laid_lose_their_signs(rack, word, points):
    table = joined(Table())
    table.collect(rack)
    assert table.enter(1, f"{word} H8 H", asks=True).points == points
    table.lay(f"{word} H8 H")
    assert table.game.maximum == points
    assert [each.is_good for each in questions(table.game, table.turn)] == [True]


def test_so_do_a_corrected_word_and_a_classic_move():
    table = joined(Table())
    table.play("MAMASEN", "MAMA H8 H")
    table.do(commands.CorrectWord(table.turn.id, parse_move("MAMA'S H8 H"), by=CHAIR))
    assert table.game.maximum == 24
    classic = joined(ClassicTable())
    classic.play("MAMA'S H8 H")
    assert classic.totals == [24, 0]


def test_with_another_list_and_in_a_stored_game_the_sign_is_a_zero():
    table = Table(words=WORDS)
    table.collect("MAMASEN")
    assert table.enter(1, "MAMA'S H8 H").outcome is Outcome.ZERO
    with pytest.raises(RefusedError, match="apostrophe"):
        table.lay("MAMA'S H8 H")
    assert joined(table).turn.verdicts[1].outcome is Outcome.ZERO
