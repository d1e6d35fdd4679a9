"""Who gets in: logins, screens on other machines, and other users of the machine."""

import errno
import re
import socket
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import pytest

from kiosk.cli.display import screen_key
from kiosk.console import server
from kiosk.console.access import guards, logins
from kiosk.console.access.logins import Logins, Moment
from kiosk.console.access.screens import Screens
from kiosk.display.link import HallLink
from kiosk.support.errors import KioskError
from kiosk.support.files import DataFolder
from kiosk.views.wall import WallView
from tests.running import Client, simulated_kiosk
from tests.support import eventually

HOUR, YEAR = 3600, 365 * 24 * 3600


def new_cookie(kiosk):
    with closing(HTTPConnection("127.0.0.1", kiosk.port)) as connection:
        form = {"Content-Type": "application/x-www-form-urlencoded"}
        connection.request("POST", "/login", f"pin={kiosk.pin}", form)
        return connection.getresponse().headers["Set-Cookie"].partition(";")[0]


def works(kiosk, cookie):
    return Client(kiosk.url).fetch("api/desk", Cookie=cookie)[0] == 200


def test_logging_out_ends_that_login_for_good_and_a_new_pin_ends_all(data):
    with simulated_kiosk(data) as kiosk:
        leaves, stays = new_cookie(kiosk), new_cookie(kiosk)
        Client(kiosk.url).fetch("logout", b"", Cookie=leaves)
        assert (works(kiosk, leaves), works(kiosk, stays)) == (False, True)
    assert stays.partition("=")[2] not in (data.path / "logins.json").read_text()
    with simulated_kiosk(data) as kiosk:
        assert (works(kiosk, leaves), works(kiosk, stays)) == (False, True)
        kiosk.access.change_pin("246810")
        assert not works(kiosk, f"{kiosk.access.cookie_name}={stays.partition('=')[2]}")


@pytest.mark.parametrize(
    ("starts", "is_live"),
    [
        pytest.param([("a", 11 * HOUR, 11 * HOUR)], True, id="the same evening"),
        pytest.param([("a", 13 * HOUR, 13 * HOUR)], False, id="the next morning"),
        pytest.param([("a", HOUR, YEAR)], True, id="the date was put right"),
        pytest.param([("a", 13 * HOUR, -YEAR)], False, id="the date was put back"),
        pytest.param([("b", 60, -HOUR), ("b", 90, -HOUR)], True, id="a power cut"),
        pytest.param([("b", 13 * HOUR, -YEAR)], False, id="long after a boot in the past"),
        pytest.param([("b", 60, 0), ("c", 60, 0)], False, id="every boot on the same date"),
        pytest.param([("b", 60, 7 * 24 * HOUR)], False, id="next week"),
    ],
)
def test_a_login_ends_by_its_age_whatever_the_date_does(tmp_path, starts, is_live):
    def started(boot, uptime, date):
        now = Moment(boot=boot, uptime=uptime, date=date)
        return Logins(tmp_path / "logins.json", "secret", lambda: now)

    token = started("a", 0, 0).begin()
    assert [started(*start).is_live(token) for start in starts][-1] is is_live


def test_logging_in_and_out_works_on_a_full_disk(tmp_path, monkeypatch):
    def full(*_arguments, **_options):
        raise OSError(errno.ENOSPC, "full")

    running = Logins(tmp_path / "logins.json", "secret")
    earlier = running.begin()
    monkeypatch.setattr(logins, "write_whole", full)
    running.end(earlier)
    assert running.is_live(running.begin())
    assert not Logins(tmp_path / "logins.json", "secret").is_live(earlier)


def test_only_this_machines_addresses_are_its_own():
    addresses = ("127.0.0.1", "::1", "203.0.113.9", "")
    assert [guards.is_own_machine(each) for each in addresses] == [True, True, False, False]


def test_another_machines_screen_is_let_in_by_its_code_until_thrown_out(
    data, tmp_path, monkeypatch
):
    monkeypatch.setattr(guards, "is_own_machine", lambda _address: False)

    def screen(kiosk):
        own = DataFolder(tmp_path / "screen")
        return closing(HallLink("127.0.0.1", kiosk.port, own.wall_token, screen_key(own)))

    def code_on(link):
        return re.search(r": (\d{3} \d{3})$", getattr(link.latest()[0], "title", ""))

    with simulated_kiosk(data) as kiosk, screen(kiosk) as link:
        phone, juror = Client(kiosk.url), Client(kiosk.url)
        juror.log_in(kiosk.pin)
        assert (phone.fetch("api/wall")[0], juror.fetch("api/wall")[0]) == (401, 200)
        eventually(lambda: code_on(link))
        form = f"code={code_on(link)[1]}&name=Bar".encode()
        assert phone.fetch("upkeep/screens", form)[0] == 401
        assert b"No screen shows this code" in juror.fetch("upkeep/screens", b"code=1")[1]
        assert b"<b>Bar</b>" in juror.fetch("upkeep/screens", form)[1]
        eventually(lambda: isinstance(link.latest()[0], WallView))
        assert phone.fetch("api/wall", Screen_Key="0" * 64)[0] == 401
    with simulated_kiosk(data) as kiosk, screen(kiosk) as link:
        eventually(lambda: isinstance(link.latest()[0], WallView))
        juror = Client(kiosk.url)
        juror.log_in(kiosk.pin)
        [admitted] = kiosk.access.screens.admitted
        juror.fetch("upkeep/screens/throw-out", f"screen={admitted.id}".encode())
        eventually(lambda: code_on(link))


def test_a_code_lets_in_only_the_screen_that_shows_it_now():
    now = [0]
    screens = Screens(None, lambda: now[0])
    gone = screens.code_for("gone", "address 1")
    now[0] = 100
    code = screens.code_for("ours", "address 2")
    screens.code_for("a phone", "address 3")
    assert screens.code_for("ours", "address 2") == code
    with pytest.raises(KioskError, match="No screen shows"):
        screens.admit(gone, "")
    screens.admit(code, "")
    assert [key for key in ("gone", "ours", "a phone", "") if screens.is_admitted(key)] == ["ours"]


def test_idle_connections_do_not_shut_the_jury_out(data):
    with simulated_kiosk(data) as kiosk, ExitStack() as opened:
        address = ("127.0.0.1", kiosk.port)
        # The quietest of all, but from an address that has no other.
        tablet = opened.enter_context(socket.create_connection(address, 20, ("127.0.0.2", 0)))
        idle = [opened.enter_context(socket.create_connection(address, 20)) for _ in range(520)]
        assert len(idle) > server.MOST_CONNECTIONS
        for juror in (opened.enter_context(socket.create_connection(address, 20)), tablet):
            juror.sendall(b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n")
            assert juror.recv(12) == b"HTTP/1.1 200"


def is_private(path):
    return path.stat().st_mode & 0o077 == 0


def test_the_data_folder_is_closed_to_other_users(cli, words_file, tmp_path, data):
    new = tmp_path / "new"
    assert cli("words", "import", words_file, "--name", "short", "--data", new)[0] == 0
    assert is_private(new)
    new.chmod(0o755)
    assert cli("words", "list", "--data", new)[0] == 0
    assert is_private(new)
    data.path.chmod(0o755)
    with simulated_kiosk(data):
        assert is_private(data.path)


def test_a_folder_that_all_users_share_stays_open_around_the_clubs_files(cli, words_file, data):
    data.path.chmod(0o1777)
    assert cli("words", "import", words_file, "--name", "short")[0] == 0
    assert (is_private(data.path), is_private(data.word_lists)) == (False, True)
