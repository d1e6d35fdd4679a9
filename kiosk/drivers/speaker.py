"""The sound card: it plays the signals in the buzzer's rhythms, and the soft chimes of the box."""

import math
from array import array
from enum import IntEnum

from kiosk.drivers.device import Health, MissingError, State
from kiosk.support.i18n import _
from kiosk.support.processes import without_library_chatter
from kiosk.support.signals import Signal
from kiosk.views.box import Mark

_SAMPLE_RATE = 22_050
# A sound that starts or stops at full volume clicks.
_FADE_SAMPLES = 200

# Low enough for older ears, which lose the high tones first.
_SIGNAL_HERTZ = {Signal.FIRST: 880, Signal.SECOND: 587}
_SIGNAL_VOLUME = 26_000

# One note for yes, two falling notes for no, and two rising notes for a question.
_CHIME_HERTZ: dict[Mark, tuple[int, ...]] = {
    "accepted": (1319,),
    "refused": (440, 311),
    "question": (698, 1047),
}
_CHIME_VOLUME = 6_000
_NOTE_SECONDS = 0.13


class Channel(IntEnum):
    """Each kind of sound has its own channel in the mixer, so that it replaces only its like."""

    SIGNAL = 0
    VOICE = 1
    CHIME = 2


class Speaker:
    """Both `sound` and `chime` return at once."""

    def __init__(self) -> None:
        import pygame

        try:
            with without_library_chatter():
                pygame.mixer.init(_SAMPLE_RATE, size=-16, channels=1, allowedchanges=0)
        except (pygame.error, NotImplementedError) as error:
            raise MissingError(_("No sound output; connect a speaker or a TV.")) from error
        self._mixer = mixer = pygame.mixer
        self._signals = {signal: mixer.Sound(buffer=signal_samples(signal)) for signal in Signal}
        self._chimes = {mark: mixer.Sound(buffer=chime_samples(mark)) for mark in _CHIME_HERTZ}
        self.health = Health(State.OK)

    def sound(self, signal: Signal) -> None:
        """A signal cuts off every other sound."""
        self._mixer.stop()
        self._mixer.Channel(Channel.SIGNAL).play(self._signals[signal])

    def chime(self, mark: Mark) -> None:
        """A chime is left out during a signal. The voice goes on over it."""
        if not self._mixer.Channel(Channel.SIGNAL).get_busy():
            self._mixer.Channel(Channel.CHIME).play(self._chimes[mark])

    def close(self) -> None:
        self._mixer.quit()


def signal_samples(signal: Signal) -> bytes:
    """Loud and steady beeps, as 16-bit mono sound."""
    beeps, seconds_on, seconds_off = signal.value
    length = int(seconds_on * _SAMPLE_RATE)
    volumes = [_SIGNAL_VOLUME * min(1, min(n, length - n) / _FADE_SAMPLES) for n in range(length)]
    silence = array("h", [0] * int(seconds_off * _SAMPLE_RATE))
    return (_tone(_SIGNAL_HERTZ[signal], volumes) + silence.tobytes()) * beeps


def chime_samples(mark: Mark) -> bytes:
    """Soft notes that die away like a xylophone's, as 16-bit mono sound."""
    length = int(_NOTE_SECONDS * _SAMPLE_RATE)
    volumes = [_CHIME_VOLUME * min(1, n / _FADE_SAMPLES) * (1 - n / length) for n in range(length)]
    return b"".join(_tone(hertz, volumes) for hertz in _CHIME_HERTZ[mark])


def _tone(hertz: int, volumes: list[float]) -> bytes:
    """A sine wave with one sample for each volume."""
    step = math.tau * hertz / _SAMPLE_RATE
    samples = (int(volume * math.sin(n * step)) for n, volume in enumerate(volumes))
    return array("h", samples).tobytes()
