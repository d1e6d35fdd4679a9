"""Turns a website's pages into its files."""

import io
import zipfile
from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import chain

from kiosk.club.documents import Document, Link
from kiosk.paper.markup import TEMPLATES, templates
from kiosk.support import fonts

# Each file's name and content.
Files = Iterable[tuple[str, bytes]]

GENERATOR = "duplicate-kiosk"
_STYLES = ("site.css", "parts.css", "turns.css", "replay/replay.css")
# The website must work when opened from disk, where browsers refuse JavaScript modules. So these
# are plain scripts, and their order matters: each uses only the ones before it.
_SCRIPTS = ("sha256.js", "table.js", "slips.js", "draft.js", "board.js", "clock.js", "play.js")


@dataclass(frozen=True)
class Page:
    name: str
    document: Document
    template: str = "site.html"
    # What the template shows besides the document.
    extras: Mapping[str, object] = field(default_factory=dict)
    # The id of the member or the game that this page is about. It is used for links: a game on a
    # member's page, or a member on a game's page, links to the page that shows how that member
    # played that game.
    member: int | None = None
    game: int | None = None


def member_game_name(member: int, game: int) -> str:
    return f"member-{member}-game-{game}.html"


def site_files(
    site_name: str, in_menu: Sequence[Page], others: Iterable[Page], linked: Container[str] = ()
) -> Files:
    """Yields the files of these pages, and their style sheet, script and fonts.

    `others` has the pages that are not in the menu. They are built one at a time, to save memory.

    `linked` has the file names of all the pages about a game or a member. With it, a page can link
    to one that has not been built yet.
    """
    shared = {
        "site_name": site_name,
        "menu": {page.name: page.document.title for page in in_menu},
        "generator": GENERATOR,
        **dict.fromkeys(("figures", "chart", "board", "links")),
    }
    for page in chain(in_menu, others):
        own = {"name": page.name, "document": page.document, "href": partial(_href, page, linked)}
        template = templates().get_template(page.template)
        yield page.name, template.render(shared, **own, **page.extras).encode()
    yield "style.css", b"".join((TEMPLATES / name).read_bytes() for name in _STYLES)
    yield "play.js", b"".join((TEMPLATES / "replay" / name).read_bytes() for name in _SCRIPTS)
    yield "regular.ttf", fonts.REGULAR.read_bytes()
    yield "bold.ttf", fonts.BOLD.read_bytes()
    yield "font-licence.txt", fonts.REGULAR.with_name("OFL.txt").read_bytes()


def as_zip(files: Files) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files:
            archive.writestr(name, content)
    return file.getvalue()


def _href(page: Page, names: Container[str], link: Link) -> str:
    """Returns the name of the page that a link leads to, or "" if the website has none."""
    wanted = [f"{link.kind}-{link.id}.html"]
    if page.member and link.kind == "game":
        wanted.insert(0, member_game_name(page.member, link.id))
    if page.game and link.kind == "member":
        wanted.insert(0, member_game_name(link.id, page.game))
    return next((name for name in wanted if name in names), "")
