import threading
from collections import defaultdict
from contextlib import contextmanager
from dataclasses import replace
from datetime import date
from random import Random

import pytest

from kiosk.camera.evidence import Evidence
from kiosk.camera.recognition.referee import Referee
from kiosk.camera.sighting import FrameReport, PictureContents
from kiosk.camera.trust import Trust, TrustCounter
from kiosk.console.camera.stacks import stacks_of
from kiosk.engine import commands
from kiosk.engine.judging import Slip
from kiosk.engine.notation import parse_move
from kiosk.hall.camera.intake import CameraIntake
from kiosk.hall.camera.requests import ConfirmSlip, LeaveOutSlip
from kiosk.hall.camera.unseen import next_to_accept
from kiosk.hall.camera.waiting import Status, WaitingSlip, most_urgent_first
from kiosk.hall.opening import open_hall
from kiosk.hall.requests import Announce, Answer, Configure, Request, Scanned, StartGame
from kiosk.hall.surroundings import Surroundings
from kiosk.settings import Settings
from kiosk.settings.camera import CameraSettings
from kiosk.settings.game import GameSettings
from kiosk.slips.code import SlipCode
from kiosk.slips.layout import ACROSS
from tests.shortcuts import quick_hall
from tests.support import LEXICON, eventually, slip
from tests.writing import sighted

TAFELS, TAFEL, KAT, ZERO = "TAFELS H8 H 32", "TAFEL H8 H 28", "KAT H8 H 12", "TAFOL H8 H 28"


class Desk:
    """A hall with its writer, in which turn 1 is being collected."""

    def __init__(self, hall):
        self.hall, self.camera, self.records = hall, CameraIntake(hall), hall.camera_records
        self.scanned = []
        submit = hall.submit

        def noting_scans(request):
            if isinstance(request.command, Scanned):
                self.scanned.append(request.command.text)
            return submit(request)

        hall.submit = noting_scans
        if hall.game is None:
            self.do(StartGame())
        self.do(commands.DrawRack(1, "TAFELSK"))
        self.do(commands.StartClock(self.turn.id), commands.EndTime(self.turn.id))

    @property
    def turn(self):
        return self.hall.game.turns[0]

    @property
    def waiting(self):
        """By player, once the writer has nothing left to do by itself."""
        self.do(Announce(""))
        eventually(self._is_idle)
        snapshot = self.hall.snapshot
        slips = most_urgent_first(snapshot.waiting_slips, snapshot.game)
        return {each.player: each for each in slips}

    def _is_idle(self):
        snapshot = self.hall.snapshot
        slips, game = snapshot.waiting_slips, snapshot.game
        may_accept = snapshot.settings.camera.accept_sure and next_to_accept(slips, game)
        return not may_accept and not any(each.is_outdated(game) for each in slips)

    @property
    def pictures(self):
        return self.records.pictures_of(1)

    def do(self, *todo):
        for command in todo:
            reply = self.hall.submit(Request(command))
            assert reply.answer is Answer.DONE, reply

    def lay(self, *slips, codes=()):
        slips = [sighted(s, n) if isinstance(s, str) else s for n, s in enumerate(slips, 1)]
        self.camera.see(FrameReport(b"", False, PictureContents(tuple(slips), codes)))

    def confirm(self, player, text=None):
        waiting = self.waiting[player]
        return self.hall.submit(Request(ConfirmSlip(waiting.id, text or waiting.reading.text)))

    def judge_on_paper(self, points_by_player):
        for player, points in points_by_player.items():
            self.do(commands.EnterSlip(self.turn.id, player, Slip(paper_points=points)))

    def row(self, player):
        game = self.hall.game
        (stack,) = stacks_of([self.waiting[player]], game, Referee(LEXICON, game))
        return stack.strips[0]

    def accept_sure(self):
        settings = self.hall.snapshot.settings
        self.do(Configure(settings.model_copy(update={"camera": CameraSettings(accept_sure=True)})))


@contextmanager
def running_hall(data, words_file, today=date.today):
    settings = Settings(game=GameSettings(words=str(words_file)))
    around = Surroundings(lambda: 0, Random(1), False, lambda signal: None, today=today)
    with quick_hall(), open_hall(data, settings, around) as hall:
        yield hall


@pytest.fixture
def desk(data, words_file):
    with running_hall(data, words_file) as hall:
        yield Desk(hall)


