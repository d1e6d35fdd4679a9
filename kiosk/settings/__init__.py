"""The club's settings: `settings.toml` in the data folder. Every key has a default."""

import difflib
import tomllib
from pathlib import Path

from pydantic import ValidationError

from kiosk.errors import KioskError
from kiosk.i18n import Language, _
from kiosk.settings.camera import CameraSettings
from kiosk.settings.club import ClubSettings
from kiosk.settings.devices import DeviceSettings, PinSettings
from kiosk.settings.game import GameSettings
from kiosk.settings.section import Section
from kiosk.settings.wall import WallSettings
from kiosk.textfiles import MEGABYTE, read_text


class Settings(Section):
    language: Language = "nl"
    club: ClubSettings = ClubSettings()
    game: GameSettings = GameSettings()
    wall: WallSettings = WallSettings()
    camera: CameraSettings = CameraSettings()
    pins: PinSettings = PinSettings()
    devices: DeviceSettings = DeviceSettings()


def load_settings(path: Path) -> Settings:
    if not path.exists():
        return Settings()
    try:
        return Settings.model_validate(tomllib.loads(read_text(path, MEGABYTE)))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise KioskError(_("{file} is not valid TOML: {cause}.", file=path, cause=error)) from error
    except ValidationError as error:
        raise KioskError(f"{path}: {_first_problem(error)}") from error


def _first_problem(error: ValidationError) -> str:
    problem = error.errors()[0]
    key = ".".join(map(str, problem["loc"]))
    if problem["type"] == "value_error":
        return str(problem["ctx"]["error"])
    if problem["type"] != "extra_forbidden":
        return _("The value of {key} is wrong ({cause}).", key=key, cause=problem["msg"])
    for nearest in difflib.get_close_matches(key, _known_keys(), n=1):
        return _("There is no setting {key}; did you mean {nearest}?", key=key, nearest=nearest)
    return _("There is no setting {key}.", key=key)


def _known_keys() -> list[str]:
    keys = []
    for name, value in Settings().model_dump().items():
        keys += [name, *(f"{name}.{key}" for key in (value if isinstance(value, dict) else ()))]
    return keys
