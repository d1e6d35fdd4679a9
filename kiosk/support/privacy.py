"""Hides the club's data from other user accounts on the same computer."""

import stat
from contextlib import suppress

from kiosk.support.files import DataFolder


def keep_private(data: DataFolder) -> None:
    """Makes the data folder unreadable to other users, once the kiosk has stored data in it."""
    # Ignore failure: a USB stick may not support file permissions, and someone else may own the
    # folder.
    with suppress(OSError):
        ours = [
            *(data.store, data.lock, data.settings, data.access, data.cache, data.camera),
            *(data.backups, data.restoring, data.aside, *data.kept_folders),
        ]
        present = [path for path in ours if path.exists()]
        if not present:
            return
        # The sticky bit marks a shared folder such as /tmp, which must stay open to other users. In
        # such a folder, protect only the kiosk's own files.
        is_shared = data.path.stat().st_mode & stat.S_ISVTX
        for path in present if is_shared else [data.path]:
            path.chmod(path.stat().st_mode & ~(stat.S_IRWXG | stat.S_IRWXO))
