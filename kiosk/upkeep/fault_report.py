"""A text for whoever helps the club with a fault: the kiosk's health, and the end of its log.

It is sent outside the club, so it holds no names and no PIN.
"""

import platform
import re
import subprocess
from collections.abc import Iterable
from contextlib import closing
from datetime import datetime
from importlib import metadata

from kiosk.store.database import Database
from kiosk.store.members import Members
from kiosk.store.names import Names
from kiosk.support.files import DataFolder
from kiosk.upkeep.findings import Finding

FILE_NAME = "kiosk-report.txt"

_HIDDEN = "***"
_JOURNAL_SECONDS = 60
_LINES_READ, _LINES_KEPT = 30_000, 1_000
# Log lines with this text are left out: ALSA logs every stutter, which would flood the report.
_STUTTER = "underrun occurred"
# Only these parts of the system journal are included. The other parts would reveal logins and
# networks.
_JOURNAL_PARTS = {
    "The kiosk and its wall": ["--identifier=kiosk", "--identifier=kiosk-display"],
    "Starts and stops": ["UNIT=kiosk.service", "UNIT=kiosk-display.service"],
    "The kernel's warnings": ["--priority=warning", "_TRANSPORT=kernel"],
}
# Matches the text of an error message, which the report hides. That text may quote anything, such
# as a member list. The exception's type stays visible.
_ERROR_MESSAGE = re.compile(r"(\w(?:Error|Exception): |input_value=).*")
_PIN = re.compile(r"(PIN: ).*")
_WORD = re.compile(r"[^\W\d_]{2,}")


def fault_report(
    data: DataFolder, findings: Iterable[Finding], now: datetime, with_journal: bool
) -> bytes:
    """Builds the report. Its headings are in English, like the log."""
    parts = {"Health": "\n".join(f"{each.part}: {each.state}. {each.detail}" for each in findings)}
    if with_journal:
        parts |= {title: _journal(query) for title, query in _JOURNAL_PARTS.items()}
    names = _names_in_store(data)
    lines = [
        f"duplicate-kiosk {metadata.version('duplicate-kiosk')}, {now:%Y-%m-%d %H:%M}",
        f"Python {platform.python_version()}, {platform.platform()}",
    ]
    for title, text in parts.items():
        lines += ["", f"== {title}", without_names(text, names)]
    return "\n".join(lines).encode()


def without_names(text: str, names: Iterable[str]) -> str:
    """Hides PINs, error messages and `names` in `text`.

    Each word of a name is hidden separately, even inside a file name.
    """
    hidden = {word.casefold() for name in names for word in _WORD.findall(name)}
    text = _PIN.sub(rf"\1{_HIDDEN}", _ERROR_MESSAGE.sub(rf"\1{_HIDDEN}", text))
    return _WORD.sub(lambda word: _HIDDEN if word[0].casefold() in hidden else word[0], text)


def _names_in_store(data: DataFolder) -> set[str]:
    with closing(Database(data.store)) as database:
        members, players = Members(database).all(), Names(database).entered()
        return {member.name for member in members} | {player.name for player in players}


def _journal(query: list[str]) -> str:
    command = ["journalctl", "--quiet", "--no-hostname", "--output=short-iso"]
    command += [f"--lines={_LINES_READ}", *query]
    try:
        printed = subprocess.check_output(command, timeout=_JOURNAL_SECONDS)
    except (OSError, subprocess.SubprocessError) as error:
        return f"The log could not be read ({type(error).__name__})."
    lines = [line for line in printed.decode(errors="replace").splitlines() if _STUTTER not in line]
    return "\n".join(lines[-_LINES_KEPT:])
