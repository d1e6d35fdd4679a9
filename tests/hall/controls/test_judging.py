"""Slips at the box. With the rack TAFELSK, KAT scores 12, TAFEL 28 and FLETS 32."""

import pytest

from kiosk.engine import commands
from kiosk.engine.judging import Outcome
from kiosk.hall.controls import expiry, scanners
from kiosk.hall.requests import ClaimScanner, KeepScanners, ReleaseScanners, Scanned
from kiosk.slips.card import CardCommand, card_code
from kiosk.slips.code import SlipCode
from kiosk.slips.sheet_code import sheet_code
from kiosk.support.presses import BACKSPACE, ESCAPE, LOST, UP, Button, Press
from kiosk.views.box import SlipCount, SlipOwner


@pytest.fixture
def club(club):
    club.collect()
    return club


def test_a_scan_shows_whose_slip_it_is_and_points_are_dots_until_enter(club):
    assert club.scan(7).pending == SlipOwner(7, "", 1)
    assert (club.type("28").dots, club.points()) == (2, {})
    box = club.type("\n")
    assert (box.pending, box.mark, box.count) == (None, "accepted", SlipCount(1, 1, ()))
    assert (club.points(), club.chimes, club.game.corrections) == ({7: 28}, ["accepted"], ())


def test_when_the_wall_has_lost_keys_the_box_drops_the_entry_and_says_so(club):
    club.scan(7)
    box = club.type(f"2{LOST}")
    assert (box.pending, box.dots, box.mark, club.chimes) == (None, 0, "refused", ["refused"])
    club.type("8\n")
    assert club.points() == {}


def by_card(club):
    club.scan(7)
    club.card(*"28", CardCommand.ENTER)


def by_number_pad(club):
    club.give(7, f"29{BACKSPACE}8")


def by_keyboard_alone(club):
    club.type(f"{SlipCode(7, 1)}\n28\n")


def by_the_number_of_a_known_player(club):
    club.ask(commands.EnterPlayer(7))
    club.type("7\n28\n")


def by_a_scanner_in_keyboard_mode(club, ending="\n", layout=None):
    codes = [SlipCode(7, 1), card_code("2"), card_code("8"), card_code(CardCommand.ENTER)]
    for code in codes:
        club.wait(1)
        club.type(str(code).translate(layout or {}) + ending)


def by_one_that_sends_two_enters(club):
    by_a_scanner_in_keyboard_mode(club, "\n\n")


def by_one_on_an_azerty_layout(club):
    by_a_scanner_in_keyboard_mode(club, layout=str.maketrans("1234567890", "&é\"'(-è_çà"))


def by_number_pad_and_the_cards_enter(club):
    club.type(f"{SlipCode(7, 1)}\n28{card_code(CardCommand.ENTER)}\n")


@pytest.mark.parametrize(
    "enter",
    [
        by_card,
        by_number_pad,
        by_keyboard_alone,
        by_the_number_of_a_known_player,
        by_a_scanner_in_keyboard_mode,
        by_one_that_sends_two_enters,
        by_one_on_an_azerty_layout,
        by_number_pad_and_the_cards_enter,
    ],
)
def test_any_one_input_is_enough(club, enter):
    enter(club)
    assert club.points() == {7: 28}


def test_points_that_no_known_move_scores_are_objected_to_and_the_jury_can_insist(club):
    assert (club.give(1, "86").mark, club.points()) == ("question", {})
    club.type("28\n")
    club.give(2, "86")
    club.insist()
    assert club.points() == {1: 28, 2: 86}
    assert club.chimes == ["question", "accepted"] * 2


def test_there_is_no_objection_while_the_search_is_not_done(club):
    club.evening.moves.legal = lambda *_position: None
    club.give(1, "86")
    assert club.points() == {1: 86}


def test_a_word_that_the_jury_accepted_makes_its_points_known(club):
    club.ask(commands.RuleOnWord("KAFTELS", True))
    assert club.give(1, "90").mark == "accepted"


@pytest.mark.parametrize("unfinished", ["", "2", "86\n"])
def test_a_slip_that_is_left_for_the_next_is_named_and_gets_nothing(club, unfinished):
    club.scan(1)
    club.type(unfinished)
    box = club.scan(2)
    assert (box.mark, box.text) == ("refused", "The slip of player 1 was not entered.")
    club.type("12\n")
    assert club.points() == {2: 12}


def test_scanning_the_pending_slip_again_keeps_what_was_typed(club):
    club.scan(1)
    club.type("2")
    club.scan(1)
    club.type("8\n")
    assert club.points() == {1: 28}


@pytest.mark.parametrize("text", [str(SlipCode(2, 5)), "10002010", "5410228"])
def test_points_after_a_scan_that_was_refused_go_to_nobody(club, text):
    club.scan(1)
    club.ask(Scanned(text, "1"))
    assert club.wall.box.mark == "refused"
    assert (club.type("28\n").mark, club.points()) == ("refused", {})


