from dataclasses import replace

import pytest

from kiosk.engine import commands, events
from kiosk.engine.board import Axis, Square
from kiosk.engine.corrections import PointsChange, Signature
from kiosk.engine.duplicate.questions import Question, questions
from kiosk.engine.duplicate.tallies import Tally
from kiosk.engine.game import Absence, Phase, PinnedList
from kiosk.engine.judging import Outcome, Slip, parse_slip
from kiosk.engine.messages import RefusedError
from kiosk.engine.notation import format_move, parse_move
from kiosk.engine.standings import all_slips_in, is_provisional, missing_slips
from kiosk.engine.vocabulary import WordStatus
from tests.support import Table, slip

BY = Signature("Juror A", "a reason")


@pytest.fixture
def table():
    """TAFEL, and then SLA down from its end."""
    table = Table()
    table.collect("TAFELSK")
    table.enter(1, "TAFEL H8 H")
    table.enter(2, "KAT H8 H")
    table.lay("TAFEL H8 H")
    table.collect("SLAENRD")
    table.enter(1, "SLA M8 V")
    table.enter(2, "EN K8 V")
    return table


def finish(table):
    table.lay("SLA M8 V")
    table.do(commands.EndGame())
    table.do(commands.FinishGame())


def test_a_corrected_rack_judges_its_slips_again_and_must_still_give_the_word_laid(table):
    table.do(commands.CorrectRack(1, "TAFELSM", by=BY))
    assert table.game.corrections[-1].changes == (PointsChange(1, 2, 12, 0),)
    with pytest.raises(RefusedError, match="cannot come from that rack"):
        table.do(commands.CorrectRack(1, "TAMELSK", by=BY))
    with pytest.raises(RefusedError, match="is over"):
        table.do(commands.CorrectRack(1, "TAFELSK", restart=True, by=BY))
    with pytest.raises(RefusedError, match="bag holds 1"):
        table.do(commands.CorrectRack(2, "QQAENRD", by=BY))


@pytest.mark.parametrize(("restart", "phase"), [(True, Phase.RACK), (False, Phase.COLLECTING)])
def test_the_rack_in_play_is_corrected_with_or_without_a_new_start(table, restart, phase):
    table.do(commands.CorrectRack(2, "MLAENRD", restart, by=BY))
    assert (table.game.phase, table.turn.number) == (phase, 2)
    assert table.turn.verdicts[1].outcome is Outcome.ZERO


def test_a_corrected_word_changes_later_slips_and_looks_up_their_new_words(table):
    table.do(commands.CorrectWord(1, parse_move("TAFEL G8 H"), by=BY))
    assert table.game.corrections[-1].changes == (
        PointsChange(2, 1, 22, 0),
        PointsChange(2, 2, 2, 0),
    )
    table.enter(3, "SLA L8 V")
    table.do(commands.CorrectWord(1, parse_move("TAFEL H8 H"), by=BY))
    assert [verdict.points for verdict in table.turn.verdicts.values()] == [22, 2, 0]


@pytest.mark.parametrize(
    ("repair", "cause"),
    [
        (commands.CancelTurn(1), "first word must cover"),
        (commands.CorrectWord(1, parse_move("KAT H8 H")), "touches no tile"),
        (commands.CorrectWord(1, parse_move("FLETS H8 H")), "FLETSS"),
    ],
)
def test_a_repair_that_a_later_word_cannot_bear_is_refused_with_the_way_out(table, repair, cause):
    table.lay("SLA M8 V")
    with pytest.raises(RefusedError, match=f"turn 2 impossible.*{cause}.*Cancel the later turns"):
        table.do(repair)


def test_a_corrected_word_cannot_use_a_tile_that_a_later_rack_needs():
    table = Table()
    table.play("TAXELSK", "TAK H8 H")
    table.collect("XLAENRD")
    with pytest.raises(RefusedError, match=r"turn 2 impossible.*bag holds 0"):
        table.do(commands.CorrectWord(1, parse_move("TAX H8 H"), accepts_unlisted=True))


def test_a_cancelled_turn_gives_its_tiles_back_and_a_word_makes_it_count_again(table):
    table.lay("SLA M8 V")
    laid = table.game
    table.do(commands.CancelTurn(2, by=BY))
    assert (table.game.phase, table.game.maximum, len(table.game.board.letters)) == ("ready", 28, 5)
    table.do(commands.CorrectWord(2, parse_move("SLA M8 V"), by=BY))
    assert table.game.turns == laid.turns


def test_points_by_hand_stand_through_rulings_and_repairs_until_the_slip_is_entered_again(table):
    table.do(commands.AwardPoints(1, 2, 30, by=BY))
    table.do(commands.RuleOnWord("KAT", False))
    table.do(commands.CorrectRack(1, "TAFELSM"))
    assert table.game.turns[0].points == {1: 28, 2: 30}
    table.do(commands.EnterSlip(1, 2, slip("KAT H8 H"), replace=True))
    assert table.game.turns[0].points == {1: 28, 2: 0}
    for command in (commands.AwardPoints(1, 9, 30), commands.AwardPoints(1, 2, -1)):
        with pytest.raises(RefusedError):
            table.do(command)


