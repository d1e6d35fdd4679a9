"""Which days a game can have, and the season in which a day falls."""

from datetime import date, timedelta

from kiosk.settings.club import ClubSettings
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _

EARLIEST_YEAR, LATEST_YEAR = 1975, 2199

# This version was not written before this day, so a clock that shows an earlier one is wrong.
_EARLIEST_TODAY = date(2026, 12, 1)
# A Pi without a clock battery stands still while it is off, so its date can be months behind.
_CLOCK_MAY_LAG = timedelta(days=365)


def is_in_the_future(day: date) -> bool:
    """Whether the day is still to come, even if the kiosk's date is behind."""
    return day > max(date.today(), _EARLIEST_TODAY) + _CLOCK_MAY_LAG


def checked_day(day: date) -> date:
    if day.year < EARLIEST_YEAR or is_in_the_future(day):
        raise KioskError(_("No game was played in the year {year}.", year=day.year))
    return day


def known_day(day: date | None) -> date | None:
    """None for a stored day that cannot be real, such as 1970 from a Pi whose clock was not set."""
    return day if day and EARLIEST_YEAR <= day.year <= LATEST_YEAR else None


def season_of(day: date, club: ClubSettings) -> int:
    """The year in which the season of this day starts."""
    return day.year if day.month >= club.season_starts else day.year - 1


def season_name(year: int, club: ClubSettings) -> str:
    return str(year) if club.season_starts == 1 else f"{year}-{year + 1}"
