"""How scripts/check-boot judges a screenshot and a recording. The check itself is not run here."""

import io

import numpy as np
from PIL import Image, ImageDraw

from kiosk.display.wall import picture
from scripts.boot_check.checks.sounding import Recording
from scripts.boot_check.screens import shows
from tests.running import simulated_kiosk

SIZE = (640, 360)


def test_a_pointer_or_half_a_wall_is_not_taken_for_the_wall(data):
    with simulated_kiosk(data) as kiosk:
        view = kiosk.hall.wall()
    whole, twice_as_wide = (
        Image.open(io.BytesIO(picture(view, size))).convert("RGB") for size in (SIZE, (1280, 360))
    )
    assert shows(whole, view, SIZE)
    assert not shows(twice_as_wide.crop((0, 0, *SIZE)), view, SIZE)
    ImageDraw.Draw(whole).polygon([(20, 200), (20, 216), (30, 211)], fill="white")
    assert not shows(whole, view, SIZE)


def test_only_a_loud_and_long_tone_of_the_right_pitch_is_heard_as_a_signal(tmp_path):
    path = tmp_path / "sound.wav"
    path.touch()
    assert Recording(path).signals() == []
    path.write_bytes(bytes(44))

    def heard(*tones):
        recording = Recording(path)
        with path.open("ab") as file:
            for hertz, seconds, volume in tones:
                wave = volume * np.sin(np.arange(44_100 * seconds) * 2 * np.pi * hertz / 44_100)
                file.write(wave.repeat(2).astype("<i2").tobytes())
        return recording.signals()

    assert heard((880, 1, 20_000), (587, 1, 20_000)) == [880, 587]
    assert heard((587, 1, 20_000), (880, 1, 20_000)) == [587, 880]
    assert heard((880, 0.1, 20_000), (587, 1, 1_000), (440, 1, 20_000)) == []
