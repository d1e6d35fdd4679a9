"""The hotspot and a café's Wi-Fi, on the kernel's simulated radios.

The kiosk keeps the first radio. The other two go to network namespaces, as two more computers.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from scripts.boot_check.check import RESTART_KIOSK, Check, Fault, edited, in_program
from scripts.boot_check.kiosk_under_test import Kiosk
from scripts.boot_check.waiting import expect, until

_PROFILE = "/etc/NetworkManager/system-connections/kiosk-hotspot.nmconnection"
_HOTSPOT_UP = "nmcli connection up kiosk-hotspot ifname wlan0"
_AT_THE_CAFE = "192.0.2.2"

_TABLET_JOINS = f"""
    [ ! -e /run/netns/tablet ] || exit 0
    ip netns add tablet
    iw phy phy1 set netns name tablet
    wpa_passphrase scrabble-jury "$(sed -n s/^psk=//p {_PROFILE})" >/run/tablet.conf
    systemd-run --quiet ip netns exec tablet wpa_supplicant -i wlan1 -c /run/tablet.conf
    ip -n tablet address add 10.42.0.2/24 dev wlan1
"""
_CAFE_OPENS = f"""
    [ ! -e /run/netns/cafe ] || exit 0
    ip netns add cafe
    iw phy phy2 set netns name cafe
    printf 'network={{\\nssid="Café"\\nmode=2\\nfrequency=2412\\nkey_mgmt=NONE\\n}}\\n' \\
        >/run/cafe.conf
    systemd-run --quiet ip netns exec cafe wpa_supplicant -i wlan2 -c /run/cafe.conf
    ip -n cafe address add 192.0.2.1/24 dev wlan2
    LANG=C.UTF-8 nmcli connection add type wifi con-name cafe ssid Café ifname wlan0 \\
        ipv4.method manual ipv4.addresses {_AT_THE_CAFE}/24 ipv4.gateway 192.0.2.1
"""
# The installer's own step, which an upgrade takes when it needs the internet.
_UPGRADE_FINDS_A_WAY_OUT = """
    bash -c 'source /root/install-pi; reach_internet; ip route show default >/run/way-out'
    cat /run/way-out
"""
# What curl exits with when the other side has accepted the connection and hung up.
_HUNG_UP = ("52", "55", "56")


def hotspot(kiosk: Kiosk) -> None:
    """A tablet joins with the password and gets the console, and the wall names the network."""
    kiosk.machine.shell(_TABLET_JOINS)
    until("the tablet gets the console", lambda: _curl(kiosk, "tablet", "10.42.0.1") == "0")
    until("the wall names it", lambda: kiosk.console.wall().welcome.wifi == "scrabble-jury")


def other_wifi(kiosk: Kiosk) -> None:
    """On a café's Wi-Fi the console is closed, until the club names that network."""
    with _at_the_cafe(kiosk):
        until("the console hangs up", lambda: _curl(kiosk, "cafe", _AT_THE_CAFE) in _HUNG_UP)
        until("the wall names no hotspot", lambda: not kiosk.console.wall().welcome.wifi)
        welcome = kiosk.console.wall().welcome
        expect(_AT_THE_CAFE not in str(welcome.addresses), "the wall does not give that address")
        kiosk.machine.shell(f"""
            bash -c 'source /root/install-pi; read_options --serve-wifi Café; set_served_wifi'
            {RESTART_KIOSK}
        """)
        until("the café gets the console", lambda: _curl(kiosk, "cafe", _AT_THE_CAFE) == "0")


def upgrade_leaves_hotspot(kiosk: Kiosk) -> None:
    kiosk.machine.shell(_CAFE_OPENS)
    route = kiosk.machine.shell(_UPGRADE_FINDS_A_WAY_OUT)
    expect("192.0.2.1" in route, "the installer went over to the other Wi-Fi")
    until("the hotspot is back", lambda: "type AP" in kiosk.machine.shell("iw dev wlan0 info"))


@contextmanager
def _at_the_cafe(kiosk: Kiosk) -> Iterator[None]:
    kiosk.machine.shell(_CAFE_OPENS)
    try:
        joining = "nmcli connection up cafe >/dev/null 2>&1 && echo joined || true"
        until("the kiosk is on the café's Wi-Fi", lambda: kiosk.machine.shell(joining))
        yield
    finally:
        kiosk.machine.shell(f"rm -f /etc/kiosk/served-wifi; {_HOTSPOT_UP}")


def _curl(kiosk: Kiosk, computer: str, address: str) -> str:
    """Fetches the console from that simulated computer, and returns curl's exit status."""
    curl = f"curl --silent --max-time 20 --output /dev/null http://{address}/"
    return kiosk.machine.shell(f"ip netns exec {computer} {curl} && echo 0 || echo $?")


CHECKS = (
    Check(hotspot, Fault("nmcli connection down kiosk-hotspot", _HOTSPOT_UP), "the tablet gets"),
    Check(
        other_wifi,
        edited(in_program("console/server.py"), "s/if serves(.*/if True:/", RESTART_KIOSK),
        "the console hangs up",
    ),
    Check(
        upgrade_leaves_hotspot,
        edited("/root/install-pi", "s/|| has_way_out;/|| true;/"),
        "went over to the other Wi-Fi",
    ),
)
