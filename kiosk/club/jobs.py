"""The far end of the console's slow work. A worker imports this, and so never Flask."""

import os
from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from kiosk.club.records import open_records
from kiosk.engine.messages import RefusedError
from kiosk.settings import Settings
from kiosk.support.errors import KioskError, explain
from kiosk.support.files import DataFolder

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
        with open_records(data, settings) as records:
            return job(records, *arguments, **keywords)
    except (RefusedError, OSError) as error:
        raise KioskError(explain(error)) from None
