import os
import tty
from contextlib import closing

import pytest

from kiosk.drivers.device import State
from kiosk.drivers.scanner import LONGEST_SCAN, Framer, Scanner
from tests.support import eventually


@pytest.mark.parametrize(
    "chunks",
    [
        [b"12\r34\r"],
        [b"12\n34\n"],
        [b"12\r", b"\n3", b"4\r\n"],
        [b"12", b"", b"34", b""],
        [b"\x0212\x03\x0234\t"],
    ],
)
def test_any_way_of_ending_a_scan(chunks):
    framer = Framer()
    assert [scan for chunk in chunks for scan in framer.feed(chunk)] == ["12", "34"]


def test_a_flood_is_dropped_whole():
    framer = Framer()
    scans = [scan for _ in range(100) for scan in framer.feed(b"1" * LONGEST_SCAN)]
    assert scans + framer.feed(b"\r12\r") == ["12"]


def test_absent_at_the_start_then_plugged_unplugged_and_plugged_again(tmp_path, monkeypatch):
    monkeypatch.setattr(Scanner, "retry_seconds", 0.02)
    scans, by_id = [], tmp_path / "usb-scanner"
    with closing(Scanner(str(by_id), scans.append)) as scanner:
        scanner.tried.wait()
        assert "No serial scanner" in scanner.health.detail
        for code in ("111", "222"):
            device, port = os.openpty()
            tty.setraw(port)
            by_id.symlink_to(os.ttyname(port))
            eventually(lambda: scanner.health.state is State.OK)
            os.write(device, code.encode() + b"\r")
            eventually(lambda code=code: code in scans)
            by_id.unlink()
            os.close(device)
            os.close(port)
            eventually(lambda: scanner.health.state is State.MISSING)
    assert scans == ["111", "222"]
