from collections import Counter
from random import Random

import pytest

from kiosk.engine.drawing import can_draw, check_rack, draw_rack
from kiosk.engine.messages import RefusedError
from kiosk.engine.rulesets import DUPLICATE, FRENCH, FRENCH_JOKER


@pytest.mark.parametrize(
    ("rack", "rules", "turn", "refusal"),
    [
        ("BCDFGHA", DUPLICATE, 1, None),
        ("BCDFGHY", DUPLICATE, 1, None),
        ("AEIOUE?", DUPLICATE, 1, None),
        ("BCDFGHJ", DUPLICATE, 1, "a vowel and a consonant"),
        ("AEIOUEE", DUPLICATE, 1, "a vowel and a consonant"),
        ("QQAEIOU", DUPLICATE, 1, "2 x Q, but the bag holds 1"),
        ("ABC", DUPLICATE, 1, "7 tiles, not 3"),
        ("BCDFGHA", FRENCH, 15, "two vowels and two consonants"),
        ("BCDFGH?", FRENCH, 15, "two vowels and two consonants"),
        ("BCDFGHA", FRENCH, 16, None),
        ("BCDFGAE", FRENCH_JOKER, 1, "exactly one blank"),
    ],
)
def test_a_rack_drawn_by_hand(rack, rules, turn, refusal):
    if refusal:
        with pytest.raises(RefusedError, match=refusal):
            check_rack(rack, rules.tiles.full_bag(), turn, rules)
    else:
        assert check_rack(rack, rules.tiles.full_bag(), turn, rules) is None


@pytest.mark.parametrize(
    ("stock", "rules", "possible"),
    [
        ("ABCDEFG", DUPLICATE, True),
        ("ABCDEF", DUPLICATE, False),
        ("BCDFGHJKL", DUPLICATE, False),
        ("AB", FRENCH, True),
        ("Y", FRENCH, False),
        ("", FRENCH, False),
    ],
)
def test_whether_a_rack_is_left(stock, rules, possible):
    assert can_draw(Counter(stock), rules) is possible


def test_the_last_vowel_is_always_drawn():
    stock = Counter("A" + "N" * 10 + "RST" * 5)
    assert all("A" in draw_rack(stock, "", 1, DUPLICATE, Random(seed)) for seed in range(20))


def test_french_leftovers_stay_unless_the_rack_is_unfair():
    stock = FRENCH.tiles.full_bag()
    assert draw_rack(stock, "AEKW", 2, FRENCH, Random(1)).startswith("AEKW")
    assert not draw_rack(stock, "KWXZJQ", 2, FRENCH, Random(1)).startswith("KWXZJQ")


def test_a_joker_rack_has_one_blank():
    stock = FRENCH.tiles.full_bag()
    racks = [
        draw_rack(stock, kept, 2, FRENCH_JOKER, Random(n)) for n in range(40) for kept in ("", "?A")
    ]
    assert {rack.count("?") for rack in racks} == {1}