@pytest.mark.parametrize("line", ["0", "1", "TAFEL H8 H"])
@pytest.mark.parametrize("code", [str(SlipCode(2, 9)), "99999999", sheet_code(2)])
def test_what_follows_a_refused_scan_is_no_menu_no_player_and_no_word_to_lay(club, code, line):
    club.give(1, "28")
    club.ask(Scanned(code, "1"))
    box = club.type(f"{line}\n")
    assert (box.mark, box.menu, box.pending, club.wall.board.tiles) == ("refused", None, None, ())
    assert box.text.endswith("Scan the slip again.")
    club.give(2, "0")
    assert club.points() == {1: 28, 2: 0}


@pytest.mark.parametrize(
    "go_on",
    [lambda club: club.wait(21), lambda club: club.give(1, "0"), lambda club: club.type("0\n")],
)
def test_the_menu_opens_by_number_again_once_a_refused_scan_is_past(club, go_on):
    club.scan(1, turn=9)
    go_on(club)
    assert club.type("0\n").menu.title == "Menu"


def test_points_without_a_slip_make_no_player_however_often_enter_follows(club):
    assert club.type("28\n\n\n").pending is None
    assert club.game.players == ()


@pytest.mark.parametrize(
    ("line", "outcome", "points"),
    [
        ("TAFEL H8 V", Outcome.VALID, 28),
        ("tafelh8v", Outcome.VALID, 28),
        ("TAFEL 8H V", Outcome.VALID, 28),
        ("TAFEL A1 V", Outcome.ZERO, 0),
        ("0", Outcome.ZERO, 0),
    ],
)
def test_a_whole_move_is_judged_as_at_the_desk(club, line, outcome, points):
    assert club.give(1, line).mark == "accepted"
    verdict = club.game.turns[0].verdicts[1]
    assert (verdict.outcome, verdict.points, club.wall.scene) == (outcome, points, "collecting")


@pytest.mark.parametrize("line", ["TAFEL", "TAFEL H8", "2 8", "28x"])
def test_half_a_move_is_not_taken_for_a_zero(club, line):
    box = club.give(1, line)
    assert (box.mark, box.pending.player, club.points()) == ("refused", 1, {})


def test_the_up_arrow_brings_a_refused_line_back(club):
    club.give(1, "TAFEL H8")
    club.type(f"{UP} V\n")
    assert club.points() == {1: 28}


@pytest.mark.parametrize("key", ["+", "-"])
def test_one_key_rules_on_a_slips_unlisted_word_but_enter_and_the_buttons_do_not(club, key):
    assert club.give(1, "FLAKS H8 H").mark == "question"
    club.insist()
    club.press()
    assert club.game.rulings == {}
    club.type(key)
    assert club.game.rulings == {"FLAKS": key == "+"}
    assert (club.points()[1] > 0) == (key == "+")


def test_a_pile_gives_each_next_scan_the_same_points_until_other_points_are_typed(club):
    club.give(1, "28")
    assert club.type("*").is_pile
    for player in (2, 3, 3, 4):
        club.scan(player)
    assert club.type("12\n").mark == "question"
    club.insist()
    club.scan(5)
    club.card(CardCommand.PILE)
    assert club.scan(6).pending.player == 6
    club.type("*")
    assert club.points() == {1: 28, 2: 28, 3: 28, 4: 12, 5: 12, 6: 12}


def test_a_pile_never_takes_a_second_slip_or_one_that_comes_much_later(club):
    club.give(1, "12")
    club.give(2, "28")
    club.type("*")
    assert not club.scan(1).is_pile
    club.type(f"{ESCAPE}*")
    club.wait(expiry.PILE_SECONDS + 1)
    club.scan(3)
    assert club.points() == {1: 12, 2: 28}


def test_the_last_slip_is_corrected_without_a_question(club):
    club.give(1, "28")
    assert club.type("/").pending.player == 1
    club.type("12\n")
    assert (club.points(), club.game.corrections) == ({1: 12}, ())


def test_a_second_slip_is_asked_about_and_goes_into_the_history(club):
    club.give(1, "28")
    assert club.give(1, "28").mark == "accepted"
    assert (club.give(1, "12").mark, club.points()) == ("question", {1: 28})
    club.insist()
    assert club.points() == {1: 12}
    assert [each.changes[0].before for each in club.game.corrections] == [28]


def test_a_slip_gets_its_word_later_and_then_the_kiosks_count_holds(club):
    club.give(1, "28")
    club.give(2, "28")
    assert club.give(1, "TAFEL H8 H").mark == "accepted"
    assert club.give(2, "KAT H8 H").mark == "question"
    club.insist()
    assert (club.points(), club.game.corrections) == ({1: 28, 2: 12}, ())


