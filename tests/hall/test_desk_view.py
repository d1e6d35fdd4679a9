from dataclasses import replace

from kiosk.engine import commands
from kiosk.hall.requests import ClaimScanner, DismissScan, Scanned, Typed
from kiosk.hall.views.jury.desk import desk_view
from kiosk.slips.code import SlipCode


def jury(club, turn=None):
    return desk_view(club.evening.snapshot(), club.wall, club.evening.moves, turn)


def test_the_wall_shows_nothing_of_the_slips_before_the_word_is_laid(club):
    club.collect()
    for player in (1, 2, 3):
        club.ask(commands.EnterPlayer(player))
    before = club.wall
    club.enter(1, "TAFELS H8 H")
    club.enter(2, "FLAKS H8 H")
    assert club.wall == before


def test_standings_are_provisional_while_slips_are_out(club):
    club.collect()
    club.ask(commands.EnterPlayer(2, "Simulated"))
    club.enter(1, "TAFEL H8 H")
    club.ask(Typed("TAFEL H8 H"))
    assert (club.wall.provisional, jury(club).shown.missing) == (True, (2,))
    club.enter(2, "")
    assert club.wall.provisional, "after one turn more players may yet enrol"
    club.collect("SNRDOIE")
    club.ask(Typed("TAFELS H8 H"))
    club.enter(1, "")
    assert club.wall.provisional
    club.enter(2, "")
    assert not club.wall.provisional
    assert club.enter(22, "").text.endswith("This is a new player; check the number.")


def test_a_refusal_on_the_wall_spells_out_no_move(club):
    club.collect()
    club.ask(Typed("TAFEL H8 H"))
    club.collect("SNRDOIE")
    club.ask(Typed("ELS K8 H"))
    assert club.wall.box.text == "That word does not fit there with this rack."


def test_the_jury_hears_of_a_wrong_sum_and_of_a_better_slip(club):
    club.collect()
    club.ask(Typed("KAT H8 H"))
    assert club.enter(4, "TAFEL H8 H", claimed=26).text == (
        "Player 4, turn 1: TAFEL H8 H, 28 points. The slip claims 26. "
        "This beats the word laid; the board stays."
    )


def test_the_jury_stays_with_the_earlier_turn_while_the_room_thinks(club):
    club.collect()
    club.ask(Typed("KAT H8 H"))
    club.start_clock()
    assert jury(club).shown.number == 1
    club.wait(180)
    assert (jury(club).shown.number, jury(club, turn=1).shown.number) == (2, 1)


def test_scans_wait_until_entered_or_dismissed(club):
    club.collect()
    for player in (3, 4, 3, 5):
        club.ask(Scanned(str(SlipCode(player, 1))))
    assert [scan.player for scan in jury(club).scans] == [4, 3, 5]
    club.enter(3, "")
    club.ask(DismissScan(jury(club).scans[-1].id))
    assert [scan.player for scan in jury(club).scans] == [4]


def test_the_camera_ignores_a_judged_slip_and_a_scanner_does_not(club):
    club.collect()
    club.enter(3, "")
    scan = Scanned(str(SlipCode(3, 1)))
    club.ask(replace(scan, by_camera=True))
    assert not jury(club).scans
    club.ask(Typed(scan.text))
    assert jury(club).scans


def test_a_bad_scan_is_told_to_the_jury_and_not_to_the_hall(club):
    club.collect()
    club.ask(ClaimScanner("desk", "1"))
    club.ask(Scanned("5410228", "1"))
    assert "not the number of a slip" in jury(club).scans[0].problem
    assert club.wall.notice == ""
