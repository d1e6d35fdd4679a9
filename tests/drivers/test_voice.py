"""The voice, with the real espeak-ng and the real mixer on SDL's dummy sound card."""

import io
import threading
import wave
from contextlib import ExitStack, closing

import pygame
import pytest

from kiosk.drivers.device import State
from kiosk.drivers.speaker import Channel, Speaker
from kiosk.drivers.voice import sources
from kiosk.drivers.voice.script import Script
from kiosk.drivers.voice.voice import Voice
from kiosk.engine import commands
from kiosk.support import i18n
from kiosk.support.signals import Signal
from tests.display.samples import view_of
from tests.support import Table, eventually

pytestmark = pytest.mark.usefixtures("dutch")


def silence(seconds, rate=44_100):
    file = io.BytesIO()
    with wave.open(file, "wb") as sound:
        sound.setparams((2, 2, rate, 0, "NONE", ""))
        sound.writeframes(bytes(4 * int(rate * seconds)))
    return file.getvalue()


def said(game):
    view = view_of(game)
    return [clip.text for clip in Script(view.language, dict(view.alphabet)).call(view).clips]


class Room:
    """A game, the speaker and a voice, with what is asked of espeak-ng written down."""

    def __init__(self, opened, folder, monkeypatch):
        self.table, self.folder, self.spoken, self.seconds = Table(), folder, [], 0.01
        self.may_answer = threading.Event()
        self.may_answer.set()
        self._opened = opened
        self.speaker = opened.enter_context(closing(Speaker()))
        monkeypatch.setattr(sources, "synthesise", self._synthesise)

    def listen(self):
        voice = self._opened.enter_context(
            closing(Voice(lambda: view_of(self.table.game), self.folder))
        )
        self._opened.callback(self.may_answer.set)
        voice.tried.wait()
        return voice

    def _synthesise(self, text, language):
        self.spoken.append(text if language == "nl" else (text, language))
        self.may_answer.wait()
        return silence(self.seconds)


@pytest.fixture
def room(tmp_path, monkeypatch):
    with ExitStack() as opened:
        yield Room(opened, tmp_path, monkeypatch)


def test_the_rack_and_the_word_are_called_with_the_alphabet_and_without_digits():
    table = Table()
    table.collect("YA?ELSK")
    table.do(commands.ResetClock(table.turn.id))
    assert said(table.game)[:5] == ["Beurt", "één", "Y van Ypsilon", "A van Amsterdam", "blanco"]
    table.do(commands.StartClock(table.turn.id))
    table.do(commands.EndTime(table.turn.id))
    table.lay("YAM H8 V")
    assert said(table.game) == [
        *("Het gelegde woord", "yam", "H van Hongarije", "acht", "verticaal", "achttien", "punten"),
        *("Y van Ypsilon", "A van Amsterdam", "M van Marokko"),
        *("De blanco gaat terug. Leg een echte", "M van Marokko"),
    ]


@pytest.mark.parametrize(
    ("language", "number", "words"),
    [
        ("nl", 0, "nul"),
        ("nl", 83, "drie-en-tachtig"),
        ("nl", 100, "honderd"),
        ("nl", 1240, "duizend twee honderd veertig"),
        ("en", 121, "one hundred twenty-one"),
        ("fy", 37, "sân-en-tritich"),
    ],
)
def test_numbers_are_written_out(language, number, words):
    assert " ".join(clip.text for clip in Script(language, {}).number(number)) == words


def test_the_list_of_recordings_covers_all_that_is_said(cli):
    code, listed, _errors = cli("voice")
    script = Script("nl", {})
    needed = {clip.name for number in range(2000) for clip in script.number(number)}
    assert code == 0
    assert all(f"\n{name}.wav\t" in listed for name in (*needed, "blank", "q", "first-signal"))
    assert "Q van Quebec" in listed


@pytest.mark.parametrize("language", ["nl", "en"])
def test_espeak_gives_a_sound_that_the_mixer_can_play(language):
    with closing(Speaker()):
        spoken = sources.synthesise("--help Italië, Y van Ypsilon", language)
        assert 1 < pygame.mixer.Sound(file=io.BytesIO(spoken)).get_length() < 8


def test_each_thing_is_called_once_and_nothing_again_after_a_restart(room):
    room.table.draw("TAFELSK")
    room.listen()
    room.table.do(commands.StartClock(room.table.turn.id))
    room.table.do(commands.GiveFirstSignal(room.table.turn.id))
    eventually(lambda: room.spoken)
    room.table.do(commands.EndTime(room.table.turn.id))
    eventually(lambda: len(room.spoken) > 1)
    assert room.spoken == ["Schrijf je woord op", "Geef je briefje af"]


def test_beside_a_frisian_wall_espeak_speaks_dutch(room):
    i18n.use("fy")
    room.listen()
    room.table.collect("TAFELSK")
    assert eventually(lambda: room.spoken)[-1] in ("Beurt", "Geef je briefje af")


def test_a_signal_sounds_while_the_voice_hangs_and_is_not_talked_over(room):
    room.may_answer.clear()
    room.seconds = 60
    room.listen()
    room.table.draw("TAFELSK")
    eventually(lambda: room.spoken)
    room.speaker.sound(Signal.SECOND)
    assert pygame.mixer.get_busy()
    room.may_answer.set()
    # Had the first clip been played over the signal, the second would take a minute.
    eventually(lambda: len(room.spoken) > 1, seconds=30)


def test_a_chime_does_not_hold_up_the_voice_or_cost_it_a_clip(room):
    room.seconds = 60
    room.listen()
    pygame.mixer.Channel(Channel.CHIME).play(pygame.mixer.Sound(file=io.BytesIO(silence(60))))
    room.table.draw("TAFELSK")
    eventually(pygame.mixer.Channel(Channel.VOICE).get_busy)
    assert room.spoken == ["Beurt"]


def test_a_withdrawn_rack_is_not_called_any_further(room):
    room.seconds = 60
    room.listen()
    room.table.draw("TAFELSK")
    eventually(pygame.mixer.get_busy)
    room.table.do(commands.WithdrawRack(room.table.turn.id))
    eventually(lambda: not pygame.mixer.get_busy(), seconds=30)
    assert room.spoken == ["Beurt"]


def test_recordings_go_first_and_espeak_fills_the_gaps(room):
    for name in ("turn.wav", "1.wav", "T.WAV", "a .wav"):
        (room.folder / name).write_bytes(silence(0.01))
    (room.folder / "f.mp3").write_text("no sound")
    (room.folder / "._e.wav").write_text("left by a Mac")
    voice = room.listen()
    room.table.draw("TAFELSK")
    eventually(lambda: len(room.spoken) > 1)
    assert room.spoken[:2] == ["F van Frankrijk", "E van Egypte"]
    assert "f.mp3" in voice.health.detail


def test_without_espeak_or_recordings_it_says_what_to_do(room, monkeypatch):
    monkeypatch.setenv("PATH", str(room.folder))
    voice = room.listen()
    assert voice.health.state is State.MISSING
    assert str(room.folder) in voice.health.detail


def test_without_the_speaker_it_says_so(tmp_path):
    pygame.mixer.quit()
    with closing(Voice(lambda: view_of(None), tmp_path)) as voice:
        voice.tried.wait()
        assert voice.health.detail == "De stem heeft de luidspreker nodig."