def test_by_default_nothing_is_entered_until_the_jury_confirms_it(desk):
    desk.lay(KAT, TAFELS, ZERO)
    assert (list(desk.waiting), desk.turn.verdicts) == ([2, 3, 1], {})
    assert [desk.camera.status(SlipCode(n, 1)) for n in (1, 3)] == [Status.SURE, Status.UNSURE]
    desk.confirm(2)
    desk.confirm(1, "TAK")
    assert "0 points" in desk.confirm(3).text
    assert dict(sorted((n, v.points) for n, v in desk.turn.verdicts.items())) == {
        1: 12,
        2: 32,
        3: 0,
    }
    assert desk.records.trust() == Trust(checked=2, overruled=1, unsure=1)
    assert desk.pictures.picture(desk.turn.id, 1).read_bytes() == f"picture of {KAT}".encode()
    assert [each.written.word for each in desk.pictures.confirmed(desk.hall.game)] == [
        "TAFELS",
        "TAK",
        "TAFOL",
    ]


def test_a_slip_left_lying_is_read_once(desk):
    desk.lay(KAT, TAFEL, TAFELS, codes=("200014",))
    first = desk.waiting
    desk.confirm(1)
    desk.do(LeaveOutSlip(first[2].id))
    desk.lay(KAT, TAFEL, TAFELS, codes=("200014",))
    assert desk.waiting == {3: first[3]}
    assert desk.scanned == ["200014"]
    desk.lay()
    desk.lay(KAT, TAFEL)
    assert set(desk.waiting) == {2, 3}


def test_a_better_picture_replaces_a_bad_one_and_the_old_proposal_lapses(desk):
    desk.lay(sighted("TAFEL H8 H 32", hidden=[ACROSS[5]]))
    old = desk.waiting[1]
    desk.lay(TAFELS)
    reply = desk.hall.submit(Request(ConfirmSlip(old.id, TAFEL)))
    assert (reply.answer, "no longer" in reply.text) == (Answer.REFUSED, True)
    assert desk.waiting[1].reading.text == TAFELS


def test_a_slip_typed_at_the_desk_leaves_the_queue_and_keeps_its_picture(desk):
    compact = replace(sighted(KAT, 2), marks=None)
    desk.lay(TAFEL, compact)
    assert desk.scanned == [str(compact.code)]
    desk.do(*(commands.EnterSlip(desk.turn.id, n, slip("TAFEL H8 H")) for n in (1, 2)))
    assert (desk.waiting, desk.pictures.players(desk.turn.id)) == ({}, {1, 2})
    assert desk.records.trust() == Trust(checked=1)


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
    assert desk.records.trust() == Trust(checked=1, accepted_unseen=2)
    assert [each.player for each in desk.pictures.confirmed(desk.hall.game)] == [1]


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
        desk.camera.see(FrameReport(b"", False))
        assert bool(desk.waiting) == open_now
        desk.hall.submit(Request(commands.StartClock(desk.hall.game.turns[1].id)))


def test_slips_of_no_open_turn_do_not_wait(desk):
    desk.lay(sighted(KAT, turn=2), replace(sighted(KAT), code=None), KAT)
    assert list(desk.waiting) == [3]
    assert desk.camera.status(SlipCode(1, 2)) is Status.NO_TURN
    desk.do(commands.CancelTurn(desk.turn.id))
    assert not desk.waiting


def test_a_sure_reading_gives_a_slip_that_was_judged_on_paper_its_word(desk):
    desk.lay(TAFEL)
    desk.judge_on_paper({1: 28, 2: 12, 3: 32})
    desk.lay(TAFEL, KAT)
    assert [desk.row(player).needs_a_look for player in (1, 2)] == [False, False]
    assert "adds its word" in desk.row(1).remarks[-1]
    assert desk.records.trust() == Trust()
    desk.confirm(1)
    assert (desk.turn.verdicts[1].slip.word, desk.turn.verdicts[1].points) == ("TAFEL", 28)
    assert desk.records.trust() == Trust(checked=1)


