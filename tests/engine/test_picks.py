from itertools import product

import pytest

from kiosk.engine import commands
from kiosk.engine.analysis.picks import best_moves, is_whole_claim, picks
from kiosk.engine.analysis.written_moves import WrittenMoves
from kiosk.engine.board import Direction, Square
from kiosk.engine.judging import Outcome, Slip, judge
from kiosk.engine.search import Search
from kiosk.engine.vocabulary import WordStatus
from tests.support import LEXICON, WORDS, Table


def legal(table):
    turn = table.turn
    found = Search.of(LEXICON, table.game.rules).moves(turn.board, turn.rack)
    return WrittenMoves.of(found, turn.board)


def offered(table, points, letters=""):
    return [(str(move), seen) for move, seen in picks(table.turn, legal(table), points, letters, 9)]


@pytest.mark.parametrize("laid", [[], [("TAFELSK", "TAFEL H8 H"), ("SLAENRD", "EN K8 V")]])
def test_every_valid_way_to_write_a_slip_is_listed_under_its_points(laid):
    table = Table()
    for rack, move in laid:
        table.play(rack, move)
    table.collect("TE?SKAR")
    turn, moves = table.turn, legal(table)

    def status(word):
        return WordStatus.GOOD if word in LEXICON else WordStatus.UNLISTED

    valid = set()
    for word, row, column, direction in product(WORDS, range(15), range(15), Direction):
        slip = Slip(word, Square(row, column), direction)
        verdict = judge(slip, turn.board, turn.rack, table.game.rules, status)
        if verdict.outcome is Outcome.VALID:
            valid.add(slip.move)
            assert slip.move in moves.starting_with(word[0], verdict.points)
    assert set(moves.starting_with("")) == valid


def test_moves_already_seen_come_first_also_those_that_score_nothing():
    table = Table()
    table.collect("TAFELSK")
    for player, text in enumerate(["TAK H8 V", "KAT A1 H", "TAK H8 V"], 1):
        table.enter(player, text, claimed=12)
    assert offered(table, 12)[:3] == [("TAK H8 V", 2), ("KAT A1 H", 1), ("KAT H6 V", 0)]
    assert offered(table, None) == [("TAK H8 V", 2), ("KAT A1 H", 1)]
    assert offered(table, 99, "T") == []
    assert offered(table, 99, "TA")[0] == ("TAK H8 V", 2)


def test_the_best_moves_leave_out_refused_words_and_mirrored_openings():
    table = Table()
    table.collect("TAFELSK")
    table.do(commands.RuleOnWord("TAFELS", False))
    best = best_moves(table.game, table.turn, legal(table), 3)
    assert [(str(each.move), each.score) for each in best] == [
        ("FLETS D8 H", 32),
        ("FLETS H8 H", 28),
        ("TAFEL H8 H", 28),
    ]


def test_a_claim_is_whole_only_if_no_longer_one_is_likely():
    moves = WrittenMoves("", {243: ""})
    assert [is_whole_claim(points, moves) for points in (7, 19, 24, 25)] == [False] * 3 + [True]
