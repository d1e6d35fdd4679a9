"""Opens the club's records in a worker process, and runs one of the console's jobs on them.

This is not in `console/`, so that the worker does not have to import Flask.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from kiosk.club.records import open_records
from kiosk.settings import Settings
from kiosk.support.files import DataFolder

_Value = TypeVar("_Value")


def with_records(
    data: DataFolder,
    settings: Settings,
    job: Callable[..., _Value],
    arguments: Sequence[object],
    keywords: Mapping[str, object],
) -> _Value:
    with open_records(data, settings) as records:
        return job(records, *arguments, **keywords)
