"""The club's settings: `settings.toml` in the data folder. Every key has a default."""

import difflib
import tomllib
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from kiosk.engine.messages import RefusedError
from kiosk.engine.rules import Rules
from kiosk.engine.rulesets import DUPLICATE, rule_set
from kiosk.errors import KioskError
from kiosk.i18n import Language, _, say
from kiosk.textfiles import MEGABYTE, read_text
from kiosk.words.library import DEFAULT

Pin = Annotated[int, Field(ge=2, le=27)]
Seconds = Annotated[float, Field(ge=1, le=3600)]


class _Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, strict=True)


class GameSettings(_Section):
    rules: str = DUPLICATE.name
    words: str = DEFAULT
    first_signal: Seconds = DUPLICATE.first_signal
    second_signal: Seconds = DUPLICATE.second_signal
    # These three follow the rule set unless given; 0 is "none".
    turns: Annotated[int, Field(ge=0, le=99)] | None = None
    break_after: Annotated[int, Field(ge=0, le=99)] | None = None
    lay_top: bool | None = None

    @model_validator(mode="after")
    def _make_sense(self) -> Self:
        # 2.30 would be meant as minutes.
        if self.first_signal % 1 or self.second_signal % 1:
            raise ValueError(_("Give the signals in whole seconds, such as 150 and 180."))
        if self.first_signal >= self.second_signal:
            raise ValueError(_("The first signal must come before the second."))
        try:
            rule_set(self.rules)
        except RefusedError as error:
            raise ValueError(say(error.message)) from error
        return self

    def as_rules(self) -> Rules:
        rules = rule_set(self.rules)
        return replace(
            rules,
            first_signal=self.first_signal,
            second_signal=self.second_signal,
            turn_limit=rules.turn_limit if self.turns is None else self.turns or None,
            break_after=rules.break_after if self.break_after is None else self.break_after or None,
            lays_top=rules.lays_top if self.lay_top is None else self.lay_top,
        )


class PinSettings(_Section):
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


class DeviceSettings(_Section):
    buttons: bool = True
    buzzer: bool = True
    speaker: bool = True
    # "auto", "off" or a path.
    scanner: str = "auto"
    camera: str = "auto"


class Settings(_Section):
    language: Language = "nl"
    game: GameSettings = GameSettings()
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
