from collections import Counter
from dataclasses import replace

import pytest

from kiosk.engine.analysis import openness
from kiosk.engine.analysis.openness import Openness, blocking, play_out, suggest
from kiosk.engine.drawing import check_rack
from kiosk.engine.lexicon import Lexicon
from kiosk.engine.moves import place
from kiosk.engine.notation import parse_move
from kiosk.engine.rulesets import DUPLICATE, FRENCH
from kiosk.engine.search import Search
from kiosk.engine.tiles import TileSet
from tests.support import LEXICON, Table, board_with


class Watched(Search):
    """Notes what it is asked."""

    def __init__(self, rules):
        super().__init__(LEXICON, rules, None)
        self.asked = []

    def tops(self, board, rack):
        self.asked.append((board, rack))
        return super().tops(board, rack)


def game_with(rack, rules=DUPLICATE, **changes):
    table = Table(rules, **changes)
    table.collect(rack)
    return table.game


def test_the_figures():
    figures = Openness((0, 24, 25, 71))
    assert (figures.mean_top, figures.dead_risk) == (30, 0.5)


def test_a_seed_repeats_and_another_seed_differs():
    game, search = game_with("TAFELSK"), Search.of(LEXICON, DUPLICATE)
    first, again, other = (
        play_out(game, parse_move("TAFEL H8 H"), search, seed, racks=30) for seed in (1, 1, 2)
    )
    assert first == again != other


def test_racks_are_fair_and_come_from_the_bag_that_the_word_leaves():
    game = game_with("TAF?LSK", tiles=TileSet.parse("T1/1 A1/1 F1/1 E1/1 L1/1 S6/1 K6/1 O2/1 ?1/0"))
    search = Watched(game.rules)
    play_out(game, parse_move("TAFEL H8 H"), search, racks=40)
    # The blank was swapped for the last E, and is back in the bag.
    stock = Counter("SSSSSSKKKKKKOO?")
    for board, rack in search.asked:
        assert board == board_with("TAFEL H8 H")
        check_rack(rack, stock, 2, game.rules)
    assert {tile for _board, rack in search.asked for tile in rack} == set(stock)


def test_tiles_that_stay_on_the_rack_are_in_every_rack():
    search = Watched(FRENCH)
    play_out(game_with("TAFELSU", FRENCH), parse_move("TAFEL H8 H"), search, racks=10)
    assert sum(rack.startswith("SU") for _board, rack in search.asked) >= 8  # Some go back unfair.


def test_equal_words_of_the_same_tiles_meet_the_same_racks():
    game, searches = game_with("KATELSR"), [Watched(DUPLICATE), Watched(DUPLICATE)]
    for move, search in zip(["KAT H8 H", "TAK F8 H"], searches, strict=True):
        play_out(game, parse_move(move), search)
    first, second = ([rack for _board, rack in search.asked] for search in searches)
    assert first == second
    assert len(set(first)) == openness.RACKS_WITHOUT_CORE


def test_no_figures_when_no_turn_follows():
    game = game_with("TAFELSK", turn_limit=1)
    assert play_out(game, parse_move("TAFEL H8 H"), Watched(DUPLICATE)) is None


def test_a_word_that_nothing_can_join_blocks_and_is_not_suggested():
    rules = replace(DUPLICATE, tiles=TileSet.parse("Q1/9 X1/9 U1/1 A30/9 S30/9"))
    search = Search.of(Lexicon.of(["QX", "ASA", "SAS", "ASS"]), rules)
    game = game_with("QXUAASS", rules)
    equals = [
        place(parse_move(move), game.board, "QXUAASS", rules) for move in ("QX H8 H", "SAS H8 H")
    ]
    figures = {each.move: play_out(game, each.move, search, racks=40) for each in equals}
    dead, alive = figures.values()
    assert (dead.mean_top, dead.dead_risk, alive.dead_risk) == (0, 1, 0)
    assert blocking(figures) == {equals[0].move}
    assert suggest(equals, figures) == equals[1]


SHORT, OTHER_SHORT, LONG = (
    place(parse_move(move), board_with(), "KATFELS", DUPLICATE)
    for move in ("KAT H8 H", "TAK H8 H", "TAFEL H8 H")
)


@pytest.mark.parametrize(
    ("short", "long", "suggested"),
    [
        ([46] * 100, [50] * 100, SHORT),
        ([44] * 100, [50] * 100, LONG),
        ([10] * 4 + [60] * 96, [50] * 100, SHORT),
        ([10] * 10 + [70] * 90, [50] * 100, LONG),
        ([50] * 100, [10] * 10 + [70] * 90, SHORT),
        ([10] + [50] * 9, [50] * 10, SHORT),
        ([40] * 10, [40] * 9 + [140], SHORT),
    ],
    ids=["a bit less", "poorer", "some risk", "risky", "rich but risky", "bad luck", "good luck"],
)
def test_fewest_tiles_unless_that_clearly_blocks(short, long, suggested):
    figures = {SHORT.move: Openness(tuple(short)), LONG.move: Openness(tuple(long))}
    assert suggest([LONG, SHORT], figures) == suggest([SHORT, LONG], figures) == suggested


def test_of_as_many_tiles_the_most_open_is_suggested():
    figures = {SHORT.move: Openness((48, 48)), OTHER_SHORT.move: Openness((50, 50))}
    assert suggest([SHORT, OTHER_SHORT], figures) == OTHER_SHORT


def test_until_every_word_has_figures_the_first_with_fewest_tiles_is_suggested():
    some = {SHORT.move: Openness((0, 0)), LONG.move: Openness((50, 50))}
    for figures in ({}, some, some | {OTHER_SHORT.move: None}):
        assert suggest([LONG, SHORT, OTHER_SHORT], figures) == SHORT
    assert blocking({SHORT.move: None}) == set()
