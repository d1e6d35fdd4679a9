from dataclasses import replace

from kiosk.engine import commands
from kiosk.engine.game import Phase
from kiosk.hall.camera.requests import OfferSlips
from kiosk.hall.camera.waiting import WaitingSlip
from kiosk.hall.machine import AcceptSureReadings, SwitchOff
from kiosk.hall.requests import Configure
from kiosk.settings.camera import CameraSettings
from kiosk.support.presses import Button, Press
from tests.hall.test_camera_queue import KAT, TAFEL, TAFELS, ZERO
from tests.writing import sighted


def offer(club, *slips):
    game = club.game
    words = club.evening.archive.words(game)
    unread = (WaitingSlip(game.turns[-1].id, n, sighted(text, n)) for n, text in slips)
    club.ask(OfferSlips(tuple(each.read(game, words) for each in unread)))


def accept_sure(club):
    settings = club.evening.snapshot().settings
    club.ask(Configure(settings.model_copy(update={"camera": CameraSettings(accept_sure=True)})))


def test_the_wall_names_the_slips_to_pull_and_the_rest_is_entered(club):
    club.collect()
    offer(club, *enumerate((KAT, TAFELS, "TAFOLS H8 H 40", TAFELS, ZERO, TAFEL, ""), 1))
    club.choose("Accept sure readings without the jury", "Yes")
    assert club.jobs == [AcceptSureReadings(True)]
    accept_sure(club)
    club.wait(30)
    box = club.wall.box
    assert (club.points(), box.count.for_the_jury) == ({}, (2, 3, 5, 7))
    assert box.text == "First judge the slip of no. 2, 3: it may be highest."
    assert not any(part in repr(club.wall) for part in ("TAFEL", "TAFOL", "KAT"))

    club.give(2, 32)
    club.wait(1)
    assert club.points() == {2: 32, 1: 12, 6: 28}
    assert "no. 3" in club.type("TAFELS H8 H\n").text
    club.give(3, 0)
    assert club.wall.box.highest.player == 2
    club.type("TAFELS H8 H\n")
    club.wait(1)
    assert (club.wall.scene, club.wall.box.count.for_the_jury) == ("laid", (5, 7))
    club.give(5, 0)
    club.give(7, 0)
    assert club.points() == {1: 12, 2: 32, 3: 0, 4: 32, 5: 0, 6: 28, 7: 0}
    assert not club.evening.snapshot().waiting_slips


def test_the_jury_settles_a_second_slip_by_giving_its_points_again(club):
    club.collect()
    accept_sure(club)
    offer(club, (1, TAFEL), (1, KAT))
    club.give(1, 12)
    assert club.wall.box.count.for_the_jury == (1,)
    club.give(1, 12)
    assert (club.points(), club.evening.snapshot().waiting_slips) == ({1: 12}, ())


def test_slips_whose_paper_is_lost_hold_up_neither_the_word_nor_the_end(club):
    club.collect()
    offer(club, (1, TAFELS), (1, ZERO), (2, TAFEL), (3, KAT))
    club.give(2, 28)
    assert "no. 1" in club.type("TAFEL H8 H\n").text
    club.choose("A scanned slip cannot be found", "Player 1, turn 1", "Yes")
    club.type("TAFEL H8 H\n")
    assert club.wall.scene == "laid"

    club.choose("End the game early", "Yes")
    assert "no. 3" in club.ask(commands.FinishGame()).text
    club.choose("A scanned slip cannot be found", "Player 3, turn 1", "Yes")
    club.choose("Finish the game", "Yes")
    assert (club.game.phase, club.points()) == (Phase.FINISHED, {2: 28})


def test_an_unsure_slip_that_claims_other_points_waits_until_the_jury_looks_again(club):
    club.collect()
    club.give(1, 12)
    offer(club, (1, "TAFOLS H8 H 40"))
    club.give(2, 28)
    assert [slip.player for slip in club.evening.snapshot().waiting_slips] == [1]
    club.give(1, 12)
    assert not club.evening.snapshot().waiting_slips


def test_pause_scans_the_collected_slips_but_not_when_it_switches_off(club):
    piles = []
    club.evening._around = replace(
        club.evening._around, has_sheet_scanner=lambda: True, scan_pile=lambda: piles.append(1)
    )
    club.collect()
    club.press(Button.PAUSE)
    assert len(piles) == 1
    club.type("TAFEL H8 H\n")
    club.hold(Button.PAUSE)
    club.ask(Press(Button.VIEW, held=True))
    assert (len(piles), club.jobs) == (1, [SwitchOff()])
    club.wait(5)
    club.choose("Scan the pile")
    assert len(piles) == 2
