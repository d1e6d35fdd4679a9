"""The base class for each [table] of the settings file, and access to settings by dotted key."""

from collections.abc import MutableMapping
from functools import reduce
from operator import getitem
from typing import Any

from pydantic import BaseModel, ConfigDict
from pydantic.fields import FieldInfo


class Section(BaseModel):
    """The base class for a [table] of the settings file.

    A field's `title` is the label that the user sees, before translation.
    """

    model_config = ConfigDict(extra="forbid", frozen=True, strict=True)


def fields_by_key(section: type[Section]) -> dict[str, FieldInfo]:
    """Maps the dotted key of every setting, such as "game.turns", to its field, recursively."""
    fields: dict[str, FieldInfo] = {}
    for name, field in section.model_fields.items():
        if isinstance(field.default, Section):
            inner = fields_by_key(type(field.default))
            fields |= {f"{name}.{key}": inner[key] for key in inner}
        else:
            fields[name] = field
    return fields


def values_by_key(section: Section) -> dict[str, Any]:
    """Maps the dotted key of every setting to its value, as a plain string, number or list."""
    tables = section.model_dump(mode="json")
    return {key: reduce(getitem, key.split("."), tables) for key in fields_by_key(type(section))}


def put(tables: MutableMapping[str, Any], key: str, value: object) -> None:
    """Sets a key such as "game.turns". The value None removes the key, so its default applies."""
    *parents, name = key.split(".")
    for parent in parents:
        if not isinstance(tables.get(parent), MutableMapping):
            tables[parent] = {}
        tables = tables[parent]
    if value is None:
        tables.pop(name, None)
    else:
        tables[name] = value