def test_only_a_person_changes_points_that_were_given_on_paper(desk):
    desk.accept_sure()
    desk.judge_on_paper({1: 28, 2: 14, 3: 0, 4: 28, 5: 32})
    desk.lay(TAFEL, KAT, KAT, ZERO)
    assert set(desk.waiting) == {2, 3}
    assert desk.row(2).needs_a_look
    assert "gave it 14 on paper" in desk.row(2).remarks[-1]
    assert [desk.turn.verdicts[n].slip.text() for n in (1, 2, 3, 4)] == [
        "TAFEL H8 H",
        "14",
        "0",
        "28",
    ]
    assert desk.pictures.players(desk.turn.id) == {1, 4}
    assert [desk.confirm(player).answer for player in (2, 3)] == [Answer.DONE] * 2
    assert [desk.turn.verdicts[player].points for player in (2, 3)] == [12, 12]


def test_a_row_that_was_shown_before_the_points_on_paper_cannot_replace_them(desk):
    desk.lay(KAT)
    shown = desk.waiting[1]
    desk.judge_on_paper({1: 0})
    assert desk.hall.submit(Request(ConfirmSlip(shown.id, KAT))).answer is Answer.REFUSED
    assert (desk.turn.verdicts[1].points, desk.row(1).needs_a_look) == (0, True)


def test_an_unseen_word_that_comes_to_lead_gives_way_to_its_points_on_paper(desk):
    desk.accept_sure()
    desk.judge_on_paper({1: 28, 2: 32})
    desk.lay(TAFEL)
    assert not desk.waiting
    desk.do(commands.RemoveSlip(desk.turn.id, 2))
    assert list(desk.waiting) == [1]
    assert desk.turn.verdicts[1].slip == Slip(paper_points=28)


def test_in_a_full_queue_a_slip_that_has_its_points_makes_way(desk, monkeypatch):
    monkeypatch.setattr("kiosk.hall.camera.queue.MOST_WAITING", 2)
    desk.judge_on_paper({1: 28})
    desk.lay(TAFEL, KAT, KAT, KAT)
    assert set(desk.waiting) == {2, 3}


def test_the_writer_neither_reads_slips_nor_writes_their_files(desk, monkeypatch):
    threads = defaultdict(set)

    def note_thread(owner, name):
        original = getattr(owner, name)

        def noting(*arguments, **options):
            threads[name].add(threading.current_thread().name)
            return original(*arguments, **options)

        monkeypatch.setattr(owner, name, noting)

    for owner, name in ((WaitingSlip, "read"), (Evidence, "keep"), (TrustCounter, "add")):
        note_thread(owner, name)
    desk.lay(KAT, TAFEL)
    desk.do(commands.RuleOnWord("KAT", accepted=False))
    desk.confirm(2)
    desk.records.trust()
    assert {name: len(names - {"writer"}) for name, names in threads.items()} == {
        "read": 2,
        "keep": 1,
        "add": 1,
    }
    assert "writer" not in set().union(*threads.values())


@pytest.mark.parametrize("backup_has_the_game", [False, True])
def test_after_a_restore_no_picture_of_what_was_discarded_is_shown(
    data, words_file, backup_has_the_game
):
    with running_hall(data, words_file) as hall:
        if backup_has_the_game:
            hall.submit(Request(StartGame()))
    backup = data.store.read_bytes()
    with running_hall(data, words_file) as hall:
        desk = Desk(hall)
        desk.lay(KAT)
        desk.confirm(1)
        assert desk.pictures.players(desk.turn.id) == {1}
    data.store.write_bytes(backup)
    with running_hall(data, words_file) as hall:
        desk = Desk(hall)
        assert (hall.snapshot.game_id, desk.pictures.players(desk.turn.id)) == (1, set())
        assert desk.records.games_with_pictures() == []


def test_pictures_stay_with_their_game_when_the_date_is_put_right(data, words_file):
    days = [date(2026, 6, 1)]
    with running_hall(data, words_file, today=lambda: days[-1]) as hall:
        desk = Desk(hall)
        desk.lay(KAT)
        desk.confirm(1)
        days.append(date(2027, 1, 31))
        desk.do(commands.CorrectDay("2027-01-31"))
        assert desk.records.games_with_pictures() == [(desk.pictures, days[-1])]
        assert desk.pictures.players(desk.turn.id) == {1}


def test_pictures_that_the_first_release_kept_are_found(data, words_file):
    with running_hall(data, words_file) as hall:
        folder = data.camera / "pictures" / f"game-1-{Desk(hall).hall.game.day}"
    folder.mkdir(parents=True)
    (folder / "1-7.jpg").write_bytes(b"picture")
    with running_hall(data, words_file) as hall:
        assert hall.camera_records.pictures_of(1).players(1) == {7}
