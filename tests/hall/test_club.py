"""What an evening takes from the club's records and leaves in them, and the scan card."""

import pytest

from kiosk.club.register import Register
from kiosk.display.wall import Frame
from kiosk.engine import commands
from kiosk.engine.corrections import Signature
from kiosk.hall.machine import SwitchOff
from kiosk.hall.requests import Answer, Scanned, StartGame, Typed
from kiosk.slips.card import CardCommand
from kiosk.slips.code import SlipCode
from kiosk.store.members import Member
from kiosk.support.presses import Button, Press
from tests.display.samples import wording
from tests.support import slip

BY = Signature("The chair", "a reason")


@pytest.fixture
def members(club):
    simulated = [Member(0, number, f"Simulated {number}") for number in (1, 2, 3)]
    return Register(club.database).save(simulated)


def play_a_game(club):
    club.collect()
    club.enter(1, "TAFEL H8 H")
    club.ask(Typed("TAFEL H8 H"))
    club.collect("SLAENRD")
    club.ask(Typed("SLA M8 V"))
    club.ask(commands.EndGame())
    assert club.ask(commands.FinishGame()).answer is Answer.DONE


def test_a_slip_scanned_before_the_game_ticks_its_member_who_then_draws_first(club, members):
    club.ask(Scanned(str(SlipCode(2, 1))))
    assert (club.wall.box.text, club.wall.first_drawer) == (
        "Simulated 2 is present.",
        "Simulated 2",
    )
    club.collect()
    assert (club.game.names, club.game.first_drawer) == ({2: "Simulated 2"}, members[1])


def test_a_first_slip_shows_its_member_and_only_a_stranger_is_called_new(club, members):
    club.collect()
    club.ask(Typed("TAFEL H8 H"))
    club.collect("SNRDOIE")
    assert club.scan(2).pending.name == "Simulated 2"
    assert club.type("0\n").text == "Player 2 Simulated 2, turn 2: the slip is in."
    assert club.give(9, "0").text.endswith("This is a new player; check the number.")


def test_a_first_slip_brings_its_members_name_but_does_not_complete_the_room(club, members):
    club.collect()
    club.enter(1, "TAFEL H8 H")
    club.enter(3, "KAT H8 H")
    assert club.game.members == {1: members[0], 3: members[2]}
    assert not club.wall.next_is_possible


def test_a_stored_game_is_played_again_whatever_the_room_finds(club):
    play_a_game(club)
    club.ask(StartGame(again=1))
    assert club.ask(Typed("KATERIN")).answer is Answer.REFUSED
    for better in ("TAFELS H8 H", ""):
        club.press()
        club.press()
        club.hold(Button.NEXT)
        club.enter(1, better)
        club.press()
        club.press()
    played = [(turn.rack, str(turn.laid.placement.move)) for turn in club.game.turns]
    assert played == [("TAFELSK", "TAFEL H8 H"), ("SLAENRD", "SLA M8 V")]
    assert club.wall.scene == "result"


def test_a_correction_is_read_out_before_one_game_also_after_a_restart(club):
    def read_out():
        found = club.boot().evening.snapshot().read_out
        return [(each.game_id, len(each.corrections)) for each in found]

    play_a_game(club)
    club.ask(commands.AwardPoints(1, 1, 5, by=BY))
    assert read_out() == [(1, 1)]
    play_a_game(club)
    assert read_out() == []
    assert club.ask(commands.AwardPoints(1, 1, 6), game=1).answer is Answer.REFUSED
    club.ask(commands.AwardPoints(1, 1, 6, by=BY), game=1)
    assert read_out() == [(1, 1)]
    assert [club.log.load(game).game.turns[0].points[1] for game in (1, 2)] == [6, 28]


def test_a_ruling_is_remembered_with_its_event_or_not_at_all(club):
    club.collect()
    club.database._db.execute(
        "CREATE TRIGGER full BEFORE INSERT ON rulings BEGIN SELECT RAISE(FAIL, 'full'); END"
    )
    assert "Not saved" in club.ask(commands.RuleOnWord("KAT", False, by=BY)).text
    assert club.game.rulings == club.log.latest().game.rulings == {}