def test_slips_of_the_turn_before_go_in_while_the_clock_runs_and_across_a_signal(club):
    club.give(1, "28")
    club.type("TAFEL H8 H\n")
    club.ask(commands.EnterPlayer(3))
    club.start_clock("SNRDOIE")
    assert club.scan(2, turn=1).count == SlipCount(1, 1, (3,))
    club.type("1")
    club.wait(150)
    club.type("2\n3\n0\n")
    assert (club.points(1), club.points(2)) == ({1: 28, 2: 12, 3: 0}, {})
    assert (club.wall.scene, club.wall.clock.paused) == ("writing", False)


def test_a_question_mark_is_answered_once_the_word_is_laid(club):
    club.give(1, "28?")
    club.give(2, "0.")
    club.give(3, "KAT?")
    club.type("TAFEL H8 H\n")
    report = club.wall.reports[0]
    assert (report.asked_and_good, report.asked_and_refused) == ((1, 3), (2,))


def test_the_space_bar_is_part_of_a_line_and_otherwise_next(club):
    space = Press(Button.NEXT, by_space_bar=True)
    for part in ("TAFEL", "H8"):
        club.type(part)
        club.ask(space)
    club.type("H\n")
    club.wait(1)
    club.ask(space)
    assert (club.wall.last_word.word, club.wall.scene) == ("TAFEL", "ready")


def test_a_stray_key_does_not_spoil_the_next_entry(club):
    club.type("x")
    club.wait(expiry.STRAY_KEY_SECONDS + 1)
    club.type("TAFEL H8 H\n")
    assert club.wall.scene == "laid"


def test_an_entry_that_is_not_saved_gets_no_tick_and_its_slip_stays_pending(club):
    club.database._db.execute(
        "CREATE TRIGGER full BEFORE INSERT ON events BEGIN SELECT RAISE(FAIL, 'full'); END"
    )
    box = club.give(1, "28")
    assert (box.mark, box.pending.player, club.chimes) == ("refused", 1, ["refused"])
    assert "Not saved" in box.text


def test_a_scanner_belongs_to_the_box_unless_a_desk_has_claimed_it(club):
    assert club.scan(1).pending
    club.ask(ClaimScanner("desk", "1"))
    assert club.wall.box.pending is None
    assert club.scan(2).pending is None
    assert club.scan(3, scanner="2").pending.player == 3
    club.wait(scanners.CLAIM_SECONDS - 1)
    club.ask(KeepScanners("desk"))
    club.wait(scanners.CLAIM_SECONDS - 1)
    assert club.scan(4).pending.player == 3
    club.ask(ReleaseScanners("desk"))
    assert club.scan(5).pending.player == 5


def test_a_desk_that_has_gone_loses_its_scanner(club):
    club.ask(ClaimScanner("desk", "1"))
    club.wait(scanners.CLAIM_SECONDS + 1)
    assert club.scan(1).pending


def test_a_slip_that_a_desk_enters_is_no_longer_pending_at_the_box(club):
    club.scan(1)
    club.enter(1, "KAT H8 H")
    assert club.wall.box.pending is None


def test_enter_twice_in_a_hurry_does_not_insist(club):
    club.give(1, "28")
    club.give(1, "12\n")
    club.give(2, "280\n")
    assert club.points() == {1: 28}


@pytest.mark.parametrize("keys", ["/12", "/", "*19\n"])
def test_a_correction_that_is_left_for_the_next_slip_is_named(club, keys):
    club.give(1, "28")
    club.type(keys)
    assert (club.scan(2).mark, club.points()) == ("refused", {1: 28})


def test_points_that_are_typed_twice_after_a_failed_scan_are_asked_about(club):
    club.ask(commands.EnterPlayer(12))
    assert (club.type("12\n12\n").mark, club.points()) == ("question", {})


def test_the_word_to_lay_does_not_go_to_a_forgotten_slip_unasked(club):
    club.give(1, "28")
    club.scan(2)
    club.wait(100)
    assert (club.type("TAFEL H8 H\n").mark, club.points()) == ("question", {1: 28})


def test_a_question_mark_on_an_unlisted_word_without_a_square_gets_its_ruling(club):
    assert club.give(1, "KAFTEL?").mark == "question"
    club.type(ESCAPE)
    club.choose("Rule on a word that waits")
    club.press()
    club.type("TAFEL H8 H\n")
    assert club.wall.reports[0].asked_and_good == (1,)


def test_yes_scanned_twice_does_not_also_say_that_the_highest_is_in(club):
    club.give(1, "FLAKS H8 H")
    club.card(CardCommand.YES, CardCommand.YES)
    assert (club.game.rulings, club.game.turns[0].highest_is_in) == ({"FLAKS": True}, False)
