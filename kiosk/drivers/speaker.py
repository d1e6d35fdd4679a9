"""The buzzer's twin: the same rhythms through the sound card."""

import math
from array import array

from kiosk.drivers.device import Health, MissingError, State
from kiosk.support.i18n import _
from kiosk.support.processes import without_library_chatter
from kiosk.support.signals import Signal

_SAMPLE_RATE = 22_050
# Low enough for older ears, which lose the high tones first.
_HERTZ = {Signal.FIRST: 880, Signal.SECOND: 587}
_FADE_SAMPLES = 200
_VOLUME = 26_000


class Speaker:
    def __init__(self) -> None:
        import pygame

        try:
            with without_library_chatter():
                pygame.mixer.init(_SAMPLE_RATE, size=-16, channels=1, allowedchanges=0)
        except (pygame.error, NotImplementedError) as error:
            raise MissingError(_("No sound output; connect a speaker or a TV.")) from error
        self._mixer = pygame.mixer
        self._sounds = {signal: pygame.mixer.Sound(buffer=samples(signal)) for signal in Signal}
        self.health = Health(State.OK)

    def sound(self, signal: Signal) -> None:
        self._mixer.stop()
        self._sounds[signal].play()

    def close(self) -> None:
        self._mixer.quit()


def samples(signal: Signal) -> bytes:
    """16-bit mono sound. Each beep fades in and out, or it would click."""
    beeps, seconds_on, seconds_off = signal.value
    length = int(seconds_on * _SAMPLE_RATE)
    step = math.tau * _HERTZ[signal] / _SAMPLE_RATE
    loudness = (_VOLUME * min(1, min(n, length - n) / _FADE_SAMPLES) for n in range(length))
    beep = array("h", (int(level * math.sin(n * step)) for n, level in enumerate(loudness)))
    silence = array("h", [0] * int(seconds_off * _SAMPLE_RATE))
    return (beep + silence).tobytes() * beeps
