"""The club, its customs and its season."""

from typing import Literal

from pydantic import Field

from kiosk.settings.section import Section
from kiosk.support.i18n import later

Naming = Literal["names", "initials", "numbers"]

NAMINGS: dict[Naming, str] = {
    "names": later("full names"),
    "initials": later("initials"),
    "numbers": later("numbers only"),
}
RANKINGS = {"percent": later("mean percentage"), "points": later("total points")}


class ClubSettings(Section):
    name: str = Field(default="", max_length=60, title=later("Name of the club"))
    vouchers: int = Field(
        default=3, ge=0, le=20, title=later("Drink vouchers for a seven-tile word in turn 1")
    )
    season_starts: int = Field(
        default=9, ge=1, le=12, title=later("The season starts in month (1 to 12)")
    )
    rank_by: Literal["percent", "points"] = Field(
        default="percent",
        title=later("Rank the season by"),
        json_schema_extra={"labels": {**RANKINGS}},
    )
    minimum_games: int = Field(
        default=0,
        ge=0,
        le=999,
        title=later("Games needed for a place in the season (0: half of them)"),
    )
    best_games: int = Field(
        default=0, ge=0, le=999, title=later("Count each member's best games (0: all)")
    )
    rank_guests: bool = Field(default=False, title=later("Guests take part in the season"))
    team_size: int = Field(
        default=0, ge=0, le=99, title=later("Rank clubs by their best players (0: all)")
    )
    website_shows: Naming = Field(
        default="initials",
        title=later("The website shows"),
        json_schema_extra={"labels": {str(value): label for value, label in NAMINGS.items()}},
    )
