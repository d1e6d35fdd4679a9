"""The signals, as QEMU records them from a USB speaker and from the socket of a sound card.

That sound card stands for the empty headphone socket of a Pi 4: it is ALSA's first card.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from scripts.boot_check.check import RESTART_KIOSK, Check, edited, in_program
from scripts.boot_check.kiosk_under_test import Kiosk
from scripts.boot_check.playing import Play
from scripts.boot_check.waiting import expect, until

_FIRST_HERTZ, _SECOND_HERTZ = 880, 587
# QEMU writes stereo samples of 16 bits after a header, at this rate.
_RATE, _HEADER_BYTES = 44_100, 44
_WINDOW = _RATE // 20
# Louder than any chime.
_LOUD = 4_000
# A signal lasts a second or more, but a slow machine drops parts of it.
_SHORTEST_SECONDS = 0.4
_ONLY_THE_SOCKET = "Alleen de hoofdtelefoonaansluiting"


class Recording:
    """The sound that one output plays after this object is made."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._start = max(0, path.stat().st_size - _HEADER_BYTES) // 4 if path.exists() else 0

    def signals(self) -> list[int]:
        """The pitch of each signal that has sounded, in their order."""
        with self._path.open("rb") as file:
            # This may be past the end: QEMU writes even the header only along with the first sound.
            file.seek(_HEADER_BYTES + 4 * self._start)
            sound = file.read()
        samples = np.frombuffer(sound, "<i2", count=len(sound) // 2)[::2]
        windows = samples[: len(samples) // _WINDOW * _WINDOW].reshape(-1, _WINDOW)
        loud = windows[windows.max(axis=1) > _LOUD]
        pitches = np.abs(np.fft.rfft(loud)).argmax(axis=1) * _RATE / _WINDOW
        began = {}
        for hertz in (_FIRST_HERTZ, _SECOND_HERTZ):
            heard = np.flatnonzero(np.abs(pitches - hertz) < 25)
            if len(heard) * _WINDOW / _RATE >= _SHORTEST_SECONDS:
                began[hertz] = heard[0]
        return sorted(began, key=lambda hertz: began[hertz])


def signals(kiosk: Kiosk) -> None:
    """A USB speaker that is plugged in late gets both signals of a turn, and is missed."""
    with kiosk.sound_on():
        kiosk.await_health(_ONLY_THE_SOCKET)
        with _usb_speaker(kiosk), kiosk.scanner() as scanner:
            speaker, socket = _recordings(kiosk)
            Play(kiosk.console, scanner).whole_turn([2])
            both = [_FIRST_HERTZ, _SECOND_HERTZ]
            until("both signals are recorded", lambda: speaker.signals() == both)
            expect(not socket.signals(), "the headphone socket is silent")
        kiosk.await_health(_ONLY_THE_SOCKET)


def choosing_sound(kiosk: Kiosk) -> None:
    """The club chooses the socket at the box, although there is a USB speaker."""
    with kiosk.sound_on(), _usb_speaker(kiosk), kiosk.scanner() as scanner:
        play = Play(kiosk.console, scanner)
        play.between_turns()
        play.choose("Geluid en hulp")
        kiosk.await_wall("sound-menu")
        speaker, socket = _recordings(kiosk)
        play.choose_item("Geluid: Hoofdtelefoon")
        until("a signal comes from the socket", socket.signals)
        expect(not speaker.signals(), "the USB speaker is silent")
        kiosk.await_health("Hoofdtelefoonaansluiting")


@contextmanager
def _usb_speaker(kiosk: Kiosk) -> Iterator[None]:
    kiosk.machine.plug_in("speaker", "usb-audio", audiodev="speaker")
    try:
        kiosk.await_health("USB-luidspreker")
        yield
    finally:
        kiosk.machine.pull_out("speaker")


def _recordings(kiosk: Kiosk) -> tuple[Recording, Recording]:
    folder = kiosk.machine.folder
    return Recording(folder / "speaker.wav"), Recording(folder / "socket.wav")


_SPEAKER = in_program("drivers/speaker.py")

CHECKS = (
    # Health then still names the USB speaker, but ALSA plays on its first card.
    Check(
        signals, edited(_SPEAKER, "s/AUDIODEV/UNUSED/", RESTART_KIOSK), "both signals are recorded"
    ),
    Check(
        choosing_sound,
        edited(_SPEAKER, "s/output.card != self._chosen/0/", RESTART_KIOSK),
        "a signal comes from the socket",
    ),
)
