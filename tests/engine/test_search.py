from contextlib import suppress
from dataclasses import replace
from itertools import product

from hypothesis import given, settings
from hypothesis import strategies as st

from kiosk.engine.board import Board, Direction, Layout, Square
from kiosk.engine.lexicon import Lexicon
from kiosk.engine.messages import IllegalMoveError
from kiosk.engine.moves import Move, place
from kiosk.engine.rulesets import DUPLICATE
from kiosk.engine.search import Search, find_moves
from kiosk.engine.tiles import TileSet
from tests.support import LEXICON, board_with

SMALL = replace(
    DUPLICATE,
    layout=Layout(("W3 . L2 . W5", ". L3 . W2 .", "L4 . W2 . .", ". . . L5 .", "W4 . L2 . .")),
    tiles=TileSet.parse("A9/1 B9/3 C9/7 ?2/0"),
    rack_size=3,
)
words = st.sets(st.text("ABC", min_size=2, max_size=5), max_size=14)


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


@settings(max_examples=80)
@given(
    words, st.text("ABC?", min_size=1, max_size=3), st.text("........ABc", min_size=25, max_size=25)
)
def test_the_search_finds_exactly_what_trying_everything_finds(word_list, rack, cells):
    board = Board(tuple(cells[start : start + 5] for start in range(0, 25, 5)))
    found = list(find_moves(board, rack, SMALL, Lexicon.of(word_list)))
    by_tiles = {
        frozenset(place(move, board, rack, SMALL).new_letters().items()): score
        for move, score in found
    }
    assert len(by_tiles) == len(found)
    assert by_tiles == every_move_by_trying(board, rack, word_list)


@given(words, st.text("ABCÉ", max_size=5))
def test_a_lexicon_holds_just_its_words(word_list, word):
    lexicon = Lexicon.of(word_list)
    assert (word in lexicon) == (word in word_list)
    assert len(lexicon) == len(word_list)
    assert all(each in lexicon and lexicon.root.follow(each).is_word for each in word_list)


def test_all_tied_tops_are_kept():
    tops = Search.of(LEXICON, DUPLICATE).tops(board_with(), "KAT")
    assert {str(top.move) for top in tops} == {
        f"{word} {column}8 H" for word in ("KAT", "TAK") for column in "FGH"
    }


def test_a_word_of_seven_tiles_may_not_end_just_before_a_tile():
    lexicon = Lexicon.of(["TAFELEN", "TS"])
    board = board_with("SS H8 V")
    assert "TAFELEN A8 H" not in {
        str(found.move) for found in find_moves(board, "TAFELEN", DUPLICATE, lexicon)
    }