def test_the_card_draws_a_rack_and_works_the_buttons(club):
    club.card(CardCommand.NEXT, *"TAFEX", CardCommand.ERASE_TILE, "L")
    assert club.wall.box.tiles == "AEFLT"
    club.card(CardCommand.NEXT)
    assert club.wall.box.text == "A rack has 7 tiles, not 5."
    club.card(*"??")
    assert club.game.turns[-1].rack == "TAFEL??"
    club.card("A", CardCommand.ENTER)
    assert club.wall.box.text == "Scan a slip first."
    club.card(CardCommand.BACK, *"BCDFGHK")
    assert "needs a vowel" in club.wall.box.text
    club.card(*"QQ")
    assert "bag holds 1" in club.wall.box.text
    club.card(*"AEIOUN", CardCommand.NEXT)
    assert (club.wall.scene, club.game.turns[-1].rack) == ("thinking", "QAEIOUN")


def test_pause_and_view_held_together_switch_off_outside_a_turn(club):
    def hold_both(apart):
        club.ask(Press(Button.VIEW, held=True))
        club.wait(apart)
        club.ask(Press(Button.PAUSE, held=True))
        club.wait(5)

    hold_both(apart=2)
    assert club.jobs == []
    hold_both(apart=0.3)
    club.collect()
    hold_both(apart=0.3)
    assert club.jobs == [SwitchOff()]


def test_a_game_that_was_started_by_mistake_leaves_no_trace(club, members):
    play_a_game(club)
    club.ask(commands.AwardPoints(1, 1, 5, by=BY))
    before = club.wall.first_drawer, club.wall.welcome.corrections, club.game, club.log.games()
    assert before[1]
    club.press()
    club.press()
    assert club.wall.scene == "rack"
    club.hold(Button.BACK)
    club.hold(Button.BACK)
    assert (club.wall.scene, club.wall.page) == ("idle", "board")
    after = club.wall.first_drawer, club.wall.welcome.corrections, club.game, club.log.games()
    assert after == before
    assert club.hold(Button.BACK).text == "Nothing to take back"


def test_the_wall_tells_of_a_corrected_rack(club):
    club.start_clock("TAFELSK")
    club.ask(commands.CorrectRack(1, "TAFELSR", True, by=BY))
    assert club.wall.notice == "Turn 1: the rack is TAFELSR, not TAFELSK."


def test_nothing_that_was_meant_for_a_discarded_game_reaches_the_next(club):
    club.start_clock("TAFELSK")
    for _step in range(3):
        club.hold(Button.BACK)
    club.collect("SLAENRD")
    late = club.ask(commands.EnterSlip(1, 1, slip("TAFEL H8 H")), game=1)
    assert (late.answer, club.game.turns[0].verdicts) == (Answer.REFUSED, {})


def test_a_new_game_leaves_out_the_guesses_that_its_binding_list_overrules(club, words_file):
    club.collect()
    club.enter(1, "FALEST H8 H")
    club.ask(commands.RuleOnWord("FALEST", True, by=BY))
    club.ask(Typed("TAFELS H8 H"))
    club.ask(commands.EndGame())
    club.ask(commands.FinishGame())
    for ruled_before in ({}, {"STAK": True}):
        club.boot(words_file).ask(StartGame())
        assert club.game.rulings == ruled_before
        club.collect()
        club.ask(commands.RuleOnWord("STAK", True, by=BY))
        club.ask(Typed("TAFELS H8 H"))
        club.ask(commands.EndGame())
        club.ask(commands.FinishGame())
    assert club.log.load(1).game.turns[0].points == {1: 30}


def test_a_game_deleted_at_the_command_line_leaves_the_wall(club, cli):
    play_a_game(club)
    club.ask(commands.AwardPoints(1, 1, 5, by=BY))
    assert (len(club.wall.standings), len(club.wall.welcome.corrections)) == (1, 1)
    assert cli("games", "delete", 1)[0] == 0
    club.wait(1)
    assert (club.game, club.wall.standings, club.wall.welcome.corrections) == (None, (), ())


def test_no_correction_goes_to_a_game_that_was_deleted_while_the_clock_runs(club, cli):
    play_a_game(club)
    club.start_clock()
    assert club.ask(commands.AwardPoints(1, 1, 5, by=BY), game=1).answer is Answer.DONE
    assert cli("games", "delete", 1)[0] == 0
    reply = club.ask(commands.AwardPoints(1, 1, 6, by=BY), game=1)
    assert (reply.answer, reply.text) == (Answer.REFUSED, "There is no game 1.")


def test_the_wall_marks_a_result_that_waits_for_a_ruling_of_the_after_check(club):
    play_a_game(club)
    assert not club.wall.provisional
    club.ask(commands.EnterSlip(1, 1, slip("FLKAST H8 H"), replace=True, by=BY))
    assert "Result (provisional)" in wording(Frame(club.wall))
    club.ask(commands.RuleOnWord("FLKAST", False, by=BY))
    assert "provisional" not in wording(Frame(club.wall))
