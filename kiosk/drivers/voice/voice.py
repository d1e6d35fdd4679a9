"""Announces what the wall shows. The voice has its own thread, so the hall never waits for it."""

import io
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from kiosk.drivers.device import MissingError, Reconnecting, State
from kiosk.drivers.speaker import Channel
from kiosk.drivers.voice import sources
from kiosk.drivers.voice.script import Call, Clip, Script
from kiosk.support.i18n import _
from kiosk.views.wall import WallView

if TYPE_CHECKING:
    from pygame.mixer import Sound

_POLL_SECONDS = 0.1
_LARGEST_RECORDING = 5_000_000


class Voice(Reconnecting):
    """Speaks through the mixer that the `Speaker` has opened.

    A signal cuts off the clip that is playing, and the next clip waits until the signal has ended.
    """

    def __init__(self, wall: Callable[[], WallView], recordings: Path) -> None:
        self._wall, self._folder = wall, recordings
        self._recordings: dict[str, Path] = {}
        self._unplayable: set[Path] = set()
        super().__init__()

    def _serve(self) -> None:
        from pygame import mixer

        # Do not announce what the wall shows at start-up. The kiosk may already have announced it
        # before a restart.
        call = _call_for(self._wall())
        clips: deque[Clip] = deque()
        playing: Sound | None = None
        self._check_sources()
        while not self._closing.wait(_POLL_SECONDS):
            _require_mixer()
            view = self._wall()
            due = _call_for(view)
            if due is None and call and view.scene in call.lasts_through:
                due = call
            if due != call:
                if playing:
                    playing.stop()
                self._check_sources()
                call, clips = due, deque(due.clips if due else ())
            if clips and _may_speak():
                playing = self._sound(clips.popleft(), sources.spoken_language(view.language))
                # Check again, since a signal may have begun while the clip was being synthesised.
                if playing and _may_speak():
                    mixer.Channel(Channel.VOICE).play(playing)

    def _check_sources(self) -> None:
        _require_mixer()
        self._recordings = sources.recordings_in(self._folder)
        self._unplayable.intersection_update(self._recordings.values())
        if self._unplayable:
            problem = _("The recording {file} cannot be played.", file=min(self._unplayable))
            self._report(State.MISSING, problem)
        elif self._recordings:
            self._report(State.OK, _("Recordings: {count}", count=len(self._recordings)))
        elif sources.has_synthesiser():
            self._report(State.OK, "espeak-ng")
        else:
            raise MissingError(
                _("Install espeak-ng, or put recordings in {folder}.", folder=self._folder)
            )

    def _sound(self, clip: Clip, language: str) -> "Sound | None":
        import pygame

        if file := self._recordings.get(clip.name):
            with suppress(pygame.error, OSError):
                if file.stat().st_size <= _LARGEST_RECORDING:
                    sound = pygame.mixer.Sound(file)
                    self._unplayable.discard(file)
                    return sound
            self._unplayable.add(file)
            self._check_sources()
        # If the club uses its own recordings, do not say the word laid (the only clip without a
        # name). It cannot be recorded beforehand, and a synthetic voice would sound odd among the
        # recordings. The word is still spelled out afterwards.
        is_left_out = bool(self._recordings) and not clip.name
        if is_left_out or not sources.has_synthesiser():
            return None
        return pygame.mixer.Sound(file=io.BytesIO(sources.synthesise(clip.text, language)))


def _call_for(view: WallView) -> Call | None:
    return Script(sources.spoken_language(view.language), dict(view.alphabet)).call(view)


def _may_speak() -> bool:
    from pygame import mixer

    return not any(mixer.Channel(each).get_busy() for each in (Channel.SIGNAL, Channel.VOICE))


def _require_mixer() -> None:
    from pygame import mixer

    if not mixer.get_init():
        raise MissingError(_("The voice needs the speaker."))
