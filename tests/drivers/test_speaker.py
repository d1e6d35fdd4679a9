from array import array
from contextlib import closing
from itertools import groupby
from typing import get_args

import pygame
import pytest

from kiosk.drivers.device import MissingError
from kiosk.drivers.speaker import Channel, Speaker, chime_samples, signal_samples
from kiosk.support.signals import Signal
from kiosk.views.box import Mark


@pytest.mark.parametrize(("signal", "beeps"), [(Signal.FIRST, 1), (Signal.SECOND, 3)])
def test_the_speaker_has_the_buzzers_rhythm(signal, beeps):
    sound = array("h", signal_samples(signal))
    audible = (any(sound[start : start + 100]) for start in range(0, len(sound), 100))
    assert sum(is_on for is_on, _run in groupby(audible)) == beeps


def test_a_signal_plays():
    with closing(Speaker()) as speaker:
        speaker.sound(Signal.SECOND)
        assert pygame.mixer.get_busy()


def test_each_chime_is_its_own_and_shorter_and_softer_than_any_beep_of_a_signal():
    chimes = [array("h", chime_samples(mark)) for mark in get_args(Mark)]
    first_signal = array("h", signal_samples(Signal.FIRST))
    assert len({chime.tobytes() for chime in chimes}) == 3
    for chime in chimes:
        assert len(chime) < 0.3 * len(first_signal)
        assert 0 < max(chime) < max(first_signal) / 4


def test_a_chime_plays_beside_the_voice_and_never_during_a_signal(monkeypatch):
    minute = bytes(2 * 22_050 * 60)
    monkeypatch.setattr("kiosk.drivers.speaker.chime_samples", lambda _mark: minute)
    monkeypatch.setattr("kiosk.drivers.speaker.signal_samples", lambda _signal: minute)

    def playing():
        return {each for each in Channel if pygame.mixer.Channel(each).get_busy()}

    with closing(Speaker()) as speaker:
        pygame.mixer.Channel(Channel.VOICE).play(pygame.mixer.Sound(buffer=minute))
        speaker.chime("accepted")
        assert playing() == {Channel.VOICE, Channel.CHIME}
        speaker.sound(Signal.FIRST)
        speaker.chime("refused")
        assert playing() == {Channel.SIGNAL}


def test_no_sound_card(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "absent")
    with pytest.raises(MissingError, match="No sound output"):
        Speaker()
