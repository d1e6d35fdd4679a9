"""Finds the sound outputs that are connected, so that the kiosk can choose one itself.

An installed kiosk has no sound server to make that choice. ALSA would play on its first sound card,
even if nothing is plugged in there. On a Pi 4 that is the headphone socket, and on a Pi 5 the first
HDMI socket.
"""

import os
import re
from contextlib import suppress
from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path

from kiosk.support.i18n import _

# A monitor describes itself in EDID data, which comes in blocks of this many bytes.
_EDID_BLOCK = 128
# The first byte of a CTA extension block.
_CTA_EXTENSION = 2
# The bit in a CTA extension block that says that the monitor plays sound.
_BASIC_AUDIO = 0x40


class Connection(IntEnum):
    """The kinds of sound output, in order of preference.

    USB comes first, because someone who plugs in a USB speaker means to use it.
    """

    USB = 0
    HDMI = 1
    # The headphone socket, which cannot detect whether a speaker is plugged in.
    SOCKET = 2
    # The computer's own default output, as on a laptop.
    DEFAULT = 3


@dataclass(frozen=True, order=True)
class SoundOutput:
    connection: Connection
    # ALSA's name for the card, which stays the same from one start to the next.
    card: str = ""
    # The number of the HDMI socket as printed on the Pi, or the make of a USB speaker.
    name: str = ""
    # The USB address, which changes each time that a speaker is plugged in.
    usb_address: str = ""

    @property
    def label(self) -> str:
        return {
            Connection.USB: _("USB speaker {name}", name=self.name),
            Connection.HDMI: _("TV on HDMI {name}", name=self.name),
            Connection.SOCKET: _("Headphone socket"),
            Connection.DEFAULT: _("This computer's own sound"),
        }[self.connection]


def find_outputs(root: Path = Path("/")) -> list[SoundOutput]:
    """The outputs that are there now, the best first. `root` is where /proc and /sys are found."""
    if os.environ.get("SDL_AUDIODRIVER") != "alsa":
        return [SoundOutput(Connection.DEFAULT)]
    outputs = []
    for card in root.glob("proc/asound/card[0-9]*"):
        # Skip a card that is unplugged while it is being read. Also skip a card that cannot play
        # sound, such as a webcam's.
        with suppress(OSError):
            if any(card.glob("pcm*p")) and (output := _output_of(card, root)):
                outputs.append(output)
    return sorted(outputs)


def _output_of(card: Path, root: Path) -> SoundOutput | None:
    name = _read(card / "id")
    if (card / "usbbus").exists():
        # ALSA names a USB card after the last word of its make, such as "Device" or "Speaker".
        return SoundOutput(Connection.USB, name, name, _read(card / "usbbus"))
    if hdmi := re.fullmatch("vc4hdmi([01]?)", name):
        socket = int(hdmi[1] or 0)
        edids = root.glob(f"sys/class/drm/card*-HDMI-A-{socket + 1}/edid")
        has_speakers = any(_plays_sound(edid.read_bytes()) for edid in edids)
        return SoundOutput(Connection.HDMI, name, str(socket)) if has_speakers else None
    return SoundOutput(Connection.SOCKET, name)


def _plays_sound(edid: bytes) -> bool:
    """Whether a monitor's EDID says that it plays sound. An unused socket has an empty EDID."""
    blocks = (edid[start:] for start in range(_EDID_BLOCK, len(edid), _EDID_BLOCK))
    return any(block[0] == _CTA_EXTENSION and block[3] & _BASIC_AUDIO for block in blocks)


def _read(path: Path) -> str:
    return path.read_text(errors="replace").strip()
