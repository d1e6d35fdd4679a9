import os
import termios
import tty
from contextlib import closing, contextmanager
from unittest.mock import Mock

import pytest

from kiosk.drivers.device import State
from kiosk.drivers.scanner import LONGEST_SCAN, MOST_REPEATS, Framer, Scanner, Scanners
from kiosk.slips.card import CardCommand, card_code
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
    with closing(Scanner(by_id, scans.append)) as scanner:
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


@contextmanager
def plugged_in(*links):
    device, port = os.openpty()
    tty.setraw(port)
    for link in links:
        link.symlink_to(os.ttyname(port))
    try:
        yield device
    finally:
        for link in links:
            link.unlink()
        os.close(device)
        os.close(port)


def test_each_scanner_has_a_number_and_gets_it_back_after_a_replug(tmp_path):
    scans = []

    def scan(device, code, count):
        eventually(lambda: scanners.health.detail.startswith(f"{count} scanner"))
        os.write(device, code.encode() + b"\r")
        eventually(lambda: scans and scans[-1][0] == code)

    with closing(Scanners("auto", lambda *scan: scans.append(scan), tmp_path)) as scanners:
        with plugged_in(tmp_path / "usb-2") as first:
            scan(first, "11", count=1)
            (tmp_path / "usbv2-2").symlink_to(tmp_path / "usb-2")
            with plugged_in(tmp_path / "usb-1") as second:
                scan(second, "22", count=2)
            scan(first, "33", count=1)
            with plugged_in(tmp_path / "usb-3") as second:
                scan(second, "44", count=2)
        eventually(lambda: "No serial scanner" in scanners.health.detail)
    assert scans == [("11", "1"), ("22", "2"), ("33", "1"), ("44", "2")]


def test_of_several_named_ports_one_may_be_absent(tmp_path):
    setting = f"{tmp_path / 'a'}, {tmp_path / 'b'}"
    with plugged_in(tmp_path / "b"), closing(Scanners(setting, print)) as scanners:
        scanners.tried.wait()
        assert scanners.health.state is State.MISSING
        with plugged_in(tmp_path / "a"):
            eventually(lambda: scanners.health.detail == "2 scanners")


def test_a_flood_is_reported_and_thinned_and_the_scanner_recovers(tmp_path, monkeypatch):
    monkeypatch.setattr("kiosk.drivers.scanner._FLOOD_READS", 3)
    scans, link = [], tmp_path / "scanner"
    with plugged_in(link) as device, closing(Scanner(link, scans.append)) as scanner:
        scanner.tried.wait()
        os.write(device, b"111\r" * 300 + b"222\r333\r")
        eventually(lambda: "without a stop" in scanner.health.detail)
        eventually(lambda: scanner.health.state is State.OK)
    assert scans == ["111"] * MOST_REPEATS + ["222", "333"]


def test_equal_scans_in_one_read_all_arrive(tmp_path):
    scans, link = [], tmp_path / "scanner"
    points = [card_code("4"), card_code("4"), card_code(CardCommand.ENTER)]
    with plugged_in(link) as device, closing(Scanner(link, scans.append)) as scanner:
        scanner.tried.wait()
        os.write(device, "\r".join(points).encode() + b"\r")
        eventually(lambda: points[-1] in scans)
    assert scans == points


def test_a_code_that_is_repeated_without_end_counts_again_after_a_pause():
    framer = Framer()
    flood = [scan for _read in range(100) for scan in framer.feed(b"44\r\n" * 3)]
    assert flood == ["44"] * MOST_REPEATS
    assert framer.feed(b"") + framer.feed(b"44\r") == ["44"]


def test_termios_errors_are_an_unplugged_scanner_too(tmp_path, monkeypatch):
    monkeypatch.setattr("serial.Serial", Mock(side_effect=termios.error(5, "Input/output error")))
    with closing(Scanner(tmp_path, print)) as scanner:
        scanner.tried.wait()
        assert "plug it in again" in scanner.health.detail


def test_the_port_gets_the_speed_from_the_settings(tmp_path):
    link = tmp_path / "a"
    with plugged_in(link), closing(Scanners(str(link), print, baud=115_200)) as scanners:
        scanners.tried.wait()
        port = os.open(link, os.O_RDONLY | os.O_NOCTTY)
        speed = termios.tcgetattr(port)[4]
        os.close(port)
    assert speed == termios.B115200
