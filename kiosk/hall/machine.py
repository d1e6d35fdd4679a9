"""What the hall knows of the computer that it runs on, and the jobs that it can ask of it."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum

from kiosk.support.errors import KioskError


class DoubtfulDateError(KioskError):
    """A game cannot start until the date has been confirmed."""


class Stick(StrEnum):
    NONE = "none"
    UNKNOWN = "unknown"
    # The club has chosen this USB stick for its backups.
    ADOPTED = "adopted"


@dataclass(frozen=True)
class SoundChoice:
    card: str
    label: str
    is_in_use: bool


@dataclass(frozen=True)
class MachineState:
    # The console's web addresses, best first.
    addresses: tuple[str, ...] = ()
    # The name of the kiosk's own Wi-Fi network.
    wifi: str = ""
    # Only an installed kiosk can set the date and switch its computer off.
    is_installed: bool = False
    stick: Stick = Stick.NONE
    # While this is true, no game can start until someone has confirmed or corrected the date.
    date_is_doubtful: bool = False
    # A one-sentence warning for the wall between games. Example: the last game has no external
    # backup.
    warning: str = ""
    # A warning that the jury may be unable to reach the console over the network. It is set even if
    # `warning` is about something else.
    network_warning: str = ""
    # The sound outputs to choose from. Empty if the operating system decides where sound goes.
    sound_choices: tuple[SoundChoice, ...] = ()


@dataclass(frozen=True)
class SetDate:
    """Sets the machine's date. Setting it to the current date confirms that it is right."""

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
    """Saves the evening's documents, and next week's blank paper, to the USB stick."""


@dataclass(frozen=True)
class AdoptStick:
    pin: str


@dataclass(frozen=True)
class TrySignals:
    """Sound the first signal and then the second."""


@dataclass(frozen=True)
class ChooseSound:
    """Switches to this sound card, and plays a signal on it as a test."""

    card: str


@dataclass(frozen=True)
class SaveReport:
    """Saves a diagnostic report to the USB stick, for whoever helps the club with a fault."""


# These jobs run on another thread than the writer's, because a job may be slow, or may itself send
# a request to the writer.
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
