from contextlib import closing
from unittest.mock import Mock

import pytest

from kiosk.drivers.device import Health, State
from kiosk.drivers.devices import Devices, Kind, Plan
from kiosk.drivers.speaker import Speaker
from tests.sound_cards import MONITOR_WITHOUT_SPEAKERS, TV, SoundCards


@pytest.fixture
def cards(tmp_path, monkeypatch):
    return SoundCards(tmp_path, monkeypatch)


@pytest.fixture
def devices(cards):
    with closing(Devices()) as devices:
        yield devices


def health_after_healing(devices):
    devices.heal()
    return devices.healths()[Kind.SPEAKER]


def test_a_headphone_socket_is_never_called_ok_unless_it_was_chosen(cards):
    with closing(Speaker()) as speaker:
        assert speaker.health.state is State.MISSING
    with closing(Speaker("Headphones")) as speaker:
        assert speaker.health == Health(State.OK, "Headphone socket")


def test_the_sound_follows_a_late_tv_and_a_late_usb_speaker_and_their_going(cards, devices):
    devices.use({Kind.SPEAKER: Plan(Speaker)})
    cards.plug_screen(1, TV)
    assert health_after_healing(devices) == Health(State.OK, "TV on HDMI 1")
    cards.plug_usb()
    assert health_after_healing(devices) == Health(State.OK, "USB speaker Device")
    cards.pull_usb()
    assert devices.healths()[Kind.SPEAKER] == Health(State.MISSING, "USB speaker Device is gone.")
    assert health_after_healing(devices).detail == "TV on HDMI 1"
    devices.heal()
    names = ("Headphones", "vc4hdmi1", "Device", "vc4hdmi1")
    assert cards.opened == [f"sysdefault:CARD={name}" for name in names]


def test_an_output_that_was_away_for_a_moment_is_opened_again_with_the_voice(cards, devices):
    cards.plug_screen(0, TV)
    open_voice = Mock()
    devices.use({Kind.SPEAKER: Plan(Speaker), Kind.VOICE: Plan(open_voice)})
    cards.plug_screen(0, b"")
    devices.healths()
    cards.plug_screen(0, TV)
    assert health_after_healing(devices).state is State.OK
    assert (len(cards.opened), open_voice.call_count) == (2, 2)


def test_a_webcam_and_a_monitor_without_speakers_are_no_outputs(cards):
    cards.plug_usb("Webcam", "pcm0c")
    cards.plug_screen(0, MONITOR_WITHOUT_SPEAKERS)
    assert [output.card for output in cards.find()] == ["Headphones"]


def test_the_chosen_output_goes_first_and_another_stands_in_while_it_fails(cards, devices):
    cards.plug_usb()
    cards.plug_screen(0, TV)
    cards.broken.add("vc4hdmi0")
    devices.use({Kind.SPEAKER: Plan(lambda: Speaker("vc4hdmi0"))})
    standing_in = "The chosen output is not there. For now: USB speaker Device."
    assert health_after_healing(devices) == Health(State.MISSING, standing_in)
    cards.broken.clear()
    assert health_after_healing(devices) == Health(State.OK, "TV on HDMI 0")
