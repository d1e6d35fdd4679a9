"""Power-on leads to the wall and the console, and any screen shows the whole wall."""

from scripts.boot_check.check import (
    RESTART_KIOSK,
    RESTART_WALL,
    Check,
    Fault,
    edited,
    in_program,
    in_unit,
)
from scripts.boot_check.kiosk_under_test import SCREEN_SIZES, Kiosk
from scripts.boot_check.screens import FULL_HD
from scripts.boot_check.waiting import expect, until

_ULTRA_HD = (3840, 2160)
_COUNT_WALLS = "pgrep -c -P \"$(pgrep -nf 'bin/kiosk [d]isplay')\" || true"


def console(kiosk: Kiosk) -> None:
    kiosk.await_console()
    expect(b"/upkeep/" in kiosk.console.fetch("/"), "the PIN opens the jury's desk")


def wall(kiosk: Kiosk) -> None:
    kiosk.await_wall("wall")
    failed = kiosk.machine.shell("systemctl --failed --no-legend")
    expect(not failed, f"no unit has failed: {failed}")


def late_screens(kiosk: Kiosk) -> None:
    """A 4K TV comes beside the first screen, stays alone, and gives way to a projector."""
    screens = kiosk.screens
    kiosk.await_wall("late-before")
    try:
        _pull_out(kiosk, 1, walls_left=1)
        screens.plug_in(1, _ULTRA_HD)
        kiosk.await_wall("late-4k", {0: FULL_HD, 1: FULL_HD})
        _pull_out(kiosk, 0, walls_left=1)
        _pull_out(kiosk, 1, walls_left=0)
        screens.plug_in(1, SCREEN_SIZES[1])
        kiosk.await_wall("late-alone", {1: SCREEN_SIZES[1]})
        kiosk.machine.type("1")
        until("the keyboard still works", lambda: kiosk.console.wall().box.dots == 1)
        kiosk.keyboard.clear()
    finally:
        screens.plug_in(0, FULL_HD)
        if kiosk.screen_count == 2:
            screens.plug_in(1, SCREEN_SIZES[1])
        else:
            screens.pull_out(1)
    kiosk.await_wall("late-back")


def _pull_out(kiosk: Kiosk, socket: int, walls_left: int) -> None:
    """Waits until it is noticed. A slow machine would not see a quick swap of screens."""
    kiosk.screens.pull_out(socket)
    until(f"{walls_left} walls run", lambda: kiosk.machine.shell(_COUNT_WALLS) == str(walls_left))


_ALLOW_4K = "s/Mode(1920, 1080/Mode(3840, 2160/"

CHECKS = (
    Check(
        console,
        edited(in_unit("kiosk.service"), "s/0.0.0.0/127.0.0.1/", RESTART_KIOSK),
        "the console answers",
    ),
    Check(
        wall,
        Fault("systemctl stop kiosk-display; systemctl start getty@tty1", RESTART_WALL),
        "screen 0 shows the whole wall",
    ),
    Check(
        late_screens,
        edited(in_program("display/every_screen.py"), _ALLOW_4K, RESTART_WALL),
        "screen 1 shows the whole wall",
    ),
)
