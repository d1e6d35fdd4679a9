"""Decides on which networks an installed kiosk serves its console.

The console uses plain HTTP, so others on the same Wi-Fi could read the PIN. It is therefore served
only on the kiosk's own hotspot, on a cable, and on one other Wi-Fi that the club names.
"""

import codecs
import ipaddress
import re
import subprocess
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from kiosk.support.i18n import _
from kiosk.upkeep.addresses import own_addresses
from kiosk.upkeep.findings import Finding, Level

# Network warnings are suppressed for this many seconds after the start, while the networks come up.
_STARTING_SECONDS = 60
_LOOK_AGAIN_SECONDS = 2
_IW_SECONDS = 5


@dataclass(frozen=True)
class Link:
    """The kiosk's connection to one network."""

    address: str
    is_wireless: bool = False
    # The name of the Wi-Fi network, if it could be read.
    wifi: str = ""
    is_hotspot: bool = False


def find_links() -> list[Link]:
    links = []
    for interface, address in own_addresses():
        if _is_wireless(interface):
            # Run both iw commands. "info" gives a hotspot's name, but may omit the name of a
            # network that the Pi has joined.
            output = _ask_iw(interface, "info") + _ask_iw(interface, "link")
            links.append(wifi_link(address, output))
        else:
            links.append(Link(address))
    return links


def wifi_link(address: str, iw_info: bytes) -> Link:
    """Parses the output of `iw dev INTERFACE info` and `iw dev INTERFACE link` into a Link."""
    found = re.search(rb"^\t(?:ssid|SSID:) (.*)$", iw_info, re.MULTILINE)
    # iw writes each byte that is not plain ASCII as \xNN.
    name = codecs.decode(found[1], "unicode_escape").encode("latin-1") if found else b""
    return Link(address, True, name.decode(errors="replace"), b"\n\ttype AP\n" in iw_info)


def _is_wireless(interface: str) -> bool:
    return Path("/sys/class/net", interface, "phy80211").exists()


def _ask_iw(interface: str, question: str) -> bytes:
    """Returns iw's output for an interface.

    If iw fails, the output is empty. The network's name is then unknown, so the console is not
    served there.
    """
    try:
        return subprocess.check_output(
            ["/usr/sbin/iw", "dev", interface, question], timeout=_IW_SECONDS
        )
    except (OSError, subprocess.SubprocessError):
        return b""


class Networks:
    """Decides on which networks the console can be reached.

    `hotspot` is the name of the kiosk's own Wi-Fi, and `other_wifi` that of one more Wi-Fi that the
    club allows. Either may be empty.
    """

    def __init__(
        self,
        hotspot: str = "",
        other_wifi: str = "",
        find: Callable[[], list[Link]] = find_links,
        now: Callable[[], float] = time.monotonic,
    ) -> None:
        self._hotspot, self._other_wifi, self._find, self._now = hotspot, other_wifi, find, now
        self._started_at = self._found_at = now()
        self._found = find()

    def serves(self, own_address: str) -> bool:
        """Whether to answer a connection that came in at this address of the kiosk."""
        if ipaddress.ip_address(own_address).is_loopback:
            return True
        return any(link.address == own_address for link in self._served())

    def running_hotspot(self) -> str:
        """Returns the name of the kiosk's hotspot, or "" while it is not up."""
        return next((link.wifi for link in self._links() if link.is_hotspot), "")

    def warning(self) -> str:
        """Returns a warning for the wall if the jury may be unable to reach the console, or ""."""
        if self._now() - self._started_at < _STARTING_SECONDS:
            return ""
        if self._hotspot and not self.running_hotspot():
            return _("The jury's Wi-Fi did not start. Start the kiosk again, or use a cable.")
        if self._links() and not self._served():
            return _("The console is closed on this Wi-Fi, to keep the PIN safe. Use a cable.")
        return ""

    def finding(self) -> Finding:
        if warning := self.warning():
            return Finding(_("Network"), _("missing"), warning, Level.PROBLEM)
        cable = _("cable")
        places = (f"{link.wifi or cable} ({link.address})" for link in self._served())
        return Finding(_("Network"), _("ok"), ", ".join(places))

    def _served(self) -> list[Link]:
        return [link for link in self._links() if self._is_served(link)]

    def _is_served(self, link: Link) -> bool:
        if not link.is_wireless or link.is_hotspot:
            return True
        return link.wifi != "" and link.wifi == self._other_wifi

    def _links(self) -> list[Link]:
        if self._now() - self._found_at >= _LOOK_AGAIN_SECONDS:
            self._found, self._found_at = self._find(), self._now()
        return self._found
