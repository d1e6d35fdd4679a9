"""Which devices the kiosk has, and where they are connected."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from kiosk.i18n import _
from kiosk.settings.section import Section

Pin = Annotated[int, Field(ge=2, le=27)]


class PinSettings(Section):
    """BCM numbers. GPIO 9 to 27 boot pulled down, which keeps the buzzer quiet."""

    next: Pin = 17
    pause: Pin = 27
    back: Pin = 22
    view: Pin = 23
    buzzer: Pin = 18

    @model_validator(mode="after")
    def _all_differ(self) -> Self:
        pins = self.model_dump().values()
        if len(set(pins)) < len(pins):
            raise ValueError(_("Two devices are on the same pin."))
        return self


class DeviceSettings(Section):
    buttons: bool = True
    buzzer: bool = True
    speaker: bool = True
    # "auto", "off" or a path.
    scanner: str = "auto"
    camera: str = "auto"
