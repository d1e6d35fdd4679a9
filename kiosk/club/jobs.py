"""The far end of the console's slow work. A worker imports this, and so never Flask."""

import os
from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from kiosk.club.office import open_office
from kiosk.engine.messages import RefusedError
from kiosk.errors import KioskError, explain
from kiosk.files import DataFolder
from kiosk.settings import Settings

_Value = TypeVar("_Value")


def in_office(
    data: DataFolder,
    settings: Settings,
    job: Callable[..., _Value],
    arguments: Sequence[object],
    keywords: Mapping[str, object],
) -> _Value:
    # A turn may be running meanwhile.
    os.nice(10)
    try:
        with open_office(data, settings) as office:
            return job(office, *arguments, **keywords)
    except (RefusedError, OSError) as error:
        raise KioskError(explain(error)) from None
