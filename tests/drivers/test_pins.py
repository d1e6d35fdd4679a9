import gc
import sys
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest
from gpiozero.pins.mock import MockFactory

from kiosk.demo.hardware import SkippingTime
from kiosk.drivers.buttons import Buttons
from kiosk.drivers.buzzer import Buzzer
from kiosk.drivers.device import MissingError, State
from kiosk.drivers.gpio import open_header
from kiosk.drivers.lamps import Lamps
from kiosk.support.presses import Button, Contacts, Press
from kiosk.support.signals import Signal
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
    with closing(Buzzer(header, 18, lambda: 0.0)) as buzzer:
        assert not pin.state
        buzzer.sound(Signal.FIRST)
        eventually(lambda: pin.state)
    assert not pin.state


def test_no_stream_of_signals_keeps_the_buzzer_on(header):
    pin, time = header.pin(18), SkippingTime()
    with closing(Buzzer(header, 18, time.now)) as buzzer:
        buzzer.sound(Signal.FIRST)
        eventually(lambda: pin.state)
        eventually(lambda: buzzer.sound(Signal.FIRST) or not pin.state)
        assert max(change.timestamp for change in pin.states if not change.state) > 0.9


def test_a_listener_that_fails_silences_no_button(header):
    presses = []

    def listen(press):
        presses.append(press.button)
        raise RuntimeError

    with closing(Buttons(header, PINS, listen, lambda: 0.0)):
        for pin in PINS.values():
            gc.collect()
            header.pin(pin).drive_low()
    assert presses == list(PINS)


def test_lgpio_is_asked_for_a_short_debounce(header):
    with closing(Buttons(header, PINS, print, lambda: 0.0)):
        assert 0.02 <= header.pin(17).bounce <= 0.03


def test_lamps_light_as_told_and_go_out_at_the_end(header):
    with closing(Lamps(header, PINS)) as lamps:
        lamps.light(frozenset({Button.BACK}))
        assert [header.pin(pin).state for pin in PINS.values()] == [False, True]
    assert not header.pin(22).state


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


def test_lgpio_is_imported_where_it_can_make_its_fifo(chips, tmp_path, monkeypatch):
    folder, imported_in = chips({0: "pinctrl-bcm2711"}), []

    class Module:
        def __getattr__(self, name):
            imported_in.append(Path.cwd())
            return dict

    monkeypatch.setitem(sys.modules, "gpiozero.pins.lgpio", Module())
    monkeypatch.chdir(tmp_path)
    assert open_header(folder) == {"chip": 0}
    assert tmp_path not in imported_in
    assert Path.cwd() == tmp_path


def test_the_empty_lgpio_that_pip_may_pick_is_told_from_the_real_one(chips, monkeypatch):
    folder = chips({0: "pinctrl-rp1"})
    monkeypatch.setitem(sys.modules, "lgpio", SimpleNamespace())
    with pytest.raises(MissingError, match="python3-lgpio"):
        open_header(folder)
