"""What the hall is told of the machine that it runs on, and the jobs that it hands to it."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum

from kiosk.support.errors import KioskError


class DoubtfulDateError(KioskError):
    """A game cannot start until the date has been confirmed."""


class Stick(StrEnum):
    NONE = "none"
    UNKNOWN = "unknown"
    # The club has chosen it for its backups.
    ADOPTED = "adopted"


@dataclass(frozen=True)
class SoundChoice:
    card: str
    label: str
    is_in_use: bool


@dataclass(frozen=True)
class MachineState:
    # Where the console can be found, best first, and the name of the kiosk's own Wi-Fi.
    addresses: tuple[str, ...] = ()
    wifi: str = ""
    # Only an installed kiosk can set the date and switch its computer off.
    is_installed: bool = False
    stick: Stick = Stick.NONE
    # No game starts until someone has confirmed or corrected the date.
    date_is_doubtful: bool = False
    # One sentence for the wall between games, such as that the last game has no backup elsewhere.
    warning: str = ""
    # Empty where the computer itself decides where its sound goes.
    sound_choices: tuple[SoundChoice, ...] = ()


@dataclass(frozen=True)
class SetDate:
    """Today's own date confirms that it is right."""

    day: date


@dataclass(frozen=True)
class SetLanguage:
    language: str


@dataclass(frozen=True)
class AcceptSureReadings:
    """Changes the setting `camera.accept_sure`."""

    accept: bool


@dataclass(frozen=True)
class SwitchOff:
    pass


@dataclass(frozen=True)
class SaveToStick:
    """The evening's documents, and the paper for next week."""


@dataclass(frozen=True)
class AdoptStick:
    pin: str


@dataclass(frozen=True)
class TrySignals:
    """Sound the first signal and then the second."""


@dataclass(frozen=True)
class ChooseSound:
    """Send the sound to this card from now on, and let a signal be heard there."""

    card: str


@dataclass(frozen=True)
class SaveReport:
    """On the USB stick, for whoever helps the club with a fault."""


# Carried out off the writer's thread, since a job may be slow or send the hall a request itself.
MachineJob = (
    SetDate
    | SetLanguage
    | AcceptSureReadings
    | SwitchOff
    | SaveToStick
    | AdoptStick
    | TrySignals
    | ChooseSound
    | SaveReport
)
