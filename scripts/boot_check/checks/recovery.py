"""Coming back with the game: after a kill, a freeze and a power cut."""

import secrets
import time
from random import Random

from kiosk.slips.code import SlipCode
from scripts.boot_check.check import (
    RESTART_KIOSK,
    RESTART_WALL,
    Check,
    Fault,
    edited,
    in_unit,
)
from scripts.boot_check.kiosk_under_test import Kiosk
from scripts.boot_check.playing import Play, game_on, slips_in
from scripts.boot_check.waiting import expect, until

_PLAYERS = 12
# systemd/journald.conf promises 15 seconds.
_LOG_SECONDS = 25


def killed_kiosk(kiosk: Kiosk) -> None:
    _comes_back_after(kiosk, "KILL")


def frozen_kiosk(kiosk: Kiosk) -> None:
    _comes_back_after(kiosk, "STOP")


def _comes_back_after(kiosk: Kiosk, signal: str) -> None:
    with kiosk.scanner() as scanner:
        Play(kiosk.console, scanner).whole_turn([2])
    run_id, game = kiosk.console.run_id(), game_on(kiosk.console.wall())
    kiosk.machine.shell(f"systemctl kill --kill-whom=main --signal={signal} kiosk")
    until("the kiosk is back", lambda: kiosk.console.run_id() != run_id, times_as_long=2)
    expect(game_on(kiosk.console.wall()) == game, "the game is as it was")
    kiosk.await_wall(f"after-{signal.lower()}")


def killed_wall(kiosk: Kiosk) -> None:
    """First a wall itself, then the process that starts the walls, then the compositor."""
    starter = "pgrep -nf 'bin/kiosk [d]isplay'"
    walls = f'pgrep -P "$({starter})" || true'
    for victim in (walls, starter, "pgrep -x sway"):
        kiosk.await_wall("after-killed-wall")
        old = set(kiosk.machine.shell(walls).split())
        kiosk.machine.shell(f"kill -KILL $({victim})")
        until("a new wall runs", lambda old=old: _pids(kiosk, walls) - old)  # type: ignore[misc]
    kiosk.await_wall("after-killed-wall")
    Play(kiosk.console, kiosk.keyboard).whole_turn([])


def _pids(kiosk: Kiosk, listing: str) -> set[str]:
    return {word for word in kiosk.machine.shell(listing).split() if word.isdecimal()}


def power_cuts(kiosk: Kiosk) -> None:
    """Each cut comes as soon as the wall has counted a slip, while more are being scanned."""
    random = Random(1)
    for cut in range(kiosk.power_cuts):
        with kiosk.scanner() as scanner:
            play = Play(kiosk.console, scanner)
            play.new_turn()
            points, turn = play.judge_first_slip().score, kiosk.console.wall().turn
            last = random.randrange(2, _PLAYERS)
            play.give_points(range(2, last + 1), points)
            scanner.take(SlipCode(last + 1, turn))
            scanner.enter(str(points))
            before = kiosk.console.wall()
            kiosk.machine.cut_power()
        kiosk.power_on(is_bare=cut + 1 < kiosk.power_cuts)
        kiosk.await_console()
        after = kiosk.console.wall()
        expect(game_on(after) == game_on(before), f"the game is as it was before cut {cut + 1}")
        expect(slips_in(after) >= slips_in(before), f"no slip was lost in cut {cut + 1}")
    kiosk.await_wall("after-power-cuts")


def log_survives(kiosk: Kiosk) -> None:
    line = secrets.token_hex()
    kiosk.machine.shell(f"echo {line} | systemd-cat --identifier=kiosk")
    time.sleep(_LOG_SECONDS)
    kiosk.machine.cut_power()
    kiosk.power_on()
    kiosk.await_console()
    log = kiosk.machine.shell("journalctl --identifier=kiosk")
    expect(line in log, "the log has a line from before the power cut")


# This fault keeps the data folder in memory, so that a power cut loses what was saved.
_IN_MEMORY = Fault(
    """
    systemctl stop kiosk
    cp -a /var/lib/kiosk /run/fault
    mount --bind /run/fault /var/lib/kiosk
    systemctl start kiosk
    """,
    f"systemctl stop kiosk; umount /var/lib/kiosk || true; {RESTART_KIOSK}",
)
_NO_RESTART = edited(in_unit("kiosk.service"), "/^Restart=/d", RESTART_KIOSK)
_JOURNAL = "/etc/systemd/journald.conf.d/kiosk.conf"

CHECKS = (
    Check(killed_kiosk, _NO_RESTART, "the kiosk is back"),
    Check(
        frozen_kiosk,
        edited(
            in_unit("kiosk.service"), "/^WatchdogSec=/d", f"pkill -CONT -u kiosk; {RESTART_KIOSK}"
        ),
        "the kiosk is back",
    ),
    Check(
        killed_wall,
        edited(in_unit("kiosk-display.service"), "/^Restart=/d", RESTART_WALL),
        "a new wall runs",
    ),
    Check(power_cuts, _IN_MEMORY, "before cut 1"),
    Check(
        log_survives,
        edited(_JOURNAL, "/^Storage=/d", "systemctl restart systemd-journald"),
        "the log has a line",
    ),
)
