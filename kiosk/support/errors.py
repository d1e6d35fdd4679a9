"""Errors that a user can fix, each reported in one translated sentence."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from kiosk.engine.messages import RefusedError
from kiosk.support.i18n import _, say


class KioskError(Exception):
    """An error to show to the user. Its text says what is wrong, in the club's language."""


def located(path: Path, line: int, sentence: str) -> str:
    return _("{file}, line {line}: {cause}", file=path, line=line, cause=sentence)


@contextmanager
def at_line(path: Path, line: int) -> Iterator[None]:
    """Adds the file name and line number to any user-facing error raised in the `with` block."""
    try:
        yield
    except (KioskError, RefusedError) as error:
        raise KioskError(located(path, line, explain(error))) from error


def explain(error: KioskError | RefusedError | OSError) -> str:
    """What went wrong, as a sentence in the club's language."""
    if isinstance(error, RefusedError):
        return say(error.message)
    if isinstance(error, KioskError):
        return str(error)
    causes = {
        errno.ENOENT: _("This file or folder does not exist."),
        errno.EACCES: _("The kiosk has no permission to use this."),
        errno.EISDIR: _("This is a folder, not a file."),
        errno.ENOTDIR: _("Part of this path is a file, not a folder."),
        errno.EEXIST: _("This is a file, not a folder."),
        errno.ENOSPC: _("The disk is full."),
        errno.EROFS: _("The disk is read-only."),
        errno.EPERM: _("The kiosk has no permission to use this."),
        errno.EDQUOT: _("The disk is full."),
        errno.EIO: _("The disk or the stick is faulty, or was pulled out."),
        errno.ENODEV: _("The disk or the stick is faulty, or was pulled out."),
        errno.EFBIG: _("The file is too large for this disk."),
        errno.ENAMETOOLONG: _("The name is too long."),
    }
    cause = causes.get(error.errno or 0) or error.strerror or str(error)
    return f"{error.filename}: {cause}" if error.filename else cause
