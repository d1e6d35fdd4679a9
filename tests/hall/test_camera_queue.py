from contextlib import ExitStack
from dataclasses import replace
from random import Random

import pytest

from kiosk.camera.sighting import FrameReport, PictureContents
from kiosk.camera.trust import Trust
from kiosk.engine import commands
from kiosk.engine.notation import parse_move
from kiosk.hall.camera.lookout import Lookout
from kiosk.hall.camera.queue import SlipQueue, Status
from kiosk.hall.opening import open_hall
from kiosk.hall.requests import Answer, Configure, Request, StartGame
from kiosk.hall.surroundings import Surroundings
from kiosk.settings import Settings
from kiosk.settings.camera import CameraSettings
from kiosk.settings.game import GameSettings
from kiosk.slips.code import SlipCode
from kiosk.slips.layout import ACROSS
from kiosk.support.errors import KioskError
from tests.support import slip
from tests.writing import sighted

TAFELS, TAFEL, KAT, ZERO = "TAFELS H8 H 32", "TAFEL H8 H 28", "KAT H8 H 12", "TAFOL H8 H 28"


class Desk:
    """Turn 1 is being collected."""

    def __init__(self, hall, data):
        self.hall, self.posted = hall, []
        self.queue = SlipQueue(hall, hall.jury.lexicon, data.path / "camera")
        self.lookout = Lookout(self.queue, self.posted.append)
        self.do(StartGame(), commands.DrawRack(1, "TAFELSK"))
        self.do(commands.StartClock(self.turn.id), commands.EndTime(self.turn.id))

    @property
    def turn(self):
        return self.hall.game.turns[0]

    @property
    def waiting(self):
        return {each.player: each for each in self.queue.waiting()[1]}

    @property
    def album(self):
        return self.queue.evidence.album(1, self.hall.game)

    def do(self, *todo):
        for command in todo:
            reply = self.hall.submit(Request(command))
            assert reply.answer is Answer.DONE, reply

    def lay(self, *slips, codes=()):
        slips = [sighted(s, n) if isinstance(s, str) else s for n, s in enumerate(slips, 1)]
        self.lookout.see(FrameReport(b"", False, PictureContents(tuple(slips), codes)))

    def confirm(self, player, text=None):
        waiting = self.waiting[player]
        return self.queue.confirm(waiting.id, text or waiting.reading.text)

    def accept_sure(self):
        settings = self.hall.snapshot.settings
        self.do(Configure(settings.model_copy(update={"camera": CameraSettings(accept_sure=True)})))


@pytest.fixture
def desk(data, words_file):
    settings = Settings(game=GameSettings(words=str(words_file)))
    around = Surroundings(lambda: 0, Random(1), False, lambda signal: None)
    with ExitStack() as opened:
        yield Desk(opened.enter_context(open_hall(data, settings, around)), data)


def test_by_default_nothing_is_entered_until_the_jury_confirms_it(desk):
    desk.lay(KAT, TAFELS, ZERO)
    assert (list(desk.waiting), desk.turn.verdicts) == ([2, 3, 1], {})
    assert [desk.queue.status(SlipCode(n, 1)) for n in (1, 3)] == [Status.SURE, Status.UNSURE]
    desk.confirm(2)
    desk.confirm(1, "TAK")
    assert "0 points" in desk.confirm(3).text
    assert dict(sorted((n, v.points) for n, v in desk.turn.verdicts.items())) == {
        1: 12,
        2: 32,
        3: 0,
    }
    assert desk.queue.counter.trust == Trust(checked=2, overruled=1, unsure=1)
    assert desk.queue.picture(1, desk.turn.id, 1) == f"picture of {KAT}".encode()
    assert [each.word for each in desk.album.confirmed(desk.hall.game)] == [
        "TAFELS",
        "TAK",
        "TAFOL",
    ]


