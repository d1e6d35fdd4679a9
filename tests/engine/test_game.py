import pytest

from kiosk.engine import commands
from kiosk.engine.duplicate.best_slips import ranked_moves
from kiosk.engine.game import Phase
from kiosk.engine.judging import Outcome, Slip
from kiosk.engine.messages import RefusedError, SecondSlipError
from kiosk.engine.rulesets import FRENCH, FRENCH_JOKER
from kiosk.engine.standings import all_slips_in, is_provisional, percentage, standings
from kiosk.engine.tiles import TileSet
from tests.support import Table, slip


@pytest.fixture
def table():
    table = Table()
    table.collect("TAFELSK")
    return table


@pytest.mark.parametrize(
    ("written", "outcome", "points"),
    [
        (slip("TAFEL H8 H", claimed=99), Outcome.VALID, 28),
        (slip("TAFEL H8 H", late=True), Outcome.LATE, 0),
        (slip(""), Outcome.EMPTY, 0),
        (slip("TAFEL H9 H"), Outcome.ZERO, 0),
        (slip("TAFEL'S H8 H"), Outcome.ZERO, 0),
        (Slip("TAFEL"), Outcome.ZERO, 0),
        (Slip("TAFEL", slip("TAFEL H8 H").square), Outcome.ZERO, 0),
        (slip("TAFLE H8 H"), Outcome.DOUBTFUL, 0),
    ],
)
def test_outcomes(table, written, outcome, points):
    table.do(commands.EnterSlip(table.turn.id, 1, written))
    assert (table.turn.verdicts[1].outcome, table.turn.verdicts[1].points) == (outcome, points)


def test_only_a_binding_list_gives_a_zero_by_itself():
    table = Table(binding=True)
    table.collect("TAFELSK")
    verdict = table.enter(1, "KALF H8 H")
    assert (verdict.outcome, str(verdict.reason)) == (Outcome.ZERO, "Not in the word list: KALF.")


def test_one_ruling_holds_for_all_slips_and_cross_words_and_can_be_reversed(table):
    table.lay("TAFEL H8 H")
    table.collect("TAKENRS")
    table.enter(1, "TAFELT H8 H")
    table.enter(2, "TAK M8 V")
    table.do(commands.RuleOnWord("TAFELT", accepted=False))
    assert {verdict.outcome for verdict in table.turn.verdicts.values()} == {Outcome.ZERO}
    table.do(commands.RuleOnWord("TAFELT", accepted=True))
    assert [verdict.points for verdict in table.turn.verdicts.values()] == [13, 20]


def test_a_second_slip_never_overwrites_unasked(table):
    table.enter(1, "KAT H8 H")
    with pytest.raises(SecondSlipError):
        table.enter(1, "TAFEL H8 H")
    table.do(commands.EnterSlip(table.turn.id, 1, slip("TAFEL H8 H"), replace=True))
    assert table.turn.verdicts[1].points == 28


def test_removing_a_mistyped_players_only_slip_removes_the_player(table):
    table.enter(77, "KAT H8 H")
    table.do(commands.RemoveSlip(table.turn.id, 77))
    assert table.game.players == ()


def test_an_earlier_turn_is_judged_on_its_own_board_and_a_better_slip_keeps_its_points(table):
    table.lay("KAT H8 H")
    table.collect("ENRSDOI")
    assert table.enter(1, "TAFEL H8 H", number=1).points == 28
    assert table.game.maximum == 12
    assert standings(table.game)[0].percent == 233.33


def test_the_word_laid_is_the_best_in_the_room(table):
    table.enter(1, "TAFEL H8 H")
    with pytest.raises(RefusedError, match="A valid slip scores more"):
        table.lay("KAT H8 H")


def test_a_doubtful_word_that_leads_needs_its_ruling_first(table):
    table.enter(1, "KALF H8 H")
    with pytest.raises(RefusedError, match="must rule on it first"):
        table.lay("KAT H8 H")
    table.do(commands.RuleOnWord("KALF", accepted=False))
    with pytest.raises(RefusedError, match="Refused by the jury: KALF"):
        table.lay("KALF H8 H")


def test_laying_a_word_accepts_it_until_it_is_taken_back(table):
    table.enter(1, "KALF H8 V")
    table.lay("KALF H8 H")
    assert table.turn.verdicts[1].points == 22
    with pytest.raises(RefusedError, match="on the board"):
        table.do(commands.RuleOnWord("KALF", accepted=False))
    table.do(commands.ReopenTurn(table.turn.id))
    assert table.turn.verdicts[1].outcome is Outcome.DOUBTFUL
    assert not table.game.board.letters


def test_among_equal_words_the_fewest_tiles_come_first():
    table = Table(words={"TAFEL", "AS", "ALE"})
    table.play("TAFELSK", "TAFEL H8 H")
    table.collect("ASELNRT")
    table.enter(1, "ALE L7 V")
    table.enter(2, "AS I8 V")
    assert [(each.move.word, each.score) for each in ranked_moves(table.turn)] == [
        ("AS", 5),
        ("ALE", 5),
    ]


