"""Slips that have only points, turns that count for nobody, and what the room may know."""

import pytest

from kiosk.engine import commands
from kiosk.engine.apply import replay
from kiosk.engine.corrections import Signature
from kiosk.engine.duplicate.tallies import opened_with_full_rack, tallies
from kiosk.engine.judging import Slip
from kiosk.engine.messages import RefusedError, SecondSlipError, UnlistedWordError
from kiosk.engine.notation import parse_move
from kiosk.engine.standings import doubtful_words, is_provisional, public_standings, standings
from tests.support import Table, slip

BY = Signature("Juror A", "a reason")


def give(table, player, points, number=None):
    turn = table.game.turn_numbered(number) if number else table.turn
    table.do(commands.EnterSlip(turn.id, player, Slip(paper_points=points)))


def totals(table, of=standings):
    return {each.player: each.total for each in of(table.game)}


@pytest.fixture
def table():
    table = Table()
    table.collect("TAFELSK")
    for player, points in {1: 28, 2: 12, 3: 0}.items():
        give(table, player, points)
    return table


def test_points_on_paper_count_in_standings_tops_solos_and_zeros(table):
    table.lay("TAFEL H8 H")
    assert totals(table) == {1: 28, 2: 12, 3: 0}
    honours = [(each.tops, each.solos, each.zeros) for each in tallies(table.game)]
    assert honours == [(1, 1, 0), (0, 0, 0), (0, 0, 1)]
    assert replay(table.history) == table.game


def test_no_word_is_laid_below_a_slip_on_paper(table):
    with pytest.raises(RefusedError, match="scores more than 12"):
        table.lay("KAT H8 H")


def test_a_word_that_comes_later_replaces_the_points_but_not_the_jurys_zero(table):
    assert table.enter(1, "KAT H8 H").points == 12
    with pytest.raises(SecondSlipError):
        table.enter(3, "KAT H8 H")
    with pytest.raises(SecondSlipError):
        give(table, 2, 14)


@pytest.mark.parametrize(
    "wrong", [Slip(paper_points=-1), Slip(paper_points=10_000), Slip("KAT", paper_points=12)]
)
def test_impossible_points_are_refused(table, wrong):
    with pytest.raises(RefusedError):
        table.do(commands.EnterSlip(1, 4, wrong))


def test_points_on_paper_outlast_a_correction_of_the_rack(table):
    table.lay("TAFEL H8 H")
    table.do(commands.CorrectRack(1, "TAFELSR", by=BY))
    assert totals(table) == {1: 28, 2: 12, 3: 0}


def test_a_void_turn_leaves_totals_maximum_and_tallies_and_nobody_waits_for_its_slips(table):
    table.enter(4, "FLAK H8 H")
    table.lay("TAFEL H8 H")
    table.do(commands.EnterPlayer(5))
    table.collect("SNRDOIE")
    for player in range(1, 6):
        give(table, player, 13 if player == 2 else 0)
    table.lay("TAFELS H8 H")
    board = table.game.board
    table.do(commands.VoidTurn(1, by=BY))
    game = table.game
    assert (game.board, game.maximum, standings(game)[0].points) == (board, 13, (0, 13))
    assert (doubtful_words(game), is_provisional(game)) == ([], False)
    assert [(each.tops, each.zeros) for each in tallies(game)][:3] == [(0, 1), (1, 0), (0, 1)]
    assert [each.before for each in game.corrections[-1].changes] == [28, 12]
    table.do(commands.VoidTurn(1, void=False, by=BY))
    assert (table.game.maximum, totals(table)[1]) == (41, 28)


def test_only_a_turn_with_a_word_can_be_void(table):
    with pytest.raises(RefusedError, match="no word laid"):
        table.do(commands.VoidTurn(1, by=BY))


def test_several_commands_are_all_carried_out_or_none(table):
    before = table.game
    entering = commands.EnterSlip(1, 2, slip("KAT H8 H"))
    with pytest.raises(RefusedError):
        table.do(commands.Several((entering, commands.LayWord(1, parse_move("KAT H8 H")))))
    assert table.game is before


def test_the_room_sees_no_slip_above_the_word_laid_until_the_result(table):
    table.lay("TAFEL H8 H")
    give(table, 4, 32)
    shown = public_standings(table.game)
    assert [(each.rank, each.percent) for each in shown[:2]] == [(1, 100), (1, 100)]
    table.do(commands.EndGame())
    assert totals(table, public_standings)[4] == 32


@pytest.mark.parametrize(
    ("points", "rules", "is_won"),
    [
        ([], {}, True),
        ([12], {}, True),
        ([0, 0], {}, False),
        ([12], {"lays_top": True}, False),
        ([84], {"lays_top": True}, True),
    ],
)
def test_vouchers_are_won_when_only_the_word_laid_shows_seven_tiles(points, rules, is_won):
    table = Table(**rules)
    table.collect("TAFELSK")
    for player, each in enumerate(points, 1):
        give(table, player, each)
    table.lay("KAFTELS H8 H")
    assert table.game.maximum == 84
    assert opened_with_full_rack(table.game) is is_won


def test_a_corrected_word_that_the_list_lacks_is_asked_about(table):
    table.lay("TAFEL H8 H")
    with pytest.raises(UnlistedWordError, match="TEFAL"):
        table.do(commands.CorrectWord(1, parse_move("TEFAL H8 H"), by=BY))


def test_a_rack_and_its_word_are_corrected_together(table):
    table.lay("TAFEL H8 H")
    with pytest.raises(RefusedError, match="cannot come from that rack"):
        table.do(commands.CorrectRack(1, "RAKNOIE", by=BY))
    with pytest.raises(UnlistedWordError):
        table.do(commands.CorrectRack(1, "RAKNOIE", move=parse_move("KRA H8 H"), by=BY))
    table.do(commands.CorrectRack(1, "RAKNOIE", move=parse_move("RAK H8 H"), by=BY))
    assert (table.turn.rack, table.game.words_laid) == ("RAKNOIE", {"RAK"})
    assert replay(table.history) == table.game
