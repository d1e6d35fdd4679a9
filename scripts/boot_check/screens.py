"""The machine's two screen sockets, and what is seen on them."""

import io
import struct
import time

import numpy as np
from PIL import Image

from kiosk.display.wall import picture
from kiosk.views.wall import WallView
from scripts.boot_check.machine import Machine, connect

Size = tuple[int, int]

FULL_HD = (1920, 1080)
_SET_DESKTOP_SIZE = 251
# Less than a mouse pointer or one word of a login prompt.
_MOST_DIFFERENT_PIXELS = 30


class Screens:
    def __init__(self, machine: Machine) -> None:
        self._machine = machine

    def plug_in(self, socket: int, size: Size) -> None:
        """QEMU makes up an EDID and signals a hot-plug when a VNC viewer asks for a size.

        The messages are those of RFC 6143, and of its extension SetDesktopSize.
        """
        with connect(self._machine.folder / f"screen{socket}") as viewer:
            viewer.recv(12)
            for message in (b"RFB 003.008\n", b"\x01", b"\x01"):
                viewer.sendall(message)
                viewer.recv(1024)
            viewer.sendall(struct.pack(">BxHHBx", _SET_DESKTOP_SIZE, *size, 0))
            # QEMU waits a second for more changes before it tells the machine.
            time.sleep(1.5)

    def pull_out(self, socket: int) -> None:
        # QEMU ignores a size that it was told last, and it starts out with zero for that.
        if socket == 0:
            self.plug_in(socket, FULL_HD)
        self.plug_in(socket, (0, 0))

    def photo(self, socket: int) -> Image.Image:
        path = self._machine.folder / "screen.ppm"
        self._machine.ask_qemu("screendump", filename=str(path), device="gpu", head=socket)
        with Image.open(path) as image:
            return image.convert("RGB")


def shows(photo: Image.Image, view: WallView, size: Size) -> bool:
    """Whether the screen holds this whole wall and nothing else, pixel by pixel."""
    if photo.size != size:
        return False
    wanted = Image.open(io.BytesIO(picture(view, size))).convert("RGB")
    difference = np.abs(np.asarray(photo, np.int16) - np.asarray(wanted, np.int16)).max(axis=2)
    return int((difference > 24).sum()) <= _MOST_DIFFERENT_PIXELS
