"""What the hall tells the players, and what it keeps from them."""

from dataclasses import replace

import pytest

from kiosk.display.wall import Frame
from kiosk.engine import commands
from kiosk.engine.moves import place
from kiosk.engine.notation import parse_move
from kiosk.settings import Settings
from kiosk.views.wall import BlankView, ReportView
from tests.display.samples import read_out, view_of, wording
from tests.support import Table


def first_turn(*moves, lay="TAFEL H8 H", **options):
    """With a player for each move, known beforehand. None is a slip that is still out."""
    table = Table(binding=True, **options)
    for player in range(1, len(moves) + 1):
        table.do(commands.EnterPlayer(player))
    table.collect("TAFELSK")
    for player, move in enumerate(moves, 1):
        if move is not None:
            table.enter(player, move.removesuffix(" ?"), asks=move.endswith("?"))
    if lay:
        table.lay(lay)
    return table


def report(table, **changes):
    return view_of(table.game, **changes).reports[-1]


def test_nothing_of_the_slips_shows_before_the_word_is_laid():
    without = first_turn(None, None, None, lay=None)
    judged = first_turn("TAFELS H8 H ?", "FLAKS H8 H ?", None, lay=None)
    assert view_of(judged.game) == view_of(without.game)


def test_afterwards_it_names_players_and_refused_words_but_no_other_move():
    table = first_turn("TAFEL H8 H", "KAT H8 H ?", "FLETS A1 H ?", "AKTF H8 H ?", "", None)
    table.enter(6, "TAFELS H8 H")
    assert report(table) == ReportView(
        turn=1,
        finders=(1,),
        others_at_maximum=(6,),
        zeros=(3, 4, 5),
        refused_words=("AKTF",),
        asked_and_good=(2, 3),
        asked_and_refused=(4,),
    )
    assert not any(word in repr(view_of(table.game)) for word in ("KAT", "FLETS", "TAFELS"))


@pytest.mark.parametrize(
    "moves",
    [
        ("KAT H8 H", "TAK H8 V"),
        ("FLETS A1 H", "TAFELS C3 V"),
        ("TAFEL H8 V", "TAFELS H8 V"),
    ],
)
def test_which_good_word_a_player_wrote_makes_no_difference(moves):
    one, other = (first_turn("TAFEL H8 H", "TAFEL H8 H", None) for _move in moves)
    for table, move in zip((one, other), moves, strict=True):
        table.enter(3, move, asks=True)
    assert report(one) == report(other)


def test_refused_words_can_be_kept_from_everyone():
    settings = Settings.model_validate({"wall": {"show_refused": False}})
    view = view_of(first_turn("TAFEL H8 H", "AKTF H8 H").game, settings=settings)
    assert view.reports[0].zeros == (2,)
    assert "AKTF" not in repr(view)


def test_a_word_that_waits_for_its_ruling_is_neither_a_zero_nor_answered():
    table = Table()
    table.play("TAFELSK", "TAFEL H8 H")
    table.enter(2, "AKTF H8 H", asks=True)
    assert report(table) == ReportView(turn=1)
    table.do(commands.RuleOnWord("AKTF", accepted=True))
    assert report(table) == ReportView(turn=1, asked_and_good=(2,))


def test_a_solo_waits_for_the_last_slip():
    table = first_turn("TAFEL H8 H", "KAT H8 H", None)
    assert report(table).solo is None
    table.enter(3, "")
    assert report(table).solo == 1


def test_it_also_waits_while_slips_still_enrol_players():
    table = Table()
    table.play("TAFELSK", "TAFEL H8 H")
    table.enter(1, "TAFEL H8 H")
    table.enter(2, "")
    assert report(table).solo is None
    table.play("SNRDOIE", "TAFELS H8 H")
    assert report(table).solo == 1


def test_a_solo_above_the_word_laid_waits_for_the_end():
    table = first_turn("TAFEL H8 H", None)
    table.enter(2, "TAFELS H8 H")
    assert report(table).solo is None
    table.do(commands.EndGame())
    assert report(table).solo == 2


def test_a_zero_that_is_judged_turns_later_is_announced_for_a_whole_turn():
    def is_announced():
        return "Turn 1 Solo: no. 1 Zero: no. 2" in wording(Frame(view_of(table.game)))

    table = first_turn("TAFEL H8 H", None)
    for move in ("TAFELS H8 H", "TE H8 V", "LAST L8 V"):
        table.play("SNATFIE", move)
    assert not is_announced()
    table.enter(2, "", number=1)
    assert is_announced()
    table.play("SNRDAIE", "AF J7 V")
    assert is_announced()
    table.draw("SNRDOIE")
    assert not is_announced()


def test_seven_tiles_in_the_first_turn_win_vouchers_for_whoever_drew_them():
    def announces(table, drawer=1, **club):
        settings = Settings.model_validate({"club": club})
        game = replace(table.game, first_drawer=drawer)
        said = wording(Frame(view_of(game, first_drawer="Member 4", settings=settings)))
        return "Member 4 drew them, and wins 3 drink vouchers" in said

    seven = first_turn("KLAFETS H8 H", lay="KLAFETS H8 H", words={"KLAFETS"})
    assert announces(seven)
    assert not announces(seven, vouchers=0)
    assert not announces(seven, drawer=None)
    assert not announces(first_turn("TAFEL H8 H"))


def test_it_tells_what_becomes_of_each_blank():
    table = Table()
    table.play("??ATELS", "QAQ H8 V")
    view = view_of(table.game)
    assert view.last_word.blanks == (
        BlankView("Q", "H8", True, 10),
        BlankView("Q", "H10", False, 10),
    )
    assert [(tile.letter, tile.value) for tile in view.board.tiles] == [
        ("Q", 10),
        ("A", 1),
        ("q", 0),
    ]


def test_players_are_told_to_skip_a_cancelled_turns_slip():
    table = first_turn(lay=None)
    table.do(commands.CancelTurn(table.turn.id))
    games = [table.game]
    table.collect("TAFELSK")
    for game in (*games, table.game):
        assert "Turn 1 was cancelled: take slip 2" in wording(Frame(view_of(game)))


def test_corrections_and_tops_stay_out_of_the_view_until_the_game_is_finished():
    table = first_turn("TAFEL H8 H")
    turn = table.turn
    top = place(parse_move("TAFELS H8 H"), turn.board, turn.rack, table.game.rules)
    secrets = {"review": {turn.id: top}, "read_out": read_out(1, reason="FLETS")}
    for command in (commands.EndGame(), commands.FinishGame()):
        assert view_of(table.game, **secrets) == view_of(table.game)
        table.do(command)
    view = view_of(table.game, **secrets)
    assert view.review[0].top.word == "TAFELS"
    assert view.welcome.corrections[0].reason == "Slip judged again"
