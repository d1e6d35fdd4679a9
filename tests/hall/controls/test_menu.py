from datetime import date, timedelta

import pytest

from kiosk.engine import commands
from kiosk.engine.game import Phase
from kiosk.hall import machine
from kiosk.hall.controls import buttons, expiry, self_test
from kiosk.hall.machine import MachineState, Stick
from kiosk.hall.requests import StartGame
from kiosk.slips.card import CardCommand
from kiosk.slips.code import SlipCode
from kiosk.support.presses import DOWN, ESCAPE, Button


def labels(club):
    return [item.label for item in club.wall.box.menu.items]


def play_a_turn(club):
    club.collect()
    club.give(1, "28")
    club.give(2, "12")
    club.type("TAFEL H8 H\n")


@pytest.mark.parametrize(
    "open_it",
    [
        lambda club: club.hold(Button.VIEW),
        lambda club: club.card(CardCommand.MENU),
        lambda club: club.type("0\n"),
    ],
)
def test_it_opens_from_each_input_but_not_while_the_clock_runs(club, open_it):
    open_it(club)
    assert labels(club) == ["Close the menu", "Self-test", "Date", "Taal / Language"]
    club.press(Button.BACK)
    assert (club.wall.box.menu, club.game) == (None, None)
    club.start_clock()
    open_it(club)
    assert (club.wall.box.menu, club.wall.box.mark) == (None, "refused")


def test_pressing_next_again_and_again_in_the_menu_does_nothing_for_good(club):
    play_a_turn(club)
    before = club.game
    for label in ("End the game early", "Cancel turn 1"):
        club.choose(label)
        club.press()
        assert (club.game, club.wall.box.menu) == (before, None)


def test_the_game_is_ended_early_and_finished_with_slips_missing(club):
    play_a_turn(club)
    club.ask(commands.EnterPlayer(3))
    club.collect("SNRDOIE")
    club.choose("End the game early", "Yes")
    assert (club.wall.scene, club.wall.maximum) == ("result", 28)
    club.choose("Finish with slips missing")
    assert club.wall.box.menu.text == "1 slip is missing, and scores nothing. Player 3: turn 1."
    club.choose("Yes")
    assert club.game.phase is Phase.FINISHED
    assert [each.total for each in club.wall.standings] == [28, 12, 0]


def test_a_void_turn_counts_for_nobody_keeps_its_word_and_can_count_again(club):
    play_a_turn(club)
    club.choose("Void a turn", "Void turn 1", "Yes")
    wall = club.wall
    assert (wall.maximum, len(wall.board.tiles), wall.reports[0].is_void) == (0, 5, True)
    assert [each.total for each in wall.standings] == [0, 0]
    assert "counts for nobody" in wall.notice
    club.choose("Void a turn", "Count turn 1 again", "Yes")
    assert club.wall.maximum == 28


def test_cancelling_a_laid_turn_tells_the_players_to_take_its_word_off(club):
    play_a_turn(club)
    club.choose("Cancel turn 1", "Yes")
    assert (club.wall.board.tiles, club.wall.scene) == ((), "ready")
    assert "Take TAFEL H8 H off the board" in club.wall.notice


def test_a_word_that_waits_is_ruled_on_so_that_the_game_can_be_finished(club):
    club.boot(turns=1)
    play_a_turn(club)
    club.give(3, "FEK H8 H")
    club.press()
    club.choose("Rule on a word that waits")
    assert club.wall.box.text.startswith("Player 3, turn 1:")
    club.press(Button.BACK)
    club.hold(Button.NEXT)
    assert (club.game.phase, club.points()[3]) == (Phase.FINISHED, 0)


def test_an_installed_kiosk_switches_off_in_a_classic_game_but_not_in_a_duplicate_turn(club):
    club.ask(MachineState(is_installed=True))
    club.collect()
    club.hold(Button.VIEW)
    assert "Switch off" not in labels(club)
    club.choose("End the game early", "Yes")
    club.hold(Button.NEXT)
    club.ask(StartGame(classic=("Simulated 1", "Simulated 2")))
    club.choose("Switch off", "Yes")
    assert (bool(club.game.rules.classic), club.jobs) == (True, [machine.SwitchOff()])


