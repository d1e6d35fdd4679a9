"""Parses and validates TOML, for the settings and for a club's own rule set."""

import json
import re
import tomllib
from collections.abc import Mapping
from typing import TypeVar

from pydantic import ValidationError

from kiosk.settings.problems import SettingsError, problems_in
from kiosk.settings.section import Section
from kiosk.support.files import MEGABYTE
from kiosk.support.i18n import _

LARGEST_TOML = MEGABYTE
# The most dots, equals signs and brackets that a file may hold in total. A full settings file has a
# few hundred. The limit is needed because the TOML parser's memory use grows with the square of the
# number of dots in a key.
MOST_MARKS = 3000

_Model = TypeVar("_Model", bound=Section)


def parse_tables(text: str) -> dict[str, object]:
    if sum(map(text.count, ".=[")) > MOST_MARKS:
        raise SettingsError(_("This is too long for settings or a rule set."))
    try:
        tables = tomllib.loads(text)
        # Convert to JSON only as a check. tomllib accepts huge numbers and very deep nesting, which
        # would make that conversion fail later.
        _as_json(tables)
    except (ValueError, RecursionError) as error:
        raise SettingsError(_not_toml(error, text)) from error
    return tables


def _not_toml(error: Exception, text: str) -> str:
    if not isinstance(error, tomllib.TOMLDecodeError):
        return _("This is not valid TOML.")
    # The parser's English message ends with "at line 3, column 1" or with "at end of document".
    found = re.search(r"at line (\d+), column \d+\)$", str(error))
    line = found[1] if found else len(text.splitlines())
    return _("Line {number} is not valid TOML.", number=line)


def validated(model: type[_Model], tables: Mapping[str, object]) -> _Model:
    try:
        return model.model_validate_json(_as_json(tables))
    except ValidationError as error:
        raise problems_in(error, model) from error


def _as_json(tables: Mapping[str, object]) -> str:
    """Converts the parsed TOML to JSON for pydantic.

    In strict mode, pydantic turns lists into tuples and strings into enums only if its input is
    JSON.
    """
    return json.dumps(tables, default=str)
