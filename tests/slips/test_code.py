import pytest

from kiosk.slips.batch import slip_codes
from kiosk.slips.code import SlipCode, looks_like_a_code
from kiosk.support.errors import KioskError


def test_printed_stock_stays_readable():
    assert str(SlipCode(12, 3)) == "10012037"
    assert SlipCode.parse(" 1001 2037 ") == SlipCode(12, 3)


@pytest.mark.parametrize("keys", ["&é\"'(§è!çà", "&é\"'(-è_çà"], ids=["belgian", "french"])
def test_a_scanner_in_keyboard_mode_on_azerty(keys):
    for code in (SlipCode(1234, 56), SlipCode(7890, 1)):
        typed = str(code).translate(str.maketrans("1234567890", keys))
        assert looks_like_a_code(typed)
        assert SlipCode.parse(typed) == code


def test_any_one_wrong_digit_is_noticed():
    right = str(SlipCode(125, 17))
    for index, digit in enumerate(right):
        for wrong in set("0123456789") - {digit}:
            with pytest.raises(KioskError, match="not the number of a slip"):
                SlipCode.parse(right[:index] + wrong + right[index + 1 :])


def test_racks_and_moves_are_no_codes():
    assert not any(map(looks_like_a_code, ["TAFELS_", "TAFEL H8 V", "12"]))


def test_ranges():
    assert slip_codes("3, 1-1", "2-3") == [
        SlipCode(1, 2),
        SlipCode(1, 3),
        SlipCode(3, 2),
        SlipCode(3, 3),
    ]


@pytest.mark.parametrize(
    ("players", "turns"),
    [
        ("", "1"),
        ("0-3", "1"),
        ("5-1", "1"),
        ("a", "1"),
        ("1", "100"),
        ("1-9999", "1-22"),
        ("9" * 9999, "1"),
    ],
)
def test_wrong_ranges(players, turns):
    with pytest.raises(KioskError):
        slip_codes(players, turns)
