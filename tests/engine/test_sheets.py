"""A checked score sheet, and a total that stands for unknown turns."""

import pytest

from kiosk.club.score_sheets import is_counted_on_wrongly
from kiosk.engine import commands
from kiosk.engine.apply import replay
from kiosk.engine.commands import CheckSheet, SheetLine
from kiosk.engine.corrections import PointsChange, Signature
from kiosk.engine.duplicate.presence import Presence, presence
from kiosk.engine.duplicate.tallies import Tally, tallies
from kiosk.engine.judging import Slip
from kiosk.engine.messages import RefusedError
from kiosk.engine.standings import is_provisional, standings
from kiosk.hall.views.wall.reports import reports
from kiosk.settings import Settings
from tests.support import Table, slip

CHAIR = "Simulated chair"
SIGNED = Signature(CHAIR, "")


def finished(binding=True):
    """Player 1 has 28 and 22 points on paper, and player 2 has KAT and no second slip."""
    table = Table(binding=binding, turn_limit=2)
    table.collect("TAFELSK")
    table.do(commands.EnterSlip(1, 1, Slip(paper_points=28)))
    table.enter(2, "KAT H8 H")
    table.lay("TAFEL H8 H")
    table.collect("SLAENRD")
    table.do(commands.EnterSlip(2, 1, Slip(paper_points=22)))
    table.lay("SLA M8 V")
    table.do(commands.MoveOn())
    table.do(commands.FinishGame())
    return table


def check(table, player, *lines, **fields):
    table.do(
        CheckSheet(player, by=SIGNED, lines=tuple(SheetLine(*each) for each in lines), **fields)
    )
    assert replay(table.history) == table.game
    standing = next(each for each in standings(table.game) if each.player == player)
    return standing.points, standing.total


def read_out(table):
    return [(str(each.cause), *each.changes) for each in table.game.after_check]


def test_a_sheet_that_agrees_is_ticked_and_changes_nothing():
    table = finished()
    assert check(table, 1, total=50) == ((28, 22), 50)
    assert (list(table.game.checked_sheets), table.game.corrections) == ([1], ())


def test_filling_in_what_was_not_known_is_no_correction():
    table = finished()
    check(table, 1, (1, slip("TAFEL H8 H")))
    check(table, 2, (2, slip("SLA M8 V")))
    assert check(table, 7, (1, slip("KAT H8 H")), (2, Slip(paper_points=4)))[1] == 16
    assert table.game.corrections == ()


def test_a_slip_that_is_added_on_its_own_page_is_not_read_out_either():
    table = finished()
    table.do(commands.EnterSlip(2, 2, slip("SLA M8 V"), by=Signature(CHAIR, "Found it")))
    assert (len(table.game.corrections), read_out(table)) == (1, [])


@pytest.mark.parametrize(
    ("player", "written", "points", "reason"),
    [
        (1, slip("KAT H8 H"), 12, "Wrong sum"),
        (1, Slip(paper_points=26), 26, "Wrong sum"),
        (1, slip("TAFEL A1 H"), 0, "Wrong square"),
        (2, slip("KAT H9 H"), 0, "Wrong square"),
        (1, slip("KTA H8 H"), 0, "Word not allowed"),
        (1, slip("RAK H8 H"), 0, "Word cannot be laid"),
        (2, slip("KAT H8 H", late=True), 0, "Handed in late"),
    ],
)
def test_the_kiosk_words_the_usual_reasons(player, written, points, reason):
    table = finished()
    check(table, player, (1, written))
    assert read_out(table) == [(reason, PointsChange(1, player, {1: 28, 2: 12}[player], points))]


def test_any_other_reason_is_asked_for_and_nothing_changes_until_then():
    table = finished()
    lines = [(2, slip("SLA M8 V")), (1, slip("TAFEL H8 H"))]
    with pytest.raises(RefusedError, match="why the points of turn 1 change"):
        check(table, 2, *lines)
    assert table.game == finished().game
    check(table, 2, lines[0], (*lines[1], "Another player's slip"))
    assert [each.by for each in table.game.after_check] == [
        Signature(CHAIR, "Another player's slip")
    ]


