"""Which devices the kiosk has, and where they are connected."""

from typing import Annotated, Literal

from pydantic import Field, field_validator

from kiosk.settings.section import Section
from kiosk.support.i18n import _, later
from kiosk.support.presses import Button

Pin = Annotated[int, Field(ge=2, le=27)]
Source = Annotated[str, Field(min_length=1, max_length=300)]
Baud = Literal[1200, 2400, 4800, 9600, 19200, 38400, 57600, 115200]

# These pins are high while the Pi boots, so a buzzer on one would sound. GPIO 2 to 8 are pulled up,
# and 14 and 15 are the serial port.
_HIGH_AT_BOOT = (*range(2, 9), 14, 15)
_AUTO_OFF_OR_PATH = later("auto, off, or the path of the device")


class PinSettings(Section):
    """The GPIO pin of each device, in BCM numbering."""

    next: Pin = Field(default=17, title=later("Button NEXT"))
    pause: Pin = Field(default=27, title=later("Button PAUSE"))
    back: Pin = Field(default=22, title=later("Button BACK"))
    view: Pin = Field(default=23, title=later("Button VIEW"))
    buzzer: Pin = Field(default=18, title=later("Buzzer"))
    next_lamp: Pin = Field(default=12, title=later("Lamp in NEXT"))
    pause_lamp: Pin = Field(default=13, title=later("Lamp in PAUSE"))
    back_lamp: Pin = Field(default=16, title=later("Lamp in BACK"))
    view_lamp: Pin = Field(default=26, title=later("Lamp in VIEW"))

    @property
    def buttons(self) -> dict[Button, int]:
        return {button: getattr(self, button) for button in Button}

    @property
    def lamps(self) -> dict[Button, int]:
        return {button: getattr(self, f"{button}_lamp") for button in Button}

    def refuse_sharing(self, with_lamps: bool) -> None:
        pins = [self.buzzer, *self.buttons.values(), *(self.lamps.values() if with_lamps else ())]
        for pin in pins:
            if pins.count(pin) > 1:
                raise ValueError(_("Two devices are on the same pin, GPIO {pin}.", pin=pin))

    @field_validator("buzzer")
    @classmethod
    def _quiet_at_boot(cls, pin: int) -> int:
        if pin in _HIGH_AT_BOOT:
            raise ValueError(
                _("On this pin the buzzer sounds while the Pi starts; use 9 to 13 or 16 to 27.")
            )
        return pin


class DeviceSettings(Section):
    buttons: bool = Field(default=True, title=later("Buttons"))
    lamps: bool = Field(default=False, title=later("Lamps in the buttons"))
    buzzer: bool = Field(default=True, title=later("Buzzer"))
    speaker: bool = Field(default=True, title=later("Speaker"))
    sound_output: Source = Field(
        default="auto",
        title=later("Sound output"),
        description=later("auto, or the output that was chosen in the self-test"),
    )
    scanner: Source = Field(default="auto", title=later("Scanner"), description=_AUTO_OFF_OR_PATH)
    scanner_baud: Baud = Field(default=9600, title=later("Scanner's speed (baud)"))
    camera: Source = Field(default="auto", title=later("Camera"), description=_AUTO_OFF_OR_PATH)
    sheet_scanner: Source = Field(
        default="auto",
        title=later("Sheet scanner"),
        description=later("auto, off, or SANE's name for the device"),
    )
