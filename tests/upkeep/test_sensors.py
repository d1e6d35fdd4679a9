import fcntl
import os
import shutil
import struct
import time
from unittest.mock import Mock

from kiosk.upkeep.addresses import addresses
from kiosk.upkeep.appliance import set_clocks
from kiosk.upkeep.sensors import Sensors

ALARM = "sys/class/hwmon/hwmon1/in0_lcrit_alarm"
HEAT = "sys/class/thermal/thermal_zone0/temp"


def problems(sensors):
    return {finding.part: finding.state for finding in sensors.findings() if finding.is_problem}


def test_a_dip_in_the_voltage_is_remembered_and_heat_is_not(data, tmp_path, put):
    put("sys/class/hwmon/hwmon0/name", "cpu_thermal")
    put("sys/class/hwmon/hwmon1/name", "rpi_volt")
    put(ALARM, 0)
    put(HEAT, 51_600)
    sensors = Sensors(data, tmp_path)
    assert problems(sensors) == {}
    put(ALARM, 1)
    put(HEAT, 83_000)
    assert problems(sensors) == {"Power": "too low", "Temperature": "too hot"}
    put(ALARM, 0)
    put(HEAT, 60_000)
    assert problems(sensors) == {"Power": "too low"}


def test_a_full_and_a_read_only_disk(data, tmp_path, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda path: Mock(free=10**8))
    assert problems(Sensors(data, tmp_path)) == {"Free space": "nearly full"}
    monkeypatch.setattr(os, "statvfs", lambda path: Mock(f_flag=os.ST_RDONLY))
    assert problems(Sensors(data, tmp_path)) == {"Free space": "read-only"}


def test_the_addresses_are_those_that_a_tablet_can_reach(monkeypatch):
    cards = {"lo": "127.0.0.1", "wlan0": "10.42.0.1", "eth0": "192.168.1.9"}
    found = {name: [Mock(family=2, address=address)] for name, address in cards.items()}
    states = {name: Mock(isup=name != "eth0") for name in cards}
    monkeypatch.setattr("psutil.net_if_addrs", lambda: found)
    monkeypatch.setattr("psutil.net_if_stats", lambda: states)
    monkeypatch.setattr("socket.gethostname", lambda: "scrabble.home")
    assert addresses("0.0.0.0", 80) == ("http://scrabble.local/", "http://10.42.0.1/")
    assert addresses("::1", 8080) == ("http://[::1]:8080/",)


def test_a_new_date_also_goes_to_the_battery_clock_if_there_is_one(tmp_path, monkeypatch):
    monkeypatch.setattr(time, "clock_settime", system := Mock())
    monkeypatch.setattr(fcntl, "ioctl", battery := Mock())
    set_clocks(1_800_000_000, tmp_path / "rtc0")
    (tmp_path / "rtc0").touch()
    set_clocks(1_800_000_000, tmp_path / "rtc0")
    assert (system.call_count, battery.call_count) == (2, 1)
    assert struct.unpack("9i", battery.call_args.args[2])[:6] == (0, 0, 8, 15, 0, 127)
