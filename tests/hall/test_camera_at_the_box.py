from kiosk.hall.camera.requests import OfferSlips
from kiosk.hall.camera.waiting import WaitingSlip
from kiosk.hall.machine import AcceptSureReadings
from kiosk.hall.requests import Configure
from kiosk.settings.camera import CameraSettings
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
