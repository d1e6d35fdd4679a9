"""The club's settings: `settings.toml` in the data folder. Every key has a default."""

import json
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Self

from pydantic import Field, ValidationError, model_validator

from kiosk.errors import KioskError
from kiosk.i18n import Language, _, later
from kiosk.settings.camera import CameraSettings
from kiosk.settings.classic import ClassicSettings
from kiosk.settings.club import ClubSettings
from kiosk.settings.devices import DeviceSettings, PinSettings
from kiosk.settings.game import GameSettings
from kiosk.settings.problems import SettingsError, problems_in
from kiosk.settings.section import Section
from kiosk.settings.wall import WallSettings
from kiosk.textfiles import MEGABYTE, read_text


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

    @model_validator(mode="after")
    def _one_device_a_pin(self) -> Self:
        self.pins.refuse_sharing(with_lamps=self.devices.lamps)
        return self


def load_settings(path: Path) -> Settings:
    tables = read_tables(path)
    try:
        return validated(tables)
    except SettingsError as error:
        raise SettingsError(f"{path}: {error}", error.by_key) from error


def read_tables(path: Path) -> dict[str, object]:
    try:
        return tomllib.loads(read_text(path, MEGABYTE)) if path.exists() else {}
    except KioskError as error:
        raise SettingsError(str(error)) from error
    except (ValueError, RecursionError) as error:
        sentence = _("{file} is not valid TOML: {cause}.", file=path, cause=error)
        raise SettingsError(sentence) from error


def validated(tables: Mapping[str, object]) -> Settings:
    try:
        # By way of JSON, where strict pydantic takes a list for a tuple and a text for a choice.
        return Settings.model_validate_json(json.dumps(tables, default=str))
    except ValidationError as error:
        raise problems_in(error, Settings) from error
