"""Plays sounds on a speaker: the signals, and the soft chimes that answer entries at the box."""

import math
import os
from array import array
from collections.abc import Callable
from enum import IntEnum

from kiosk.drivers.device import AUTO, Health, MissingError, State
from kiosk.drivers.sound_outputs import Connection, SoundOutput, find_outputs
from kiosk.support.i18n import _
from kiosk.support.processes import without_library_chatter
from kiosk.support.signals import Signal
from kiosk.views.box import Mark

_SAMPLE_RATE = 22_050
# This is twice pygame's default, so that a busy machine does not make the sound stutter.
_BUFFER_SAMPLES = 1024
# Fade in and out over this many samples, since a sound that starts or stops abruptly clicks.
_FADE_SAMPLES = 200

# The signals' pitches. They are kept low, because older people hear high tones poorly.
_SIGNAL_HERTZ = {Signal.FIRST: 880, Signal.SECOND: 587}
_SIGNAL_VOLUME = 26_000

# The notes of each chime, in Hz: one note for an accepted entry, two falling notes for a refused
# entry, and two rising notes for a question.
_CHIME_HERTZ: dict[Mark, tuple[int, ...]] = {
    "accepted": (1319,),
    "refused": (440, 311),
    "question": (698, 1047),
}
_CHIME_VOLUME = 6_000
_NOTE_SECONDS = 0.13


class Channel(IntEnum):
    """The mixer channel for each kind of sound.

    A new sound replaces only the sound on its own channel.
    """

    SIGNAL = 0
    VOICE = 1
    CHIME = 2


class Speaker:
    """Plays sounds on the sound card named `chosen`.

    If that card is not available, or `chosen` is "auto", it uses the best output that opens. Both
    `sound` and `chime` return at once.
    """

    def __init__(
        self, chosen: str = AUTO, find: Callable[[], list[SoundOutput]] = find_outputs
    ) -> None:
        import pygame

        self._chosen, self._find = chosen, find
        self._has_been_gone = False
        for output in self._by_preference():
            if _open_mixer(output):
                self.output = output
                break
        else:
            raise MissingError(_("No sound output; connect a speaker or a TV."))
        self._mixer = mixer = pygame.mixer
        self._signals = {signal: mixer.Sound(buffer=signal_samples(signal)) for signal in Signal}
        self._chimes = {mark: mixer.Sound(buffer=chime_samples(mark)) for mark in _CHIME_HERTZ}

    @property
    def health(self) -> Health:
        # Remember that the output disappeared. SDL stays silent after that, even if the output
        # returns.
        self._has_been_gone |= self.output not in self._find()
        label = self.output.label
        if self._has_been_gone:
            return Health(State.MISSING, _("{output} is gone.", output=label))
        if self._chosen == self.output.card or self.output.connection is Connection.DEFAULT:
            return Health(State.OK, label)
        if self._chosen != AUTO:
            text = _("The chosen output is not there. For now: {output}.", output=label)
            return Health(State.MISSING, text)
        if self.output.connection is Connection.SOCKET:
            text = _("Only the headphone socket. If it has a speaker, choose it in the self-test.")
            return Health(State.MISSING, text)
        return Health(State.OK, label)

    @property
    def should_reopen(self) -> bool:
        """Whether the output was disconnected at some time, or a better one is now available."""
        return self._has_been_gone or self._by_preference()[:1] != [self.output]

    def sound(self, signal: Signal) -> None:
        """Plays a signal, cutting off every other sound."""
        self._mixer.stop()
        self._mixer.Channel(Channel.SIGNAL).play(self._signals[signal])

    def chime(self, mark: Mark) -> None:
        """Plays a chime, unless a signal is sounding. It does not interrupt the voice."""
        if not self._mixer.Channel(Channel.SIGNAL).get_busy():
            self._mixer.Channel(Channel.CHIME).play(self._chimes[mark])

    def close(self) -> None:
        self._mixer.quit()

    def _by_preference(self) -> list[SoundOutput]:
        return sorted(self._find(), key=lambda output: output.card != self._chosen)


def _open_mixer(output: SoundOutput) -> bool:
    import pygame

    if output.card:
        # AUDIODEV selects SDL's ALSA device. Use "sysdefault", since a Pi's HDMI sound does not
        # work as "hw" or "plughw".
        os.environ["AUDIODEV"] = f"sysdefault:CARD={output.card}"
    try:
        with without_library_chatter():
            pygame.mixer.init(
                _SAMPLE_RATE, size=-16, channels=1, buffer=_BUFFER_SAMPLES, allowedchanges=0
            )
    except (pygame.error, NotImplementedError):
        return False
    return True


def signal_samples(signal: Signal) -> bytes:
    """Returns a signal's loud, steady beeps as 16-bit mono samples."""
    beeps, seconds_on, seconds_off = signal.value
    length = int(seconds_on * _SAMPLE_RATE)
    volumes = [_SIGNAL_VOLUME * min(1, min(n, length - n) / _FADE_SAMPLES) for n in range(length)]
    silence = array("h", [0] * int(seconds_off * _SAMPLE_RATE))
    return (_tone(_SIGNAL_HERTZ[signal], volumes) + silence.tobytes()) * beeps


def chime_samples(mark: Mark) -> bytes:
    """Returns a chime's soft, fading notes as 16-bit mono samples."""
    length = int(_NOTE_SECONDS * _SAMPLE_RATE)
    volumes = [_CHIME_VOLUME * min(1, n / _FADE_SAMPLES) * (1 - n / length) for n in range(length)]
    return b"".join(_tone(hertz, volumes) for hertz in _CHIME_HERTZ[mark])


def _tone(hertz: int, volumes: list[float]) -> bytes:
    """Returns a sine wave whose nth sample has the amplitude `volumes[n]`."""
    step = math.tau * hertz / _SAMPLE_RATE
    samples = (int(volume * math.sin(n * step)) for n, volume in enumerate(volumes))
    return array("h", samples).tobytes()
