import pytest
from hypothesis import given
from hypothesis import strategies as st

from kiosk.engine import notation
from kiosk.engine.board import Direction, Square
from kiosk.engine.messages import UnreadableError
from kiosk.engine.moves import Move
from kiosk.engine.rulesets import DUPLICATE


@pytest.mark.parametrize("text", ["D12", "d12", " D 12 ", "12D", "D-12"])
def test_a_square_in_any_spelling(text):
    assert notation.parse_square(text) == Square(11, 3)


@pytest.mark.parametrize("text", ["", "D", "12", "D0", "DD1", "D123", "D\u0661"])
def test_what_is_no_square(text):
    with pytest.raises(UnreadableError, match="is no square"):
        notation.parse_square(text)


@pytest.mark.parametrize(
    ("text", "word"),
    [("reünie", "REUNIE"), ("\u0133s", "\u0132S"), ("ta(f)el", "TAfEL"), ("auto\u2019s", "AUTO'S")],
)
def test_words(text, word):
    assert notation.parse_word(text) == word
    assert notation.parse_word(notation.format_word(word)) == word


@pytest.mark.parametrize("text", ["", "TA FEL", "T4FEL", "=A", "-A", "(TA)", "A" * 41])
def test_what_is_no_word(text):
    with pytest.raises(UnreadableError):
        notation.parse_word(text)


@pytest.mark.parametrize(
    "text", ["tafel h8 v", "TAFEL, 8H, verticaal", " tafel  h 8 v", "tafel h8v"]
)
def test_a_move_takes_its_direction_only_from_the_direction(text):
    assert notation.parse_move(text) == Move("TAFEL", Square(7, 7), Direction.DOWN)


def test_a_move_without_a_direction_is_not_guessed_at():
    for text in ("TAFEL H8", "TAFEL 8H"):
        with pytest.raises(UnreadableError):
            notation.parse_move(text)


def test_a_rack_as_it_is_typed():
    assert notation.parse_rack("a b,c*dé_", DUPLICATE) == "ABC?DE?"


@given(st.text())
def test_any_text_is_read_or_refused_in_one_short_line(text):
    parsers = (notation.parse_square, notation.parse_word, notation.parse_move)
    for parse in (*parsers, lambda text: notation.parse_rack(text, DUPLICATE)):
        refusal = ""
        try:
            parse(text)
        except UnreadableError as error:
            refusal = str(error)
        assert "\n" not in refusal
        assert len(refusal) < 120
