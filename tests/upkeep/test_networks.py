from http.client import HTTPConnection

import pytest
from flask import Flask

from kiosk.console.server import listen, serving
from kiosk.upkeep.addresses import addresses
from kiosk.upkeep.networks import Link, Networks, wifi_link

CABLE = Link("192.0.2.9")
HOTSPOT = Link("10.42.0.1", True, "club-jury", True)
CAFE = Link("198.51.100.7", True, "Café")
NAMELESS = Link("203.0.113.5", True)


@pytest.mark.parametrize(
    ("other_wifi", "served"),
    [("", [CABLE, HOTSPOT]), ("Home", [CABLE, HOTSPOT]), ("Café", [CABLE, HOTSPOT, CAFE])],
)
def test_another_wifi_is_served_only_if_the_club_has_named_it(other_wifi, served):
    links = [CABLE, HOTSPOT, CAFE, NAMELESS]
    networks = Networks("club-jury", other_wifi, lambda: links)
    assert [link for link in links if networks.serves(link.address)] == served
    assert (networks.serves("127.0.0.1"), networks.serves("192.0.2.200")) == (True, False)


def test_a_hotspot_that_is_not_up_is_not_named_and_after_a_minute_is_a_problem():
    links, now = [], [0]
    networks = Networks("club-jury", "", lambda: list(links), lambda: now[0])
    assert (networks.running_hotspot(), networks.warning()) == ("", "")
    now[0] = 60
    assert "did not start" in networks.warning()
    assert networks.finding().is_problem
    links.append(HOTSPOT)
    now[0] = 62
    assert (networks.running_hotspot(), networks.warning()) == ("club-jury", "")


@pytest.mark.parametrize(("links", "warns"), [([CAFE], True), ([CAFE, CABLE], False), ([], False)])
def test_the_wall_says_why_the_console_is_not_on_the_only_network(links, warns):
    now = [0]
    networks = Networks(find=lambda: links, now=lambda: now[0])
    now[0] = 60
    assert ("closed on this Wi-Fi" in networks.warning()) == warns


def test_what_iw_says_is_read():
    info = b"Interface wlan0\n\tifindex 3\n\tssid %s\n\ttype %s\n\twiphy 0\n"
    assert wifi_link(CAFE.address, info % (rb"Caf\xc3\xa9", b"managed")) == CAFE
    assert wifi_link(HOTSPOT.address, info % (b"club-jury", b"AP")) == HOTSPOT
    assert not wifi_link(CAFE.address, info % (b"type AP", b"managed")).is_hotspot
    joined = b"Interface wlan0\n\ttype managed\nConnected to 02:00\n\tSSID: Caf\\xc3\\xa9\n"
    assert wifi_link(CAFE.address, joined) == CAFE
    assert wifi_link(NAMELESS.address, b"") == NAMELESS


def test_the_wall_gives_no_address_that_is_not_served(monkeypatch):
    monkeypatch.setattr("kiosk.upkeep.addresses.own_addresses", lambda: [("wlan0", CAFE.address)])
    assert addresses("0.0.0.0", 80, Networks(find=lambda: [CAFE]).serves) == ()


def test_the_server_hangs_up_at_an_address_that_it_does_not_serve():
    app, served = Flask(__name__), set()
    app.extensions["has_login_cookie"] = bool

    def status():
        connection = HTTPConnection(*listener.getsockname(), timeout=30)
        connection.request("GET", "/")
        return connection.getresponse().status

    with listen("127.0.0.1", 0) as listener, serving(app, listener, served.__contains__):
        with pytest.raises(ConnectionError):
            status()
        served.add("127.0.0.1")
        assert status() == 404
