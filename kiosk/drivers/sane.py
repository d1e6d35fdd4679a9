"""Scans sheets of paper with `scanimage`, a program of the Linux scanner library SANE.

Since that is a separate process, a faulty driver cannot stop the kiosk.
"""

import os
import re
import select
import subprocess
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from kiosk.support.errors import KioskError
from kiosk.support.i18n import _, later

# SANE's drivers for USB document scanners. Only these are loaded, because many other drivers search
# the network.
USB_DRIVERS = ("avision", "canon_dr", "epjitsu", "epsonds", "fujitsu", "kodak", "kvs1025")
# 150 dpi is six pixels per mm. Every document scanner supports it, and it is enough to read a slip.
_DOTS_PER_INCH = 150
_SYSTEM_CONFIGURATION = Path("/etc/sane.d")
_ANSWER_SECONDS = 30
_POLL_SECONDS = 0.2
_OPTION = re.compile(r"^ +--([a-z-]+)(?:\[=\(\S+\)\])?(?: (.+?))??((?: \[.*\])?)$", re.MULTILINE)
# scanimage exits with a SANE status code. This one means that the feeder is empty.
_NO_PAPER = 7
_PROBLEMS = {
    6: later("The paper jammed, or two slips went in together. Lay the rest in again."),
    8: later("The sheet scanner's cover is open. Close it, and lay the rest in again."),
}


@dataclass(frozen=True)
class Feeder:
    """A scanner that has a document feeder."""

    name: str
    label: str
    options: tuple[str, ...]
    # The number of pictures that the scanner makes of each sheet.
    sides: int


@contextmanager
def local_sane(device: str | None) -> Iterator["Sane"]:
    """Yields a `Sane` that loads only the drivers in `USB_DRIVERS`.

    There are two exceptions. If the name `device` starts with "test:", it loads only SANE's test
    driver. If SANE_CONFIG_DIR is set, the configuration in that folder decides what is loaded.
    """
    if "SANE_CONFIG_DIR" in os.environ:
        yield Sane(os.environ)
        return
    drivers = ("test",) if device and device.startswith("test:") else USB_DRIVERS
    with TemporaryDirectory(prefix="sane-") as name:
        folder = Path(name)
        (folder / "dll.conf").write_text("\n".join(drivers) + "\n")
        for driver in drivers:
            system = _SYSTEM_CONFIGURATION / f"{driver}.conf"
            lines = system.read_text(errors="replace").splitlines() if system.exists() else []
            local = (line for line in lines if line.split()[:1] != ["net"])
            (folder / system.name).write_text("\n".join(local) + "\n")
        yield Sane({**os.environ, "SANE_CONFIG_DIR": name})


class Sane:
    def __init__(self, environment: Mapping[str, str]) -> None:
        self._environment = {**environment, "LC_ALL": "C"}

    def find(self, device: str | None) -> Feeder | None:
        """Returns the scanner named `device`, or the first scanner if `device` is None.

        Scanners without a feeder are ignored. Returns None if no scanner matches.
        """
        for line in self._ask("--formatted-device-list=%d\t%v %m%n").splitlines():
            name, _tab, label = line.partition("\t")
            if device in (None, name) and (feeder := self._feeder(name, label)):
                return feeder
        return None

    def scan(self, feeder: Feeder, folder: Path, stop: threading.Event) -> Iterator[Path]:
        """Yields each picture's file as soon as it is complete, until the feeder is empty.

        After a jam, it first yields the pictures that were already made, and then raises
        KioskError.
        """
        command = ["scanimage", f"--device-name={feeder.name}", *feeder.options, "--format=jpeg"]
        with subprocess.Popen(
            [*command, "--batch=%d.jpg", "--batch-print"],
            cwd=folder,
            env=self._environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            bufsize=0,
        ) as process:
            try:
                while name := _next_line(process, stop):
                    yield folder / name
                status = _NO_PAPER if stop.is_set() else process.wait(_ANSWER_SECONDS)
            finally:
                process.kill()
        if status in _PROBLEMS:
            raise KioskError(_(_PROBLEMS[status]))
        if status not in (0, _NO_PAPER):
            raise _stopped()

    def _feeder(self, name: str, label: str) -> Feeder | None:
        """Returns the scanner with the options to scan with, or None if it has no feeder.

        The options select the feeder, both sides and grey. They are looked up, because each SANE
        driver has its own names for them.
        """
        offered = self._options(name)
        sources = offered.get("source", [])
        source = _first("duplex", sources) or _first("adf|feeder", sources)
        if source is None:
            return None
        options = [f"--source={source}"] if len(sources) > 1 else []
        # List the options again, because selecting the feeder enables further ones.
        offered = self._options(name, *options)
        if duplex := _first("duplex", offered.get("adf-mode", [])):
            options.append(f"--adf-mode={duplex}")
        if grey := _first("gr[ae]y$", offered.get("mode", [])):
            options.append(f"--mode={grey}")
        options.append(f"--resolution={_DOTS_PER_INCH}")
        # If the scanner can detect two sheets going in together, make it stop when that happens.
        if "Stop" in offered.get("df-action", []):
            options.append("--df-action=Stop")
            offered = self._options(name, *options)
        if "df-thickness" in offered:
            options.append("--df-thickness=yes")
        sides = 2 if duplex or "duplex" in source.lower() else 1
        return Feeder(name, label, tuple(options), sides)

    def _options(self, name: str, *chosen: str) -> dict[str, list[str]]:
        """Maps each option that the scanner offers to its possible values.

        What it offers depends on the options that are set already, which are given in `chosen`.
        """
        listing = self._ask(f"--device-name={name}", *chosen, "--all-options")
        return {
            option: choices.split("|")
            for option, choices, state in _OPTION.findall(listing)
            if "[inactive]" not in state
        }

    def _ask(self, *arguments: str) -> str:
        return subprocess.run(
            ["scanimage", *arguments],
            env=self._environment,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=_ANSWER_SECONDS,
            check=False,
        ).stdout


def _first(pattern: str, choices: list[str]) -> str | None:
    return next((each for each in choices if re.search(pattern, each, re.IGNORECASE)), None)


def _next_line(process: "subprocess.Popen[bytes]", stop: threading.Event) -> str:
    """Returns the process's next line of output, or "" once it has ended or `stop` is set."""
    assert process.stdout
    for _wait in range(round(_ANSWER_SECONDS / _POLL_SECONDS)):
        if stop.is_set():
            return ""
        if select.select([process.stdout], [], [], _POLL_SECONDS)[0]:
            return process.stdout.readline().decode().strip()
    raise _stopped()


def _stopped() -> KioskError:
    return KioskError(_("The sheet scanner stopped. Check its cable, and lay the rest in again."))
