"""Laying the word at the box. With the rack TAFELSK, KAT scores 12, and TAFEL and TEFAL 28."""

import pytest

from kiosk.engine import commands
from kiosk.engine.judging import Outcome
from kiosk.hall.requests import Answer
from kiosk.slips.card import CardCommand
from kiosk.support.presses import Button, Press
from tests.support import WORDS


@pytest.fixture
def judged(club):
    club.collect()
    club.give(1, "12")
    club.give(2, "28")
    return club


def test_the_highest_slip_is_spelled_and_gets_its_word(judged):
    assert judged.wall.box.highest.player == 2
    judged.card(*"TAFEL H8 V", CardCommand.ENTER)
    verdict = judged.game.turns[0].verdicts[2]
    assert (judged.wall.last_word.word, verdict.slip.word) == ("TAFEL", "TAFEL")
    assert (judged.wall.box.highest, judged.wall.reports[0].finders) == (None, (2,))


def test_next_does_not_lay_a_lower_word_or_the_top_when_the_highest_is_on_paper(judged):
    judged.give(1, "KAT H8 H")
    judged.type("+")
    assert judged.press().text == "The jury spells the word"
    assert judged.ask(commands.LayWord(1, judged.game.turns[0].verdicts[1].move)).answer is (
        Answer.REFUSED
    )


@pytest.mark.parametrize("typo", ["TAFEL G8 H", "TAFEL A1 H", "FLETS D8 H"])
def test_a_word_that_does_not_give_the_slips_points_is_not_laid_unasked(judged, typo):
    assert judged.type(f"{typo}\n\n").mark == "refused"
    judged.press()
    assert (judged.wall.scene, judged.points()) == ("collecting", {1: 12, 2: 28})
    judged.type("TAFEL H8 H\n")
    assert judged.wall.maximum == 28


def test_if_the_jury_miscounted_the_kiosks_count_holds(judged):
    judged.type("FLETS D8 H\n" * 2)
    judged.press()
    assert (judged.wall.maximum, judged.points()) == (32, {1: 12, 2: 32})


def test_a_slip_that_turns_out_a_zero_makes_way_for_the_next_highest(judged):
    assert judged.type("TAFEL A1 H\n" * 2).text.endswith("Give this slip no points?")
    judged.press()
    assert (judged.points(), judged.wall.box.highest.player) == ({1: 12, 2: 0}, 1)


def test_a_word_that_the_list_lacks_is_laid_after_yes(judged):
    box = judged.type("TEFAL H8 H\n\n")
    assert (box.mark, judged.wall.scene) == ("question", "collecting")
    assert [hint.key for hint in box.keys] == ["NEXT", "BACK", "PAUSE"]
    judged.press()
    assert (judged.wall.scene, judged.game.rulings) == ("laid", {"TEFAL": True})


def test_a_refused_word_zeroes_its_slip_and_the_next_highest_comes_up(judged):
    judged.type("TEFAL H8 H\n")
    judged.hold(Button.BACK)
    assert (judged.wall.scene, judged.wall.box.highest.player) == ("collecting", 1)
    assert (judged.points(), judged.game.rulings) == ({1: 12, 2: 0}, {"TEFAL": False})
    judged.type("KAT H8 H\n")
    assert judged.wall.maximum == 12


def test_pause_drops_a_typing_error_without_a_trace(judged):
    before = judged.game
    judged.type("TEFAL H8 H\n")
    judged.press(Button.PAUSE)
    assert (judged.game, judged.wall.box.keys) == (before, ())


def test_the_leaders_typing_error_is_not_laid_and_gives_no_waiting_slip_its_points(club):
    club.collect()
    club.enter(1, "TAFLES H8 H")
    club.type("TAFLES H8 H\n")
    assert (club.wall.scene, club.game.turns[0].verdicts[1].outcome) == (
        "collecting",
        Outcome.DOUBTFUL,
    )


def test_no_to_a_word_that_no_slip_has_is_no_ruling(club):
    club.collect()
    club.type("TAFLES H8 H\n")
    club.press(Button.BACK)
    assert (club.wall.scene, club.game.rulings) == ("collecting", {})


