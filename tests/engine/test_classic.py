"""The classic game, and a worked example of each house rule."""

from dataclasses import replace

import pytest

from kiosk.engine import commands
from kiosk.engine.apply import replay
from kiosk.engine.classic import commands as classic
from kiosk.engine.classic.table import evident_racks, hands, rating, to_move
from kiosk.engine.game import Phase
from kiosk.engine.messages import RefusedError
from kiosk.engine.notation import parse_move, parse_square
from kiosk.engine.rules import BlankSwap, EndRacks, Veto
from kiosk.engine.rulesets import CLASSIC
from kiosk.engine.tiles import TileSet
from tests.support import ClassicTable, Table, slip

# Three tiles a player and none in the bag, so that the first word can go out.
NINE_TILES = replace(
    CLASSIC,
    rack_size=3,
    full_rack_bonus=0,
    tiles=TileSet.parse("K1/3 A2/1 T1/2 E1/1 N1/1 S1/2 L1/3 Q1/10"),
)


def refused(table, command, cause):
    with pytest.raises(RefusedError, match=cause):
        table.do(command)


def test_players_move_in_order_and_the_kiosk_counts_the_bag():
    table = ClassicTable("ABCD")
    table.play("TAFEL H8 H")
    table.do(classic.Exchange(3))
    table.play("SLA M8 V", rack="SLAENRD")
    table.do(classic.Pass())
    assert (table.totals, to_move(table.game)) == ([28, 0, 22, 0], 1)
    assert hands(table.game).bag == 102 - 4 * 7 - 5 - 3
    assert replay(table.history) == table.game


def test_without_a_rack_a_move_must_still_come_from_the_tiles_that_are_left():
    table = ClassicTable()
    for move, cause in {
        "QAQ H8 H": r"write a blank as \(Q\)",
        "(A)(B)(C) H8 H": "that many blanks",
        "TAFELEND H8 H": "only 7 tiles",
        "KAT A1 H": "must cover H8",
    }.items():
        refused(table, classic.PlayWord(parse_move(move)), cause)
    refused(table, classic.PlayWord(parse_move("KAT H8 H"), "KAMELEN"), "lacks T")
    table.play("TAFELEN H8 H")
    assert table.totals == [2 * (2 + 1 + 4 + 1 + 2 * 3 + 1 + 1) + 50, 0]


def test_a_wrong_word_stands_until_it_is_challenged():
    table = ClassicTable(challenge_bonus=5)
    table.play("TAFLE H8 H")
    assert table.totals == [24, 0]
    table.do(classic.Challenge())
    assert (table.totals, table.game.board.letters, to_move(table.game)) == ([0, 0], {}, 2)
    table.play("TAFEL H8 H")
    table.do(classic.Challenge())
    assert (table.totals, to_move(table.game)) == ([0, 33], 1)
    refused(table, classic.Challenge(), "no word to dispute")


def test_a_challenge_waits_for_a_ruling_on_a_word_that_a_free_list_lacks():
    table = ClassicTable(binding=False)
    table.play("TAFLE H8 H")
    refused(table, classic.Challenge(), "TAFLE. Accept or refuse")
    table.do(commands.RuleOnWord("TAFLE", False))
    table.do(classic.Challenge())
    assert table.totals == [0, 0]


def test_without_challenges_a_wrong_word_is_refused_at_once():
    refused(ClassicTable(challenges=False), classic.PlayWord(parse_move("TAFLE H8 H")), "TAFLE")


@pytest.mark.parametrize(
    ("rule", "totals"),
    [
        (EndRacks.STANDARD, [12 + 6 + 12, -6, -12]),
        (EndRacks.DOUBLED, [12 + 2 * 18, 0, 0]),
        (EndRacks.NONE, [12, 0, 0]),
    ],
)
def test_the_end_racks(rule, totals):
    table = ClassicTable("ABC", NINE_TILES, end_racks=rule)
    table.play("KAT H8 H")
    assert table.game.phase is Phase.SETTLING
    refused(table, classic.SettleRacks({2: "SLA", 3: "EN"}), "has 3 tiles left, not 2")
    refused(table, classic.SettleRacks({2: "SLA", 3: "ENK"}), "that many tiles K")
    table.do(classic.SettleRacks({2: "SLA", 3: "ENQ"}))
    table.do(commands.FinishGame())
    assert table.totals == totals


def test_playing_on_after_someone_is_out():
    table = ClassicTable("ABC", NINE_TILES, plays_on=True)
    table.play("KAT H8 H")
    table.play("SLA K8 V")
    refused(table, classic.Exchange(1), "bag is empty")
    table.play("AEN K10 H")
    assert to_move(table.game) == 3
    table.do(classic.Pass())
    table.do(classic.Pass())
    assert evident_racks(table.game) == {3: "Q"}
    before = table.totals
    table.do(classic.SettleRacks({3: "Q"}))
    assert table.totals == [before[0] + 10, before[1], before[2] - 10]


