from contextlib import closing
from random import Random

import pytest

from kiosk.club.anonymising import anonymise_in_backup
from kiosk.club.register import Register
from kiosk.engine import commands
from kiosk.hall.camera.intake import CameraIntake
from kiosk.hall.camera.requests import ConfirmSlip
from kiosk.hall.opening import open_hall
from kiosk.hall.requests import Answer, Request, StartGame
from kiosk.hall.surroundings import Surroundings
from kiosk.settings import Settings
from kiosk.slips.layout import ACROSS
from kiosk.store.database import Database
from kiosk.store.hands import HandOwner, Hands
from kiosk.store.members import Member
from tests.shortcuts import quick_hall
from tests.writing import sighted

TAFEL = "TAFEL H8 H 28"
UNTIDY = {ACROSS[3]: {"E": 0.91, "#": 0.09}}


@pytest.fixture
def database(data):
    with closing(Database(data.store)) as database:
        yield database


def play(data, members, confirm):
    """One game on a kiosk that has just started. Says whose untidy slip was sure."""
    around = Surroundings(lambda: 0, Random(1), False, lambda signal: None)
    with quick_hall(), open_hall(data, Settings(), around) as hall:

        def do(*todo):
            for command in todo:
                assert (reply := hall.submit(Request(command))).answer is Answer.DONE, reply

        do(StartGame())
        do(*(commands.EnterPlayer(n, f"Simulated {m}", m) for n, m in members.items()))
        do(commands.DrawRack(1, "TAFELSK"))
        turn = hall.game.turns[0].id
        do(commands.StartClock(turn), commands.EndTime(turn))
        CameraIntake(hall).offer([sighted(TAFEL, player, odds=UNTIDY) for player in (1, 2, 3)])
        waiting = hall.snapshot.waiting_slips
        do(*(ConfirmSlip(each.id, TAFEL) for each in waiting if each.player in confirm))
        do(commands.EndGame(), commands.FinishGame())
        return {each.player for each in waiting if each.reading.sure}


def test_a_members_hand_follows_them_to_the_next_game_until_they_are_anonymised(data, database):
    Register(database).save([Member(0, n, f"Simulated {n}") for n in (1, 2)])
    an, bert = Register(database).named()

    assert play(data, {1: an.id, 2: bert.id}, confirm={1, 3}) == set()
    guest = HandOwner(1, 3, None)
    assert Hands(database).of(guest)
    assert play(data, {1: bert.id, 2: an.id}, confirm={1, 2, 3}) == {2}
    assert not Hands(database).of(guest)

    anonymise_in_backup(database, an)
    assert not Hands(database).of(HandOwner(2, 2, an.id))
    assert Hands(database).of(HandOwner(2, 1, bert.id))


def test_anonymising_forgets_a_hand_that_was_learnt_before_they_became_a_member(data, database):
    play(data, {1: None}, confirm={1, 2, 3})
    anonymise_in_backup(database, Member(0, 0, "Simulated None"))
    assert not Hands(database).of(HandOwner(1, 1, None))
    assert Hands(database).of(HandOwner(1, 2, None))
