import sys
from contextlib import closing
from types import SimpleNamespace

import pytest
from gpiozero.pins.mock import MockFactory

from kiosk.demo.hardware import SkippingTime
from kiosk.drivers.buttons import Buttons
from kiosk.drivers.buzzer import Buzzer
from kiosk.drivers.device import MissingError, State
from kiosk.drivers.gpio import open_header
from kiosk.presses import Button, Contacts, Press
from kiosk.signals import Signal
from tests.support import eventually

PINS = {Button.NEXT: 17, Button.BACK: 22}


@pytest.fixture
def header():
    with closing(MockFactory()) as factory:
        yield factory
        factory.reset()


def test_a_bouncing_contact_is_one_press(header):
    presses = []
    with closing(Buttons(header, PINS, presses.append, lambda: 0.0)):
        for _ in range(5):
            header.pin(17).drive_low()
            header.pin(17).drive_high()
    assert presses == [Press(Button.NEXT)]


def test_a_hold_follows_its_press(header):
    presses, time = [], SkippingTime()
    with closing(Buttons(header, PINS, presses.append, time.now)):
        header.pin(22).drive_low()
        time.skip(2)
        eventually(lambda: len(presses) > 1)
    assert presses == [Press(Button.BACK), Press(Button.BACK, held=True)]


def test_no_hold_after_release_and_no_press_from_the_bounce_of_a_release():
    contacts = Contacts()
    contacts.close(Button.NEXT, 0)
    contacts.open(Button.NEXT, 1)
    assert contacts.close(Button.NEXT, 1.01) == []
    contacts.open(Button.NEXT, 1.02)
    assert contacts.holds(9) == []


def test_a_button_that_is_down_at_the_start_is_reported_and_does_nothing(header, monkeypatch):
    pin, presses = header.pin(17), []
    monkeypatch.setattr(pin, "_set_pull", lambda pull: None)
    with closing(Buttons(header, PINS, presses.append, lambda: 99.0)) as buttons:
        assert buttons.health.detail == "The button on GPIO 17 is stuck down."
        pin.drive_high()
        eventually(lambda: buttons.health.state is State.OK)
    assert presses == []


def test_the_buzzer_is_driven_low_at_the_start_and_at_the_end(header):
    pin = header.pin(18)
    pin.drive_high()
    with closing(Buzzer(header, 18)) as buzzer:
        assert not pin.state
        buzzer.sound(Signal.FIRST)
        eventually(lambda: pin.state)
    assert not pin.state


@pytest.fixture
def chips(tmp_path, monkeypatch):
    """Gives lgpio these chips, by number; a label of None is one that cannot be opened."""

    def install(labels):
        def open_chip(number):
            if labels[number] is None:
                raise LookupError
            return number

        for number in labels:
            (tmp_path / f"gpiochip{number}").touch()
        lgpio = SimpleNamespace(
            error=LookupError,
            gpiochip_open=open_chip,
            gpiochip_close=lambda handle: None,
            gpio_get_chip_info=lambda handle: [0, 54, f"gpiochip{handle}", labels[handle]],
        )
        monkeypatch.setitem(sys.modules, "lgpio", lgpio)
        monkeypatch.setitem(sys.modules, "gpiozero.pins.lgpio", SimpleNamespace(LGPIOFactory=dict))
        return tmp_path

    return install


def test_the_header_is_found_by_label(chips):
    assert open_header(chips({0: "gpio-brcmstb", 4: None, 11: "pinctrl-rp1"})) == {"chip": 11}


@pytest.mark.parametrize(
    ("labels", "advice"),
    [({}, "no Raspberry Pi"), ({0: "INT34C5"}, "no Raspberry Pi"), ({0: None}, "group gpio")],
)
def test_without_a_header_there_is_no_mock(chips, labels, advice):
    with pytest.raises(MissingError, match=advice):
        open_header(chips(labels))
