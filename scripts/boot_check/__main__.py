"""scripts/check-boot"""

import json
import signal
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.client import HTTPException
from itertools import groupby
from pathlib import Path

import click

from scripts.boot_check.check import Check
from scripts.boot_check.checks import CHECKS
from scripts.boot_check.disks import Disks
from scripts.boot_check.kiosk_under_test import Kiosk
from scripts.boot_check.machine import Machine
from scripts.boot_check.waiting import CheckFailedError, Patience

_FOLDER = click.Path(file_okay=False, resolve_path=True, path_type=Path)
_FAILURES = (CheckFailedError, OSError, HTTPException)
# With --broken most checks end by waiting in vain, so the limit of a wait sets the pace.
_PATIENCE_WHEN_BROKEN = 30.0


@click.command()
@click.option("--out", type=_FOLDER, required=True, help="For result.json and the screenshots.")
@click.option("--cache", type=_FOLDER, default="/var/cache/kiosk-check-boot", show_default=True)
@click.option("--screens", type=click.IntRange(1, 2), default=1, show_default=True)
@click.option("--only", type=click.Choice([check.name for check in CHECKS]), multiple=True)
@click.option("--broken", is_flag=True, help="Break what each check is about; each must fail.")
@click.option(
    "--install",
    type=click.Choice(["new", "again", "no"]),
    default="new",
    show_default=True,
    help="again: over the last run's install. no: boot the last run's disks.",
)
@click.option("--power-cuts", type=click.IntRange(1, 10), default=10, show_default=True)
@click.option("--patience", type=float, help="Seconds per wait: 240, or 30 with --broken.")
def main(
    out: Path,
    cache: Path,
    screens: int,
    only: tuple[str, ...],
    broken: bool,
    install: str,
    power_cuts: int,
    patience: float | None,
) -> None:
    """Install the kiosk on a Debian 13 disk, boot that in QEMU, and check it from outside."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    patience = patience or (_PATIENCE_WHEN_BROKEN if broken else Patience.seconds)
    out.mkdir(parents=True, exist_ok=True)
    disks = Disks(cache, again=install == "again")
    chosen = [check for check in CHECKS if not only or check.name in only]
    results = dict.fromkeys((check.name for check in chosen), False)
    _save(out / "result.json", results)
    unexpected = []
    for disk, checks in groupby(chosen, lambda check: check.disk):
        if install != "no":
            disks.make(disk)
        with _machine(disks, disk) as machine:
            kiosk = Kiosk(machine, out, screens, power_cuts)
            for check in checks:
                failure = _failure_of(check, kiosk, broken, patience)
                results[check.name] = not failure
                is_as_expected = check.symptom in failure if broken else not failure
                if not is_as_expected:
                    unexpected.append(check.name)
                _save(out / "result.json", results)
                if kiosk.figures:
                    _save(out / "figures.json", kiosk.figures)
    if unexpected:
        what = "did not fail as their fault should make them" if broken else "failed"
        raise click.ClickException(f"These checks {what}: {', '.join(unexpected)}")
    click.echo("Each check found its fault." if broken else "Each check passed.")


@contextmanager
def _machine(disks: Disks, disk: str) -> Iterator[Machine]:
    # Not under --out or --cache: the path of a socket must be short.
    with tempfile.TemporaryDirectory(prefix="check-boot-") as folder:
        machine = Machine(disks.path(disk), disks.kernel, disks.initrd, Path(folder))
        try:
            yield machine
        finally:
            machine.cut_power()


def _failure_of(check: Check, kiosk: Kiosk, broken: bool, patience: float) -> str:
    """Runs the check, and returns why it failed, or "".

    A fault that cannot be made or mended ends the run, so it never counts as a failed check.
    """
    if not kiosk.machine.is_on or kiosk.machine.is_bare:
        kiosk.machine.cut_power()
        kiosk.power_on()
        with suppress(CheckFailedError):
            kiosk.await_console()
        if check.disk == "new":
            kiosk.set_up()
    if broken:
        kiosk.await_wall("before-fault")
        kiosk.machine.shell(check.fault.make)
    started, failure = time.monotonic(), ""
    try:
        with Patience.of(patience):
            check.run(kiosk)
    except _FAILURES as error:
        failure = f"FAILED, {error}"
        _keep_evidence(kiosk, check.name)
    click.echo(f"{check.name} ({time.monotonic() - started:.0f} s): {failure or 'ok'}")
    if kiosk.machine.is_on:
        if broken:
            kiosk.machine.shell(check.fault.mend)
        kiosk.keyboard.clear()
    return failure


def _keep_evidence(kiosk: Kiosk, name: str) -> None:
    with suppress(*_FAILURES):
        kiosk.screens.photo(0).save(kiosk.out / f"failed-{name}.png")
        (kiosk.out / f"failed-{name}.log").write_text(kiosk.machine.shell("journalctl -b -n 500"))


def _save(path: Path, content: object) -> None:
    path.write_text(json.dumps(content, indent=2) + "\n")


main(prog_name="scripts/check-boot")
