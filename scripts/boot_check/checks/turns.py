"""A turn by keyboard, a turn by scanner, and the memory that a whole evening takes."""

from scripts.boot_check.check import RELOAD_UDEV, Check, Fault
from scripts.boot_check.checks.sticks import plugged_in_stick
from scripts.boot_check.kiosk_under_test import Kiosk
from scripts.boot_check.machine import MEGABYTES
from scripts.boot_check.playing import Play
from scripts.boot_check.waiting import expect

_PLAYERS = 25
# Half of the memory must stay free for the camera, which this machine does not have.
_MOST_MEGABYTES = MEGABYTES // 2
_START_SAMPLING = """
    systemd-run --quiet --collect --unit=memory -p StandardOutput=truncate:/run/memory \\
        free --mebi --seconds 1
"""
_STOP_SAMPLING = "systemctl stop memory; awk '/^Mem/ { print $2 - $7 }' /run/memory"


def keyboard_turn(kiosk: Kiosk) -> None:
    kiosk.await_wall("keyboard-turn")
    Play(kiosk.console, kiosk.keyboard).whole_turn([2])
    kiosk.await_wall("keyboard-turn")


def scanner_turn(kiosk: Kiosk) -> None:
    with kiosk.scanner() as scanner:
        Play(kiosk.console, scanner).whole_turn([2, 3])


def evening_memory(kiosk: Kiosk) -> None:
    """A whole game with a full hall, and then its documents saved on the stick."""
    kiosk.machine.shell(_START_SAMPLING)
    try:
        _expect_room_in_memory(kiosk, kiosk.machine.shell("free -m | awk '/^Mem/ {print $2-$7}'"))
        with plugged_in_stick(kiosk, "evening", adopted=True), kiosk.scanner() as scanner:
            play = Play(kiosk.console, scanner)
            play.finish()
            while play.until_slips_are_due() != "result":
                play.whole_turn(range(2, _PLAYERS + 1))
            kiosk.screens.photo(0).save(kiosk.out / "result.png")
            play.finish()
            play.choose("Zet de documenten")
            kiosk.await_notice("Scrabble 20", times_as_long=3)
    finally:
        samples = kiosk.machine.shell(_STOP_SAMPLING)
    _expect_room_in_memory(kiosk, samples)


def _expect_room_in_memory(kiosk: Kiosk, samples: str) -> None:
    peak = kiosk.figures["peak_megabytes"] = max(map(int, samples.split()))
    expect(peak <= _MOST_MEGABYTES, f"at most {_MOST_MEGABYTES} MB is in use, not {peak}")


_NO_ACCESS = "/etc/udev/rules.d/99-fault.rules"

CHECKS = (
    Check(
        keyboard_turn,
        Fault("chmod 0 /var/lib/kiosk/wall-token", "chmod 600 /var/lib/kiosk/wall-token"),
        "NEXT has ended",
    ),
    Check(
        scanner_turn,
        Fault(
            f"""echo 'KERNEL=="ttyUSB*", GROUP="root"' >{_NO_ACCESS}; {RELOAD_UDEV}""",
            f"rm {_NO_ACCESS}; {RELOAD_UDEV}",
        ),
        "1 scanner",
    ),
    Check(
        evening_memory,
        Fault("fallocate -l 800M /dev/shm/fault", "rm /dev/shm/fault"),
        "MB is in use",
    ),
)
