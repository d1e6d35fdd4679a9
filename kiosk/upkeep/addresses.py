"""Where a tablet finds the console."""

import ipaddress
import socket

import psutil

LOOPBACK = "127.0.0.1"

_LOOPBACK_FOR_ANY = {"0.0.0.0": LOOPBACK, "::": "::1"}
_MOST_NUMERIC = 2


def own_host(bound: str) -> str:
    """The address at which a program on this computer, such as the wall, reaches the console."""
    return _LOOPBACK_FOR_ANY.get(bound, bound)


def addresses(bound: str, port: int) -> tuple[str, ...]:
    """The computer's name first, then IP addresses for tablets that cannot find a .local name.

    The interfaces are sorted by name, so that Wi-Fi (wlan0) comes last and is never left out.
    """
    if bound not in _LOOPBACK_FOR_ANY:
        return (url(bound, port),)
    is_up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    numeric = [
        each.address
        for name, found in sorted(psutil.net_if_addrs().items())
        for each in found
        if name in is_up
        and each.family == socket.AF_INET
        and not ipaddress.ip_address(each.address).is_loopback
    ]
    name = f"{socket.gethostname().partition('.')[0]}.local"
    return tuple(url(host, port) for host in (name, *numeric[-_MOST_NUMERIC:]))


def url(host: str, port: int) -> str:
    host = f"[{host}]" if ":" in host else host
    return f"http://{host}/" if port == 80 else f"http://{host}:{port}/"
