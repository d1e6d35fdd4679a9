import pytest

from kiosk.engine import commands
from kiosk.engine.notation import parse_move
from kiosk.hall.camera.intake import CameraIntake
from kiosk.hall.camera.requests import ConfirmSlip, LeaveOutSlip
from kiosk.hall.camera.waiting import Status
from kiosk.hall.requests import Announce, Answer, Request
from kiosk.slips.code import SlipCode
from kiosk.slips.layout import ACROSS
from tests.hall.test_camera_queue import KAT, TAFEL, TAFELS, ZERO, Desk, running_hall
from tests.support import eventually, slip
from tests.writing import sighted


@pytest.fixture
def desk(data, words_file):
    with running_hall(data, words_file) as hall:
        yield Desk(hall)


def texts(hall):
    hall.submit(Request(Announce("")))
    return sorted((each.player, each.reading.text) for each in hall.snapshot.waiting_slips)


def with_text(desk, text):
    return next(each for each in desk.hall.snapshot.waiting_slips if each.reading.text == text)


def test_waiting_slips_survive_a_restart(data, words_file):
    with running_hall(data, words_file) as hall:
        desk = Desk(hall)
        desk.lay(KAT, TAFEL, ZERO, TAFELS, sighted(TAFEL, 3), sighted(KAT, 5, hidden=[ACROSS[3]]))
        desk.confirm(1)
        desk.do(LeaveOutSlip(desk.waiting[4].id))
        before = {(each.reading, each.is_second) for each in hall.snapshot.waiting_slips}
    (data.camera / "waiting" / "stray.json").write_text("{")
    for _restart in range(2):
        with running_hall(data, words_file) as hall:
            after = hall.snapshot.waiting_slips
            assert texts(hall) == [(2, TAFEL), (3, TAFEL), (3, ZERO), (5, KAT)]
            assert {(each.reading, each.is_second) for each in after} == before
            assert f"picture of {ZERO}".encode() in {each.sighting.picture for each in after}
    assert len(list((data.camera / "waiting").iterdir())) == 4


def test_a_damaged_file_costs_only_its_own_slip(data, words_file):
    with running_hall(data, words_file) as hall:
        Desk(hall).lay(KAT, TAFEL)
    next((data.camera / "waiting").iterdir()).write_text('{"turn_id": 1')
    with running_hall(data, words_file) as hall:
        assert len(texts(hall)) == 1


def test_after_a_restart_an_unseen_slip_that_comes_to_lead_still_goes_back(data, words_file):
    with running_hall(data, words_file) as hall:
        desk = Desk(hall)
        desk.accept_sure()
        desk.lay(TAFELS, TAFEL)
        desk.confirm(1)
        assert not desk.waiting
    with running_hall(data, words_file) as hall:
        hall.submit(Request(commands.RuleOnWord("TAFELS", accepted=False)))
        eventually(lambda: texts(hall) == [(2, TAFEL)])
        assert 2 not in hall.game.turns[0].verdicts


@pytest.mark.parametrize("first_is", ["waiting", "confirmed", "typed", "unseen"])
@pytest.mark.parametrize("second", [KAT, ZERO])
def test_a_second_slip_waits_for_a_person(desk, first_is, second):
    desk.accept_sure()
    if first_is == "typed":
        desk.do(commands.EnterSlip(desk.turn.id, 1, slip("TAFEL H8 H")))
    desk.lay(TAFEL)
    if first_is == "confirmed":
        desk.confirm(1)
    if first_is == "unseen":
        desk.judge_on_paper({2: 32})
        assert not desk.waiting
    desk.lay(second)
    assert (1, second) in texts(desk.hall)
    assert desk.camera.status(SlipCode(1, 1)) is Status.SECOND
    desk.do(ConfirmSlip(with_text(desk, second).id, second))
    assert desk.turn.verdicts[1].slip.word == second.split()[0]
    assert texts(desk.hall) == ([(1, TAFEL)] if first_is == "waiting" else [])


def test_neither_of_two_slips_is_entered_unseen(desk):
    desk.camera.offer([sighted(TAFEL), sighted(KAT)])
    desk.accept_sure()
    desk.judge_on_paper({2: 32})
    assert desk.waiting
    assert texts(desk.hall) == [(1, KAT), (1, TAFEL)]


def test_a_slip_that_waits_is_not_lost_when_another_is_typed(desk):
    desk.lay(TAFEL)
    desk.do(commands.EnterSlip(desk.turn.id, 1, slip("KAT H8 H")))
    assert texts(desk.hall) == [(1, TAFEL)]
    desk.do(commands.EnterSlip(desk.turn.id, 1, slip("KAT H8 H"), replace=True))
    desk.camera.offer([sighted(TAFEL)])
    assert texts(desk.hall) == []


def test_the_same_paper_again_is_no_second_slip(desk):
    untidy = {ACROSS[3]: {"F": 0.9999, "E": 0.0001}}
    unclear = {ACROSS[3]: {"F": 0.6, "O": 0.4}}
    again = [sighted(TAFEL, 1), sighted(TAFEL, 2, odds=untidy), sighted(ZERO, 3, odds=unclear)]
    desk.camera.offer([*again[:2], sighted(ZERO, 3)])
    desk.confirm(1)
    desk.confirm(2, TAFEL)
    CameraIntake(desk.hall).offer(again)
    assert texts(desk.hall) == [(3, ZERO)]


@pytest.mark.parametrize("higher", [TAFELS, "TAFOLS H8 H 32"])
def test_no_word_is_laid_while_a_higher_slip_waits(desk, higher):
    desk.lay(TAFEL, higher, TAFEL, KAT)
    desk.confirm(1)
    laying = commands.LayWord(desk.turn.id, parse_move("TAFEL H8 H"))
    reply = desk.hall.submit(Request(laying))
    assert (reply.answer, reply.text) == (
        Answer.REFUSED,
        "First judge the slip of no. 2: it may be highest.",
    )
    desk.judge_on_paper({2: 0})
    if 2 in desk.waiting:
        desk.do(LeaveOutSlip(desk.waiting[2].id))
    desk.do(laying)


def test_the_game_is_not_finished_while_a_slip_waits(desk, data):
    desk.lay(TAFEL, KAT)
    desk.confirm(1)
    desk.do(commands.LayWord(desk.turn.id, parse_move("TAFEL H8 H")), commands.EndGame())
    reply = desk.hall.submit(Request(commands.FinishGame()))
    assert reply.text == "Turn 1: the slip of no. 2 still waits for the jury."
    desk.confirm(2)
    desk.do(commands.FinishGame())
    desk.records.wait_until_written()
    assert (set(desk.hall.game.players), list((data.camera / "waiting").iterdir())) == ({1, 2}, [])
