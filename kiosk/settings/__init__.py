"""The club's settings: `settings.toml` in the data folder. Every key has a default."""

from pathlib import Path

from pydantic import Field, ValidationInfo, field_validator

from kiosk.settings.camera import CameraSettings
from kiosk.settings.classic import ClassicSettings
from kiosk.settings.club import ClubSettings
from kiosk.settings.devices import DeviceSettings, PinSettings
from kiosk.settings.game import GameSettings
from kiosk.settings.parsing import LARGEST_TOML, parse_tables, validated
from kiosk.settings.problems import SettingsError
from kiosk.settings.section import Section
from kiosk.settings.wall import WallSettings
from kiosk.support.errors import KioskError
from kiosk.support.i18n import Language, later
from kiosk.tables.textfiles import read_text


class Settings(Section):
    language: Language = Field(
        default="nl",
        title=later("Language"),
        json_schema_extra={
            "labels": {"nl": later("Dutch"), "fy": later("Frisian"), "en": later("English")}
        },
    )
    club: ClubSettings = Field(default=ClubSettings(), title=later("Club"))
    game: GameSettings = Field(default=GameSettings(), title=later("Game"))
    classic: ClassicSettings = Field(default=ClassicSettings(), title=later("Classic game"))
    wall: WallSettings = Field(default=WallSettings(), title=later("Wall"))
    camera: CameraSettings = Field(default=CameraSettings(), title=later("Camera"))
    devices: DeviceSettings = Field(default=DeviceSettings(), title=later("Devices"))
    pins: PinSettings = Field(default=PinSettings(), title=later("Pins (GPIO numbers)"))

    @field_validator("pins")
    @classmethod
    def _one_device_a_pin(cls, pins: PinSettings, info: ValidationInfo) -> PinSettings:
        """Refuses two devices on one pin.

        This is a field validator, so that the error points to [pins] alone. A model validator's
        error would point to the whole file. Resetting the invalid settings would then reset every
        setting.
        """
        pins.refuse_sharing(with_lamps=info.data.get("devices", DeviceSettings()).lamps)
        return pins


def load_settings(path: Path) -> Settings:
    text = settings_text(path)
    try:
        return validated(Settings, parse_tables(text))
    except SettingsError as error:
        raise SettingsError(f"{path}: {error}", error.by_key) from error


def settings_text(path: Path) -> str:
    try:
        return read_text(path, LARGEST_TOML) if path.exists() else ""
    except KioskError as error:
        raise SettingsError(str(error)) from error
