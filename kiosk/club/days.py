"""Parses and checks the dates of games, and finds the season in which a date falls."""

import re
from contextlib import suppress
from datetime import date, timedelta

from kiosk.engine.messages import quoted
from kiosk.engine.notation import drop_accents
from kiosk.settings.club import ClubSettings
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _

EARLIEST_YEAR, LATEST_YEAR = 1975, 2199

# This version of the kiosk did not exist before this date, so a clock that shows an earlier date is
# wrong.
_EARLIEST_TODAY = date(2026, 12, 1)
# How far the kiosk's clock may be behind. A Pi without a clock battery stops its clock while off.
_CLOCK_MAY_LAG = timedelta(days=365)

_YEAR_FIRST = re.compile(r"([0-9]{4})([-/.]?)([0-9]{1,2})\2([0-9]{1,2})(?![0-9])")
_DAY_FIRST = re.compile(r"([0-9]{1,2})([-/.])([0-9]{1,2})\2([0-9]{4})(?![0-9])")
_IN_WORDS = re.compile(r"([0-9]{1,2})(?:er)?[ -]([a-z]+)\.?[ -]([0-9]{4})(?![0-9])")
_WEEKDAY = re.compile(r"^[a-z]+[.,]? ")


def parse_day(text: str) -> date:
    """Parses a date as people and our documents write it. A remark or a time may follow it.

    >>> parse_day("2025-10-01") == parse_day("1-10-2025") == parse_day("woensdag 1 oktober 2025")
    True
    """
    written = _WEEKDAY.sub("", " ".join(drop_accents(text).lower().split()))
    with suppress(ValueError, KeyError):
        if found := _DAY_FIRST.match(written):
            day, month = int(found[1]), int(found[3])
            # A date with slashes may be American, month first. Accept it only if it is unambiguous.
            if found[2] != "/" or day > 12 or day == month:
                return date(int(found[4]), month, day)
        elif found := _IN_WORDS.match(written):
            return date(int(found[3]), _months()[found[2]], int(found[1]))
        elif found := _YEAR_FIRST.match(written):
            return date(int(found[1]), int(found[3]), int(found[4]))
    raise KioskError(_("Write the day as 31-12-2025 or 2025-12-31, not {text}.", text=quoted(text)))


def _months() -> dict[str, int]:
    # Import here, so that Babel's tables are loaded only for a date with a month's name.
    from babel.dates import get_month_names

    return {
        drop_accents(name).lower().rstrip("."): number
        for language in ("fr", "en", "fy", "nl")
        for width in ("abbreviated", "wide")
        for number, name in get_month_names(width, locale=language).items()
    }


def is_in_the_future(day: date) -> bool:
    """Whether the day is more than a year ahead. The margin allows for a clock that is behind."""
    return day > max(date.today(), _EARLIEST_TODAY) + _CLOCK_MAY_LAG


def checked_day(day: date) -> date:
    if day.year < EARLIEST_YEAR or is_in_the_future(day):
        raise KioskError(_("No game was played in the year {year}.", year=day.year))
    return day


def known_day(day: date | None) -> date | None:
    """Returns `day`, or None if its year is implausible, such as 1970 from an unset clock."""
    return day if day and EARLIEST_YEAR <= day.year <= LATEST_YEAR else None


def season_of(day: date, club: ClubSettings) -> int:
    """The year in which the season of this day starts."""
    return day.year if day.month >= club.season_starts else day.year - 1


def season_name(year: int, club: ClubSettings) -> str:
    return str(year) if club.season_starts == 1 else f"{year}-{year + 1}"
