"""Helpers for the club's pages: parsing form fields, and sending a file as the response."""

import io
import re
from datetime import date
from pathlib import Path

from flask import Response, request, send_file

from kiosk.club.days import EARLIEST_YEAR, LATEST_YEAR, checked_day
from kiosk.console.upload_limits import allow_upload
from kiosk.engine.messages import quoted
from kiosk.engine.notation import drop_accents
from kiosk.support.errors import KioskError
from kiosk.support.files import read_within
from kiosk.support.i18n import _
from kiosk.tables.table import LARGEST_TABLE, TableFile

_MEDIA_TYPES = {
    ".csv": "text/csv",
    ".gcg": "text/plain",
    ".json": "application/json",
    ".pdf": "application/pdf",
    ".tsv": "text/tab-separated-values",
    ".xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    ".zip": "application/zip",
}


def optional_day(text: str) -> date | None:
    try:
        return checked_day(date.fromisoformat(text)) if text else None
    except ValueError as error:
        raise KioskError(_("{text} is no date.", text=quoted(text))) from error


def require_certainty() -> None:
    """Raises unless the form's "I am sure" box is ticked. It guards irreversible actions."""
    if "sure" not in request.form:
        raise KioskError(_("Tick the box to say that you are sure."))


def season_asked() -> int | None:
    year = request.args.get("year", 0, int)
    return year if EARLIEST_YEAR - 1 <= year <= LATEST_YEAR else None


def allow_tables(count: int) -> None:
    allow_upload(LARGEST_TABLE, count)


def upload(field: str) -> TableFile | None:
    file = request.files.get(field)
    if not (file and file.filename):
        return None
    path = Path(Path(file.filename).name)
    content = read_within(file.stream, path, LARGEST_TABLE)
    return TableFile(path, content, request.form.get("sheet", ""))


def required_upload(field: str) -> TableFile:
    if file := upload(field):
        return file
    raise KioskError(_("Choose a file first."))


def download(content: bytes, title: str, suffix: str) -> Response:
    """Returns a file as a response.

    A PDF opens in the browser for printing. Any other file is downloaded.
    """
    words = re.findall(r"[a-z0-9]+", drop_accents(title).lower().replace("'", ""))
    return send_file(
        io.BytesIO(content),
        _MEDIA_TYPES[suffix],
        as_attachment=suffix != ".pdf",
        download_name="-".join(words) + suffix,
    )
