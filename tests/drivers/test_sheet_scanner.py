"""With the real `scanimage`, and SANE's own test driver, whose feeder always holds ten sheets."""

import queue
from contextlib import closing
from pathlib import Path

import pytest
from PIL import Image

from kiosk.drivers import sane
from kiosk.drivers.device import State
from kiosk.drivers.sheet_scanner import SheetScanner
from kiosk.support.errors import KioskError, explain
from tests.support import eventually


@pytest.fixture(autouse=True)
def configuration(tmp_path, monkeypatch):
    monkeypatch.delenv("SANE_CONFIG_DIR", raising=False)
    monkeypatch.setattr(sane, "_SYSTEM_CONFIGURATION", tmp_path)
    (tmp_path / "test.conf").write_text("number_of_devices 1\n")
    return tmp_path


def scan(source="test:0"):
    done = queue.SimpleQueue()

    def take(sheets):
        modes, problem = [], ""
        try:
            for (side,) in sheets:
                with Image.open(side) as picture:
                    modes.append((picture.mode, picture.size))
        except KioskError as error:
            problem = explain(error)
        done.put((modes, problem))

    with closing(SheetScanner(source, take)) as scanner:
        eventually(lambda: scanner.is_ready)
        scanner.start()
        return done.get(timeout=30)


def test_a_pile_goes_through_in_grey_at_six_pixels_a_millimetre():
    assert scan() == ([("L", (472, 590))] * 10, "")


@pytest.mark.parametrize(
    ("status", "says"), [("JAMMED", "jammed"), ("COVER_OPEN", "cover"), ("IO_ERROR", "cable")]
)
def test_a_fault_is_named(configuration, status, says):
    with (configuration / "test.conf").open("a") as file:
        file.write(f'read-status-code "SANE_STATUS_{status}"\n')
    assert says in scan()[1]


def test_a_scanner_that_is_plugged_in_later_is_found(configuration, monkeypatch):
    monkeypatch.setenv("SANE_CONFIG_DIR", str(configuration))
    monkeypatch.setattr(SheetScanner, "retry_seconds", 0.05)
    sockets = configuration / "usb"
    (sockets / "001").mkdir(parents=True)
    monkeypatch.setattr("kiosk.drivers.sheet_scanner._USB_DEVICES", sockets)
    (configuration / "dll.conf").write_text("")
    with closing(SheetScanner("auto", print)) as scanner:
        scanner.tried.wait()
        assert scanner.health.state is State.MISSING
        with pytest.raises(KioskError, match="No sheet scanner"):
            scanner.start()
        (configuration / "dll.conf").write_text("test\n")
        (sockets / "001" / "002").touch()
        eventually(lambda: scanner.is_ready)


def test_no_driver_is_set_to_search_the_network(configuration):
    (configuration / "epsonds.conf").write_text("usb\n net autodiscovery\n")
    with sane.local_sane(None) as local:
        folder = Path(local._environment["SANE_CONFIG_DIR"])
        assert (folder / "epsonds.conf").read_text() == "usb\n"
        assert {"net", "escl", "test"}.isdisjoint((folder / "dll.conf").read_text().split())


@pytest.mark.parametrize(
    ("listing", "options", "sides"),
    [
        (
            "--source ADF Front|ADF Duplex [ADF Front]\n --mode Lineart|Gray [Lineart]\n"
            " --df-thickness[=(yes|no)] [no]",
            "--source=ADF Duplex --mode=Gray --resolution=150 --df-thickness=yes",
            2,
        ),
        (
            "--source Automatic Document Feeder [Automatic Document Feeder]\n"
            " --adf-mode Simplex|Duplex [Simplex]\n --df-thickness[=(yes|no)] [inactive]",
            "--adf-mode=Duplex --resolution=150",
            2,
        ),
        (
            "--source Flatbed|ADF [Flatbed]\n --adf-mode Simplex|Duplex [inactive]",
            "--source=ADF --resolution=150",
            1,
        ),
    ],
)
def test_each_drivers_own_words_are_used(monkeypatch, listing, options, sides):
    def answer(_self, *arguments):
        return f" {listing}\n" if "--all-options" in arguments else "some:1\tSome scanner\n"

    monkeypatch.setattr(sane.Sane, "_ask", answer)
    feeder = sane.Sane({}).find(None)
    assert (" ".join(feeder.options), feeder.sides) == (options, sides)