def test_the_machines_jobs_are_handed_out(club):
    club.ask(MachineState(is_installed=True, stick=Stick.UNKNOWN))
    club.choose("Taal / Language", "Frysk")
    club.choose("Save the documents on the USB stick")
    club.choose("Use this USB stick for backups")
    assert club.type("10007017").dots == 8
    club.type("\n")
    assert club.jobs == [
        machine.SetLanguage("fy"),
        machine.SaveToStick(),
        machine.AdoptStick("10007017"),
    ]


def test_a_doubtful_date_is_asked_for_before_a_game_starts(club):
    club.ask(MachineState(date_is_doubtful=True))
    club.press()
    club.choose("A week later", "A week later", "A day earlier", "This date is right")
    assert (club.game, club.jobs) == (None, [machine.SetDate(date.today() + timedelta(13))])


@pytest.mark.parametrize("typed", ["03022027", "3-2-2027", "3/02/2027"])
def test_the_date_can_be_typed(club, typed):
    club.choose("Date")
    assert club.type("31022027\n").mark == "refused"
    assert club.type(f"{typed}\n").menu.title == "Wednesday 3 February 2027"
    club.type("\n")
    assert club.jobs == [machine.SetDate(date(2027, 2, 3))]


def test_keys_work_the_menu_by_number_and_by_arrow(club):
    assert club.type("0\n9\n").mark == "refused"
    club.type(f"4\n{DOWN}{DOWN}\n")
    assert club.jobs == [machine.SetLanguage("en")]


def test_a_menu_that_is_forgotten_or_outdated_closes(club):
    club.hold(Button.VIEW)
    club.wait(expiry.MENU_SECONDS + 1)
    assert club.wall.box.menu is None
    club.hold(Button.VIEW)
    club.ask(StartGame())
    assert club.wall.box.menu is None


def test_the_self_test_ticks_what_works_and_leaves_the_game_alone(club):
    club.choose("Self-test")
    club.press()
    club.scan(1, turn=1)
    ticked = [item.label for item in club.wall.box.menu.items if item.is_ticked]
    assert (ticked, club.jobs, club.game) == (["NEXT", "Scanner"], [machine.TrySignals()], None)


@pytest.mark.parametrize(
    "end_it",
    [
        lambda club: club.hold(Button.BACK),
        lambda club: club.type(ESCAPE),
        lambda club: club.card(CardCommand.BACK),
        lambda club: club.wait(self_test.BOX_SECONDS + 1),
    ],
)
def test_the_self_test_ends(club, end_it):
    club.choose("Self-test")
    end_it(club)
    club.press()
    assert club.wall.scene == "ready"


def test_a_classic_game_is_ended_and_finished_at_the_box(club):
    club.ask(StartGame(classic=("Simulated 1", "Simulated 2")))
    club.type("TAFEL H8 H\n")
    club.choose("End the game early", "Yes")
    club.choose("Show the result without the tiles left", "Yes")
    club.hold(Button.NEXT)
    assert club.game.phase is Phase.FINISHED


def test_the_slip_of_someone_who_does_not_play_is_removed_with_its_player(club):
    play_a_turn(club)
    club.give(7, "12")
    club.choose("Remove the last slip", "Yes")
    assert club.game.players == (1, 2)


def test_a_player_who_has_left_is_not_waited_for_until_a_slip_of_theirs_comes(club):
    play_a_turn(club)
    club.collect("SNRDOIE")
    club.give(1, "TAFELS H8 H")
    club.type("TAFELS H8 H\n")
    club.choose("A player has left", "Player 2", "Gone from turn 2 on", "Yes")
    assert club.wall.box.text == "Player 2 is absent from turn 2 on."
    assert not club.wall.provisional
    club.collect("ENRDOIE")
    club.give(2, "0")
    assert [club.game.is_absent(2, number) for number in (1, 2, 3, 4)] == [
        False,
        True,
        False,
        False,
    ]


def test_a_player_is_chosen_by_their_own_number(club):
    play_a_turn(club)
    for player in (4, 7, 165):
        club.ask(commands.EnterPlayer(player))
    club.choose("A player has left")
    assert [item.number for item in club.wall.box.menu.items] == [1, 2, 4, 7, 165]
    assert club.type("3\n").mark == "refused"
    assert club.type("165\n").menu.title == "Player 165"


def test_a_turn_is_chosen_by_its_own_number(club):
    play_a_turn(club)
    club.collect("SNRDOIE")
    club.give(1, "TAFELS H8 H")
    club.type("TAFELS H8 H\n")
    club.choose("Void a turn")
    assert club.type("2\n").menu.title == "Void turn 2?"


