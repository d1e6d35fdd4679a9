"""Backs up voice recordings that are kept outside the data folder, such as on a USB stick.

A backup includes a copy of the recordings. A restore puts that copy inside the data folder. It
never writes to the original folder, which may hold other people's files.
"""

from contextlib import suppress
from pathlib import Path

from kiosk.drivers.voice.sources import recordings_in
from kiosk.settings import load_settings
from kiosk.settings.saving import change_settings
from kiosk.support.errors import KioskError
from kiosk.support.files import DataFolder

COPY = Path("voice/copy")


def recordings_elsewhere(data: DataFolder) -> list[Path]:
    with suppress(KioskError, OSError):
        folder = (data.path / load_settings(data.settings).wall.recordings).resolve()
        if not any(folder.is_relative_to(kept.resolve()) for kept in data.kept_folders):
            return list(recordings_in(folder).values())
    return []


def use_the_copy_if_gone(data: DataFolder, unpacked: DataFolder) -> None:
    """Switches to the backup's copy of the voice recordings, if the original ones are gone.

    That happens when they were on a USB stick that has been removed. The switch is made in the
    settings of the `unpacked` backup.
    """
    with suppress(KioskError, PermissionError):
        named = load_settings(unpacked.settings).wall.recordings
        is_there = any(recordings_in(folder.path / named) for folder in (unpacked, data))
        if not is_there and recordings_in(unpacked.path / COPY):
            change_settings(unpacked.settings, {"wall.recordings": str(COPY)})
