"""Translation and formatting in one language for the whole process, Dutch by default."""

import gettext
import io
import os
from collections.abc import Mapping
from datetime import date, datetime
from functools import cache
from pathlib import Path
from typing import Literal, Protocol, get_args, runtime_checkable

Language = Literal["nl", "fy", "en"]

CATALOGUES = Path(__file__).parents[1] / "locale"

_chosen: str = "nl"


@runtime_checkable
class Translatable(Protocol):
    """A message that is not translated yet. The engine returns such messages."""

    @property
    def template(self) -> str: ...

    @property
    def values(self) -> Mapping[str, object]: ...


def use(language: str) -> None:
    global _chosen
    _chosen = language


def language() -> str:
    """Returns the current language.

    ``KIOSK_LANGUAGE`` overrides the settings. That helps an installer who does not speak the club's
    language.
    """
    override = os.environ.get("KIOSK_LANGUAGE", "")
    return override if override in get_args(Language) else _chosen


def _(template: str, /, **values: object) -> str:
    return in_language(language(), template, **values)


def in_language(language: str, template: str, /, **values: object) -> str:
    return catalogue(language).gettext(template).format_map(values)


def later(template: str, /) -> str:
    """Marks a message for the catalogues without translating it. Call `_` when it is shown."""
    return template


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    return catalogue(language()).ngettext(singular, plural, count).format(count=count, **values)


def say(message: Translatable) -> str:
    values = {
        name: say(value) if isinstance(value, Translatable) else value
        for name, value in message.values.items()
    }
    return _(message.template, **values)


def percent(value: float) -> str:
    whole, decimals = f"{value:.2f}".split(".")
    return _("{whole}.{decimals}%", whole=whole, decimals=decimals)


def whole_number(count: int) -> str:
    """Formats a number with separators: 1,095,016 in English, and 1.095.016 in Dutch."""
    from babel.numbers import format_decimal

    return format_decimal(count, locale=language())


def short_date(day: date) -> str:
    """Formats a date as 31-12-2025."""
    return _formatted(day, "dd-MM-y")


def long_date(day: date) -> str:
    """Formats a date as Wednesday 31 December 2025."""
    return _formatted(day, "EEEE d MMMM y")


def day_and_month(day: date) -> str:
    """Formats a date as 31-12."""
    return _formatted(day, "dd-MM")


def date_and_time(moment: datetime) -> str:
    """Formats a moment as 31-12-2025 19:30."""
    return _formatted(moment, "dd-MM-y HH:mm")


def _formatted(moment: date, pattern: str) -> str:
    # Import here, so that only the processes that format a date load Babel's tables.
    from babel.dates import parse_pattern

    return parse_pattern(pattern).apply(moment, language())


@cache
def catalogue(language: str) -> gettext.NullTranslations:
    """Loads a language's .po file. It is compiled in memory, so no .mo file can go stale."""
    source = CATALOGUES / language / "LC_MESSAGES" / "kiosk.po"
    if not source.exists():
        return gettext.NullTranslations()
    from babel.messages import mofile, pofile

    compiled = io.BytesIO()
    with source.open("rb") as file:
        mofile.write_mo(compiled, pofile.read_po(file))
    compiled.seek(0)
    return gettext.GNUTranslations(compiled)
