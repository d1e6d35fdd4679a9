from array import array
from contextlib import closing
from itertools import groupby

import pygame
import pytest

from kiosk.drivers.device import MissingError
from kiosk.drivers.speaker import Speaker, samples
from kiosk.support.signals import Signal


@pytest.mark.parametrize(("signal", "beeps"), [(Signal.FIRST, 1), (Signal.SECOND, 3)])
def test_the_speaker_has_the_buzzers_rhythm(signal, beeps):
    sound = array("h", samples(signal))
    audible = (any(sound[start : start + 100]) for start in range(0, len(sound), 100))
    assert sum(is_on for is_on, _run in groupby(audible)) == beeps


def test_a_signal_plays():
    with closing(Speaker()) as speaker:
        speaker.sound(Signal.SECOND)
        assert pygame.mixer.get_busy()


def test_no_sound_card(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "absent")
    with pytest.raises(MissingError, match="No sound output"):
        Speaker()
