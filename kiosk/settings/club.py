"""The club and its customs."""

from pydantic import Field

from kiosk.i18n import later
from kiosk.settings.section import Section


class ClubSettings(Section):
    name: str = Field(default="", max_length=60, title=later("Name of the club"))
    vouchers: int = Field(
        default=3, ge=0, le=20, title=later("Drink vouchers for a seven-tile word in turn 1")
    )
