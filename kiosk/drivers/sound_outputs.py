"""The places where sound can come out.

An installed kiosk has no sound server. ALSA would play on its first card, which on a Pi 4 is the
headphone socket and on a Pi 5 the first HDMI socket, whether or not anything is plugged in there.
"""

import os
import re
from contextlib import suppress
from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path

from kiosk.support.i18n import _

# In a screen's EDID, the first extension block of this type has a bit for "plays sound".
_EDID_BLOCK = 128
_CTA_EXTENSION = 2
_BASIC_AUDIO = 0x40


class Connection(IntEnum):
    """The best comes first: whoever plugs in a USB speaker means to use it."""

    USB = 0
    HDMI = 1
    # Nothing tells whether a speaker is plugged into it.
    SOCKET = 2
    # Whatever the computer's own settings say, as on a laptop.
    DEFAULT = 3


@dataclass(frozen=True, order=True)
class SoundOutput:
    connection: Connection
    # ALSA's name for the card, which stays the same from one start to the next.
    card: str = ""
    # The number of the HDMI socket as printed on the Pi, or the make of a USB speaker.
    name: str = ""
    # Differs each time that a USB speaker is plugged in.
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
        # A card may be unplugged while it is being read. A webcam's has no device for playing.
        with suppress(OSError):
            if any(card.glob("pcm*p")) and (output := _output_of(card, root)):
                outputs.append(output)
    return sorted(outputs)


def _output_of(card: Path, root: Path) -> SoundOutput | None:
    name = _read(card / "id")
    if (card / "usbbus").exists():
        # ALSA's name is the last word of the make, such as "Device" or "Speaker".
        return SoundOutput(Connection.USB, name, name, _read(card / "usbbus"))
    if hdmi := re.fullmatch("vc4hdmi([01]?)", name):
        socket = int(hdmi[1] or 0)
        edids = root.glob(f"sys/class/drm/card*-HDMI-A-{socket + 1}/edid")
        has_speakers = any(_plays_sound(edid.read_bytes()) for edid in edids)
        return SoundOutput(Connection.HDMI, name, str(socket)) if has_speakers else None
    return SoundOutput(Connection.SOCKET, name)


def _plays_sound(edid: bytes) -> bool:
    """The EDID of an empty socket is empty."""
    blocks = (edid[start:] for start in range(_EDID_BLOCK, len(edid), _EDID_BLOCK))
    return any(block[0] == _CTA_EXTENSION and block[3] & _BASIC_AUDIO for block in blocks)


def _read(path: Path) -> str:
    return path.read_text(errors="replace").strip()
