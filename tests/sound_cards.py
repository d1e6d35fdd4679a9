"""The files in /proc and /sys by which a Pi tells of its sound cards and its screens."""

import os
import shutil
from functools import partial

import pygame

from kiosk.drivers import sound_outputs

TV = bytes(128) + bytes([2, 3, 4, 0x70]) + bytes(124)
MONITOR_WITHOUT_SPEAKERS = bytes(128) + bytes([2, 3, 4, 0x30]) + bytes(124)


class SoundCards:
    """A Pi 4 with nothing plugged in. The sound itself goes to SDL's dummy driver."""

    def __init__(self, root, monkeypatch):
        self._root, self._plugs = root, 0
        self.opened, self.broken = [], set()
        for number, name in enumerate(("Headphones", "vc4hdmi0", "vc4hdmi1")):
            self._card(number, name, "pcm0p")
        self.plug_screen(0, b"")
        self.plug_screen(1, b"")
        open_mixer = pygame.mixer.init

        def init(*arguments, **named):
            if os.environ["AUDIODEV"].partition("=")[2] in self.broken:
                raise pygame.error
            with monkeypatch.context() as patch:
                patch.setenv("SDL_AUDIODRIVER", "dummy")
                open_mixer(*arguments, **named)
            self.opened.append(os.environ["AUDIODEV"])

        self.find = partial(sound_outputs.find_outputs, root)
        monkeypatch.setattr(sound_outputs.find_outputs, "__defaults__", (root,))
        monkeypatch.setattr(pygame.mixer, "init", init)
        monkeypatch.setenv("SDL_AUDIODRIVER", "alsa")
        monkeypatch.setenv("AUDIODEV", "")

    def plug_screen(self, socket, edid):
        folder = self._root / f"sys/class/drm/card1-HDMI-A-{socket + 1}"
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "edid").write_bytes(edid)

    def plug_usb(self, name="Device", pcm="pcm0p"):
        self._plugs += 1
        self._card(3, name, pcm, usbbus=f"001/{self._plugs:03}\n")

    def pull_usb(self):
        shutil.rmtree(self._root / "proc/asound/card3")

    def _card(self, number, name, pcm, **files):
        folder = self._root / f"proc/asound/card{number}"
        folder.mkdir(parents=True)
        for file, text in {"id": name + "\n", **files}.items():
            (folder / file).write_text(text)
        (folder / pcm).mkdir()