def test_a_slip_left_lying_is_read_once(desk):
    desk.lay(KAT, TAFEL, TAFELS, codes=("200014",))
    first = desk.waiting
    desk.confirm(1)
    desk.queue.dismiss(first[2].id)
    desk.lay(KAT, TAFEL, TAFELS, codes=("200014",))
    assert desk.waiting == {3: first[3]}
    assert [scan.text for scan in desk.posted] == ["200014"]
    desk.lay()
    desk.lay(KAT, TAFEL)
    assert set(desk.waiting) == {2, 3}


def test_a_better_picture_replaces_a_bad_one_and_the_old_proposal_lapses(desk):
    desk.lay(sighted(TAFEL, hidden=[ACROSS[5]]))
    old = desk.waiting[1]
    desk.lay(TAFELS)
    with pytest.raises(KioskError, match="no longer"):
        desk.queue.confirm(old.id, TAFEL)
    assert desk.waiting[1].reading.text == TAFELS


def test_a_slip_typed_at_the_desk_leaves_the_queue_and_keeps_its_picture(desk):
    compact = replace(sighted(KAT, 2), marks=None)
    desk.lay(TAFEL, compact)
    assert [scan.text for scan in desk.posted] == [str(compact.code)]
    desk.do(*(commands.EnterSlip(desk.turn.id, n, slip("TAFEL H8 H")) for n in (1, 2)))
    assert (desk.waiting, desk.album.players(desk.turn.id)) == ({}, {1, 2})
    assert desk.queue.counter.trust == Trust(checked=1)


def test_a_sure_reading_that_differs_from_what_was_typed_asks_the_jury(desk):
    desk.accept_sure()
    desk.do(*(commands.EnterSlip(desk.turn.id, n, slip("TAFEL H8 H")) for n in (1, 2)))
    desk.lay(TAFEL, KAT)
    assert list(desk.waiting) == [2]
    desk.confirm(2)
    assert desk.turn.verdicts[2].points == 12


def test_a_zero_and_the_word_to_be_laid_always_wait_for_a_person(desk):
    desk.accept_sure()
    desk.lay(TAFEL, TAFEL, KAT, ZERO, "")
    desk.confirm(1)
    assert set(desk.waiting) == {2, 4, 5}
    desk.do(commands.LayWord(desk.turn.id, parse_move("TAFEL H8 H")))
    desk.lay(sighted(TAFELS, 6))
    assert set(desk.waiting) == {4, 5, 6}
    assert desk.queue.counter.trust == Trust(checked=1, accepted_unseen=2)
    assert [each.player for each in desk.album.confirmed(desk.hall.game)] == [1]


def test_an_unseen_slip_that_comes_to_lead_goes_back_to_the_jury(desk):
    desk.accept_sure()
    desk.lay(TAFELS, TAFEL, KAT)
    desk.confirm(1)
    assert not desk.waiting
    desk.do(commands.RuleOnWord("TAFELS", accepted=False))
    assert 2 in desk.waiting
    assert 2 not in desk.turn.verdicts
    assert desk.confirm(2).answer is Answer.DONE
    assert (desk.waiting, desk.turn.verdicts[2].points) == ({}, 28)


def test_a_ruling_changes_a_waiting_reading(desk):
    desk.lay(KAT)
    desk.do(commands.RuleOnWord("KAT", accepted=False))
    assert not desk.waiting[1].reading.sure


def test_a_slip_that_lay_ready_is_taken_when_its_turn_opens(desk):
    desk.lay(sighted(KAT, turn=2))
    desk.do(commands.LayWord(desk.turn.id, parse_move("TAFEL H8 H")), commands.MoveOn())
    desk.do(commands.DrawRack(2, "KATRENS"))
    for open_now in (False, True):
        desk.lookout.see(FrameReport(b"", False))
        assert bool(desk.waiting) == open_now
        desk.hall.submit(Request(commands.StartClock(desk.hall.game.turns[1].id)))


def test_slips_of_no_open_turn_do_not_wait(desk):
    desk.lay(sighted(KAT, turn=2), replace(sighted(KAT), code=None), KAT)
    assert list(desk.waiting) == [3]
    assert desk.queue.status(SlipCode(1, 2)) is Status.NO_TURN
    desk.do(commands.CancelTurn(desk.turn.id))
    assert not desk.waiting
