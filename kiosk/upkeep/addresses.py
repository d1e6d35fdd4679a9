"""Finds the addresses at which a tablet can reach the console."""

import ipaddress
import socket
from collections.abc import Callable

import psutil

LOOPBACK = "127.0.0.1"

_LOOPBACK_FOR_ANY = {"0.0.0.0": LOOPBACK, "::": "::1"}
_MOST_NUMERIC = 2


def own_host(bound: str) -> str:
    """The address at which a program on this computer, such as the wall, reaches the console."""
    return _LOOPBACK_FOR_ANY.get(bound, bound)


def everywhere(_own_address: str) -> bool:
    return True


def addresses(bound: str, port: int, serves: Callable[[str], bool] = everywhere) -> tuple[str, ...]:
    """Returns the console's URLs.

    The URL with the host name comes first. Those with IP addresses follow, for devices that cannot
    resolve .local names.
    """
    if bound not in _LOOPBACK_FOR_ANY:
        return (url(bound, port),)
    numeric = [address for _interface, address in own_addresses() if serves(address)]
    if not numeric:
        return ()
    name = f"{socket.gethostname().partition('.')[0]}.local"
    return tuple(url(host, port) for host in (name, *numeric[-_MOST_NUMERIC:]))


def own_addresses() -> list[tuple[str, str]]:
    """Returns (interface, IPv4 address) pairs, sorted by interface so Wi-Fi (wlan0) is last."""
    is_up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    return [
        (name, each.address)
        for name, found in sorted(psutil.net_if_addrs().items())
        for each in found
        if name in is_up
        and each.family == socket.AF_INET
        and not ipaddress.ip_address(each.address).is_loopback
    ]


def url(host: str, port: int) -> str:
    host = f"[{host}]" if ":" in host else host
    return f"http://{host}/" if port == 80 else f"http://{host}:{port}/"
