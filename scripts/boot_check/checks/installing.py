"""What the installer has set up, switching off, and the upgrade from the last release."""

import json

from scripts.boot_check.check import RESTART_KIOSK, Check, Fault, edited, in_unit
from scripts.boot_check.disks import BEFORE_UPGRADE, PIN
from scripts.boot_check.kiosk_under_test import Kiosk
from scripts.boot_check.playing import Play
from scripts.boot_check.waiting import expect, until

# Sends part of an upload, and prints the type of file system on which the kiosk keeps it.
_HALF_AN_UPLOAD = """
    cookie=$(curl --silent --include --data pin=$PIN http://127.0.0.1/login |
        grep -oP 'Cookie: \\K[^;]*')
    exec 3<>/dev/tcp/127.0.0.1/80
    printf 'POST /upkeep/upload HTTP/1.1\\r\\nHost: localhost\\r\\nCookie: %s\\r\\n' "$cookie" >&3
    printf 'Content-Length: 400000000\\r\\n\\r\\n' >&3
    head --bytes=20M /dev/zero >&3
    for file in /proc/$(systemctl show --value -p MainPID kiosk)/fd/*; do
        if [ "$(stat -L -c %s $file)" -gt 10000000 ]; then stat -L -f -c %T $file; fi
    done 2>/dev/null
"""


def time_zone(kiosk: Kiosk) -> None:
    zone = kiosk.machine.shell("date +%Z")
    expect(zone in ("CET", "CEST"), f"the time is that of Brussels, not {zone}")


def file_in_home(kiosk: Kiosk) -> None:
    kiosk.machine.shell("""
        cd /home/volunteer
        printf 'nummer,naam\\n78,Thuis Proefspeler\\n' >leden.csv
        sudo kiosk players import leden.csv
    """)


def upload_on_disk(kiosk: Kiosk) -> None:
    systems = kiosk.machine.shell(f"PIN={PIN}\n{_HALF_AN_UPLOAD}")
    expect("ext" in systems and "tmpfs" not in systems, f"an upload is on disk, not in '{systems}'")


def switch_off(kiosk: Kiosk) -> None:
    with kiosk.scanner() as scanner:
        play = Play(kiosk.console, scanner)
        play.between_turns()
        play.choose("Uitzetten", "Ja")
        until("the machine is off", lambda: not kiosk.machine.is_on)
    log = (kiosk.machine.folder / "kernel.log").read_text(errors="replace")
    expect("Power down" in log, "the kernel switched it off")


def upgrade(kiosk: Kiosk) -> None:
    """The release was installed and played an evening. Then this version's installer was run."""
    before = json.loads(kiosk.machine.shell(f"cat {BEFORE_UPGRADE}/result.json"))
    kiosk.await_console()
    expect(kiosk.console.wall().welcome.club == "De Oefenclub", "the settings are kept")
    after = json.loads(kiosk.console.fetch("/club/games/1/result.json"))
    expect(_holds(after, before), "the game has the same turns and result")
    expect(kiosk.machine.shell("hostname") == "dekring", "the name is kept")
    options = kiosk.machine.shell("cat /boot/firmware/cmdline.txt")
    expect("HDMI" not in options and "hotplug" not in options, "no socket is forced on any more")
    kiosk.await_wall("upgraded")


def _holds(new: object, old: object) -> bool:
    """Whether the new JSON says all that the old one did. It may have more fields."""
    if isinstance(new, dict) and isinstance(old, dict):
        return all(_holds(new.get(key), value) for key, value in old.items())
    if isinstance(new, list) and isinstance(old, list):
        return len(new) == len(old) and all(map(_holds, new, old))
    return new == old


_ZONE = "ln -sf /usr/share/zoneinfo/Europe/{} /etc/localtime"
_WITHOUT_DATA = Fault(
    f"systemctl stop kiosk; cd /var/lib/kiosk; rm -r kiosk.sqlite* backups; {RESTART_KIOSK}", "true"
)

CHECKS = (
    Check(time_zone, Fault(_ZONE.format("London"), _ZONE.format("Brussels")), "that of Brussels"),
    Check(
        file_in_home, edited("/usr/local/bin/kiosk", "s/+dac_read_search/-all/g"), "geen rechten"
    ),
    Check(
        upload_on_disk,
        edited(in_unit("kiosk.service"), "/TMPDIR/d", RESTART_KIOSK),
        "not in 'tmpfs",
    ),
    Check(
        switch_off,
        Fault("systemctl stop kiosk-off.path", "rm -f /run/kiosk/switch-off"),
        "the machine is off",
    ),
    Check(upgrade, _WITHOUT_DATA, "HTTP Error", disk="upgraded"),
)