def test_an_absent_player_owes_no_slip_and_a_later_mark_goes_first(table):
    table.do(commands.EnterPlayer(3))
    assert not all_slips_in(table.game, table.turn)
    table.do(commands.MarkAbsence(3, Absence(1, None)))
    assert all_slips_in(table.game, table.turn)
    table.lay("SLA M8 V")
    assert not is_provisional(table.game)
    table.do(commands.MarkAbsence(3, Absence(2, 2, absent=False)))
    assert [missing_slips(table.game, turn) for turn in table.game.turns] == [[], [3]]
    with pytest.raises(RefusedError, match="no such turns"):
        table.do(commands.MarkAbsence(3, Absence(4, 2)))


def test_a_question_is_answered_by_the_list_or_waits_for_the_jury(table):
    for player, text in ((3, "KAT A1 H"), (4, "KATS A1 H"), (5, ""), (6, "K-AT A1 H")):
        table.enter(player, text, asks=True)
    assert [each.is_good for each in questions(table.game, table.turn)] == [True, None, False]
    table.do(commands.RuleOnWord("KATS", True))
    assert Question(4, "KATS", True) in questions(table.game, table.turn)


def test_a_withdrawn_ruling_leaves_the_word_to_the_list(table):
    table.do(commands.RuleOnWord("KAT", False))
    table.do(commands.RuleOnWord("KAT", None, by=BY))
    assert table.game.corrections[-1].changes == (PointsChange(1, 2, 0, 12),)


def test_a_list_binds_only_up_to_its_length(table):
    game = replace(table.game, word_list=PinnedList("", "", 4))
    assert [game.word_status(word) for word in ("ABCD", "ABCDE")] == [
        WordStatus.UNLISTED,
        WordStatus.DOUBTFUL,
    ]


def test_only_a_signed_correction_changes_a_finished_game_and_it_stores_a_new_result(table):
    finish(table)
    assert table.history[-1].tallies == (Tally(1, None, 2, 2, 0, 0), Tally(2, None, 0, 0, 0, 0))
    for command in (commands.RemoveSlip(2, 1), commands.ReopenTurn(2, by=BY)):
        with pytest.raises(RefusedError, match="only the after-check"):
            table.do(command)
    table.do(commands.EnterPlayer(1, "Simulated", by=BY))
    table.do(commands.RemoveSlip(2, 1, by=BY))
    result = table.history[-1]
    assert isinstance(result, events.GameFinished)
    assert [each.total for each in result.standings] == [28, 14]
    assert [str(each.what) for each in table.game.after_check] == [
        "Turn 2: the slip of player 1, SLA M8 V, is removed."
    ]


def test_a_word_that_replaces_points_on_paper_is_not_compared_with_them():
    table = Table()
    table.collect("TAFELSK")
    table.do(commands.EnterSlip(1, 1, Slip(paper_points=26)))
    table.do(commands.EnterSlip(1, 1, slip("TAFEL H8 H"), replace=True, by=BY))
    assert str(table.game.corrections[-1].what) == (
        "Turn 1: the slip of player 1 reads TAFEL H8 H. It had been given 26 points."
    )


@pytest.mark.parametrize(
    "by",
    [Signature("", "why"), Signature("who", " "), Signature("w" * 61, "y"), Signature("w", "\0")],
)
def test_a_signature_has_an_author_and_a_reason(table, by):
    with pytest.raises(RefusedError):
        table.do(commands.RuleOnWord("KAT", False, by=by))


def test_with_letters_on_the_rows_squares_are_read_and_named_that_way():
    table = Table(axis=Axis.ROWS)
    table.collect("TAFELSK")
    table.do(commands.EnterSlip(1, 1, parse_slip("tafel", "h4", "h", axis=Axis.ROWS)))
    move = table.turn.verdicts[1].placement.move
    assert (move.square, format_move(move, Axis.ROWS)) == (Square(7, 3), "TAFEL H4 H")
    table.do(commands.LayWord(1, move))
    table.collect("SLAENRD")
    table.do(commands.EnterSlip(2, 1, parse_slip("sla", "h4", "v", axis=Axis.ROWS)))
    assert str(table.turn.verdicts[1].reason) == "Square H4 holds the T, not the S."


def test_a_rack_that_was_typed_with_a_blank_for_a_real_letter_can_be_corrected():
    table = Table()
    table.play("TA?ELSK", "TAFEL H8 H")
    assert table.game.maximum == 20
    table.do(commands.CorrectRack(1, "TAFELSK", by=BY))
    assert (table.game.maximum, table.turn.laid.placement.move.word) == (28, "TAFEL")


def test_ending_the_game_in_a_turn_tells_whose_points_that_costs(table):
    table.do(commands.EndGame(by=BY))
    assert [change.after for change in table.game.corrections[0].changes] == [0, 0]
