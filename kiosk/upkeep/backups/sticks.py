"""Tracks which USB sticks the club has chosen for its backups. Those are called adopted.

Adopting a stick writes a random secret to it. The kiosk stores a hash of that secret and the
stick's serial number. So another stick cannot pass as adopted, even with a copy of all the files.
"""

import hashlib
import re
import secrets
import shutil
from pathlib import Path

from kiosk.support.errors import KioskError
from kiosk.support.files import DataFolder, alone_in, write_whole
from kiosk.support.i18n import _
from kiosk.upkeep.appliance import Appliance

BACKUP_FOLDER = "scrabble-backups"

_SECRET_FILE = f"{BACKUP_FOLDER}/adopted.txt"
_SECRET_BYTES = 16


class Sticks:
    """The USB sticks, each identified by its mount point. Only an installed kiosk has any."""

    def __init__(self, data: DataFolder, appliance: Appliance | None = None) -> None:
        self.are_possible = appliance is not None
        self._data, self._appliance = data, appliance

    def mounted(self) -> list[Path]:
        return self._appliance.sticks() if self._appliance else []

    def adopted(self) -> list[Path]:
        return [stick for stick in self.mounted() if self.is_adopted(stick)]

    def unknown(self) -> list[Path]:
        """Returns the sticks that are not adopted.

        If a stick has several partitions, only its largest partition is returned.
        """
        adopted_disks = {_disk_of(stick) for stick in self.adopted()}
        largest = {_disk_of(stick): stick for stick in sorted(self.mounted(), key=_size)}
        return [stick for disk, stick in largest.items() if disk not in adopted_disks]

    def is_adopted(self, stick: Path) -> bool:
        return self._digest(stick, _secret_on(stick)) in self._adopted_digests()

    def count_ever_adopted(self) -> int:
        return len(self._adopted_digests())

    def only_unknown(self) -> Path:
        """Returns the one stick that is not adopted. Raises if there is none, or more than one."""
        unknown = self.unknown()
        if not unknown:
            raise KioskError(_("There is no new USB stick in the kiosk."))
        if len(unknown) > 1:
            raise KioskError(_("There are several new USB sticks in the kiosk; leave only one."))
        return unknown[0]

    def adopt(self) -> None:
        """Adopts the one stick that is not adopted yet. The caller must have checked the PIN."""
        stick = self.only_unknown()
        # Keep a secret that is already on the stick, since the club's other kiosk may rely on it.
        secret = _secret_on(stick)
        if len(secret) != 2 * _SECRET_BYTES:
            secret = secrets.token_hex(_SECRET_BYTES).encode()
            write_whole(stick / _SECRET_FILE, secret)
        with alone_in(self._data.path):
            digests = [*self._adopted_digests(), self._digest(stick, secret)]
            write_whole(self._data.adopted_sticks, "\n".join(digests).encode())

    def forget_all(self) -> None:
        write_whole(self._data.adopted_sticks, b"")

    def _digest(self, stick: Path, secret: bytes) -> str:
        serial = self._appliance.serial_number(stick) if self._appliance else ""
        return hashlib.sha256(secret + serial.encode()).hexdigest()

    def _adopted_digests(self) -> list[str]:
        try:
            return self._data.adopted_sticks.read_text(errors="replace").split()
        except OSError:
            return []


def _secret_on(stick: Path) -> bytes:
    try:
        with (stick / _SECRET_FILE).open("rb") as file:
            return file.read(2 * _SECRET_BYTES)
    except OSError:
        return b""


def _disk_of(stick: Path) -> str:
    """Returns the disk that a partition is on: sda for sda1, sda2, and so on."""
    partition = re.fullmatch(r"(sd[a-z]+)[0-9]+", stick.name)
    return partition[1] if partition else stick.name


def _size(stick: Path) -> int:
    try:
        return shutil.disk_usage(stick).total
    except OSError:
        return 0
