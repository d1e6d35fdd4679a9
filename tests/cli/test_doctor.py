from contextlib import closing
from unittest.mock import Mock

from kiosk.camera.sighting import FrameReport, PictureContents
from kiosk.cli import doctor
from kiosk.console.access import Access
from kiosk.demo.hardware import SimulatedHardware
from kiosk.drivers.device import Health, State
from kiosk.settings import PinSettings
from kiosk.support.presses import Button


def test_trying_out_sounds_both_signals_and_names_a_press_and_a_scan(cli, data, monkeypatch):
    with closing(SimulatedHardware(PinSettings())) as hardware:
        data.settings.write_text(f"[devices]\nscanner = '{hardware.scanner_port}'\nspeaker = false")
        volunteer = iter([lambda: hardware.push(Button.BACK), lambda: hardware.scan("12321")])
        waiting = Mock(wraps=doctor.time, sleep=lambda _seconds: next(volunteer)())
        monkeypatch.setattr(doctor, "time", waiting)
        monkeypatch.setattr(doctor, "open_header", lambda: hardware.header)
        buzzer = hardware.header.pin(18)
        code, out, said = cli("doctor", "--try", 1)
    assert (code, any(change.state for change in buzzer.states)) == (0, True)
    for line in ("Second signal", "Buttons: BACK", "Scanner 1: '12321'"):
        assert line in said
    assert ("Free space" in out, "Date" in out) == (True, True)


def test_a_pin_from_the_card_as_notepad_saves_it_even_with_broken_settings(cli, data, tmp_path):
    data.settings.write_text("[game")
    data.access.write_text("damaged")
    (tmp_path / "kiosk-pin.txt").write_text("135 790\r\n", "utf-16")
    assert cli("pin", "--from", tmp_path / "kiosk-pin.txt")[0] == 0
    Access(data.access).check("135790", "jury")


def test_trying_out_names_what_the_camera_reads(cli, monkeypatch):
    def camera(_source, _watch, see):
        see(FrameReport(b"", False, PictureContents(other_codes=("12321",))))
        return Mock(health=Health(State.OK))

    monkeypatch.setattr("kiosk.cli.device_plans.CameraFeed", camera)
    monkeypatch.setattr(doctor, "time", Mock(wraps=doctor.time, sleep=lambda _seconds: None))
    assert "Camera: '12321'" in cli("doctor", "--try", 1)[2]
