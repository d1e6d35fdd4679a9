"""USB sticks: which one gets backups, the report, and being pulled out without warning."""

import re
import secrets
import struct
import subprocess
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import mkdtemp

from scripts.boot_check.check import RELOAD_UDEV, RESTART_KIOSK, Check, edited, in_program
from scripts.boot_check.disks import PIN
from scripts.boot_check.kiosk_under_test import Kiosk
from scripts.boot_check.playing import Play
from scripts.boot_check.waiting import expect, until

_SECTOR, _FIRST_SECTOR, _SECTORS = 512, 2048, 131_072
_START = _FIRST_SECTOR * _SECTOR
_FAT32_PARTITION = 0x0C
_MOUNTED = "grep -c /media/kiosk/ /proc/mounts || true"
# What fsck says of any stick that was pulled out: it is marked as such, and its count of free
# space, which is only a hint, is out of date.
_HARMLESS = re.compile(
    r"^$|^fsck.fat|[Dd]ifferences|65:01/00|[Dd]irty bit|Free cluster summary|Not automatically"
    r"|Auto-correcting|unchanged|files, "
)
_NAME = "Zwaantje Proefspeler"


class Stick:
    """A file with one FAT32 partition, as a stick comes from the shop."""

    def __init__(self, path: Path) -> None:
        self.path = path
        if path.exists():
            return
        partition = struct.pack("<4xB3xII", _FAT32_PARTITION, _FIRST_SECTOR, _SECTORS)
        with path.open("wb") as file:
            file.write((bytes(446) + partition).ljust(510, b"\0") + b"\x55\xaa")
            file.truncate(_START + _SECTORS * _SECTOR)
        options = ["-F", "32", "-s", "1", "--offset", str(_FIRST_SECTOR)]
        subprocess.run(["mkfs.vfat", *options, path], check=True, capture_output=True)

    def files(self, pattern: str = "*") -> list[Path]:
        """Returns copies of the files on the stick itself, read without the machine's cache."""
        copy = Path(mkdtemp(dir=self.path.parent))
        subprocess.run(
            ["mcopy", "-s", "-i", f"{self.path}@@{_START}", "::", copy], capture_output=True
        )
        return [path for path in copy.rglob(pattern) if path.is_file()]

    def expect_sound_file_system(self) -> None:
        partition = self.path.with_suffix(".partition")
        partition.write_bytes(self.path.read_bytes()[_START:])
        said = subprocess.run(["fsck.vfat", "-n", partition], capture_output=True, text=True).stdout
        faults = [line for line in said.splitlines() if not _HARMLESS.search(line)]
        expect("files," in said and not faults, f"the stick's file system is sound: {said}")


@contextmanager
def plugged_in_stick(kiosk: Kiosk, name: str, adopted: bool = False) -> Iterator[Stick]:
    """With `adopted`, it is chosen for backups in the box's menu."""
    machine, stick = kiosk.machine, Stick(kiosk.machine.folder / f"{name}.stick")
    until("no stick is mounted", lambda: machine.shell(_MOUNTED) == "0")
    # QEMU keeps the file of a stick that was pulled out, so each plugging in opens it anew.
    node = f"stick-{secrets.token_hex(4)}"
    file = {"driver": "file", "filename": str(stick.path), "locking": "off"}
    machine.ask_qemu("blockdev-add", driver="raw", file=file, **{"node-name": node})
    machine.plug_in("stick", "usb-storage", drive=node)
    try:
        until("the stick is mounted", lambda: machine.shell(_MOUNTED) == "1")
        if adopted:
            _adopt(kiosk)
        yield stick
    finally:
        machine.pull_out("stick")


def _adopt(kiosk: Kiosk) -> None:
    until("the stick is seen", lambda: b"/sticks/adopt" in kiosk.console.fetch("/upkeep/backups"))
    with kiosk.scanner() as scanner:
        play = Play(kiosk.console, scanner)
        play.between_turns()
        play.choose("Gebruik deze USB-stick")
        scanner.enter(PIN)
        kiosk.await_notice("krijgt nu de back-ups")


def adopted_stick(kiosk: Kiosk) -> None:
    """It is pulled out as soon as it has a backup, and gets another when it is back."""
    with plugged_in_stick(kiosk, "club", adopted=True) as stick:
        pass
    first = _whole_backups(stick)
    expect(first, "the stick has a backup when the wall says so")
    stick.expect_sound_file_system()
    with plugged_in_stick(kiosk, "club"), kiosk.scanner() as scanner:
        Play(kiosk.console, scanner).whole_turn([2])
        until(
            "it has a newer one",
            lambda: {each.name for each in stick.files("*.zip")} - first,
            pause=2,
        )
    expect(_whole_backups(stick) - first, "the newer backup is still there")


def other_stick(kiosk: Kiosk) -> None:
    def newest_on_card() -> str:
        return kiosk.machine.shell("ls -t /var/lib/kiosk/backups 2>/dev/null | head -1")

    with plugged_in_stick(kiosk, "visitor") as stick, kiosk.scanner() as scanner:
        # Two backups on the card: a stick would have had the first before the second was made.
        for _turn in range(2):
            before = newest_on_card()
            Play(kiosk.console, scanner).whole_turn([2])
            until("the card has a new backup", lambda old=before: newest_on_card() != old)  # type: ignore[misc]
    expect(not stick.files(), "the stick is still empty")
    stick.expect_sound_file_system()


def report(kiosk: Kiosk) -> None:
    """A member's name gets into the log, and is in the report of neither stick nor console."""
    kiosk.machine.shell(f"""
        printf 'nummer,naam\\n77,{_NAME}\\n' >/var/tmp/members.csv
        kiosk players import /var/tmp/members.csv
        echo 'a line about {_NAME}' | systemd-cat --identifier=kiosk
    """)
    with plugged_in_stick(kiosk, "helper") as stick, kiosk.scanner() as scanner:
        play = Play(kiosk.console, scanner)
        play.between_turns()
        play.choose("Geluid en hulp", "Zet een rapport")
        kiosk.await_notice("kiosk-report.txt")
    saved = [path.read_text() for path in stick.files("kiosk-report.txt")]
    expect(saved, "the report is on the stick")
    (kiosk.out / "kiosk-report.txt").write_text(saved[0])
    for text in (*saved, kiosk.console.fetch("/upkeep/report.txt").decode()):
        expect("a line about" in text and "Started kiosk.service" in text, "it holds the log")
        expect(not any(word in text for word in (*_NAME.split(), PIN)), "it holds no name or PIN")


def _whole_backups(stick: Stick) -> set[str]:
    backups = stick.files("*.zip")
    for backup in backups:
        expect(zipfile.is_zipfile(backup), f"{backup.name} is a zip")
        with zipfile.ZipFile(backup) as content:
            expect(content.testzip() is None, f"{backup.name} is whole")
    return {backup.name for backup in backups}


_TRUST_ANY_STICK = "s/return self._digest(stick, _secret_on(stick)) in .*/return True/"

CHECKS = (
    Check(
        adopted_stick,
        edited("/etc/udev/rules.d/70-kiosk.rules", "s/--owner=kiosk//", RELOAD_UDEV),
        "krijgt nu de back-ups",
    ),
    Check(
        other_stick,
        edited(in_program("upkeep/backups/sticks.py"), _TRUST_ANY_STICK, RESTART_KIOSK),
        "the stick is still empty",
    ),
    Check(
        report,
        edited(
            in_program("upkeep/fault_report.py"),
            "s/without_names(text, names)]/text]/",
            RESTART_KIOSK,
        ),
        "it holds no name",
    ),
)
