"""The two ways to work the box: its keyboard, and a serial scanner with the scan card."""

import time
from contextlib import suppress
from typing import Protocol

from kiosk.slips.card import CardCommand, card_code
from kiosk.slips.code import SlipCode
from scripts.boot_check.machine import Machine, connect
from scripts.boot_check.waiting import CheckFailedError


class Hands(Protocol):
    def give(self, command: CardCommand) -> None: ...

    def enter(self, text: str) -> None:
        """Types or scans the text, and then Enter."""

    def take(self, slip: SlipCode) -> None: ...


class Keyboard:
    def __init__(self, machine: Machine) -> None:
        self._machine = machine

    def give(self, command: CardCommand) -> None:
        keys = {CardCommand.NEXT: "f1", CardCommand.PAUSE: "f2", CardCommand.YES: "kp_add"}
        self._machine.press(keys[command])

    def enter(self, text: str) -> None:
        self._machine.type(text + "\n")

    def take(self, slip: SlipCode) -> None:
        self.enter(str(slip))
        # The kiosk ignores a second Enter straight after a code.
        time.sleep(0.2)

    def clear(self) -> None:
        """Erases what was typed, and then drops the pending slip or closes the menu."""
        self._machine.press("esc")
        self._machine.press("esc")


class Scanner:
    """QEMU's USB serial port, which is an FTDI chip. It is in the socket while this is open."""

    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._cable = connect(machine.folder / "scanner")
        machine.plug_in("scanner", "usb-serial", chardev="scanner")

    def give(self, command: CardCommand) -> None:
        self._scan(card_code(command))

    def enter(self, text: str) -> None:
        self._scan(*map(card_code, text), card_code(CardCommand.ENTER))

    def take(self, slip: SlipCode) -> None:
        self._scan(str(slip))

    def close(self) -> None:
        # The power may have been cut.
        with self._cable, suppress(OSError, CheckFailedError):
            self._machine.pull_out("scanner")

    def _scan(self, *codes: str) -> None:
        for code in codes:
            self._cable.sendall(code.encode() + b"\r")
            # The FTDI chip has a small buffer.
            time.sleep(0.01)
