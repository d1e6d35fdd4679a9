"""What a job of the console runs first. It is here so that the job does not load Flask."""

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