def test_a_blank_is_swapped_scores_nothing_now_and_its_value_later():
    table = Table()
    table.play("TA?ELSK", "TAFEL H8 H")
    assert (table.turn.score, table.game.stock["?"], table.game.stock["F"]) == (20, 2, 1)
    table.play("SNRDOIE", "TAFELS H8 H")
    assert table.turn.score == 13


def test_a_leftover_counts_as_stock_for_the_swap_but_not_where_it_stays_on_the_rack():
    for rules, letter in ((Table().game.rules, "Q"), (FRENCH_JOKER, "q")):
        table = Table(rules)
        table.play("?QATELS", "(Q)AT H8 H")
        assert table.game.board.rows[7][7] == letter


def test_two_blanks_are_swapped_in_reading_order():
    table = Table()
    table.play("??ATELS", "QAQ H8 V")
    assert "".join(row[7] for row in table.game.board.rows).strip(".") == "QAq"


def test_in_french_blanks_and_leftovers_stay():
    table = Table(FRENCH)
    table.play("TA?ELSK", "TAFEL H8 H")
    assert ("TAfEL" in table.game.board.rows[7], table.game.leftovers) == (True, "KS")


def test_a_redraw_keeps_the_number_only_before_the_first_signal():
    table = Table()
    table.draw("TAFELSK")
    first_id = table.turn.id
    table.do(commands.WithdrawRack(first_id))
    table.collect("TAFELSR")
    assert table.turn.number == 1
    with pytest.raises(RefusedError, match="not part of this game"):
        table.do(commands.EnterSlip(first_id, 1, Slip()))
    table.do(commands.ResetClock(table.turn.id))
    table.do(commands.WithdrawRack(table.turn.id))
    assert (table.turn.cancelled, table.game.next_number) == (True, 2)


def test_withdrawing_never_costs_a_slip(table):
    table.enter(1, "KAT H8 H")
    table.do(commands.ResetClock(table.turn.id))
    with pytest.raises(RefusedError, match="in the menu or the console"):
        table.do(commands.WithdrawRack(table.turn.id))


def test_a_cancelled_turn_counts_for_nobody(table):
    table.enter(1, "TAFEL H8 H")
    table.do(commands.CancelTurn(table.turn.id))
    table.collect("TAFELSK")
    table.enter(1, "KAT H8 H")
    table.lay("KAT H8 H")
    assert (standings(table.game)[0].points, table.game.maximum) == ((0, 12), 12)
    table.do(commands.EndGame())
    assert not is_provisional(table.game)


def test_the_break_and_the_turn_limit():
    table = Table(break_after=1, turn_limit=2)
    table.play("TAFELSK", "TAFEL H8 H")
    assert table.game.phase_after_turn is Phase.BREAK
    table.play("SNRDOIE", "TAFELS H8 H")
    with pytest.raises(RefusedError, match="ended after turn 2"):
        table.draw("SNRDOIE")


@pytest.mark.parametrize("tiles", ["K1/3 A4/1 T4/2", "K1/3 A1/1 T20/2"])
def test_the_game_ends_when_no_fair_rack_of_seven_is_left(tiles):
    table = Table(tiles=TileSet.parse(tiles))
    table.play("KAAATTT" if "A4" in tiles else "KATTTTT", "KAT H8 H")
    assert table.game.phase_after_turn is Phase.RESULT


def test_finishing_waits_for_rulings_stores_the_result_and_closes_the_game(table):
    table.lay("TAFEL H8 H")
    table.do(commands.EndGame())
    table.enter(1, "KALF H8 H")
    with pytest.raises(RefusedError, match="yet to rule"):
        table.do(commands.FinishGame())
    table.do(commands.RuleOnWord("KALF", accepted=True))
    table.do(commands.FinishGame())
    assert table.history[-1].standings[0].total == 22
    with pytest.raises(RefusedError, match="finished"):
        table.enter(2, "")


def test_equal_totals_share_a_place(table):
    for player, move in enumerate(["KAT H8 H", "TAFEL H8 H", "TAK H8 H", ""], 1):
        table.enter(player, move)
    table.lay("TAFEL H8 H")
    assert [(each.player, each.rank) for each in standings(table.game)] == [
        (2, 1),
        (1, 2),
        (3, 2),
        (4, 4),
    ]


@pytest.mark.parametrize(
    ("total", "maximum", "percent"), [(1, 32, 3.13), (201, 800, 25.13), (2, 3, 66.67), (0, 0, 0)]
)
def test_percentages_round_half_up(total, maximum, percent):
    assert percentage(total, maximum) == percent


def test_all_slips_are_in_only_once_the_players_are_known(table):
    table.enter(1, "TAFEL H8 H")
    table.enter(2, "")
    assert not all_slips_in(table.game, table.turn)
    table.lay("TAFEL H8 H")
    table.collect("SNRDOIE")
    table.enter(1, "")
    assert not all_slips_in(table.game, table.turn)
    table.enter(2, "")
    assert all_slips_in(table.game, table.turn)
