"""The units and rules, as far as they can be tried without booting."""

import re
import shlex
import shutil
import subprocess

import pytest

from kiosk.cli import kiosk
from kiosk.upkeep.appliance import Appliance
from tests.support import ROOT

SYSTEMD = ROOT / "systemd"
UNITS = sorted([*SYSTEMD.glob("*.service"), *SYSTEMD.glob("*.path")])


def keys(name):
    return dict(re.findall(r"^(\w+)=(.*)$", (SYSTEMD / name).read_text(), re.M))


def verify(folder, edit=lambda text: text):
    """With stand-ins for the programs, whose existence is checked too."""
    if not shutil.which("systemd-analyze"):
        pytest.skip("systemd is not installed")
    for unit in UNITS:
        text = re.sub(r"/opt/kiosk/current/bin/kiosk|/usr/bin/sway", "/bin/true", unit.read_text())
        (folder / unit.name).write_text(edit(text))
    command = ["systemd-analyze", "verify", "--recursive-errors=no", *folder.iterdir()]
    return subprocess.run(command, capture_output=True, text=True)


def test_the_units_pass_verification(tmp_path):
    verified = verify(tmp_path)
    assert verified.returncode == 0, verified.stderr


def test_a_misspelt_key_would_not(tmp_path):
    assert verify(tmp_path, lambda text: text.replace("WatchdogSec", "WatchdogSek")).returncode


@pytest.mark.parametrize("unit", ["kiosk.service", "kiosk-display.service"])
def test_each_restarts_for_ever_unprivileged_and_without_the_other(unit):
    found = keys(unit)
    assert (found["Restart"], found["StartLimitIntervalSec"], found["User"]) == (
        "always",
        "0",
        "kiosk",
    )
    assert not found.keys() & {"Requires", "BindsTo", "PartOf", "Requisite"}
    assert not found.keys() & {"PrivateDevices", "ProtectClock", "ProcSubset", "DevicePolicy"}


def test_the_core_is_watched_and_can_write_where_it_must(monkeypatch):
    monkeypatch.delenv("RUNTIME_DIRECTORY", raising=False)
    core, appliance = keys("kiosk.service"), Appliance.from_environment()
    assert (core["Type"], int(core["WatchdogSec"]) > 0) == ("notify", True)
    assert core["WorkingDirectory"] == f"/run/{core['RuntimeDirectory']}" == str(appliance.runtime)
    assert keys("kiosk-off.path")["PathExists"] == f"{appliance.runtime}/switch-off"
    assert core["ReadWritePaths"] == f"-{appliance.mounts}"
    assert f" {appliance.mounts}/%k" in (SYSTEMD / "udev.rules").read_text()


def test_the_units_run_commands_and_options_that_exist():
    files = [*UNITS, SYSTEMD / "sway.conf"]
    lines = [line for each in files for line in re.findall("bin/kiosk ([^;\n]*)", each.read_text())]
    assert len(lines) == 3
    for name, *options in map(shlex.split, lines):
        kiosk.get_command(None, name).make_context(name, options)


def test_the_user_reaches_each_device_and_modem_manager_does_not():
    groups = re.findall(r"^m kiosk (\w+)", (SYSTEMD / "sysusers.conf").read_text(), re.M)
    assert set(groups) >= {"audio", "dialout", "gpio", "scanner", "video"}
    assert 'ENV{ID_MM_DEVICE_IGNORE}="1"' in (SYSTEMD / "udev.rules").read_text()
