import os
import time
from dataclasses import replace
from datetime import date, datetime, timedelta

import pytest

from kiosk.hall.requests import Answer, Request, StartGame
from kiosk.support.errors import KioskError
from kiosk.upkeep.date_check import DateCheck
from tests.appliances import do, finish_a_game
from tests.running import Client
from tests.support import Table, open_log

BATTERY_CLOCK = "sys/class/rtc/rtc0/since_epoch"


@pytest.fixture
def start_pi(data, computer, tmp_path, put):
    put("proc/device-tree/model", "Raspberry Pi 4 Model B Rev 1.4\0")
    return lambda: DateCheck(data, lambda: None, computer.appliance, computer.clock, tmp_path)


@pytest.mark.parametrize(
    ("file", "seconds_off", "is_doubtful"),
    [
        (BATTERY_CLOCK, 0, False),
        (BATTERY_CLOCK, 10**9, True),
        ("run/systemd/timesync/synchronized", 0, False),
        ("nothing", 0, True),
    ],
)
def test_a_pi_needs_a_battery_or_a_time_server(start_pi, put, file, seconds_off, is_doubtful):
    put(file, int(time.time()) - seconds_off)
    assert start_pi().finding().is_problem == is_doubtful


def test_any_computer_doubts_a_date_before_its_last_work_or_far_ahead(data, tmp_path):
    def is_doubtful(game=None, clock=time.time):
        return DateCheck(data, lambda: game, None, clock, tmp_path).is_doubtful()

    data.store.touch()
    today, tomorrow = (
        replace(Table().game, day=str(date.today() + timedelta(days))) for days in (0, 1)
    )
    assert [is_doubtful(), is_doubtful(today), is_doubtful(tomorrow)] == [False, False, True]
    assert is_doubtful(clock=datetime(2062, 3, 1).timestamp)
    os.utime(data.store, (0, time.time() + 7 * 86_400))
    assert is_doubtful()


def test_a_confirmation_outlives_the_kiosk_but_not_a_switch_off(start_pi, computer):
    before = computer.now()
    start_pi().set_day(before.date())
    assert computer.now() - before < timedelta(minutes=1)
    assert not start_pi().is_doubtful()
    for in_memory in computer.appliance.runtime.iterdir():
        in_memory.unlink()
    assert start_pi().is_doubtful()


def test_a_day_without_a_time_does_not_end_during_the_evening(start_pi, computer):
    computer.appliance.set_time(datetime(2040, 3, 1, 23, 30).timestamp())
    check = start_pi()
    check.set_day(date(2040, 3, 8))
    computer.jump(days=0.4)
    assert (check.now().date(), check.is_doubtful()) == (date(2040, 3, 8), False)


@pytest.mark.parametrize("year", [1970, 2062])
def test_an_impossible_year_cannot_be_set_or_confirmed(start_pi, computer, year):
    computer.appliance.set_time(datetime(year, 3, 1).timestamp())
    check = start_pi()
    for day in (date(year, 3, 1), date(year, 3, 2)):
        with pytest.raises(KioskError, match=str(year)):
            check.set_day(day)
    assert check.is_doubtful()


def test_a_laptop_can_confirm_its_date_but_not_change_it(data, tmp_path):
    later = replace(Table().game, day="2049-01-01")
    check = DateCheck(data, lambda: later, root=tmp_path)
    with pytest.raises(KioskError, match="own settings"):
        check.set_day(date.today() + timedelta(1))
    assert check.is_doubtful()
    check.set_moment(datetime.now())
    assert not check.is_doubtful()


def test_no_game_starts_on_a_doubtful_date_and_a_correction_moves_the_game(data, computer):
    with computer.kiosk(data) as kiosk:
        finish_a_game(kiosk)
    first_day = computer.now().date()
    computer.jump(days=-30)
    with computer.kiosk(data) as kiosk:
        assert kiosk.hall.submit(Request(StartGame())).answer is Answer.DOUBTFUL_DATE
        client, right = Client(kiosk.url), datetime(2047, 3, 1, 20).timestamp()
        assert client.fetch(f"upkeep/api/date?now={right}", b"")[0] == 401
        client.log_in(kiosk.pin)
        for wrong in ("now=1000", "now=nan", "now=soon", "now=1e99", "day=2062-03-01", "day=", ""):
            assert client.fetch(f"upkeep/api/date?{wrong}", b"")[0] == 400
        assert client.fetch("upkeep/api/date?day=2047-02-01", b"")[0] == 200
        do(kiosk, StartGame())
        assert kiosk.hall.game.day == "2047-02-01"
        assert b"game in play" in client.fetch(f"upkeep/api/date?now={right}", b"")[1]
        assert 0 <= computer.clock() - right < 60
    with open_log(data.store) as log:
        assert [game.day for game in log.games()] == [date(2047, 3, 1), first_day]
