"""Asking the compositor sway about its screens, and giving it commands. See sway-ipc(7)."""

import json
import os
import socket
import struct
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from kiosk.support.errors import KioskError
from kiosk.support.i18n import _

_MAGIC = b"i3-ipc"
_HEADER = struct.Struct("=6sII")
_RUN_COMMAND, _GET_TREE = 0, 4


@dataclass(frozen=True)
class Mode:
    width: int
    height: int
    millihertz: int

    def __str__(self) -> str:
        return f"{self.width}x{self.height}@{self.millihertz / 1000}Hz"


@dataclass(frozen=True)
class Window:
    pid: int
    has_keyboard: bool


@dataclass(frozen=True)
class Output:
    """A screen that is plugged in. It is named after its socket, such as "HDMI-A-2"."""

    name: str
    mode: Mode
    # The mode that the screen prefers comes first.
    modes: tuple[Mode, ...]
    windows: tuple[Window, ...]


class Sway:
    """A connection to sway. Its methods raise ConnectionError once sway has ended."""

    def __init__(self) -> None:
        if "SWAYSOCK" not in os.environ:
            raise KioskError(_("This works only under the compositor sway."))
        self._socket = socket.socket(socket.AF_UNIX)
        self._socket.connect(os.environ["SWAYSOCK"])

    def outputs(self) -> list[Output]:
        # Skip the output that has no mode. It is not a screen: sway keeps its hidden windows there.
        nodes = self._ask(_GET_TREE)["nodes"]
        return [_output(node) for node in nodes if "current_mode" in node]

    def do(self, command: str) -> None:
        self._ask(_RUN_COMMAND, command.encode())

    def close(self) -> None:
        self._socket.close()

    def _ask(self, kind: int, payload: bytes = b"") -> Any:
        self._socket.sendall(_HEADER.pack(_MAGIC, len(payload), kind) + payload)
        _magic, length, _kind = _HEADER.unpack(self._receive(_HEADER.size))
        # Replace invalid UTF-8, since the answer holds each monitor's make, which can be any bytes.
        return json.loads(self._receive(length).decode(errors="replace"))

    def _receive(self, length: int) -> bytes:
        received = self._socket.recv(length, socket.MSG_WAITALL)
        if len(received) < length:
            raise ConnectionResetError
        return received


def _output(node: dict[str, Any]) -> Output:
    modes = tuple(map(_mode, node["modes"]))
    return Output(node["name"], _mode(node["current_mode"]), modes, tuple(_windows(node)))


def _mode(fields: dict[str, int]) -> Mode:
    return Mode(fields["width"], fields["height"], fields["refresh"])


def _windows(node: dict[str, Any]) -> Iterator[Window]:
    if "pid" in node:
        yield Window(node["pid"], node["focused"])
    for child in node["nodes"]:
        yield from _windows(child)