def test_a_word_that_the_list_lacks_is_ruled_on_with_the_sheet():
    table, line = finished(binding=False), (1, slip("FATEL H8 H"))
    with pytest.raises(RefusedError, match="Accept or refuse these first: FATEL"):
        check(table, 1, line)
    assert check(table, 1, line, rulings={"FATEL": True}) == ((28, 22), 50)
    assert read_out(table) == []


@pytest.mark.parametrize("total", [40, None])
def test_a_sheet_of_which_nothing_is_known_is_not_ticked_as_zero(total):
    with pytest.raises(RefusedError, match="No line of this sheet is known"):
        check(finished(), 3, total=total)


def test_the_wall_names_no_solo_in_a_turn_that_is_unknown_for_someone():
    table = finished()
    assert reports(table.game, Settings())[-1].solo == 1
    check(table, 3, total=40, total_stands=True)
    assert reports(table.game, Settings())[-1].solo is None


def test_a_correction_after_the_check_does_not_make_the_players_sum_wrong():
    table = finished()
    check(table, 1, total=50)
    check(table, 2, total=13)
    table.do(commands.AwardPoints(2, 1, 0, by=Signature(CHAIR, "Copied")))
    assert [is_counted_on_wrongly(table.game, player) for player in (1, 2)] == [False, True]


def test_a_sheet_needs_a_name_and_a_finished_game():
    with pytest.raises(RefusedError, match="Give your name"):
        finished().do(CheckSheet(1, by=Signature(" ", "")))
    with pytest.raises(RefusedError, match="Finish the game"):
        Table().do(CheckSheet(1, by=SIGNED))


def test_a_total_stands_for_unknown_turns_which_are_never_zero():
    table = finished()
    assert check(table, 3, total=40, total_stands=True) == ((None, None), 40)
    assert presence(table.game, 3) == Presence(2, 50)
    check(table, 2, (2, slip("")))
    assert not is_provisional(table.game)
    # Player 1 may have had both solos, but player 3 may have scored as much.
    assert tallies(table.game) == (
        Tally(1, None, 2, None, 0, 0),
        Tally(2, None, 0, 0, 0, 1),
        Tally(3, None, None, None, None, None),
    )


def test_the_total_holds_until_the_last_turn_is_filled_in():
    table = finished()
    check(table, 3, total=40, total_stands=True)
    assert check(table, 3, (1, Slip(paper_points=28))) == ((28, None), 40)
    assert read_out(table) == []
    assert check(table, 3, (1, Slip(paper_points=26))) == ((26, None), 38)
    assert check(table, 3, (2, Slip(paper_points=22))) == ((26, 22), 48)
    assert read_out(table) == [
        ("Wrong sum", PointsChange(1, 3, 28, 26)),
        ("Counted on wrongly", PointsChange(None, 3, 38, 48)),
    ]


@pytest.mark.parametrize(("player", "total"), [(1, 60), (2, 11)])
def test_a_total_cannot_contradict_the_known_turns(player, total):
    with pytest.raises(RefusedError, match="The turns add up to"):
        check(finished(), player, total=total, total_stands=True)


@pytest.mark.parametrize("annul", [commands.VoidTurn, commands.CancelTurn])
def test_an_unknown_turn_cannot_be_taken_out_of_a_total(annul):
    table = finished()
    check(table, 3, total=40, total_stands=True)
    with pytest.raises(RefusedError, match="Player 3 has only a total"):
        table.do(annul(2, by=Signature(CHAIR, "Misjudged")))


def test_points_on_paper_that_may_be_a_scrabble_are_not_counted_as_none():
    table = finished()
    check(table, 1, (1, Slip(paper_points=78)))
    assert [each.full_racks for each in tallies(table.game)] == [None, 0]
