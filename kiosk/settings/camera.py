"""How far the camera is trusted, and how long its pictures are kept."""

from pydantic import Field

from kiosk.settings.section import Section
from kiosk.support.i18n import later


class CameraSettings(Section):
    accept_sure: bool = Field(
        default=False,
        title=later("Accept sure readings without the jury"),
        description=later("A zero and the word to be laid are always confirmed by a person."),
    )
    picture_days: int = Field(
        default=60, ge=1, le=3650, title=later("Days that pictures of slips are kept")
    )
    picture_megabytes: int = Field(
        default=500,
        ge=0,
        le=100_000,
        title=later("Megabytes for pictures of slips"),
        description=later("The oldest go first; with 0 none are kept."),
    )
