"""Generates the settings form from the pydantic models, so a new setting appears by itself."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import TypeAdapter
from pydantic.fields import FieldInfo

from kiosk.settings import Settings
from kiosk.settings.section import fields_by_key
from kiosk.support.i18n import _, later

Shape = Literal["tick", "choice", "number", "text", "lines", "pairs"]

_SHAPES: dict[str, Shape] = {
    "boolean": "tick",
    "integer": "number",
    "number": "number",
    "array": "lines",
    "object": "pairs",
}
_YES_NO: dict[object, str] = {True: later("Yes"), False: later("No")}


@dataclass(frozen=True)
class FormField:
    key: str
    title: str
    hint: str
    shape: Shape
    # True if the field may be left empty, which gives the setting its default.
    is_optional: bool
    # Maps each value of a drop-down list to its label.
    choices: dict[object, str]

    def text_of(self, value: Any) -> str:
        if value is None or (self.shape == "tick" and not value):
            return ""
        if self.shape == "lines":
            return "\n".join(map(str, value))
        if self.shape == "pairs":
            return "\n".join(f"{name} = {text}" for name, text in value.items())
        return f"{value:.10g}" if isinstance(value, float) else str(value)

    def default_label(self, value: Any) -> str:
        if value is None:
            return _("standard")
        return f"{_('standard')}: {self.choices.get(value) or self.text_of(value)}"

    def value_of(self, text: str) -> object:
        """Converts typed text to the setting's type.

        Text that cannot be converted is returned as text. The settings model then reports the
        error.
        """
        text = text.strip()
        lines = [line.strip() for line in text.splitlines() if line.strip()]
        if self.shape == "tick":
            return bool(text)
        if not text and (self.is_optional or self.shape != "text"):
            return None
        match self.shape:
            case "choice":
                return next((value for value in self.choices if str(value) == text), text)
            case "number" if re.fullmatch(r"-?[0-9]{1,12}([.,][0-9]+)?", text):
                number = float(text.replace(",", "."))
                return int(number) if number.is_integer() else number
            case "lines":
                return lines
            case "pairs":
                pairs = (line.partition("=") for line in lines)
                return {name.strip(): value.strip() for name, _sign, value in pairs}
        return text


def fields_by_table(offered: Mapping[str, Mapping[str, str]]) -> dict[str, list[FormField]]:
    """Groups the form fields by their table in settings.toml. Top-level settings go under "".

    `offered` holds the choices that are only known at run time, such as the imported word lists.
    """
    tables: dict[str, list[FormField]] = {}
    for key, info in fields_by_key(Settings).items():
        field = _form_field(key, info, offered.get(key, {}))
        tables.setdefault(key.rpartition(".")[0], []).append(field)
    return tables


def table_title(table: str) -> str:
    return _(Settings.model_fields[table].title or table) if table else _("General")


def _form_field(key: str, info: FieldInfo, offered: Mapping[str, str]) -> FormField:
    schema, is_optional = _json_schema(info)
    shape = _SHAPES.get(schema.get("type", ""), "text")
    extra: Any = info.json_schema_extra or {}
    # A checkbox cannot say "use the default", so an optional boolean becomes a drop-down list.
    labels = _YES_NO if shape == "tick" and is_optional else extra.get("labels", {})
    choices = {
        value: _(labels[value]) if value in labels else offered.get(value, str(value))
        for value in offered or schema.get("enum", labels)
    }
    hint = _(info.description) if info.description else ""
    title = _(info.title or key)
    return FormField(key, title, hint, "choice" if choices else shape, is_optional, choices)


def _json_schema(info: FieldInfo) -> tuple[dict[str, Any], bool]:
    """The schema of a setting's type, and whether the setting may also be None."""
    whole = TypeAdapter[Any](info.annotation or str).json_schema()
    schema, *alternatives = whole.get("anyOf", [whole])
    if "$ref" in schema:
        # An enum's schema is a reference to an entry in "$defs", so follow it.
        schema = whole["$defs"][schema["$ref"].rpartition("/")[2]]
    return schema, {"type": "null"} in alternatives
