"""What a search promises, through the compiled core and the reference alike."""

import pickle
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kiosk.engine.board import Board, Direction, Layout, Square
from kiosk.engine.lexicon import Lexicon
from kiosk.engine.messages import IllegalMoveError
from kiosk.engine.moves import Move, place
from kiosk.engine.rulesets import DUPLICATE
from kiosk.engine.search import Search, why_not_compiled
from kiosk.engine.tiles import TileSet
from tests.support import LEXICON, board_with

SMALL = replace(
    DUPLICATE,
    layout=Layout(("W3 . L2 . W5", ". L3 . W2 .", "L4 . W2 . .", ". . . L5 .", "W4 . L2 . .")),
    tiles=TileSet.parse("A9/1 B9/3 C9/7 ?2/0"),
    rack_size=3,
)
words = st.sets(st.text("ABC", min_size=2, max_size=5), max_size=14)


@pytest.fixture(params=["core", "reference"])
def search_of(request):
    if request.param == "reference":
        return lambda lexicon, rules=DUPLICATE: Search(lexicon, rules, None)
    if reason := why_not_compiled(DUPLICATE):
        pytest.skip(str(reason))
    return lambda lexicon, rules=DUPLICATE: Search.of(lexicon, rules)


def texts(found):
    return [str(each.move) for each in found]


def every_move_by_trying(board, rack, word_list):
    """Each word on each square with each choice of blanks, keyed by the tiles laid."""
    found = {}
    for word, row, column in product(word_list, range(5), range(5)):
        spellings = {"".join(each) for each in product(*((c, c.lower()) for c in word))}
        for spelling, direction in product(spellings, Direction if board.letters else "H"):
            with suppress(IllegalMoveError):
                move = Move(spelling, Square(row, column), Direction(direction))
                placement = place(move, board, rack, SMALL)
                if word_list.issuperset(placement.words):
                    found[frozenset(placement.new_letters().items())] = placement.score
    return found


@settings(max_examples=50)
@given(
    words, st.text("ABC?", min_size=1, max_size=3), st.text("........ABc", min_size=25, max_size=25)
)
def test_the_reference_finds_exactly_what_trying_everything_finds(word_list, rack, cells):
    board = Board(tuple(cells[start : start + 5] for start in range(0, 25, 5)))
    found = list(Search(Lexicon.of(word_list), SMALL, None).moves(board, rack))
    by_tiles = {
        frozenset(place(move, board, rack, SMALL).new_letters().items()): score
        for move, score in found
    }
    assert len(by_tiles) == len(found)
    assert by_tiles == every_move_by_trying(board, rack, word_list)


def test_all_tied_tops_are_kept_in_reading_order(search_of):
    assert texts(search_of(LEXICON).tops(board_with(), "KAT")) == [
        f"{word} {column}8 H" for column in "FGH" for word in ("KAT", "TAK")
    ]


@pytest.mark.parametrize("rack", ["", "Q"])
def test_a_position_without_a_move(search_of, rack):
    search, board = search_of(LEXICON), board_with("KAT H8 H")
    moves = search.moves(board, rack)
    assert search.tops(board, rack) == moves.tops() == list(moves) == []
    assert (len(moves), moves.top_score, moves.score_sum, moves.scores()) == (0, 0, 0, {})


def test_a_word_of_seven_tiles_may_not_end_just_before_a_tile(search_of):
    search = search_of(Lexicon.of(["TAFELEN", "TS", "NS"]))
    assert "TAFELEN A8 H" in texts(search.moves(board_with("S G9 H"), "TAFELEN"))
    assert "TAFELEN A8 H" not in texts(search.moves(board_with("S G9 H", "S H8 H"), "TAFELEN"))


def test_moves_are_selected_by_score_also_after_pickling(search_of):
    moves = pickle.loads(pickle.dumps(search_of(LEXICON).moves(board_with(), "TAFEL")))
    assert list(moves.scores().items()) == [(28, 1), (26, 1), (22, 3), (10, 2), (6, 2)]
    assert texts(moves.scoring(10)) == ["AF G8 H", "AF H8 H"]
    assert [found.score for found in moves.scoring(7, 26)] == [26, 22, 22, 22, 10, 10]
    assert moves.scoring(11) == moves.scoring(99) == moves.scoring(26, 7) == []
    assert list(moves) == moves.scoring(0, 99)
    assert (len(moves), moves.top_score, moves.score_sum) == (9, 28, 152)


def test_rulings_count_for_the_word_and_for_crossing_words(search_of):
    search, board = search_of(Lexicon.of(["KAT", "KATS", "SLA"])), board_with("KAT H8 H")
    assert texts(search.tops(board, "SLA")) == ["SLA K8 V"]
    assert texts(search.with_rulings({"SLA": False}).tops(board, "SLA")) == ["KATS H8 H"]
    assert "SLA K8 V" not in texts(search.with_rulings({"KATS": False}).moves(board, "SLA"))
    assert "SLA G8 V" in texts(search.with_rulings({"SKAT": True}).moves(board, "SLA"))
    assert "LAS K6 V" in texts(search.with_rulings({"LAS": True}).moves(board, "SLA"))


def test_rulings_leave_the_search_as_it_was_and_may_agree_with_the_list(search_of):
    search, board = search_of(LEXICON), board_with()
    before = list(search.moves(board, "KAT"))
    again = search.with_rulings({"KAT": False}).with_rulings({"TAK": True, "AKT": False})
    assert list(again.moves(board, "KAT")) == list(search.moves(board, "KAT")) == before


def test_a_tile_with_two_letters_lays_the_words_that_have_them(search_of):
    rules = replace(DUPLICATE, tiles=TileSet.parse("I4/1 J2/4 Ĳ2/4 S4/2 W2/5 ?2/0"))
    search = search_of(Lexicon.of(["IJ", "IJS", "WIJS"]), rules)

    def words_from(rack, rulings):
        return {found.move.word for found in search.with_rulings(rulings).moves(board_with(), rack)}

    assert words_from("IJĲS", {}) == {"IJ", "IJS", "ĲS"}
    assert words_from("WS?", {}) == {"ĳS", "WĳS"}
    assert words_from("IJĲSW", {"ĲS": False, "WIJS": False, "WIJ": True}) == {"IJ", "WIJ", "WĲ"}


@pytest.mark.parametrize(
    ("rows", "rack"),
    [
        (["." * 15] * 14, "KAT"),
        (["." * 14, "." * 16] + ["." * 15] * 13, "KAT"),
        *((["." * 15] * 14 + [mark * 15], "KAT") for mark in "?É \0\ud800"),
        *((["." * 15] * 15, rack) for rack in ("kat", "KA.", "KÉ", "A" * 8)),
    ],
    ids=range(11),
)
def test_a_position_that_is_not_of_the_rule_set_is_refused(search_of, rows, rack):
    search = search_of(LEXICON)
    for find in (search.tops, search.moves):
        with pytest.raises(ValueError, match="not of this rule set"):
            find(Board(tuple(rows)), rack)


def test_threads_may_share_a_search(search_of):
    search, board = search_of(LEXICON), board_with("TAFEL H8 H")
    racks = ["KAT??", "LAST?", "RAKEN", "TS"] * 10
    with ThreadPoolExecutor(4) as threads:
        together = list(threads.map(lambda rack: list(search.moves(board, rack)), racks))
    assert together == [list(search.moves(board, rack)) for rack in racks]
