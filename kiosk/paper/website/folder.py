"""Protects other people's files in the folder that a website is exported to."""

import re
from collections.abc import Container, Iterable
from pathlib import Path

from kiosk.paper.website.pages import GENERATOR
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _

# Matches the file names of exported pages. A page that the user has copied to another name does not
# match, so it is never deleted.
_PAGE = re.compile(
    r"(index|games|play|statistics|rota|seating|(game|replay|member)-\d+|member-\d+-game-\d+)\.html"
)


def check_folder(folder: Path, names: Iterable[str]) -> None:
    """Raises KioskError if writing these files would replace one that no export made."""
    for file in filter(Path.exists, (folder / name for name in names)):
        # The kiosk marks its HTML pages as its own. Style sheets, scripts and fonts have no such
        # mark, so for those look at the mark in index.html.
        if not _is_our_page(file if file.suffix == ".html" else folder / "index.html"):
            raise KioskError(
                _(
                    "{file} was not made by the kiosk, and would be replaced. Choose another"
                    " folder.",
                    file=file,
                )
            )


def remove_stale_pages(folder: Path, current: Container[str]) -> None:
    """Deletes pages left from an earlier export, which could still show an anonymised name."""
    for file in list(folder.iterdir()):
        if _PAGE.fullmatch(file.name) and file.name not in current and _is_our_page(file):
            file.unlink()


def _is_our_page(file: Path) -> bool:
    return file.is_file() and f'content="{GENERATOR}"'.encode() in file.read_bytes()
