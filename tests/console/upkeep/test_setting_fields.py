from enum import StrEnum

import pytest
from pydantic import Field

from kiosk.console.upkeep.setting_fields import fields_by_table
from kiosk.settings import Settings
from kiosk.settings.parsing import validated
from kiosk.settings.section import Section, fields_by_key, put, values_by_key


def test_every_setting_has_a_title_and_comes_back_from_its_field():
    assert all(field.title for field in fields_by_key(Settings).values())
    values, tables = values_by_key(Settings()), {}
    for fields in fields_by_table({}).values():
        for field in fields:
            put(tables, field.key, field.value_of(field.text_of(values.pop(field.key))))
    assert (validated(Settings, tables), values) == (Settings(), {})


class Colour(StrEnum):
    RED = "red"


class Future(Section):
    colour: Colour | None = None
    maybe: bool | None = None
    share: float = 0.5
    names: tuple[str, ...] = ()
    calls: dict[str, str] = Field(default={})


@pytest.mark.parametrize(
    ("key", "text", "value"),
    [
        ("colour", "red", "red"),
        ("colour", "", None),
        ("maybe", "False", False),
        ("share", " 0,25 ", 0.25),
        ("share", "1e999", "1e999"),
        ("names", "An\r\n\r\n Bo ", ["An", "Bo"]),
        ("calls", "A = Antwerpen\r\nB=Brugge", {"A": "Antwerpen", "B": "Brugge"}),
    ],
)
def test_a_new_setting_gets_a_field_by_itself(monkeypatch, key, text, value):
    monkeypatch.setattr("kiosk.console.upkeep.setting_fields.Settings", Future)
    (field,) = (field for field in fields_by_table({})[""] if field.key == key)
    assert field.value_of(text) == value


def test_a_field_that_follows_the_rule_set_says_what_that_comes_to():
    defaults = Settings().game.of_the_rule_set()
    labels = {
        field.key: field.default_label(defaults[field.key])
        for table in ("game", "classic")
        for field in fields_by_table({})[table]
        if field.is_optional
    }
    assert labels.keys() == defaults.keys()
    assert [labels[key] for key in ("game.turns", "game.tiles", "classic.challenges")] == [
        "standard: 22",
        "standard: Dutch",
        "standard: Yes",
    ]
