from collections import Counter
from dataclasses import replace

import pytest

from kiosk.engine.board import Layout, Premium
from kiosk.engine.messages import IllegalMoveError
from kiosk.engine.moves import place
from kiosk.engine.notation import parse_move
from kiosk.engine.rulesets import DUPLICATE, RULE_SETS, STANDARD_LAYOUT
from tests.support import board_with


def placed(move, rack, *lying):
    return place(parse_move(move), board_with(*lying), rack, DUPLICATE)


def test_the_standard_board_has_the_known_premiums_and_is_symmetric():
    premiums = STANDARD_LAYOUT.premiums
    assert Counter(premiums.values()) == {
        Premium(): 164,
        Premium(word=3): 8,
        Premium(word=2): 17,
        Premium(letter=3): 12,
        Premium(letter=2): 24,
    }
    for (row, column), premium in premiums.items():
        assert premiums[column, row] == premiums[14 - row, column] == premium


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_each_set_has_its_number_of_tiles(rules):
    assert rules.tiles.full_bag().total() == (100 if rules.name == "classic-english" else 102)


@pytest.mark.parametrize(
    ("move", "rack", "lying", "score", "words"),
    [
        ("TAFEL H8 H", "TAFELSX", [], (2 + 1 + 4 + 1 + 3 * 2) * 2, ["TAFEL"]),
        ("TAFEL H8 V", "TAFELSX", [], 28, ["TAFEL"]),
        ("TAFELEN H8 H", "TAFELEN", [], (14 + 1 + 1) * 2 + 50, ["TAFELEN"]),
        ("TAFELS H8 H", "S", ["TAFEL H8 H"], 13, ["TAFELS"]),
        ("SLA M8 V", "SLA", ["TAFEL H8 H"], 13 + (2 + 3 * 2 + 1), ["SLA", "TAFELS"]),
        ("EN I9 H", "EN", ["TAFEL H8 H"], 3 + 3 + 5, ["EN", "AE", "FN"]),
        ("TAFELEND E5 H", "TAFLEND", ["EEND H5 V"], 15 * 4 + 50, ["TAFELEND"]),
        ("TAFELEND A1 H", "TAFLEND", ["EN D1 V"], 15 * 9 + 50, ["TAFELEND"]),
        ("TAFELS H8 H", "S", ["TA(F)EL H8 H"], 9, ["TAFELS"]),
    ],
)
def test_scores(move, rack, lying, score, words):
    placement = placed(move, rack, *lying)
    assert (placement.score, list(placement.words)) == (score, words)


def test_an_unmarked_blank_goes_where_it_costs_least():
    assert placed("LEPEL H8 H", "LEPE?XX").move.word == "lEPEL"
    assert placed("LEPEL D8 H", "LEPE?XX").move.word == "LEPEl"


def test_a_marked_blank_stays_where_it_was_marked():
    assert placed("LEPE(L) H8 H", "LEPE?XX").score == 16
    assert placed("(L)EPEL H8 H", "LEPE?XX").score == 22


def test_a_blank_is_not_spent_on_a_letter_that_the_rack_has():
    assert placed("TAFEL H8 H", "TAFEL??").move.word == "TAFEL"


def test_board_size_and_premiums_are_data():
    rules = replace(DUPLICATE, layout=Layout((". . .", "L5 W4 .", ". . .")))
    assert place(parse_move("KAT A2 H"), board_with(size=3), "KAT", rules).score == (15 + 3) * 4


@pytest.mark.parametrize(
    ("move", "rack", "reason"),
    [
        ("S M8 H", "S", "at least two letters"),
        ("SLA P3 H", "SLA", "P3 is not on the board"),
        ("SLA N8 H", "SLA", "runs off the board"),
        ("SLA H7 V", "SLA", "H8 holds the T, not the L"),
        ("TAFEL H8 H", "TAFEL", "no tile is added"),
        ("SLA M8 H", "SLA", "tile on L8 joins it"),
        ("SLA E8 H", "SLA", "tile on H8 joins it"),
        ("SLA A1 H", "SLA", "touches no tile"),
        ("SLA M8 V", "SXX", "lacks A, L."),
        ("SLA M8 V", "S?X", "too few blanks"),
        ("S(L)A M8 V", "SLA", "More blanks are marked"),
        ("S(L)A M8 V", "SL?", "lacks A."),
    ],
)
def test_each_illegal_move_has_its_own_reason(move, rack, reason):
    with pytest.raises(IllegalMoveError, match=reason):
        placed(move, rack, "TAFEL H8 H")


def test_the_first_word_covers_the_centre():
    with pytest.raises(IllegalMoveError, match="must cover H8"):
        placed("TAFEL C8 H", "TAFEL")
