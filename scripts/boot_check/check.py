"""A check, and the fault with which `--broken` shows that it can fail."""

from collections.abc import Callable
from dataclasses import dataclass

from scripts.boot_check.kiosk_under_test import Kiosk

RELOAD = "systemctl daemon-reload"
RESTART_KIOSK = f"{RELOAD}; systemctl reset-failed; systemctl restart kiosk"
RESTART_WALL = f"{RELOAD}; systemctl reset-failed; systemctl restart kiosk-display"
RELOAD_UDEV = "udevadm control --reload"


@dataclass(frozen=True)
class Fault:
    """Two scripts for the machine: one breaks what a check is about, and one mends it."""

    make: str
    mend: str


@dataclass(frozen=True)
class Check:
    """`run` raises CheckFailedError if it fails. It must work in any state of the game.

    `symptom` is a part of the message with which it must fail under `fault`. Without that, a
    machine that is merely slow would pass for one in which each fault was found.
    """

    run: Callable[[Kiosk], None]
    fault: Fault
    symptom: str
    disk: str = "new"

    @property
    def name(self) -> str:
        return self.run.__name__


def edited(path: str, sed_script: str, then: str = "true") -> Fault:
    """Returns a fault that edits one file. `then` is the command that reloads that file."""
    kept = "/root/before-fault"
    make = f"""
        cp {path} {kept}
        sed -i '{sed_script}' {path}
        if cmp -s {path} {kept}; then echo "This fault no longer changes anything."; exit 1; fi
        sync; {then}
    """
    return Fault(make, f"cat {kept} >{path}; sync; {then}")


def in_unit(name: str) -> str:
    return f"/etc/systemd/system/{name}"


def in_program(path: str) -> str:
    return f"/opt/kiosk/current/lib/python3.13/site-packages/kiosk/{path}"
