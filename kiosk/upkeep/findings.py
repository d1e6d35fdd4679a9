"""A `Finding` is one row of the health report that `kiosk doctor` and the console show."""

from dataclasses import dataclass
from enum import StrEnum

from kiosk.drivers.device import State
from kiosk.drivers.devices import Devices


class Level(StrEnum):
    OK = "ok"
    # Worth knowing, but not a fault. An example is that no camera is plugged in.
    NOTE = "note"
    PROBLEM = "problem"


@dataclass(frozen=True)
class Finding:
    part: str
    state: str
    # What was found, or what is wrong and what to do about it.
    detail: str = ""
    level: Level = Level.OK
    # The console's page where someone can act on it.
    page: str = "/upkeep/"

    @property
    def is_problem(self) -> bool:
        return self.level is Level.PROBLEM


def device_findings(devices: Devices, on_a_pi: bool) -> list[Finding]:
    findings = []
    for kind, health in devices.healths().items():
        # A missing device is a problem in two cases: it worked earlier, or it belongs on a Pi's
        # pins (like the buttons and the buzzer). Other devices are optional, since a club need not
        # own a scanner or a camera.
        is_expected = kind in devices.have_worked or (on_a_pi and kind.is_on_pins)
        level = Level.OK if health.state is State.OK else Level.NOTE
        if health.state is State.MISSING and is_expected:
            level = Level.PROBLEM
        findings.append(Finding(kind.label, health.label, health.detail, level))
    return findings
