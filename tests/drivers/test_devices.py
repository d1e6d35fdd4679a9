from contextlib import closing, nullcontext
from unittest.mock import Mock

import pytest
from gpiozero.pins.mock import MockFactory

from kiosk.cli.device_plans import Hooks, open_devices
from kiosk.display import screen
from kiosk.drivers.buttons import Buttons
from kiosk.drivers.buzzer import Buzzer
from kiosk.drivers.device import MissingError, State
from kiosk.drivers.devices import Devices, Kind, Plan
from kiosk.drivers.speaker import Speaker
from kiosk.settings import Settings
from kiosk.settings.parsing import validated
from kiosk.support.presses import Button, Press
from kiosk.support.signals import Signal
from kiosk.upkeep.findings import device_findings
from tests.support import eventually


def settings(**pins):
    return validated(
        Settings, {"pins": pins, "devices": {"speaker": False, "scanner": "off", "camera": "off"}}
    )


@pytest.fixture
def header():
    factory = MockFactory()
    yield factory
    factory.reset()


def test_pins_that_come_late_are_picked_up(header):
    devices, late = Devices(), Mock(side_effect=MissingError("Not yet."))
    with open_devices(devices, Hooks(late, lambda: 0.0, print)) as use:
        use(settings())
        assert devices.healths()[Kind.BUZZER].detail == "Not yet."
        assert [each.is_problem for each in device_findings(devices, on_a_pi=True)[:3]] == [1, 1, 0]
        assert not any(each.is_problem for each in device_findings(devices, on_a_pi=False))
        late.side_effect, late.return_value = None, header
        devices.heal()
        assert devices.healths()[Kind.BUZZER].state is State.OK
        assert devices.healths()[Kind.LAMPS].state is State.DISABLED


def test_two_devices_swap_pins_and_the_others_stay_open(header):
    devices, heard = Devices(), []
    with open_devices(devices, Hooks(lambda: header, lambda: 0.0, heard.append)) as use:
        use(settings())
        use(settings(next=18, buzzer=17))
        buttons = devices.find(Buttons)
        use(settings(next=18, buzzer=19))
        assert devices.find(Buttons) is buttons
        header.pin(18).drive_low()
        devices.sound(Signal.FIRST)
        eventually(lambda: header.pin(19).state and heard)
    assert heard == [Press(Button.NEXT)]


def test_a_buzzer_that_fails_is_switched_off_reported_and_opened_again(header, monkeypatch):
    devices = Devices()
    with open_devices(devices, Hooks(lambda: header, lambda: 0.0, print)) as use:
        use(settings())
        devices.healths()
        header.pin(18).state = True
        monkeypatch.setattr(devices.find(Buzzer), "sound", Mock(side_effect=OSError("gone")))
        devices.sound(Signal.FIRST)
        assert not header.pin(18).state
        assert device_findings(devices, on_a_pi=False)[0].is_problem
        devices.heal()
        assert devices.healths()[Kind.BUZZER].state is State.OK


def test_a_chime_goes_to_the_speaker_and_never_to_the_buzzer(header):
    devices, speaker = Devices(), Mock(spec=Speaker)
    devices.use({Kind.BUZZER: Plan(lambda: Buzzer(header, 18, lambda: 0.0))})
    devices.chime("accepted")
    devices.use({Kind.SPEAKER: Plan(lambda: speaker)})
    devices.chime("refused")
    speaker.chime.assert_called_once_with("refused")
    assert not any(change.state for change in header.pin(18).states)
    devices.close()


def test_a_screen_that_was_absent_at_the_start_is_found_later(monkeypatch):
    child = Mock(**{"recv.return_value": False})
    monkeypatch.setattr(screen, "LOOK_AGAIN_SECONDS", 0.01)
    monkeypatch.setattr(screen, "reporting_child", lambda *_arguments: nullcontext(child))
    with closing(screen.Screen("127.0.0.1", 0, "", fullscreen=False)) as wall:
        wall.tried.wait()
        assert "No screen found" in wall.health.detail
        child.recv.return_value = True
        eventually(lambda: wall.health.state is State.OK)