@pytest.mark.parametrize(("answer", "maximum"), [(CardCommand.YES, 0), (CardCommand.NO, 28)])
def test_yes_and_no_answer_the_menus_question_and_choose_nothing_else(club, answer, maximum):
    play_a_turn(club)
    club.choose("Void a turn")
    assert club.card(answer).menu.title == "Void a turn"
    club.choose("Void turn 1")
    assert (club.card(answer).menu, club.wall.maximum) == (None, maximum)


@pytest.mark.parametrize(
    "scan", [lambda club: club.scan(3), lambda club: club.type(f"{SlipCode(3, 1)}\n")]
)
def test_a_juror_who_goes_on_judging_chooses_nothing_in_the_menu(club, scan):
    play_a_turn(club)
    before = club.game
    club.hold(Button.VIEW)
    for points in (labels(club).index("Cancel turn 1") + 1, 2):
        scan(club)
        assert club.type(f"{points}\n").mark == "refused"
    assert (club.game, club.wall.box.menu.title) == (before, "Menu")


def play_two_more_turns(club, second, third):
    for rack, move, players in (("SNRDOIE", "TAFELS H8 H", second), ("LAENRDO", "SLA M8 V", third)):
        club.collect(rack)
        for player in players:
            club.give(player, "0")
        club.type(f"{move}\n")


def test_the_wall_leads_past_a_late_comer_to_the_normal_close(club):
    club.boot(turns=3)
    play_a_turn(club)
    play_two_more_turns(club, (1, 2), (1, 2, 3))
    club.press(after=10)
    assert "choose “A player came later”" in club.wall.box.text
    club.choose("A player came later")
    assert labels(club) == ["Player 3"]
    club.choose("Player 3", "Yes")
    club.hold(Button.NEXT)
    assert club.game.phase is Phase.FINISHED
    assert club.log.latest().game.absences == club.game.absences


def test_a_lost_slip_does_not_hide_among_those_of_a_late_comer(club):
    club.boot(turns=3)
    play_a_turn(club)
    club.give(4, "12")
    play_two_more_turns(club, (1, 2), (1, 2, 3, 4))
    club.press()
    club.choose("Finish with slips missing")
    assert club.wall.box.menu.text.endswith("nothing. Player 4: turn 2. Player 3: turn 1-2.")
    club.choose("No")
    club.choose("A player came later", "Player 3", "Yes")
    assert club.hold(Button.NEXT).text == "The jury still lacks slips. Player 4: turn 2."
    club.wait(10)
    assert "choose “Finish with slips missing”" in club.wall.box.text


def test_a_player_can_leave_at_once_whether_or_not_their_last_slip_is_in(club):
    play_a_turn(club)
    club.ask(commands.EnterPlayer(3))
    club.choose("A player has left", "Player 2", "Yes")
    club.choose("A player has left")
    assert labels(club) == ["Player 1", "Player 3"]
    club.choose("Player 3", "Gone from turn 2 on", "Yes")
    assert club.wall.box.count.missing == (3,)
    club.give(3, "12")
    club.collect("SNRDOIE")
    assert club.game.expected(club.game.turns[-1]) == {1}


def test_an_early_slip_of_a_supposed_late_comer_counts_and_does_not_undo_their_leaving(club):
    play_a_turn(club)
    play_two_more_turns(club, (1, 2), (1, 2, 3))
    club.choose("A player came later", "Player 3", "Yes")
    club.choose("A player has left", "Player 3", "Yes")
    club.give(3, "12", turn=1)
    assert club.points()[3] == 12
    assert [club.game.is_absent(3, turn) for turn in (1, 2, 3, 4)] == [False, False, False, True]


@pytest.mark.parametrize("screen", [(), ("Date",), ("Self-test",)])
def test_scanning_back_too_often_while_leaving_the_menu_undoes_nothing(club, screen):
    play_a_turn(club)
    before = club.game
    club.choose(*screen)
    club.card(*[CardCommand.BACK] * 15)
    assert (club.game, club.wall.box.menu) == (before, None)
    assert club.wall.notice.startswith("Nothing is undone.")
    club.wait(buttons.BACK_GUARD_SECONDS)
    club.card(CardCommand.BACK)
    assert club.game.phase is Phase.COLLECTING