def test_when_everyone_has_passed_twice_each_loses_their_own_tiles():
    table = ClassicTable()
    for _ in range(4):
        table.do(classic.Pass())
    refused(table, classic.Pass(), "Play is over")
    table.do(classic.SettleRacks({1: "AAAEEE?", 2: "QXYEEEE"}))
    assert table.totals == [-6, -30]


@pytest.mark.parametrize(
    ("rule", "mover"), [(BlankSwap.AS_THE_TURN, 1), (BlankSwap.BEFORE_A_MOVE, 2)]
)
def test_swapping_a_blank_for_its_letter(rule, mover):
    table = ClassicTable(blank_swap=rule)
    table.play("(K)AT H8 H")
    refused(table, classic.SwapBlank(parse_square("I8")), "No blank lies on I8")
    table.do(classic.SwapBlank(parse_square("H8")))
    assert (table.totals, to_move(table.game), table.game.stock["?"]) == ([6, 0], mover, 2)
    table.play("TAK H6 V")
    assert sum(table.totals) == 6 + 2 + 1 + 3


@pytest.mark.parametrize(
    ("rule", "too_weak", "enough"),
    [(Veto.MORE, "TAK H8 H", "LAST H8 H"), (Veto.TWICE, "LAST H8 H", "TAFEL H8 H")],
)
def test_the_veto(rule, too_weak, enough):
    table = ClassicTable(veto=rule)
    table.play("KAT H8 H")
    refused(table, classic.VetoWord(parse_move(too_weak)), "A veto needs")
    refused(table, classic.VetoWord(parse_move("TAFLE H8 H")), "Not in the word list")
    table.do(classic.VetoWord(parse_move(enough)))
    assert (table.totals, table.game.board.letters, to_move(table.game)) == ([0, 0], {}, 1)
    refused(table, classic.PlayWord(parse_move("KAT H8 H")), "another word")
    table.play("AF H8 H")
    table.do(classic.VetoWord(parse_move(enough)))
    refused(table, classic.PlayWord(parse_move("KAT H8 H")), "another word")
    table.play("TAK H8 H")
    table.play("TE H8 V")
    refused(table, classic.VetoWord(parse_move("RAK J6 V")), "must use a square")


def test_house_rules_are_off_unless_chosen():
    table = ClassicTable()
    table.play("(K)A(T) H8 H")
    refused(table, classic.SwapBlank(parse_square("H8")), "house rule")
    refused(table, classic.VetoWord(parse_move("TAFEL H8 H")), "house rule")


def test_no_two_blanks_in_one_word_counts_those_on_the_board():
    table = ClassicTable(rules=replace(CLASSIC, one_blank_a_word=True))
    table.play("(K)AT H8 H")
    refused(table, classic.PlayWord(parse_move("(T)AK H6 V")), "two blanks")
    refused(table, classic.PlayWord(parse_move("(S)LA K8 V")), "two blanks")
    table.play("T(E) J8 V")


def test_everything_can_be_taken_back_in_turn():
    table = ClassicTable("ABC", NINE_TILES, challenge_bonus=5)
    steps = [
        classic.Pass(),
        classic.PlayWord(parse_move("TKA H8 H")),
        classic.Challenge(),
        classic.PlayWord(parse_move("TE H8 H")),
        classic.Challenge(),
        commands.EndGame(),
        classic.SettleRacks({1: "SLA", 2: "KAN", 3: "Q"}),
    ]

    def state():
        return table.totals, table.game.board, to_move(table.game), table.game.phase

    states = []
    for step in steps:
        states.append(state())
        table.do(step)
    for earlier in reversed(states):
        table.do(classic.TakeBack())
        assert state() == earlier
    refused(table, classic.TakeBack(), "Nothing to take back")


def test_each_kind_of_game_refuses_the_others_commands():
    refused(ClassicTable(), commands.EnterSlip(1, 1, slip("KAT H8 H")), "kind of game")
    refused(ClassicTable(), commands.EnterPlayer(3), "kind of game")
    refused(Table(), classic.Pass(), "kind of game")
    with pytest.raises(RefusedError, match="two to four"):
        ClassicTable("ABCDE")


def test_the_rating_of_the_summed_score():
    ratings = [str(rating(points)).partition(": ")[2] for points in (599, 600, 700, 800, 801)]
    assert ratings == ["", "good.", "very good.", "very good.", "excellent."]
