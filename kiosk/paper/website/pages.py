"""Turns a website's pages into its files."""

import io
import zipfile
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from kiosk.club.documents import Document, Link
from kiosk.paper.markup import TEMPLATES, templates
from kiosk.support import fonts

_GENERATOR = "duplicate-kiosk"
# The pages that one export may have and the next may lack.
_CHANGING_PAGES = ("game-*.html", "member-*.html", "replay-*.html", "play.html")
_STYLES = ("site.css", "parts.css", "turns.css", "replay/replay.css")
# A page that is opened from a folder cannot import modules. So these are plain scripts, and each
# uses only the ones before it.
_SCRIPTS = ("sha256.js", "table.js", "slips.js", "draft.js", "board.js", "clock.js", "play.js")


@dataclass(frozen=True)
class Page:
    name: str
    document: Document
    template: str = "site.html"
    # What the template shows besides the document.
    extras: Mapping[str, object] = field(default_factory=dict)
    # The id of the member or the game that the page is about. A link from a member to a game, or
    # from a game to a member, leads to that member's page of that game.
    member: int | None = None
    game: int | None = None


def member_game_name(member: int, game: int) -> str:
    return f"member-{member}-game-{game}.html"


def site_files(site_name: str, in_menu: Sequence[Page], others: Sequence[Page]) -> dict[str, bytes]:
    """Maps file names to content for these pages, and for their style sheet, script and fonts."""
    pages = [*in_menu, *others]
    names = {page.name for page in pages}
    shared = {
        "site_name": site_name,
        "menu": {page.name: page.document.title for page in in_menu},
        "generator": _GENERATOR,
        **dict.fromkeys(("figures", "chart", "board", "links")),
    }

    def rendered(page: Page) -> bytes:
        own = {"name": page.name, "document": page.document, "href": partial(_href, page, names)}
        return templates().get_template(page.template).render(shared, **own, **page.extras).encode()

    return {page.name: rendered(page) for page in pages} | {
        "style.css": b"".join((TEMPLATES / name).read_bytes() for name in _STYLES),
        "play.js": b"".join((TEMPLATES / "replay" / name).read_bytes() for name in _SCRIPTS),
        "regular.ttf": fonts.REGULAR.read_bytes(),
        "bold.ttf": fonts.BOLD.read_bytes(),
        "font-licence.txt": fonts.REGULAR.with_name("OFL.txt").read_bytes(),
    }


def as_zip(files: Mapping[str, bytes]) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return file.getvalue()


def remove_stale_pages(folder: Path, current: Container[str]) -> None:
    """Deletes pages left from an earlier export, which could still show an anonymised name."""
    for page in [page for pattern in _CHANGING_PAGES for page in folder.glob(pattern)]:
        if page.name not in current and f'content="{_GENERATOR}"'.encode() in page.read_bytes():
            page.unlink()


def _href(page: Page, names: Container[str], link: Link) -> str:
    """Returns the name of the page that a link leads to, or "" if the website has none."""
    wanted = [f"{link.kind}-{link.id}.html"]
    if page.member and link.kind == "game":
        wanted.insert(0, member_game_name(page.member, link.id))
    if page.game and link.kind == "member":
        wanted.insert(0, member_game_name(link.id, page.game))
    return next((name for name in wanted if name in names), "")