def test_each_unlisted_word_of_a_move_is_asked_about_and_only_the_refused_one_is_ruled(club):
    club.collect()
    club.type("TAFEL H8 H\n")
    club.collect("XNRDOIE")
    club.evening.moves.legal = lambda *_position: None
    club.give(1, "30")
    assert "this word" in club.type("XIO M8 V\n").text
    club.press()
    assert "the cross word" in club.wall.box.text
    club.press(Button.BACK)
    assert (club.game.rulings, club.points(2)) == ({"TAFELX": False}, {1: 0})


def test_of_equal_slips_the_one_that_was_named_gets_the_word(judged):
    judged.give(3, "28")
    judged.type("TAFEL H8 H\n")
    words = {player: each.slip.word for player, each in judged.game.turns[0].verdicts.items()}
    assert words == {1: "", 2: "TAFEL", 3: ""}
    assert judged.wall.reports[0].finders == (2, 3)


def test_the_card_marks_a_blank_with_a_question_mark(club):
    club.collect("TAFELS?")
    club.card(*"TA?FELH8H", CardCommand.ENTER)
    assert club.wall.last_word.word == "TAfEL"


def test_yes_says_that_the_highest_is_in_so_that_next_lays_a_known_word(club):
    club.collect()
    club.give(1, "TAFEL H8 H")
    assert club.press().text == "The jury is conferring"
    club.card(CardCommand.YES, CardCommand.NEXT)
    assert club.wall.maximum == 28


def test_the_card_holds_next(club):
    club.start_clock()
    club.card(CardCommand.NEXT)
    assert club.wall.scene == "thinking"
    club.card(CardCommand.NEXT_HELD)
    assert club.wall.scene == "collecting"


def test_a_move_from_the_card_is_not_taken_for_a_rack_when_its_slip_was_not_scanned(judged):
    judged.type("TAFEL H8 H\n")
    judged.press()
    box = judged.card(*"TAFELS H8 H")
    assert (box.tiles, judged.wall.scene) == ("", "ready")
    assert judged.card(CardCommand.ENTER).text == "Scan a slip first."


def test_the_top_knows_a_word_that_the_jury_accepted_after_the_search(club, words_file):
    assert "KAFTELS" not in WORDS
    club.boot(words_file, lays_top=True).collect()
    assert club.evening.moves.best(club.game, club.game.turns[0])[0].score == 32
    club.ask(commands.RuleOnWord("KAFTELS", True))
    club.hold(Button.NEXT)
    assert (club.wall.last_word.word, club.wall.maximum) == ("KAFTELS", 90)


def test_a_slow_finger_on_the_answer_does_nothing_more(judged):
    judged.type("TEFAL H8 H\n")
    judged.press(Button.BACK)
    judged.wait(2)
    judged.ask(Press(Button.BACK, held=True))
    assert judged.wall.scene == "collecting"


def test_a_ruling_by_mistake_is_taken_back_in_the_menu(judged):
    judged.type("TEFAL H8 H\n")
    judged.press(Button.BACK)
    judged.choose("Take the last ruling back", "Yes")
    judged.type("TEFAL H8 H\n")
    judged.press()
    assert (judged.wall.maximum, judged.points()) == (28, {1: 12, 2: 28})


def test_where_the_top_is_laid_a_lower_word_is_asked_about_and_a_higher_slip_is_named(club):
    club.boot(lays_top=True).collect()
    assert (club.type("KAT H8 H\n").mark, club.wall.scene) == ("question", "collecting")
    club.press(Button.BACK)
    club.give(2, "280")
    club.insist()
    club.wait(5)
    club.type("+")
    assert "player 2 beats the top" in club.press().text


def test_a_slips_scan_does_not_cost_the_leader_half_a_rack(judged):
    judged.type("TAFEL H8 H\n")
    judged.press()
    judged.card(*"ENRS")
    assert judged.scan(3).mark == "refused"
    judged.card(*"TAO")
    assert judged.game.turns[1].rack == "ENRSTAO"


def test_a_slips_word_that_is_taken_for_a_rack_cannot_be_read_on_the_wall(judged):
    judged.type("TAFEL H8 H\n")
    judged.press()
    judged.type("TAFELS?\n")
    assert judged.game.turns[1].rack == "?AEFLST"


def test_next_asks_for_the_yes_that_lays_a_slip_entered_with_its_move(club):
    club.collect()
    assert club.wall.next_does == "The jury is conferring"
    club.give(1, "TAFEL H8 H")
    assert club.wall.next_does == "Highest slip in? The jury says YES"
    club.type("+")
    club.press()
    assert club.wall.last_word.word == "TAFEL"
